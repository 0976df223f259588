#include "core/base/Text.h"
#include "core/checks/AllChecks.h"
#include "core/matching/BloomFilter.h"
#include "core/payments/Keys.h"
#include "core/payments/Remittance.h"
#include "core/payments/Vendor.h"

namespace countersign::checks {
namespace {

constexpr int scoreOfUnreadRow = 60;

/// Its digits without the zeros at either end, which is the same in any notation.
quint64 figureIn(QStringView text)
{
    QString digits;
    std::ranges::copy_if(text, std::back_inserter(digits), [](QChar c) { return c.isDigit(); });
    while (digits.endsWith(u'0'))
        digits.chop(1);
    return digits.toULongLong();
}

struct CellValues {
    QSet<quint64> vendors;
    QSet<quint64> figures;
    QSet<quint64> numbers;
};

/// Nothing says which cell is which, so each is taken for all that it could be.
CellValues valuesIn(const UnreadRow &row, const VendorResolver &resolver)
{
    CellValues values;
    for (const QString &cell : row.text.split(" | "_L1)) {
        values.vendors << resolver.familyOf(Payee{cell}.keys());
        values.figures << figureIn(cell);
        values.numbers << quint32(keys::hash(keys::looseReference(cell)));
        for (const QuotedNumber &quoted : invoiceNumbersIn(cell))
            values.numbers << quint32(keys::hash(keys::looseReference(quoted.number)));
    }
    return values;
}

} // namespace

/// A row of history without a date, say, still shows that its invoice may have been paid.
void duplicatesOfUnreadRows(const AllLines &batch, Findings &findings)
{
    if (batch.context.unreadHistory.isEmpty())
        return;
    QMultiHash<quint64, Indexed> byReference;
    QMultiHash<quint64, Indexed> withoutReference;
    const auto figureOfLine = [](const Indexed &line) { return figureIn(QString::number(line->amount)); };
    for (const Indexed &line : batch.lines) {
        if (line->amount > 0 && line->reference != 0)
            byReference.insert(line->reference, line);
        else if (line->amount > 0)
            withoutReference.insert(keyOf(line.vendor->family, figureOfLine(line)), line);
    }
    for (const UnreadRow &row : batch.context.unreadHistory) {
        const CellValues values = valuesIn(row, batch.context.vendors.resolver());
        QList<Indexed> lines;
        for (const quint64 number : values.numbers) {
            std::ranges::copy_if(byReference.values(number), std::back_inserter(lines),
                                 [&](const Indexed &line) {
                                     return values.vendors.contains(line.vendor->family) ||
                                            values.figures.contains(figureOfLine(line));
                                 });
        }
        for (const quint64 vendor : values.vendors) {
            for (const quint64 figure : values.figures)
                lines += withoutReference.values(keyOf(vendor, figure));
        }
        for (const Indexed &line : std::as_const(lines)) {
            byReference.remove(line->reference, line);
            withoutReference.remove(keyOf(line.vendor->family, figureOfLine(line)), line);
            if (findings.hasDuplicate(line))
                continue;
            const Message message = Message::tr(
                "May repeat line %1 of %2, which could not be read as history: %3", "repeats_unread_row");
            findings.addDespiteExceptions(line, {.kind = FindingKind::PossibleDuplicate,
                                                 .message = message.arg(row.line, row.fileName, row.text),
                                                 .score = scoreOfUnreadRow});
        }
    }
}

} // namespace countersign::checks
