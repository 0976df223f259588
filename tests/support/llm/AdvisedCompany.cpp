#include "tests/support/llm/AdvisedCompany.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/review/History.h"
#include "core/review/Reviewing.h"
#include "core/review/browsing/Browsing.h"
#include "core/review/outputs/Exporting.h"
#include "core/review/runs/Deciding.h"
#include "tests/support/llm/Await.h"

#include "tests/support/company/PostgresServer.h"

namespace countersign::test {

namespace {

template <typename T>
T finished(const review::Future<T> &future)
{
    const Result<T> result = await(future);
    if (!result) {
        qWarning().noquote() << result.error().message;
        throw std::runtime_error(result.error().message.toStdString());
    }
    return *result;
}

} // namespace

AdvisedCompany::AdvisedCompany()
    : m_workspace(
          {.location = workspaceAt(m_folder.filePath(u"ledger.db"_s), u"officer"_s), .actor = u"officer"_s})
{
    finished(review::importHistory(m_workspace,
                                   {{.source = {u"history.csv"_s, resource(u"sample/history.csv"_s)}}}));
}

Batch AdvisedCompany::bring(const QByteArray &payments, bool withModel)
{
    const review::Input input{.source = {u"payments"_s, payments}, .date = QDate(2025, 4, 18)};
    return finished(review::reviewBatch(m_workspace, {input, withModel}));
}

Batch AdvisedCompany::assess(BatchId batch, const settings::ModelSettings &settings)
{
    review::Workflow workflow(m_workspace, settings);
    return finished(workflow.assess(batch));
}

Batch AdvisedCompany::review(const QByteArray &payments, const settings::ModelSettings &settings)
{
    return assess(bring(payments).summary.id, settings);
}

Batch AdvisedCompany::decideHeld(const Batch &batch, Status status)
{
    review::Decision decision{.status = status, .reason = u"Checked with the vendor"_s};
    for (const PaymentRecord &record : batch.payments) {
        if (record.status == Status::Held)
            decision.payments += record.id;
    }
    if (!decision.payments.isEmpty())
        finished(review::decide(m_workspace, decision));
    return finished(review::showBatch(m_workspace, batch.summary.id));
}

AuditLog AdvisedCompany::summarise(BatchId batch, const settings::ModelSettings &settings)
{
    review::Workflow workflow(m_workspace, settings);
    return finished(workflow.summarise(batch));
}

Json AdvisedCompany::exportedSummary(BatchId batch)
{
    return Json::parse(finished(review::exportBatch(m_workspace, batch, review::ExportFormat::Summary, {}))
                           .bytes.toStdString());
}

QByteArray workedExample()
{
    return resource(u"sample/payments.txt"_s);
}

QByteArray cleanPayments(int count)
{
    QString text;
    for (int line = 1; line <= count; ++line) {
        text += u"Transaction: $%1.%2 to Supplier %3 Ltd. Memo: Spare parts for machine %3.\n"_s
                    .arg(100 + line % 800)
                    .arg(10 + line % 89)
                    .arg(line);
    }
    return text.toUtf8();
}

QString statusLetters(const Batch &batch)
{
    QString letters;
    for (const PaymentRecord &record : batch.payments)
        letters += nameOf(record.status).front().toUpper();
    return letters;
}

} // namespace countersign::test
