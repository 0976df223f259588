#include "core/base/Text.h"
#include "core/payments/Wording.h"
#include "core/reports/AuditPack.h"
#include "core/reports/pdf/Document.h"
#include "core/reports/pdf/Phrases.h"

namespace countersign::reports {
namespace {

constexpr qsizetype mostRowsOnPaper = 500;
constexpr qsizetype mostMembersOnFirstPage = 6;

struct CellOnPaper {
    QString operator()(std::monostate /*empty*/) const { return {}; }
    QString operator()(const QString &text) const { return text; }
    QString operator()(qint64 number) const { return QString::number(number); }
    QString operator()(double number) const { return QLocale().toString(number); }
    QString operator()(const Money &amount) const { return textOf(amount); }
    QString operator()(QDate day) const { return day.isValid() ? textOf(day) : QString(); }
    QString operator()(const QDateTime &time) const { return time.isValid() ? utcText(time) : QString(); }
};

void addPackTable(Document &document, const PackTable &table, qsizetype most)
{
    using Column = Document::Column;
    QList<Column> columns;
    QList<QStringList> rows(std::min(most, table.rows.size()));
    for (qsizetype place = 0; place < table.columns.size(); ++place) {
        const PackTable::Column &column = table.columns[place];
        if (column.title.isEmpty())
            continue;
        bool isFigure = false;
        for (qsizetype row = 0; row < rows.size(); ++row) {
            const PackCell &cell = table.rows[row][place];
            isFigure |=
                std::holds_alternative<Money>(cell.value) || std::holds_alternative<qint64>(cell.value);
            rows[row] << (cell.shown.isEmpty() ? std::visit(CellOnPaper(), cell.value) : cell.shown);
        }
        columns.append({column.title,
                        column.weight > 0 ? Column::Text
                        : isFigure        ? Column::Figure
                                          : Column::Short,
                        column.weight});
    }
    document.section(table.title, Tr::tr("There are none."), columns, rows);
    if (rows.size() < table.rows.size())
        document.paragraph(Tr::tr("These are the first %1 of %2 rows. All are in %3.")
                               .arg(countText(rows.size()), countText(table.rows.size()), table.path()));
}

void addFigures(Document &document, const AuditPack &pack, PackFigure::Group group, const QString &heading)
{
    QList<QStringList> rows;
    for (const PackFigure &figure : pack.figures) {
        if (const Tally total = figure.total(); figure.group == group && (!figure.isPart || total.count > 0))
            rows.append({(figure.isPart ? u"\u2003"_s : QString()) + figure.title, countText(total.count),
                         textOf(total.totals)});
    }
    document.table({{heading, Document::Column::Text},
                    {Tr::tr("Number"), Document::Column::Figure},
                    {Tr::tr("Amount"), Document::Column::Figure}},
                   rows);
}

QString policyInWords(const Policy &policy)
{
    const QString limit = Tr::tr("Under the last policy, payments above %1 were held for an officer.")
                              .arg(textOf(policy.figureOf(policy.amountLimit, policy.currency)));
    return limit + u' ' +
           (policy.fourEyesAbove
                ? Tr::tr("Above %1, whoever brought a payment could not approve it.")
                      .arg(textOf(policy.figureOf(*policy.fourEyesAbove, policy.currency)))
                : Tr::tr("Four eyes were off, so whoever brought a payment could also approve it."));
}

void addFirstPage(Document &document, const AuditPack &pack, const QString &title)
{
    document.title(title);
    document.paragraph(
        (pack.period.entity.isEmpty() ? QString()
                                      : Tr::tr("Only the payments of %1.").arg(pack.period.entity) + u' ') +
        Tr::tr("It covers the outgoing payments with these dates, as they stood on %1, when %2 made it.")
            .arg(utcText(pack.madeAt), pack.madeBy));
    if (!pack.warnings.isEmpty())
        document.caution(Tr::tr("The record verifies, but with remarks. They are on the last page."));
    addFigures(document, pack, PackFigure::OfReview, Tr::tr("What the review found"));
    addFigures(document, pack, PackFigure::OfMoney, Tr::tr("Where the money is"));
    addFigures(document, pack, PackFigure::OfControls, Tr::tr("What else to look at"));
    document.paragraph(policyInWords(pack.policy));
    addPackTable(document, pack.members, mostMembersOnFirstPage);
}

} // namespace

Result<Pdf> toPdf(const AuditPack &pack, const Progress &progress)
{
    CS_TRY(Document::requireFonts());
    const QString title =
        Tr::tr("Audit pack: %1 to %2").arg(textOf(pack.period.from), textOf(pack.period.to));
    Document document(QPageLayout::Portrait);
    addFirstPage(document, pack, title);
    document.newPage();
    for (const PackTable &table : pack.tables) {
        if (table.name != pack.members.name || table.rows.size() > mostMembersOnFirstPage)
            addPackTable(document, table, mostRowsOnPaper);
    }
    document.newPage();
    document.heading(Tr::tr("How to verify this pack"));
    for (const QString &paragraph : pack.howToVerify())
        document.paragraph(paragraph);
    for (const QString &warning : pack.warnings)
        document.caution(warning);
    return document.print(
        title, Tr::tr("Countersign · %1 · head %2").arg(utcText(pack.madeAt), pack.head.hash.left(16)),
        progress);
}

} // namespace countersign::reports
