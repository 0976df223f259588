#include "ui/ask/AnswerView.h"

#include "core/review/browsing/Browsing.h"
#include "ui/ask/AnswerBars.h"
#include "ui/payment/PaymentDialogs.h"
#include "ui/widgets/Wording.h"

#include <QFontDatabase>
#include <QPlainTextEdit>

namespace countersign::ui {
namespace {

Cell shownCell(const AnswerCell &cell, bool isFigure)
{
    // The table sorts by whole numbers.
    constexpr double sortingPrecision = 1e6;
    constexpr double largestSorted = 9e12;
    if (const auto *money = std::get_if<Money>(&cell))
        return cellOf(*money);
    Cell shown{textOf(cell, isFigure ? QLocale() : QLocale::c())};
    if (const auto *whole = std::get_if<qint64>(&cell))
        shown.order = *whole;
    else if (const auto *real = std::get_if<double>(&cell))
        shown.order = qint64(std::clamp(*real, -largestSorted, largestSorted) * sortingPrecision);
    else if (isFigure)
        shown.order = std::numeric_limits<qint64>::min();
    return shown;
}

Table<AnswerRow> *answerTable(ScreenContext &context, const AnswerTable &answer)
{
    QList<Column<AnswerRow>> columns;
    for (qsizetype column = 0; column < answer.columns.size(); ++column) {
        const bool isFigure = holdsFigures(answer, column);
        const bool isLong = std::ranges::any_of(answer.rows.mid(0, 100), [&](const AnswerRow &row) {
            return textOf(row[column], QLocale::c()).size() > 24;
        });
        columns.append(
            {{answer.columns[column], isLong ? 14 : 0, isFigure ? Heading::Figures : Heading::Text},
             [=](const AnswerRow &row) { return shownCell(row[column], isFigure); }});
    }
    auto *table = new Table<AnswerRow>("answer", columns);
    table->setAccessibleName(Tr::tr("Answer"));
    table->makeSortable();
    table->setRows(answer.rows);
    const qsizetype idColumn = answer.columns.indexOf("payment_id"_L1);
    table->onActivated(table, [&context, table, idColumn](const AnswerRow &row) {
        const AnswerCell id = row.value(idColumn);
        if (!std::holds_alternative<qint64>(id))
            return;
        await(table, review::showPayments(context.workspace(), {std::get<qint64>(id)}),
              [&context, table](const Result<QList<PaymentRecord>> &found) {
                  context.banners().deliver(found, [&](const QList<PaymentRecord> &one) {
                      showPayment(context, table, one.first());
                  });
              });
    });
    return table;
}

} // namespace

QWidget *queryView(const QString &heading, const QString &sql)
{
    constexpr qsizetype mostLines = 8;
    constexpr qsizetype charactersInALine = 100;
    auto *text = named(new QPlainTextEdit(sql), "query");
    text->setAccessibleName(heading);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    text->setTabChangesFocus(true);
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(fontOf(Type::Caption).pointSizeF());
    text->setFont(font);
    qsizetype lines = 0;
    for (const QString &line : sql.split(u'\n'))
        lines += 1 + line.size() / charactersInALine;
    text->setFixedHeight(int(std::min(lines, mostLines)) * (QFontMetrics(font).lineSpacing() + 1) +
                         space::xl);
    return widgetOf(column({mutedParagraph(heading), text}, space::xs));
}

QWidget *answerView(ScreenContext &context, const QString &question, const LedgerAnswer &answer)
{
    const int rows = int(answer.table.rows.size());
    const QString count = answer.table.truncated ? Tr::tr("Only the first %L1 rows").arg(rows)
                                                 : Tr::tr("%Ln row(s)", nullptr, rows);
    QBoxLayout *results = row({}, space::xl);
    if (rows == 0)
        results->addWidget(paragraph(Tr::tr("The query found no rows.")), 1, Qt::AlignTop);
    else
        results->addWidget(answerTable(context, answer.table), 1);
    if (const std::optional<Bars> bars = barsFor(answer.table)) {
        auto *chart = named(new BarChart(Tr::tr("Chart of the answer")), "chart");
        chart->setBars(*bars);
        results->addWidget(chart, 1);
    }
    const QString heading =
        Tr::tr("The rows come from the ledger. %1 wrote this query: check that it asks what you meant.");
    return widgetOf(column({row({{paragraph(question, Type::Strong), 1}, caption(count)}),
                            {results, 1},
                            queryView(heading.arg(answer.model), answer.sql)},
                           space::m));
}

} // namespace countersign::ui
