#include "core/intake/statements/Entries.h"

#include "core/base/Text.h"
#include "core/base/Unicode.h"
#include "core/intake/values/Amounts.h"
#include "core/intake/values/Characters.h"

namespace countersign::intake {

void addEntry(Attempt &attempt, Readable<Payment> entry, StatementEntry facts, const Attempt::RowTexts &row,
              bool hasPayeeField)
{
    constexpr qsizetype longestName = 70;
    if (!entry)
        return attempt.add(entry.error());
    if (entry->vendor.isEmpty())
        facts.naming = StatementEntry::Naming::None;
    attempt.reading().entries << std::move(facts);
    if (entry->vendor.isEmpty() && hasLetter(entry->memo) && !hasPayeeField) {
        entry->vendor = entry->memo.simplified().left(longestName).trimmed();
        attempt.warn(Tr::tr("Some entries name no payee, so their text stands for it."));
    } else if (entry->vendor.isEmpty()) {
        entry->vendor = u"Unknown"_s;
        attempt.warn(Tr::tr(
            "Some entries, such as fees and batch bookings, name no payee. Their vendor is “Unknown”."));
    }
    attempt.add(std::move(*entry), row);
}

void addCoverage(Attempt &attempt, const Coverage &coverage)
{
    if (!coverage.to.isValid())
        return;
    // A file of daily statements has one for each day.
    QList<Coverage> &all = attempt.reading().covers;
    if (all.isEmpty() || all.last().account != coverage.account || all.last().currency != coverage.currency)
        return all.append(coverage);
    all.last().include(coverage.from);
    all.last().include(coverage.to);
}

void skipUnbooked(Attempt &attempt, int line, const QString &text)
{
    attempt.skip({line, excerpt(text), Tr::tr("Not yet booked")});
}

Readable<Money> moneyInStatement(int line, const QString &digits, const QString &currency)
{
    const std::optional<Currency> known = Currency::fromCode(currency);
    if (!known)
        return badCurrency(line, currency);
    const std::optional<WrittenAmount> written =
        hasDigit(digits) && !hasLetter(digits) ? parseAmount(Plain(digits).view()) : std::nullopt;
    if (!written)
        return badAmount(line, digits);
    const auto money =
        toMoney(*written, digits.lastIndexOf(u',') > digits.lastIndexOf(u'.') ? u',' : u'.', *known);
    if (!money)
        return tl::unexpected(UnreadableRow{line, u"amount"_s, excerpt(digits), money.error()});
    return *money;
}

void checkBalances(Attempt &attempt, const Money &opening, const Money &closing, const Totals &left)
{
    if (left.sums().size() <= 1 && opening.minorUnits - closing.minorUnits != left.sums().value(0).minorUnits)
        attempt.warn(Tr::tr("The statement's entries do not lead from its opening balance, %1, to its "
                            "closing balance, %2.")
                         .arg(opening.toProse(), closing.toProse()));
}

} // namespace countersign::intake
