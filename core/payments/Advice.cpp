#include "core/payments/Advice.h"

#include "core/base/Text.h"
#include "core/payments/Names.h"

#include <algorithm>
#include <array>

namespace countersign {
namespace {

constexpr auto concernNames =
    std::to_array<QStringView>({u"billed_before", u"unusual_amount", u"unusual_purpose", u"against_rules",
                                u"officers_word", u"pressure", u"account", u"other"});
constexpr auto recommendedNames = std::to_array<QStringView>({u"approve", u"reject", u"ask"});
constexpr auto severityNames = std::to_array<QStringView>({u"low", u"medium", u"high"});
constexpr std::array severityScores{15, 45, 80};

} // namespace

QString nameOf(std::optional<Concern> concern)
{
    return concern ? concernNames.at(size_t(*concern)).toString() : QString();
}

QString nameOf(std::optional<Recommended> recommended)
{
    return recommended ? recommendedNames.at(size_t(*recommended)).toString() : QString();
}

QString nameOf(Severity severity)
{
    return severityNames.at(size_t(severity)).toString();
}

std::optional<Concern> concernNamed(QStringView name)
{
    return valueNamed<Concern>(concernNames, name);
}

std::optional<Recommended> recommendedNamed(QStringView name)
{
    return valueNamed<Recommended>(recommendedNames, name);
}

std::optional<Severity> severityNamed(QStringView name)
{
    return valueNamed<Severity>(severityNames, name);
}

QString titleOf(Concern concern)
{
    return std::array{Tr::tr("Billed before"),
                      Tr::tr("Unusual amount"),
                      Tr::tr("Not this vendor’s trade"),
                      Tr::tr("Against the spending rules"),
                      Tr::tr("Against an officer’s word"),
                      Tr::tr("Pressure"),
                      Tr::tr("The account"),
                      Tr::tr("Something else")}
        .at(size_t(concern));
}

QString titleOf(Recommended recommended)
{
    return std::array{Tr::tr("The agent would approve it"), Tr::tr("The agent would reject it"),
                      Tr::tr("The agent would ask first")}
        .at(size_t(recommended));
}

QString titleOf(Severity severity)
{
    return std::array{Tr::tr("Low severity"), Tr::tr("Medium severity"), Tr::tr("High severity")}.at(
        size_t(severity));
}

int scoreOf(Severity severity)
{
    return severityScores.at(size_t(severity));
}

Severity severityOf(int score)
{
    return Severity(std::lower_bound(severityScores.begin(), severityScores.end() - 1, score) -
                    severityScores.begin());
}

} // namespace countersign
