#include "core/checks/ModelReadings.h"

#include "core/base/Text.h"

#include <QRegularExpression>

namespace countersign::checks {
namespace {

constexpr int scoreOfModelRead = 48;
constexpr int scoreOfLooseFigure = 70;
/// A shorter number is likelier a day or a count than a sum.
constexpr qsizetype shortestLooseFigure = 3;

QString digitsOf(QString text)
{
    return text.removeIf([](QChar mark) { return !mark.isDigit(); });
}

/// In any notation, with or without decimals of zero.
bool spells(const QString &figure, const Money &amount)
{
    static const QRegularExpression decimals(uR"([.,](\d\d?)$)"_s);
    const QRegularExpressionMatch end = decimals.match(figure);
    const QString decimal = end.hasMatch()
                                ? digitsOf(figure.first(end.capturedStart())) + u'.' + end.captured(1)
                                : digitsOf(figure);
    const std::optional<Money> read = Money::fromDecimal(decimal, amount.currency);
    return read && read->minorUnits == qAbs(amount.minorUnits);
}

const QRegularExpression &figurePattern()
{
    static const QRegularExpression figure(uR"(\d(?:[\d.,']*\d)?)"_s);
    return figure;
}

/// The whole figures of its fields but the amount, and those in which the line spells its account.
QStringList groupsIn(const Payment &payment, const QString &line)
{
    QStringList characters;
    for (const QChar mark : payment.account.text()) {
        if (mark.isLetterOrNumber())
            characters << mark;
    }
    const QRegularExpression account(characters.join(uR"(\W*)"), QRegularExpression::CaseInsensitiveOption);
    const QStringList texts{payment.reference, payment.vendor, payment.account.text(),
                            account.match(line).captured(),
                            payment.date.toString(u"yyyy d.M.yyyy dd.MM.yyyy d.M dd.MM")};
    QStringList groups;
    for (const QRegularExpressionMatch &match : figurePattern().globalMatch(texts.join(u' ')))
        groups << match.captured();
    return groups;
}

} // namespace

QList<Finding> findingsOfReading(const Payment &payment, const QString &line, const QList<Payment> &all)
{

    bool hasItsAmount = false;
    QStringList loose;
    for (const QRegularExpressionMatch &match : figurePattern().globalMatch(line)) {
        const QString figure = match.captured();
        const auto covers = [&](const Payment &one) {
            return one.line == payment.line &&
                   (spells(figure, one.amount) || groupsIn(one, line).contains(figure));
        };
        hasItsAmount |= spells(figure, payment.amount);
        if (figure.size() >= shortestLooseFigure && std::ranges::none_of(all, covers))
            loose << figure;
    }
    const auto lasting = [](FindingKind kind, const Message &message, int score) {
        return Finding{.kind = kind, .message = message, .score = score, .lasting = true};
    };
    QList<Finding> findings{
        lasting(FindingKind::ModelRead,
                Message::tr("Only the finance agent could read this line, so compare it with its source text",
                            "read_by_agent"),
                scoreOfModelRead)};
    if (!hasItsAmount)
        findings << lasting(
            FindingKind::DoubtfulReading,
            Message::tr("The line does not have %1 in figures", "amount_not_in_line").arg(payment.amount),
            scoreOfLooseFigure);
    if (!loose.isEmpty())
        findings << lasting(FindingKind::DoubtfulReading,
                            Message::tr("The line also has %1, which is in no payment that the agent read",
                                        "figures_not_read")
                                .arg(loose.join(", "_L1)),
                            scoreOfLooseFigure);
    return findings;
}

} // namespace countersign::checks
