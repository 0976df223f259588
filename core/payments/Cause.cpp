#include "core/payments/Cause.h"

#include "core/base/Text.h"
#include "core/payments/Names.h"

namespace countersign {
namespace {

/// In the order of the enum.
constexpr std::array<QStringView, 4> causeNames{u"duplicate", u"fraud", u"error", u"other"};

} // namespace

QString nameOf(std::optional<Cause> cause)
{
    return cause ? causeNames[size_t(*cause)].toString() : QString();
}

std::optional<Cause> causeNamed(QStringView name)
{
    return valueNamed<Cause>(causeNames, name);
}

QString titleOf(Cause cause)
{
    return std::array{Tr::tr("Duplicate"), Tr::tr("Fraud"), Tr::tr("Error"), Tr::tr("Other")}[size_t(cause)];
}

Cause causeSuggestedBy(const QList<Finding> &findings)
{
    const auto has = [&](FindingTrait trait) {
        return std::ranges::any_of(findings, [&](const Finding &one) {
            return one.outcome != Outcome::Note && hasTrait(one.kind, trait);
        });
    };
    // A copy of a real invoice with another account is the usual fraud, so that comes first.
    return has(SuggestsFraud)     ? Cause::Fraud
           : has(AboutDuplicates) ? Cause::Duplicate
           : has(SuggestsError)   ? Cause::Error
                                  : Cause::Other;
}

} // namespace countersign
