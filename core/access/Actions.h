#pragma once

#include "core/payments/EnrolledKey.h"
#include "core/payments/Proposal.h"
#include "core/payments/Roster.h"

/// All that anyone can do to a workspace. Each action says what it can free by its base and which role
/// it `needs`, and holds the facts by which the gate judges it.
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

struct ByPreparer : FreesNothing {
    static constexpr TeamRole needs = TeamRole::Preparer;
};
struct ByApprover : FreesNothing {
    static constexpr TeamRole needs = TeamRole::Approver;
};
struct ByAdmin : FreesNothing {
    static constexpr TeamRole needs = TeamRole::Admin;
};

struct AcceptRules : ByApprover {
};
struct AcknowledgeBreach : ByApprover {
};
struct AddNote : ByPreparer {
};
struct AttachFile : ByPreparer {
};
struct ExportBatch : ByPreparer {
};
/// Under four eyes its rows vouch for nothing until TrustImport.
struct ImportHistory : ByPreparer {
};
/// An invoice vouches for no vendor and no account.
struct ImportInvoices : ByPreparer {
};
struct FollowRecovery : ByApprover {
};
/// Without any name that an earlier edition had, it is ShortenList.
struct ExtendList : ByPreparer {
};
/// One that stands approved.
struct HoldLine : ByPreparer {
};
/// Enrols one, or retires it with its own signature.
struct ManageOwnKey : ByPreparer {
};
struct MoveToServer : ByAdmin {
};
struct RecheckBatch : ByPreparer {
};
struct RecordAdvice : ByPreparer {
};
struct RefuseProposal : ByApprover {
};
struct TakeBackProposal : ByPreparer {
};
/// Or takes a rejection back.
struct Reject : ByApprover {
};
struct ReleaseBatch : ByApprover {
};
/// In the copy. The workspace that it replaces has judged RestoreBackup.
struct RecordRestoration : ByAdmin {
};
struct ReviewRun : ByPreparer {
};
struct RevokeException : ByApprover {
};
/// A block, or a list of employees.
struct RestrictRegister : ByPreparer {
};
/// Assigns it, or lets it wait.
struct WorkOnCase : ByPreparer {
};

struct RemoveMember : ByAdmin {
    QString name;
};

/// Under four eyes, nobody closes an alarm about their own release.
struct CloseAlarm {
    static constexpr TeamRole needs = TeamRole::Approver;
    QString releasedBy;
};

struct Approve : FreesLines {
    static constexpr TeamRole needs = TeamRole::Approver;
};

/// A preparer's import may come upon it, and then proposes it, with four eyes or without.
struct FoundInFile : FreesAnything {
    static constexpr TeamRole needs = TeamRole::Approver;
};

/// A merger, an unblocking, a call-back, a cleared hit or a removed list.
struct AmendRegister : FreesAnything {
    static constexpr TeamRole needs = TeamRole::Approver;
};
struct MarkReturned : FreesAnything {
    static constexpr TeamRole needs = TeamRole::Approver;
};
struct RestoreBackup : FreesAnything {
    static constexpr TeamRole needs = TeamRole::Admin;
};
struct ShortenList : FoundInFile {
};
/// Frees the payments that one of the bank's files rejects or returns.
struct TakeReturns : FoundInFile {
};
struct TrustImport : FoundInFile {
};
struct UndoImport : FreesAnything {
    static constexpr TeamRole needs = TeamRole::Approver;
};

struct ChangePolicy : FreesAnything {
    static constexpr TeamRole needs = TeamRole::Admin;
    Policy wanted;

    bool isHarmless(const QString & /*actor*/, const Policy &policy) const
    {
        return !wanted.isLooserThan(policy);
    }
};

struct ImportMaster : FoundInFile {
    /// It is not the first, lifts no block, and takes no vendor out of a held country.
    bool onlyReportsChanges = false;

    bool isHarmless(const QString & /*actor*/, const Policy & /*policy*/) const { return onlyReportsChanges; }
};

struct MakeException : FreesAnything {
    static constexpr TeamRole needs = TeamRole::Approver;
    FindingKind kind = FindingKind::Duplicate;
    QString broughtBy;
    /// Of the payment that it is made from.
    Money amount;

    /// A colleague's word on a line will do, unless it lets repeats pass, which may be their own.
    bool isHarmless(const QString &actor, const Policy & /*policy*/) const
    {
        return actor != broughtBy && !isAboutDuplicates(kind);
    }
};

/// Whoever does this could enrol a key of their own under that name. So under four eyes it is never the
/// holder, and takes two others where there are two.
struct RetireLostKey : FreesAnything {
    static constexpr TeamRole needs = TeamRole::Approver;
    QString holder;
    /// Those besides the holder who could agree.
    QStringList others;

    static RetireLostKey of(const EnrolledKey &key, const QList<EnrolledKey> &keys, const Roster &roster,
                            QDate day);
    bool isHarmless(const QString &actor, const Policy & /*policy*/) const
    {
        return others.isEmpty() || others == QStringList{actor};
    }
};

struct SetMember : FreesAnything {
    static constexpr TeamRole needs = TeamRole::Admin;
    TeamMember member;
    /// They are a member already, and gain nothing.
    bool onlyRestricts = false;

    static SetMember of(const TeamMember &member, const Roster &roster);
    bool isHarmless(const QString & /*actor*/, const Policy & /*policy*/) const { return onlyRestricts; }
};

struct WithdrawBatch : FreesAnything {
    static constexpr TeamRole needs = TeamRole::Preparer;
    /// Of the first file, if it is a correction.
    QString broughtBy;

    /// It is as if they had never brought it, but that its debts keep their need.
    bool isHarmless(const QString &actor, const Policy & /*policy*/) const { return actor == broughtBy; }
};

using Action =
    std::variant<AcceptRules, AcknowledgeBreach, AddNote, AmendRegister, Approve, AttachFile, ChangePolicy,
                 CloseAlarm, ExportBatch, ExtendList, FollowRecovery, HoldLine, ImportHistory, ImportInvoices,
                 ImportMaster, MakeException, ManageOwnKey, MarkReturned, MoveToServer, RecheckBatch,
                 RecordAdvice, RecordRestoration, RefuseProposal, Reject, ReleaseBatch, RemoveMember,
                 RestoreBackup, RestrictRegister, RetireLostKey, ReviewRun, RevokeException, SetMember,
                 ShortenList, TakeBackProposal, TakeReturns, TrustImport, UndoImport, WithdrawBatch,
                 WorkOnCase>;

/// Null for an action that is never proposed.
const Intent *intentOf(const Action &action);
TeamRole roleNeededFor(const Action &action);

} // namespace countersign::access
