#include "core/agents/facts/Grounds.h"

#include "core/agents/facts/Citations.h"
#include "core/base/Json.h"
#include "core/base/Text.h"

#include <QRegularExpression>

namespace countersign::agents {
namespace {

constexpr qint64 thousandths = 1000;
constexpr qint64 percentOfRounding = 5;
/// Below this, a whole number without a currency is a count, a day or a factor.
constexpr qint64 leastFigure = 100 * thousandths;

constexpr QLatin1StringView datePattern{R"(\b\d{4}-\d\d-\d\d\b|\b\d\d?[./]\d\d?[./]\d{4}\b)"};
constexpr QLatin1StringView numberPattern{R"(\d(?:[\d.,']{0,20}\d)?)"};

/// "1,250" is a thousand and more to some, and one and a quarter to others.
QSet<qint64> readingsOf(const QString &number)
{
    constexpr qsizetype mostDigits = 15;
    static const QRegularExpression marks(u"[.,']"_s);
    QStringList groups = number.split(marks);
    if (groups.join(QString()).size() > mostDigits)
        return {qint64(qHash(number, 0) / 2)};
    QSet<qint64> readings;
    if (groups.size() == 1 || groups.last().size() == 3)
        readings << groups.join(QString()).toLongLong() * thousandths;
    if (groups.size() > 1) {
        const qint64 fraction = groups.takeLast().leftJustified(3, u'0', true).toLongLong();
        readings << groups.join(QString()).toLongLong() * thousandths + fraction;
    }
    return readings;
}

/// As YYYY-MM-DD, with the day or the month first.
QSet<QString> daysOf(QString date)
{
    if (date.contains(u'-'))
        return {date};
    date.replace(u'/', u'.');
    return {isoDate(QDate::fromString(date, u"d.M.yyyy")), isoDate(QDate::fromString(date, u"M.d.yyyy"))};
}

} // namespace

void Grounds::Figures::unite(const Figures &others)
{
    amounts += others.amounts;
    inText += others.inText;
    dates += others.dates;
}

bool Grounds::Figures::has(qint64 number, bool isRounded, const QSet<qint64> &own) const
{
    const auto fits = [&](qint64 amount) {
        const qint64 leeway = isRounded                   ? amount / 100 * percentOfRounding
                              : number % thousandths == 0 ? thousandths - 1
                                                          : 0;
        return qAbs(amount - number) <= leeway;
    };
    return inText.contains(number) || std::ranges::any_of(amounts, [&](qint64 amount) {
               return fits(amount) || std::ranges::any_of(own, [&](qint64 other) {
                          return fits(amount + other) || fits(qAbs(amount - other));
                      });
           });
}

void Grounds::learn(const Json &shown)
{
    learn(shown, 0);
}

void Grounds::learn(const Json &shown, PaymentId owner)
{
    static const QRegularExpression date(datePattern);
    static const QRegularExpression number(numberPattern);
    if (shown.is_number()) {
        m_byPayment[owner].amounts << std::ranges::min(readingsOf(toText(shown).remove(u'-')));
    } else if (shown.is_string()) {
        const QString text = shown.get<QString>();
        for (const QRegularExpressionMatch &match : date.globalMatch(text))
            m_byPayment[owner].dates += daysOf(match.captured()) - QSet{QString()};
        for (const QRegularExpressionMatch &match : number.globalMatch(text))
            m_byPayment[owner].inText += readingsOf(match.captured());
    } else if (shown.is_structured()) {
        const PaymentId id = std::max(numberAt(shown, "id"), numberAt(shown, "payment_id"));
        m_byPayment[id].inText << id * thousandths;
        for (const auto &[key, value] : shown.items()) {
            if (key != "id" && key != "payment_id" && key != "under_review")
                learn(value, id != 0 ? id : owner);
        }
    }
}

Grounds::Vetted Grounds::vet(QString prose, const QList<PaymentId> &about,
                             const QList<PaymentRecord> &quotable) const
{
    Vetted vetted;
    for (const PaymentId id : citationsIn(prose, quotable)) {
        if (!knows(id))
            prose.replace(QRegularExpression(uR"(#?(?<![\d.,-])\b%1\b(?![.,-]\d))"_s.arg(id)), mark);
        else if (!vetted.cited.contains(id))
            vetted.cited << id;
    }
    Figures known = m_byPayment.value(0);
    for (const PaymentId id : about + vetted.cited)
        known.unite(m_byPayment.value(id));
    qint64 total = 0;
    for (const PaymentId id : std::as_const(vetted.cited)) {
        const QSet<qint64> amounts = m_byPayment.value(id).amounts;
        total += amounts.isEmpty() || about.value(0) == id ? 0 : *amounts.begin();
    }
    known.amounts << total;
    const QSet<qint64> own = about.isEmpty() ? QSet<qint64>() : m_byPayment.value(about.first()).amounts;

    static const QRegularExpression figure(
        uR"((?<date>%1)|(?<rounded>(?:(?i)about|around|roughly|nearly|almost|approx\w*\.?|over|under|than|~) ?)?)"
        uR"((?<figure>(?<sign>\p{Sc} ?|\b(?:USD|EUR|GBP|CHF) )?(?<number>(?>%2))(?<unit> ?\p{Sc}| (?:USD|EUR|GBP|CHF)\b)?))"
        uR"((?<factor> ?(?:%|x\b|×|times\b|percent\b|days\b))?)"_s.arg(datePattern, numberPattern));
    static const QRegularExpression decimals(uR"([.,]\d\d)"_s);
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : figure.globalMatch(prose)) {
        const bool isDate = match.hasCaptured(u"date");
        const bool isMoney = match.hasCaptured(u"sign") || match.hasCaptured(u"unit") ||
                             match.captured(u"number").right(3).contains(decimals);
        const auto checksOut = [&](qint64 number) {
            return (number < leastFigure && !isMoney && match.capturedLength(u"number") < 5) ||
                   known.has(number, match.hasCaptured(u"rounded"), own);
        };
        if (isDate ? known.dates.intersects(daysOf(match.captured()))
                   : match.hasCaptured(u"factor") ||
                         std::ranges::any_of(readingsOf(match.captured(u"number")), checksOut))
            continue;
        const QStringView part = isDate ? u"date" : u"figure";
        vetted.text += prose.sliced(copied, match.capturedStart(part) - copied) + mark;
        copied = match.capturedEnd(part);
    }
    vetted.text += prose.sliced(copied);
    return vetted;
}

} // namespace countersign::agents
