#include "ui/widgets/Notation.h"

#include "core/base/Text.h"
#include "core/payments/Wording.h"

#include <QRegularExpression>

namespace countersign::ui {
namespace {

bool isPlainDecimal(const QString &text)
{
    static const QRegularExpression decimal(uR"(^-?[0-9]+(\.[0-9]+)?$)"_s);
    return decimal.match(text).hasMatch();
}

} // namespace

QDate dateFrom(const QString &typed)
{
    if (const QDate iso = fromIsoDate(typed); iso.isValid())
        return iso;
    // A date whose parts all differ shows the order in which they are written.
    QString format = textOf(QDate(2001, 11, 22));
    return QDate::fromString(
        typed, format.replace("2001"_L1, "yyyy"_L1).replace("11"_L1, "M"_L1).replace("22"_L1, "d"_L1));
}

QString decimalFrom(const QString &typed, const QLocale &locale)
{
    QString text = typed.trimmed();
    const QString separator = locale.groupSeparator();
    // Nobody types the narrow space that French groups digits with.
    if (separator.front().isSpace())
        text.replace(u' ', separator);
    const QStringList groups = text.section(locale.decimalPoint(), 0, 0).split(separator);
    // Otherwise "12.50" would be 1250 in German. India's inner groups have two digits.
    if (groups.size() > 1 &&
        (groups.last().size() != 3 || groups.first() == "0"_L1 || groups.contains(u""_s)))
        return {};
    const QString decimal =
        groups.join(QString()) +
        (text.contains(locale.decimalPoint()) ? u'.' + text.section(locale.decimalPoint(), 1) : QString());
    return isPlainDecimal(decimal) ? decimal : QString();
}

QString localDecimal(const QString &decimal, const QLocale &locale)
{
    return isPlainDecimal(decimal) ? QString(decimal).replace(u'.', locale.decimalPoint()) : decimal;
}

} // namespace countersign::ui
