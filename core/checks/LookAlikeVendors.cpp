#include "core/checks/AllChecks.h"

#include "core/base/Text.h"
#include "core/matching/Edits.h"
#include "core/matching/TypoIndex.h"
#include "core/payments/Keys.h"
#include <unordered_map>

namespace countersign::checks {
namespace {

/// Calls `visit` with each word that could take a typo, and the hash of the name without it. "Anna" and
/// "Anne" are two people, and "Depot1" and "Depot2" two places.
template <typename Visitor>
void forLongWords(const QString &name, Visitor visit)
{
    constexpr qsizetype shortest = 5;
    const QStringList words = keys::nameWords(name);
    for (qsizetype place = 0; place < words.size(); ++place) {
        if (words[place].size() < shortest ||
            std::ranges::any_of(words[place], [](QChar c) { return c.isDigit(); }))
            continue;
        QStringList rest = words;
        rest[place].clear();
        visit(words[place], qHash(rest.join(u' ')));
    }
}

class KnownVendors
{
public:
    explicit KnownVendors(const AllLines &batch)
    {
        for (const VendorSlice &slice : batch.payments) {
            Accounts *accounts = nullptr;
            slice.forEach([&](const Indexed &payment) {
                if (slice.vendor->isPlaceholder != 0 || !batch.context.viewpoint.teachesAccount(payment))
                    return;
                accounts = accounts ? accounts : &learn(payment);
                if (payment->account != 0) {
                    accounts->all << payment->account;
                    accounts->last = payment;
                }
            });
        }
    }

    bool knows(const Indexed &line) const { return m_accounts.contains(line.vendor->id); }

    /// The last payment to a vendor that is one typo from the line's, and was never paid to its account.
    std::optional<Indexed> lookAlikePaidElsewhere(const Indexed &line) const
    {
        std::optional<Indexed> last;
        forLongWords(line.vendorName(), [&](const QString &word, size_t rest) {
            for (const int place : m_typos.near(rest, word)) {
                const Accounts &accounts = m_accounts.at(m_words[place].vendor);
                if (editBetween(word, m_words[place].text) != Edit::More && accounts.last &&
                    !accounts.all.contains(line->account) && (!last || accounts.last->id() > last->id()))
                    last = accounts.last;
            }
        });
        return last;
    }

private:
    struct Accounts {
        QSet<quint64> all;
        std::optional<Indexed> last;
    };
    struct Word {
        QString text;
        VendorId vendor;
    };

    Accounts &learn(const Indexed &payment)
    {
        const auto [accounts, isNew] = m_accounts.try_emplace(payment.vendor->id);
        forLongWords(isNew ? payment.vendorName() : QString(), [&](const QString &word, size_t rest) {
            m_typos.add(rest, word, int(m_words.size()));
            m_words.push_back({word, payment.vendor->id});
        });
        return accounts->second;
    }

    std::unordered_map<VendorId, Accounts> m_accounts;
    std::vector<Word> m_words;
    TypoIndex m_typos;
};

} // namespace

/// One wrong letter makes a known vendor a new one, whose account would then be no change.
void lookAlikeVendors(const AllLines &batch, Findings &findings)
{
    constexpr int score = 90;
    if (std::ranges::all_of(batch.lines, [](const Indexed &line) { return line->account == 0; }))
        return;
    const KnownVendors vendors(batch);
    for (const Indexed &line : batch.lines) {
        if (line->account == 0 || line->amount <= 0 || vendors.knows(line) ||
            std::ranges::count(findings.of(line), FindingKind::AccountChanged, &Finding::kind) > 0)
            continue;
        if (const std::optional<Indexed> last = vendors.lookAlikePaidElsewhere(line)) {
            const Message message =
                Message::tr("%1 is new, and its name is one letter from %2, which is paid to another account",
                            "look_alike_vendor")
                    .arg(line.vendorName(), last->vendorName());
            findings.add(line, Finding{FindingKind::AccountChanged,
                                       Outcome::Held,
                                       message,
                                       score,
                                       {last->id()},
                                       {u"vendor"_s, u"account"_s}});
        }
    }
}

} // namespace countersign::checks
