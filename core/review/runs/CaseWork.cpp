#include "core/review/runs/CaseWork.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/records/Members.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/review/workspace/Guards.h"

namespace countersign::review {
namespace {

Result<QList<PaymentRecord>> recordWork(ledger::Ledger &ledger, const QList<PaymentId> &payments,
                                        ledger::event::Kind kind, const Json &payload)
{
    CS_TRY(passGate(ledger, access::WorkOnCase()));
    CS_LET(records, ledger::paymentsWithIds(ledger, payments));
    QList<Event> events;
    for (const PaymentRecord &record : std::as_const(records)) {
        CS_TRY(requireUnlocked(record));
        if (record.status != Status::Held)
            return fail(ErrorCode::AlreadyDecided,
                        Tr::tr("Payment %1 is not held, so it is no case.").arg(record.id));
        if (kind != ledger::event::resumed || record.work.waiting)
            events << ledger::eventOf(kind, payload, record.batch, record.id);
    }
    CS_TRY(ledger.append(events));
    return ledger::paymentsWithIds(ledger, payments);
}

Result<void> requireColleague(ledger::Ledger &ledger, const QString &name)
{
    CS_TRY(requireAccountName(name));
    CS_LET(self, ledger::applicantOf(ledger));
    if (!self.roster.gives(name, TeamRole::Preparer, self.day))
        return fail(ErrorCode::Refused,
                    Tr::tr("%1 cannot work on cases here. Choose one of: %2.")
                        .arg(name, self.roster.holdersOf(TeamRole::Preparer, self.day).join(", "_L1)));
    return {};
}

} // namespace

Future<QList<PaymentRecord>> assign(Workspace &workspace, const QList<PaymentId> &payments,
                                    const QString &name)
{
    return workspace.write<QList<PaymentRecord>>(
        [payments, to = name.trimmed()](Session &session) -> Result<QList<PaymentRecord>> {
            if (!to.isEmpty())
                CS_TRY(requireColleague(session.ledger, to));
            return recordWork(session.ledger, payments, ledger::event::assigned, {{"to", to}});
        });
}

Future<QList<PaymentRecord>> letWait(Workspace &workspace, const QList<PaymentId> &payments,
                                     const QString &reason, QDate until)
{
    return workspace.write<QList<PaymentRecord>>([=](Session &session) -> Result<QList<PaymentRecord>> {
        CS_LET(why, requireReason(reason));
        if (until.isValid() && until < session.ledger.now().date())
            return fail(ErrorCode::Refused, Tr::tr("%1 has passed already.").arg(localDate(until)));
        return recordWork(session.ledger, payments, ledger::event::waiting,
                          {{"why", why}, {"until", isoDate(until)}});
    });
}

Future<QList<PaymentRecord>> resume(Workspace &workspace, const QList<PaymentId> &payments)
{
    return workspace.write<QList<PaymentRecord>>([payments](Session &session) {
        return recordWork(session.ledger, payments, ledger::event::resumed, Json::object());
    });
}

Future<QStringList> listColleagues(Workspace &workspace)
{
    return workspace.read<QStringList>([](Session &session) -> Result<QStringList> {
        CS_LET(self, ledger::applicantOf(session.ledger));
        if (!self.roster.isEmpty())
            return self.roster.holdersOf(TeamRole::Preparer, self.day);
        QStringList names{self.name};
        CS_TRY(session.ledger.database().forEach(
            u"SELECT officer FROM decisions UNION SELECT e.actor FROM batches b JOIN events e ON e.id = b.event_id"_s,
            {}, [&](ledger::Row row) { names << row.text(); }));
        names.sort();
        names.removeDuplicates();
        return names;
    });
}

} // namespace countersign::review
