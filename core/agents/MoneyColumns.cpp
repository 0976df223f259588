#include "core/agents/MoneyColumns.h"

#include "core/base/Text.h"

#include <QRegularExpression>
#include <QSet>

#include <cmath>

namespace countersign::agents {
namespace {

constexpr QLatin1StringView minorSuffix("_minor");

QRegularExpression sqlPattern(QString pattern)
{
    // "<group>" is a pair of parentheses with all that is inside.
    pattern.replace("<group>"_L1, uR"((\((?:[^()]++|(?-1))*+\)))"_s);
    return QRegularExpression(pattern);
}

/// In lower case and on one line, without comments. Of quoted text only currency codes are left.
QString bareSql(const QString &sql)
{
    static const QRegularExpression quoted(uR"(--[^\n]*|/\*[\s\S]*?\*/|'(?:[^']|'')*+'|"[^"]*"|`[^`]*`)"_s);
    static const QRegularExpression notInAWord(uR"(\W)"_s);
    QString bare;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : quoted.globalMatch(sql)) {
        QString text = match.captured();
        if (text.startsWith(u'\''))
            text = text.size() == 5 && Currency::fromCode(text.sliced(1, 3)) ? text : u"''"_s;
        else if (text.startsWith(u'"') || text.startsWith(u'`'))
            text = text.sliced(1, text.size() - 2).replace(notInAWord, u"_"_s);
        else
            text = u" "_s;
        bare += sql.sliced(copied, match.capturedStart() - copied) + text;
        copied = match.capturedEnd();
    }
    return (bare + sql.sliced(copied)).toLower().simplified();
}

/// Without the parts that only choose, order or count rows.
QString valuePart(QString expression)
{
    static const QRegularExpression choosing =
        sqlPattern(uR"(\b(?:count|over|filter) ?<group>|\bwhen\b.*?\bthen\b|\bfrom\b(?:<group>|[^()])*)"_s);
    return expression.remove(choosing);
}

bool mentionsMoney(const QString &expression)
{
    static const QRegularExpression name(uR"(_minor\b)"_s);
    return valuePart(expression).contains(name);
}

tl::unexpected<Error> unnamedMoney()
{
    return fail(ErrorCode::Refused,
                Tr::tr("End the name of each money column in _minor, as in AS total_minor."));
}

/// Refuses money that would be shown as a bare number, or as a hundredth of itself.
Result<void> requireNamedMoney(const QString &bare)
{
    static const QRegularExpression list =
        sqlPattern(uR"(\bselect\b(?=((?:<group>|(?!\b(?:from|union)\b)[^();])*)))"_s);
    static const QRegularExpression item = sqlPattern(uR"((?:<group>|[^(),])+)"_s);
    static const QRegularExpression rescaling(uR"(/ ?\(?10{2,3}(?:\.0*)?(?![\d.])|\* ?0?\.0{1,2}1\b)"_s);
    static const QRegularExpression ratioOrComparison(uR"([<>=]|/.*_minor\b(?!$))"_s);
    static const QRegularExpression aliased(uR"([\w)'] (?:as )?(?!end$)\w+$)"_s);
    const qsizetype outermost =
        sqlPattern(uR"(^(?:<group>|[^()])*?\K\bselect\b)"_s).match(bare).capturedStart();
    for (const QRegularExpressionMatch &select : list.globalMatch(bare)) {

        for (const QRegularExpressionMatch &match : item.globalMatch(select.captured(1))) {
            const QString text = match.captured().trimmed();
            if (!mentionsMoney(text) || valuePart(text).contains(ratioOrComparison))
                continue;
            if (valuePart(text).contains(rescaling))
                return fail(ErrorCode::Refused,
                            Tr::tr("Leave money as a whole number of minor units, undivided."));
            // A subquery's value needs no name of its own.
            if (!text.endsWith(minorSuffix) &&
                (select.capturedStart() == outermost || text.contains(aliased)))
                return unnamedMoney();
        }
    }
    return {};
}

/// The one currency that the query can meet, if there is only one.
std::optional<Currency> onlyCurrency(const QString &bare, const QList<Currency> &currencies)
{
    static const QRegularExpression filter(uR"(\bcurrency ?(?:= ?'(\w{3})'|in ?\( ?'(\w{3})' ?\)))"_s);
    if (currencies.size() <= 1)
        return currencies.value(0);
    QSet<QString> codes;
    for (const QRegularExpressionMatch &match : filter.globalMatch(bare))
        codes << match.captured(1) + match.captured(2);
    return codes.size() == 1 ? Currency::fromCode(*codes.cbegin()) : std::nullopt;
}

bool aggregatesMoney(const QString &select)
{
    static const QRegularExpression aggregate = sqlPattern(uR"(\b(?:sum|total|avg|min|max)(?= ?<group>))"_s);
    for (const QRegularExpressionMatch &match : aggregate.globalMatch(select)) {
        if (mentionsMoney(match.captured(1)))
            return true;
    }
    return false;
}

/// Whether a SELECT, at any depth, aggregates money without keeping the currencies apart.
bool mixesCurrencies(const QString &bare, qsizetype currencyColumn)
{
    static const QRegularExpression select =
        sqlPattern(uR"(\bselect\b(?=((?:<group>|(?!\bunion\b)[^();])*)))"_s);
    static const QRegularExpression subquery = sqlPattern(uR"((?=\( ?(?:select|with)\b)<group>)"_s);
    static const QRegularExpression correlated(uR"(\bcurrency ?= ?\w+\.currency\b)"_s);
    const QRegularExpression grouped =
        sqlPattern(uR"(\b(?:group|partition) by (?:<group>|(?!\b(?:having|order|limit)\b)[^()])*?)"
                   uR"((?:\bcurrency\b|(?<=by |,|, )%1\b))"_s.arg(currencyColumn + 1));
    for (const QRegularExpressionMatch &match : select.globalMatch(bare)) {
        const QString own = match.captured(1).remove(subquery);
        if (aggregatesMoney(own) && !own.contains(grouped) && !own.contains(correlated))
            return true;
    }
    return false;
}

Result<void> convertToMoney(AnswerCell &cell, const std::optional<Currency> &currency)
{
    // Past this a double no longer holds every whole number.
    constexpr double largestExact = 9e15;
    if (std::holds_alternative<std::monostate>(cell))
        return {};
    if (!currency)
        return fail(ErrorCode::Refused, Tr::tr("Select the column currency beside every amount of money."));
    if (const auto *real = std::get_if<double>(&cell); real && std::abs(*real) < largestExact)
        cell = qint64(std::llround(*real));
    const auto *minorUnits = std::get_if<qint64>(&cell);
    if (!minorUnits)
        return fail(ErrorCode::Refused, Tr::tr("Leave money as a whole number of minor units."));
    cell = Money{*minorUnits, *currency};
    return {};
}

} // namespace

Result<AnswerTable> withMoney(AnswerTable table, const QString &sql, const QList<Currency> &currencies)
{
    const QString bare = bareSql(sql);

    const std::optional<Currency> only = onlyCurrency(bare, currencies);
    const qsizetype currencyColumn = table.columns.indexOf(QRegularExpression(u"(?i)currency"_s));
    CS_TRY(requireNamedMoney(bare));
    if (!only && mixesCurrencies(bare, currencyColumn))
        return fail(ErrorCode::Refused,
                    Tr::tr("The query mixes amounts in different currencies. Add currency to GROUP BY."));

    bool hasMoney = false;
    for (qsizetype column = 0; column < table.columns.size(); ++column) {
        if (!table.columns[column].endsWith(minorSuffix, Qt::CaseInsensitive))
            continue;
        hasMoney = true;
        table.columns[column].remove(minorSuffix, Qt::CaseInsensitive);
        for (AnswerRow &row : table.rows) {
            const AnswerCell code = row.value(currencyColumn);
            const auto *named = std::get_if<QString>(&code);
            CS_TRY(convertToMoney(row[column], named ? Currency::fromCode(*named) : only));
        }
    }
    if (hasMoney && only && currencyColumn < 0) {
        table.columns << u"currency"_s;
        for (AnswerRow &row : table.rows)
            row << only->code();
    }
    return table;
}

} // namespace countersign::agents
