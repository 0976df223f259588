#include "core/base/Text.h"
#include "core/payments/Payment.h"
#include "core/reports/sheets/Sheet.h"

namespace countersign::reports {
namespace {

bool looksLikeFormula(QStringView text)
{
    // Spreadsheets skip leading space, and some take the full-width signs too.
    const QStringView start = text.trimmed().left(1);
    return text.startsWith(u'\t') || text.startsWith(u'\r') ||
           (!start.isEmpty() && QStringView(u"=+-@＝＋－＠").contains(start));
}

struct CsvField {
    QString operator()(std::monostate /*empty*/) const { return {}; }
    QString operator()(qint64 number) const { return QString::number(number); }
    QString operator()(double number) const
    {
        return QString::number(number, 'f', QLocale::FloatingPointShortest);
    }
    QString operator()(const Money &amount) const { return amount.toDecimal(); }
    QString operator()(QDate day) const { return isoDate(day); }
    QString operator()(const QDateTime &time) const { return time.toUTC().toString(Qt::ISODate); }

    /// Always in quotes, since a spreadsheet may split at semicolons or tabs as well.
    QString operator()(QString text) const
    {
        if (looksLikeFormula(text))
            text.prepend(u'\'');
        return u'"' + text.replace(u'"', u"\"\""_s) + u'"';
    }
};

QString csvHeading(const QString &heading)
{
    const bool isPlain =
        std::ranges::all_of(heading, [](QChar c) { return c.isLetterOrNumber() || c == u'_'; });
    return isPlain ? heading : CsvField()(heading);
}

} // namespace

QByteArray toCsv(const Sheet &sheet)
{
    QStringList headings;
    std::ranges::transform(sheet.headings, std::back_inserter(headings), csvHeading);
    // Without the byte-order mark, Excel does not read the file as UTF-8.
    return "\xEF\xBB\xBF" + headings.join(u',').toUtf8() + "\r\n" + toCsvRows(sheet.rows);
}

QByteArray toCsvRows(const QList<SheetRow> &rows)
{
    QByteArray csv;
    for (const SheetRow &row : rows) {
        QStringList fields;
        for (const SheetValue &value : row)
            fields << std::visit(CsvField(), value);
        csv += fields.join(u',').toUtf8() + "\r\n";
    }
    return csv;
}

} // namespace countersign::reports
