#include "core/review/advice/Investigations.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/cache/Directory.h"
#include "core/ledger/records/Batches.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/matching/KnownPayments.h"
#include "core/payments/Keys.h"
#include "core/payments/Vendor.h"
#include "core/reports/InvestigationJson.h"
#include "core/review/outputs/Outputs.h"
#include "core/review/rules/Rules.h"
#include "core/review/workspace/Guards.h"

namespace countersign::review {
namespace {

constexpr qsizetype mostRelatedInCase = 8;
constexpr qsizetype mostRecentInCase = 5;

QList<PaymentId> relatedTo(const PaymentRecord &record)
{
    QList<PaymentId> ids;
    for (const Finding &finding : record.findings) {
        for (const PaymentId id : finding.related.mid(0, mostRelatedInCase)) {
            if (!ids.contains(id))
                ids += id;
        }
    }
    return ids.mid(0, mostRelatedInCase);
}

Result<void> addVendor(ledger::Ledger &ledger, agents::CaseFile &file)
{
    CS_LET(directory, ledger::loadDirectory(ledger));
    agents::VendorProfile &vendor = file.vendor;
    QList<std::pair<QDate, PaymentId>> earlier;
    QSet<quint64> accounts;
    const auto count = [&](const matching::Indexed &payment) {
        if (payment.id() >= file.payment.id)
            return;
        earlier.emplaceBack(payment.date(), payment.id());
        const bool vouches = *payment.standing == matching::Standing::Settled ||
                             *payment.standing == matching::Standing::PaidAnyway;
        if (!vouches || payment->currency != file.payment.payment.amount.currency)
            return;
        vendor.amounts += payment.amount();
        vendor.first = vendor.first.isValid() ? std::min(vendor.first, payment.date()) : payment.date();
        vendor.last = std::max(vendor.last, payment.date());
        if (payment->account != 0)
            accounts += payment->account;
    };
    std::ranges::for_each(directory->paymentsOf(directory->idOf(payeeOf(file.payment.payment))), count);
    vendor.accounts = accounts.size();
    std::ranges::sort(vendor.amounts, {}, &Money::minorUnits);
    std::ranges::sort(earlier, std::greater());
    QList<PaymentId> ids;
    for (const auto &[date, id] : earlier.mid(0, mostRecentInCase))
        ids += id;
    CS_LET(recent, ledger::paymentsWithIds(ledger, ids));
    file.recent = recent;
    return {};
}

Investigation investigationIn(const Event &event)
{
    Investigation investigation = reports::investigationFrom(ledger::payloadOf(event));
    investigation.payment = event.payment;
    investigation.time = ledger::timeOf(event);
    investigation.actor = event.actor;
    return investigation;
}

} // namespace

Future<agents::CaseFile> caseFile(Workspace &workspace, PaymentId id)
{
    return workspace.readAtLength<agents::CaseFile>([id](Session &session) -> Result<agents::CaseFile> {
        CS_LET(record, ledger::paymentWithId(session.ledger, id));
        if (record.batch == 0)
            return fail(ErrorCode::Refused,
                        Tr::tr("Payment %1 is imported history. Only a reviewed payment can be investigated.")
                            .arg(id));
        CS_LET(batch, ledger::loadBatch(session.ledger, record.batch));
        CS_LET(related, ledger::paymentsWithIds(session.ledger, relatedTo(record)));
        CS_LET(policy, ledger::currentPolicy(session.ledger));
        CS_LET(exceptions, exceptionsInForce(session.ledger));
        exceptions.removeIf([&](const PolicyException &exception) {
            return keys::plain(exception.example.vendor) != keys::plain(record.payment.vendor);
        });
        agents::CaseFile file{.payment = record,
                              .related = related,
                              .policy = policy,
                              .exceptions = exceptions,
                              .notices = batch.summary.notices};
        file.redactor.learnAccounts(batch.payments);
        CS_TRY(addVendor(session.ledger, file));
        file.redactor.learnAccounts(file.related + file.recent);
        return file;
    });
}

Future<Investigation> recordInvestigation(Workspace &workspace, BatchId batch,
                                          const Investigation &investigation)
{
    return workspace.write<Investigation>([=](Session &session) -> Result<Investigation> {
        CS_TRY(passGate(session.ledger, access::RecordAdvice()));
        QList<Event> events{ledger::eventOf(ledger::event::investigated, reports::recordOf(investigation),
                                            batch, investigation.payment)};
        CS_TRY(session.ledger.append(events));
        return investigationIn(events.first());
    });
}

Future<QList<Investigation>> investigationsOf(Workspace &workspace, PaymentId id)
{
    return workspace.read<QList<Investigation>>([id](Session &session) -> Result<QList<Investigation>> {
        CS_LET(record, ledger::paymentWithId(session.ledger, id));
        CS_LET(lineage, lineageOf(session.ledger, record));
        QList<Investigation> kept;
        for (const PaymentRecord &self : std::as_const(lineage)) {
            CS_LET(events, session.ledger.eventsOfPayment(self.id));
            std::ranges::reverse(events);
            for (const Event &event : std::as_const(events)) {
                if (event.kind == ledger::event::investigated)
                    kept += investigationIn(event);
            }
        }
        return kept;
    });
}

Future<void> saveInvestigation(Workspace &workspace, const Investigation &investigation, const QString &path)
{
    return workspace.readAtLength<void>([=](Session &session) -> Result<void> {
        const Output report{Output::Kind::Report, path, toBytes(reports::reportOf(investigation), 2) + '\n'};
        CS_TRY(requireReplaceable(session.ledger, report));
        return writeFile(path, report.bytes);
    });
}

} // namespace countersign::review
