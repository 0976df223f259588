#pragma once

#include <QString>
#include <array>

/// The kinds of event, as the ledger spells them. docs/ledger.md lists their payloads.
namespace countersign::ledger::event {

using Kind = QLatin1StringView;

// About one payment.
constexpr Kind lineRead{"line_read"};
constexpr Kind verdict{"verdict"};
constexpr Kind advice{"advice"};
constexpr Kind decision{"decision"};
constexpr Kind overruling{"overruling"};
constexpr Kind note{"note"};
constexpr Kind paid{"paid"};
constexpr Kind released{"released"};
constexpr Kind returned{"returned"};
constexpr Kind bankAnswered{"bank_answered"};
constexpr Kind nameChecked{"name_checked"};
constexpr Kind investigated{"investigated"};
constexpr Kind attached{"attached"};
constexpr Kind assigned{"assigned"};
constexpr Kind waiting{"waiting"};
constexpr Kind resumed{"resumed"};

// About a batch.
constexpr Kind batchReviewed{"batch_reviewed"};
constexpr Kind batchRechecked{"batch_rechecked"};
constexpr Kind batchWithdrawn{"batch_withdrawn"};
constexpr Kind rulesAccepted{"rules_accepted"};
constexpr Kind exchange{"exchange"};
constexpr Kind linesExplained{"lines_explained"};
constexpr Kind logDrafted{"log_drafted"};
constexpr Kind exported{"exported"};
constexpr Kind releaseWritten{"release_written"};
constexpr Kind releaseRepeated{"release_repeated"};

// About the workspace.
constexpr Kind historyImported{"history_imported"};
constexpr Kind historyRestored{"history_restored"};
constexpr Kind importTrusted{"import_trusted"};
constexpr Kind importUndone{"import_undone"};
constexpr Kind answersRemembered{"answers_remembered"};
constexpr Kind policyChanged{"policy_changed"};
/// Workspaces of format 3 have it in place of `proposed`.
constexpr Kind policyProposed{"policy_proposed"};
constexpr Kind proposed{"proposed"};
constexpr Kind proposalAccepted{"proposal_accepted"};
constexpr Kind proposalRefused{"proposal_refused"};
constexpr Kind breachAcknowledged{"breach_acknowledged"};
constexpr Kind exceptionMade{"exception_made"};
constexpr Kind exceptionRevoked{"exception_revoked"};
constexpr Kind sanctionsImported{"sanctions_imported"};
constexpr Kind listRemoved{"list_removed"};
constexpr Kind hitCleared{"hit_cleared"};
constexpr Kind restored{"restored"};
constexpr Kind briefed{"briefed"};

// About what the bank did.
constexpr Kind reconciled{"reconciled"};
constexpr Kind returnsTaken{"returns_taken"};
constexpr Kind alarmRaised{"alarm_raised"};
constexpr Kind alarmClosed{"alarm_closed"};
constexpr Kind recoveryStep{"recovery_step"};

// About invoices.
constexpr Kind documentKept{"document_kept"};
constexpr Kind documentUnreadable{"document_unreadable"};
constexpr Kind scanRead{"scan_read"};
constexpr Kind valuesProposed{"values_proposed"};

// About the register of vendors.
constexpr Kind masterImported{"master_imported"};
constexpr Kind staffImported{"staff_imported"};
constexpr Kind vendorsMerged{"vendors_merged"};
constexpr Kind blocked{"blocked"};
constexpr Kind unblocked{"unblocked"};
constexpr Kind accountConfirmed{"account_confirmed"};

// About people.
constexpr Kind memberSet{"member_set"};
constexpr Kind memberRemoved{"member_removed"};
constexpr Kind keyEnrolled{"key_enrolled"};
constexpr Kind keyRetired{"key_retired"};
constexpr Kind signature{"signature"};

struct Version {
    Kind kind;
    /// Goes up when an earlier build would misread the payload. A payload that names none has version 1.
    int latest = 1;
};

inline constexpr auto versions = std::to_array<Version>({
    {lineRead, 2},
    {verdict},
    {advice},
    {decision},
    {overruling},
    {note},
    {paid},
    {released},
    {returned},
    {investigated},
    {batchReviewed, 2},
    {batchRechecked},
    {batchWithdrawn},
    {rulesAccepted},
    {exchange},
    {linesExplained},
    {logDrafted},
    {exported},
    {releaseWritten},
    {releaseRepeated},
    {historyImported, 2},
    {historyRestored, 2},
    {importUndone},
    {answersRemembered},
    {policyChanged, 2},
    {importTrusted},
    {proposed},
    {proposalAccepted},
    {proposalRefused},
    {breachAcknowledged},
    {policyProposed},
    {exceptionMade},
    {exceptionRevoked},
    {sanctionsImported, 2},
    {listRemoved},
    {hitCleared},
    {masterImported},
    {staffImported},
    {vendorsMerged},
    {blocked},
    {unblocked},
    {accountConfirmed},
    {restored},
    {briefed},
    {bankAnswered},
    {nameChecked},
    {reconciled},
    {returnsTaken},
    {alarmRaised},
    {alarmClosed},
    {recoveryStep},
    {attached},
    {documentKept},
    {documentUnreadable},
    {scanRead},
    {valuesProposed},
    {assigned},
    {waiting},
    {resumed},
    {memberSet},
    {memberRemoved},
    {keyEnrolled},
    {keyRetired},
    {signature},
});

} // namespace countersign::ledger::event
