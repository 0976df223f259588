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
    // So that the three tables line up.
    QStringList counts;
    QStringList amounts;
    for (const PackFigure &figure : pack.figures) {
        counts << countText(figure.total().count);
        amounts << textOf(figure.total().totals);
        if (const Tally total = figure.total(); figure.group == group && (!figure.isPart || total.count > 0))
            rows.append({(figure.isPart ? u"\u2003"_s : QString()) + figure.title, countText(total.count),
                         textOf(total.totals)});
    }
    document.table({{heading, Document::Column::Text},
                    {Tr::tr("Number"), Document::Column::Figure, 1, counts},
                    {Tr::tr("Amount"), Document::Column::Figure, 1, amounts}},
                   rows);
}

/// Of the loosest, so that a strict policy at the end does not hide what went before.
QString policiesInWords(const QList<Policy> &policies)
{
    if (policies.isEmpty())
        return {};
    const Currency currency = policies.first().currency;
    Money limit{0, currency};
    Money forTwo{0, currency};
    qsizetype withFourEyes = 0;
    for (const Policy &policy : policies) {
        limit.minorUnits =
            std::max(limit.minorUnits, policy.figureOf(policy.amountLimit, currency).minorUnits);
        if (policy.fourEyesAbove) {
            ++withFourEyes;
            forTwo.minorUnits =
                std::max(forTwo.minorUnits, policy.figureOf(*policy.fourEyesAbove, currency).minorUnits);
        }
    }
    return Tr::tr("The highest general limit under which these payments were reviewed was %1.")
               .arg(textOf(limit)) +
           u' ' +
           (withFourEyes == policies.size()
                ? Tr::tr("Above %1, whoever brought a payment could not approve it.").arg(textOf(forTwo))
            : withFourEyes > 0 ? Tr::tr("Four eyes were on for only part of the time.")
                               : Tr::tr("Four eyes were off, so no payment needed a second person."));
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
        document.caution(Tr::tr("The record verifies, but with remarks. They are on the last page.") + u' ' +
                         pack.warnings.first());
    addFigures(document, pack, PackFigure::OfReview, Tr::tr("What the review found"));
    addFigures(document, pack, PackFigure::OfMoney, Tr::tr("Where the money is"));
    addFigures(document, pack, PackFigure::OfControls, Tr::tr("What else to look at"));
    document.paragraph(policiesInWords(pack.policies));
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
