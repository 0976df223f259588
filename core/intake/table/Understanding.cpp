#include "core/intake/table/Understanding.h"

#include "core/base/Text.h"
#include "core/intake/table/CellValues.h"
#include "core/intake/values/Characters.h"
#include "core/payments/Wording.h"

namespace countersign::intake {

namespace {

QString quotedColumn(const Outline &outline, int column)
{
    const QString header = excerpt(outline.headers().value(column), 40);
    return header.isEmpty() ? Tr::tr("column %1").arg(column + 1) : Tr::tr("“%1”").arg(header);
}

QString sentenceOnMoneyOut(const Preview &preview, const Outline &outline, const Layout &layout)
{
    const auto name = [&](Field content) { return quotedColumn(outline, layout[content]); };
    if (!layout.has(Field::Amount))
        return layout.has(Field::Debit) ? Tr::tr("Money out is in %1.").arg(name(Field::Debit)) : QString();
    if (!layout.has(Field::Direction))
        return (preview.outgoing == Sign::Negative ? Tr::tr("Money out is where %1 is negative.")
                                                   : Tr::tr("Money out is where %1 is positive."))
            .arg(name(Field::Amount));
    QStringList words;
    for (const Row &row : outline.rows()) {
        if (const Cell cell = row.at(layout[Field::Direction]); saysCredit(cell) == false)
            words << Tr::tr("“%1”").arg(tidy(cell.text));
    }
    words.removeDuplicates();
    return words.isEmpty()
               ? Tr::tr("%1 says that all of the money came in.").arg(name(Field::Direction))
               : Tr::tr("Money out is where %1 is %2.").arg(name(Field::Direction), words.join(u" / "));
}

} // namespace

void describeReading(Preview &preview, const Outline &outline, const Layout &layout, const RowMarks &marks)
{
    constexpr qsizetype mostNamed = 12;
    QStringList fields;
    QStringList statuses;
    QStringList ignored;
    for (Column &column : preview.columns) {
        const int place = column.number - 1;
        const bool isStatus = !column.field && marks.reads(place);
        column.isIgnored = !isStatus && !layout.uses(place);
        if (column.field && column.field != Field::Direction)
            fields << Tr::tr("%1 from %2")
                          .arg(wordForField(nameOf(*column.field)), quotedColumn(outline, place));
        if (isStatus)
            statuses << quotedColumn(outline, place);
        if (column.isIgnored)
            ignored << quotedColumn(outline, place);
    }
    if (ignored.size() > mostNamed)
        ignored = ignored.first(mostNamed) << u"…"_s;
    preview.understood = {Tr::tr("Read: %1.").arg(fields.join(u", ")),
                          sentenceOnMoneyOut(preview, outline, layout)};
    if (!statuses.isEmpty())
        preview.understood
            << Tr::tr("What was not paid, or is a credit note, shows in %1.").arg(statuses.join(u", "));
    if (!ignored.isEmpty())
        preview.understood << Tr::tr("Ignored: %1.").arg(ignored.join(u", "));
    preview.understood.removeAll(QString());
}

} // namespace countersign::intake
