#include "core/checks/duplicates/Match.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/checks/duplicates/Likeness.h"

namespace countersign::checks {
namespace {

constexpr size_t mostNamed = 5;

QStringList differingFields(const Indexed &line, const Indexed &original)
{
    const References references = compareReferences(line, original);
    const std::initializer_list<std::pair<QStringView, bool>> fields{
        {u"date", line->date != original->date},
        {u"vendor", line.vendor->key != original.vendor->key},
        {u"amount", figureOf(line) != figureOf(original)},
        {u"currency", line->currency != original->currency},
        {u"reference", references != References::Identical && references != References::BothMissing},
        {u"invoice_date", line->invoiceDate != original->invoiceDate},
        {u"memo", line->memo != original->memo},
        {u"account", line->account != original->account},
    };
    QStringList names;
    for (const auto &[name, differs] : fields) {
        if (differs)
            names << name.toString();
    }
    return names;
}

} // namespace

std::optional<Finding> findingFrom(const Indexed &line, std::vector<Match> matches)
{
    if (matches.empty())
        return std::nullopt;
    std::ranges::stable_sort(matches, std::greater(), [&](const Match &match) {
        return std::tuple(match.score, -daysApart(line, match.original), match.original.id());
    });
    const Match &best = matches.front();
    const QString vendor = best.original.vendorName();
    const Money amount = best.original.amount();
    const QDate day = best.original.date();
    const bool isCertain = best.score == Match::certain;
    Finding finding{
        .kind = isCertain ? FindingKind::Duplicate : FindingKind::PossibleDuplicate,
        .outcome = isCertain ? Outcome::Rejected : Outcome::Held,
        .message =
            isCertain
                ? Message::tr("Duplicate payment to %1 for %2 on %3", "duplicate").arg(vendor, amount, day)
                : Message::tr("May repeat the payment to %1 for %2 on %3, %4", "possible_duplicate")
                      .arg(vendor, amount, day, best.how),
        .score = isCertain ? 90 : std::min(best.score, 89),
        .differing = differingFields(line, best.original)};
    for (const Match &match : std::span(matches).first(std::min(matches.size(), mostNamed))) {
        const bool weakerThanCertain = isCertain && match.score != Match::certain;
        if (!weakerThanCertain && !finding.related.contains(match.original.id()))
            finding.related << match.original.id();
    }
    finding.related += best.alongWith;
    return finding;
}

} // namespace countersign::checks
