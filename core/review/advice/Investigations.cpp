#include "core/review/advice/Investigations.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/base/Unicode.h"
#include "core/ledger/cache/Directory.h"
#include "core/ledger/records/Batches.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/matching/KnownPayments.h"
#include "core/payments/Keys.h"
#include "core/payments/Vendor.h"
#include "core/reports/InvestigationJson.h"
#include "core/review/advice/Asking.h"
#include "core/review/advice/Dossiers.h"
#include "core/review/outputs/Outputs.h"
#include "core/review/rules/Rules.h"
#include "core/review/workspace/Guards.h"

namespace countersign::review {
namespace {

constexpr qsizetype mostRelatedInCase = 8;
constexpr qsizetype mostReportsInCase = 4;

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

Investigation investigationIn(const Event &event)
{
    Investigation investigation = reports::investigationFrom(ledger::payloadOf(event));
    investigation.payment = event.payment;
    investigation.time = ledger::timeOf(event);
    investigation.actor = event.actor;
    return investigation;
}

Result<QList<Investigation>> investigationsKeptWith(ledger::Ledger &ledger, const PaymentRecord &record)
{
    CS_LET(lineage, ledger::lineageOf(ledger, record));
    QList<Investigation> kept;
    for (const PaymentRecord &self : std::as_const(lineage)) {
        CS_LET(events, ledger.eventsOfPayment(self.id));
        std::ranges::reverse(events);
        for (const Event &event : std::as_const(events)) {
            if (event.kind == ledger::event::investigated)
                kept += investigationIn(event);
        }
    }
    return kept;
}

} // namespace

Future<agents::CaseFile> caseFile(Workspace &workspace, const InvestigationRequest &request)
{
    return workspace.readAtLength<agents::CaseFile>([id = request.payment,
                                                     question = storable(request.question).trimmed()](
                                                        Session &session) -> Result<agents::CaseFile> {
        if (question.size() > longestQuestion)
            return fail(ErrorCode::LimitExceeded,
                        Tr::tr("A question can have up to %L1 characters.").arg(longestQuestion));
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
        CS_TRY(ledger::loadDirectory(session.ledger));
        CS_LET(dossiers, dossiersOn(session.ledger, {record}));
        CS_LET(reports,
               question.isEmpty() ? QList<Investigation>() : investigationsKeptWith(session.ledger, record));
        agents::CaseFile file{record,           related,
                              dossiers.first(), policy,
                              exceptions,       batch.summary.notices,
                              question,         reports.mid(0, mostReportsInCase)};
        std::ranges::reverse(file.conversation);
        file.redactor.learnAccounts(batch.payments + related);
        learnAccounts(file.redactor, file.dossier);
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
        return investigationsKeptWith(session.ledger, record);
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
