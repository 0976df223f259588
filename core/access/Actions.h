#pragma once

#include "core/payments/Proposal.h"

/// All that anyone can do to a workspace. Each action says what it can free by its base, and holds the facts
/// by which the gate judges it.
namespace countersign::access {

/// No line that needs a second person can leave because of it.
struct FreesNothing {
};

/// A reviewed payment, as it stands before the action.
struct Line {
    PaymentId id = 0;
    Money amount;
    /// By its status and findings.
    bool callsForSecondPerson = false;
    /// Who brought it first. A corrected file does not make its unchanged lines someone else's.
    QString broughtBy;
    /// Nothing vouches for its account yet.
    bool hasUnconfirmedAccount = false;
    /// Who imported the master that brought that account, if one did.
    QString accountBroughtBy;
};

/// It frees these lines and no others, so each needs someone other than whoever brought it.
struct FreesLines {
    QList<Line> lines;
};

/// It changes what the checks know or allow, so it is only proposed until a second person does the same.
struct FreesAnything {
    Intent intent;
};

struct AcceptRules : FreesNothing {
};
struct AcknowledgeBreach : FreesNothing {
};
struct AddNote : FreesNothing {
};
struct AttachFile : FreesNothing {
};
struct ExportBatch : FreesNothing {
};
/// Under four eyes its rows vouch for nothing until TrustImport.
struct ImportHistory : FreesNothing {
};
/// An invoice vouches for no vendor and no account.
struct ImportInvoices : FreesNothing {
};
struct FollowRecovery : FreesNothing {
};
/// Without any name that an earlier edition had, it is ShortenList.
struct ExtendList : FreesNothing {
};
struct MoveToServer : FreesNothing {
};
struct RecheckBatch : FreesNothing {
};
struct RecordAdvice : FreesNothing {
};
struct RefuseProposal : FreesNothing {
};
struct RejectOrHold : FreesNothing {
};
struct ReleaseBatch : FreesNothing {
};
/// In the copy. The workspace that it replaces has judged RestoreBackup.
struct RecordRestoration : FreesNothing {
};
struct ReviewRun : FreesNothing {
};
struct RevokeException : FreesNothing {
};

/// A block, or a list of employees.
struct RestrictRegister : FreesNothing {
};

/// Under four eyes, nobody closes an alarm about their own release.
struct CloseAlarm {
    QString releasedBy;
};

struct Approve : FreesLines {
};

/// A merger, an unblocking, a call-back, a cleared hit or a removed list.
struct AmendRegister : FreesAnything {
};
struct MarkReturned : FreesAnything {
};
struct RestoreBackup : FreesAnything {
};
struct ShortenList : FreesAnything {
};
/// Frees the payments that one of the bank's files rejects or returns.
struct TakeReturns : FreesAnything {
};
struct TrustImport : FreesAnything {
};
struct UndoImport : FreesAnything {
};

struct ChangePolicy : FreesAnything {
    Policy wanted;

    bool isHarmless(const QString & /*actor*/, const Policy &policy) const
    {
        return !wanted.isLooserThan(policy);
    }
};

struct ImportMaster : FreesAnything {
    /// It is not the first, lifts no block, and takes no vendor out of a held country.
    bool onlyReportsChanges = false;

    bool isHarmless(const QString & /*actor*/, const Policy & /*policy*/) const { return onlyReportsChanges; }
};

struct MakeException : FreesAnything {
    FindingKind kind = FindingKind::Duplicate;
    QString broughtBy;

    /// A colleague's word on a line will do, unless it lets repeats pass, which may be their own.
    bool isHarmless(const QString &actor, const Policy & /*policy*/) const
    {
        return actor != broughtBy && !isAboutDuplicates(kind);
    }
};

struct WithdrawBatch : FreesAnything {
    /// Of the first file, if it is a correction.
    QString broughtBy;

    /// It is as if they had never brought it, but that its debts keep their need.
    bool isHarmless(const QString &actor, const Policy & /*policy*/) const { return actor == broughtBy; }
};

using Action = std::variant<AcceptRules, AcknowledgeBreach, AddNote, AmendRegister, Approve, AttachFile,
                            ChangePolicy, CloseAlarm, ExportBatch, ExtendList, FollowRecovery, ImportHistory,
                            ImportInvoices, ImportMaster, MakeException, MarkReturned, MoveToServer,
                            RecheckBatch, RecordAdvice, RecordRestoration, RefuseProposal, RejectOrHold,
                            ReleaseBatch, RestoreBackup, RestrictRegister, ReviewRun, RevokeException,
                            ShortenList, TakeReturns, TrustImport, UndoImport, WithdrawBatch>;

/// Null for an action that is never proposed.
const Intent *intentOf(const Action &action);

} // namespace countersign::access
