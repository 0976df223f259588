#include "ui/intake/IntakeFlow.h"

#include "core/base/Message.h"
#include "ui/agents/Agents.h"
#include "ui/intake/ImportDialog.h"
#include "ui/payment/Columns.h"
#include "ui/payment/PaymentDialogs.h"

namespace countersign::ui {
namespace {

void showPaidWithoutApproval(QWidget *parent, const QList<PaymentRecord> &records)
{
    auto *dialog = new Dialog(IntakeFlow::tr("Paid without approval"), parent);
    dialog->addText(
        IntakeFlow::tr("The history shows that these were paid, although they were held or rejected "
                       "here: %1.")
            .arg(textOf(tallyOf(records))));
    auto *table = new Table<PaymentRecord>("unapproved",
                                           {columns::date(), columns::vendor(), columns::amount(),
                                            columns::currency(), columns::reference(), columns::reason()});
    table->setRows(records);
    dialog->add({table, 1});
    dialog->resizeTo(60, 26);
    dialog->open();
}

} // namespace

IntakeFlow::IntakeFlow(ScreenContext &context, Agents &agents) : m_context(context), m_agents(agents) {}

void IntakeFlow::bringFiles(const QStringList &paths, Errand errand)
{
    for (const QString &path : paths)
        m_waiting.emplaceBack(path, errand);
    if (!m_busy)
        openNextFile();
}

void IntakeFlow::bringText(const QString &text)
{
    if (!m_busy)
        follow(new ImportDialog(m_context.workspace(), text, m_context.window()));
}

void IntakeFlow::openNextFile()
{
    m_busy = !m_waiting.isEmpty();
    if (!m_busy) {
        importPaid(false);
        return importPaid(true);
    }
    const auto [path, errand] = m_waiting.takeFirst();
    m_context.jobs().run(
        tr("Opening the file"), [path = path] { return review::loadFile(path); },
        [this, errand = errand](const Result<intake::Source> &source) {
            if (source)
                return follow(new ImportDialog(m_context.workspace(), *source, errand, m_context.window()));
            m_context.banners().post({.tone = Tone::Bad, .text = source.error().message, .topic = u"file"_s});
            openNextFile();
        });
}

void IntakeFlow::follow(ImportDialog *dialog)
{
    m_busy = true;
    dialog->estimate = [this](qsizetype lines) { return m_agents.estimateFor(lines); };
    if (m_waiting.isEmpty() && m_history.isEmpty() && m_fromBank.isEmpty())
        m_context.banners().dismiss(u"file"_s);
    connect(dialog, &ImportDialog::confirmed, this, [this](const review::Input &input, Errand errand) {
        if (errand == Errand::Review)
            checkOverlap(input);
        else
            (errand == Errand::Bank ? m_fromBank : m_history) << input;
    });
    connect(dialog, &QDialog::finished, this, &IntakeFlow::openNextFile);
    dialog->open();
}

void IntakeFlow::checkOverlap(const review::Input &input)
{
    m_context.run(
        tr("Comparing with earlier batches"),
        [&](std::stop_token stop) { return review::findOverlap(m_context.workspace(), input, stop); },
        [this, input](const std::optional<review::Overlap> &overlap) {
            if (overlap)
                askWhetherItReplaces(input, *overlap);
            else
                startReview(input, 0);
        });
}

void IntakeFlow::askWhetherItReplaces(const review::Input &input, const review::Overlap &overlap)
{
    auto *dialog = new Dialog(tr("Does this replace an earlier batch?"), m_context.window());
    dialog->addText(tr("%1 shares %2 with batch %3, %4, and has %5.")
                        .arg(input.source.name, tr("%Ln line(s)", nullptr, overlap.sharedLines),
                             QString::number(overlap.batch), overlap.name,
                             tr("%Ln other line(s)", nullptr, overlap.newLines - overlap.sharedLines)));
    dialog->add(
        mutedParagraph(tr("If it replaces that batch, unchanged lines keep their decisions. As a batch of "
                          "its own, the shared lines are checked as duplicates.")));
    const auto answer = [this, dialog, input](BatchId revises) {
        return [=, this] {
            dialog->accept();
            startReview(input, revises);
        };
    };
    dialog->addButton(tr("It is a new batch"), answer(0));
    dialog->addButton(tr("It replaces that batch"), answer(overlap.batch));
    dialog->open();
}

void IntakeFlow::startReview(const review::Input &input, BatchId revises)
{
    m_agents.decideOnModel([this, input, revises](bool withModel) {
        m_context.run(
            tr("Reviewing %1").arg(input.source.name),
            [&](std::stop_token stop) {
                return review::reviewBatch(m_context.workspace(), {input, withModel, revises}, stop);
            },
            [this, withModel](const Batch &batch) {
                m_agents.takeOver(batch.summary, withModel);
                reportBatch(batch, withModel);
                emit batchReviewed(batch.summary.id);
            });
    });
}

void IntakeFlow::reportBatch(const Batch &batch, bool withModel)
{
    const BatchSummary &summary = batch.summary;
    // If the queue opens on this batch, the header has its counts and the evidence its notices.
    const auto isAlsoHeld = [&](const BatchSummary &other) {
        return other.id != summary.id && other.held.count > 0;
    };
    const bool inSight =
        summary.held.count > 0 && std::ranges::none_of(m_context.standingBatches(), isAlsoHeld);
    const QStringList details = batch.warnings + (inSight ? QStringList() : translationsOf(summary.notices));
    const bool unreadable = !batch.unreadable.isEmpty() && !withModel;
    if (inSight && details.isEmpty() && !unreadable)
        return;
    Notice notice{
        batch.warnings.isEmpty() && !unreadable ? Tone::Info : Tone::Warning,
        dotted({summary.name, summary.awaitingModel > 0 ? textOf(summary.readable) : countsOf(summary)}),
        details};
    if (unreadable) {
        notice.offers << Offer{tr("Show %Ln unreadable row(s)", nullptr, summary.unreadable),
                               [this, name = summary.name, rows = batch.unreadable] {
                                   showUnreadable(m_context.window(), name, rows);
                               }};
    }
    m_context.banners().post(notice);
}

void IntakeFlow::importPaid(bool isFromBank)
{
    const QList<review::Input> inputs = std::exchange(isFromBank ? m_fromBank : m_history, {});
    if (inputs.isEmpty())
        return;
    m_context.run(
        isFromBank ? tr("Reconciling") : tr("Importing history"),
        [&](std::stop_token stop) {
            return (isFromBank ? review::importFromBank : review::importHistory)(m_context.workspace(),
                                                                                 inputs, stop);
        },
        [this, isFromBank](const review::ImportReport &report) { reportImport(report, isFromBank); });
}

QStringList outcomesOf(const review::ImportReport &report)
{
    QStringList sentences;
    if (!report.confirmed.isEmpty())
        sentences
            << IntakeFlow::tr("Approved here and now confirmed as paid: %L1.").arg(report.confirmed.size());
    if (!report.returned.isEmpty())
        sentences << IntakeFlow::tr("Rejected or returned, and free to be paid again: %L1.")
                         .arg(report.returned.size());
    if (!report.alarms.isEmpty())
        sentences << IntakeFlow::tr("New alarms and questions: %L1.").arg(report.alarms.size());
    return sentences;
}

void IntakeFlow::reportImport(const review::ImportReport &report, bool isFromBank)
{
    QStringList sentences{isFromBank ? tr("Reconciled.")
                                     : tr("Imported %Ln payment(s).", nullptr, report.added)};
    if (report.alreadyLoaded > 0 && !isFromBank)
        sentences << tr("Already known: %L1.").arg(report.alreadyLoaded);
    sentences += outcomesOf(report);
    if (!report.alarms.isEmpty())
        emit m_context.alarmsRequested();
    Notice notice{report.warnings.isEmpty() && report.unreadable.isEmpty() && report.alarms.isEmpty()
                      ? Tone::Good
                      : Tone::Warning,
                  sentences.join(u' '), report.warnings};
    for (const Proposal &proposal : report.proposed) {
        notice.tone = Tone::Warning;
        notice.details.prepend(noticeOfProposing(proposal).text);
    }
    if (!report.unreadable.isEmpty()) {
        notice.offers << Offer{tr("Show %Ln unreadable row(s)", nullptr, int(report.unreadable.size())),
                               [this, rows = report.unreadable] {
                                   showUnreadable(m_context.window(), tr("the history"), rows);
                               }};
    }
    if (!isFromBank)
        notice.offers << Offer{tr("Scan for duplicates"), [this] { emit scanRequested(); }};
    m_context.banners().post(notice);
    if (const QList<PaymentRecord> &records = report.paidWithoutApproval;
        !records.isEmpty() && report.alarms.isEmpty()) {
        m_context.banners().post(
            {.tone = Tone::Bad,
             .text = tr("Paid without approval: %1.").arg(textOf(tallyOf(records))),
             .offers = {{tr("Show them"),
                         [this, records] { showPaidWithoutApproval(m_context.window(), records); }}},
             .topic = u"unapproved"_s});
    }
}

} // namespace countersign::ui
