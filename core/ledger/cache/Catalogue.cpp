#include "core/ledger/cache/Catalogue.h"

#include "core/base/Text.h"

#include <QByteArrayMatcher>

namespace countersign::ledger {
namespace {

/// Reading one takes about 10 ms, which is how long another read may have to wait.
constexpr PaymentId shelfCapacity = 8192;

constexpr int textsSearched = 3;
/// Ends each field. UTF-8 has no such byte, so no match spans two fields.
constexpr char fieldEnd = '\xff';

QByteArray caseFolded(QString text)
{
    return std::move(text).toCaseFolded().toUtf8();
}

} // namespace

class Catalogue::Matcher
{
public:
    Matcher(const std::vector<QByteArray> &vendors, const QString &text, QString amount)
        : m_text(caseFolded(text)),
          m_amount(std::move(amount))
    {
        m_vendorMatches.reserve(vendors.size());
        for (const QByteArray &vendor : vendors)
            m_vendorMatches.push_back(m_text.indexIn(vendor) >= 0);
    }

    /// In order of id.
    std::vector<const Entry *> matchesOn(const Shelf &shelf)
    {
        std::vector<const Entry *> matches;
        // The text is searched as a whole, and `next` is the first match that no entry has claimed yet.
        qsizetype next = m_text.indexIn(shelf.text);
        for (const Entry &entry : shelf.entries) {
            const bool inText = next >= 0 && next < qsizetype(entry.textEnd);
            if (inText)
                next = m_text.indexIn(shelf.text, entry.textEnd);
            if (inText || m_vendorMatches[entry.vendor] || hasAmount(entry))
                matches.push_back(&entry);
        }
        return matches;
    }

private:
    bool hasAmount(const Entry &entry)
    {
        if (m_currency != entry.currency) {
            m_currency = entry.currency;
            m_money = Money::fromDecimal(m_amount, entry.currency);
        }
        return m_money && m_money->minorUnits == entry.amount;
    }

    QByteArrayMatcher m_text;
    std::vector<bool> m_vendorMatches;
    QString m_amount;
    /// The amount in the currency of the last entry.
    std::optional<Currency> m_currency;
    std::optional<Money> m_money;
};

Result<bool> Catalogue::extend(Database &database)
{
    CS_LET(lastStored, database.number(u"SELECT max(id) FROM payments"_s));
    if (m_lastRead >= lastStored)
        return true;
    const PaymentId last = std::min(lastStored, m_lastRead + shelfCapacity);
    Shelf shelf{.firstId = m_lastRead + 1};
    shelf.entries.reserve(size_t(last - m_lastRead));
    QString code;
    Currency currency;
    const auto shelve = [&](Row row) {
        Entry &entry = shelf.entries.emplace_back();
        entry.offset = quint32(row.number() - shelf.firstId);
        entry.source = qint32(row.number());
        entry.amount = row.number();

        if (QString next = row.text(); next != code) {
            code = std::move(next);
            currency = Currency::fromCode(code).value_or(Currency());
        }
        entry.currency = currency;
        entry.vendor = numberOf(row.text());
        for (int field = 0; field < textsSearched; ++field)
            shelf.text.append(caseFolded(row.text())).append(fieldEnd);
        entry.textEnd = quint32(shelf.text.size());
    };
    CS_TRY(database.forEach(u"SELECT id, batch_id - import_id, amount_minor, currency, vendor, "
                            u"reference, memo, transfer_id FROM payments "
                            "WHERE id > ? AND id <= ? AND (import_id = 0 OR same_as = 0) ORDER BY id"_s,
                            {m_lastRead, last}, shelve));
    shelf.text.squeeze();
    m_shelves.push_back(std::move(shelf));
    m_lastRead = last;
    return last == lastStored;
}

Result<QList<PaymentId>> Catalogue::matching(Database &database, const QString &text, const QString &amount,
                                             PaymentId before, qsizetype most)
{
    CS_LET(takenBack, catchUp(database));
    Matcher matcher(m_vendors, text, amount);
    QList<PaymentId> ids;
    for (auto shelf = m_shelves.crbegin(); shelf != m_shelves.crend() && ids.size() < most; ++shelf) {
        if (before != 0 && shelf->firstId >= before)
            continue;
        const std::vector<const Entry *> matches = matcher.matchesOn(*shelf);
        for (auto entry = matches.crbegin(); entry != matches.crend() && ids.size() < most; ++entry) {
            const PaymentId id = shelf->firstId + (*entry)->offset;
            if ((before == 0 || id < before) && !takenBack.contains((*entry)->source))
                ids << id;
        }
    }
    return ids;
}

Result<QSet<qint32>> Catalogue::catchUp(Database &database)
{
    for (bool complete = false; !complete;) {
        CS_LET(hasAll, extend(database));
        complete = hasAll;
    }
    QSet<qint32> takenBack;
    CS_TRY(database.forEach(
        u"SELECT id FROM batches WHERE withdrawn <> 0 UNION ALL SELECT -id FROM imports WHERE undone <> 0"_s,
        {}, [&](Row row) { takenBack << qint32(row.number()); }));
    return takenBack;
}

quint32 Catalogue::numberOf(const QString &vendor)
{
    if (const auto known = m_vendorNumbers.constFind(vendor); known != m_vendorNumbers.cend())
        return *known;
    m_vendors.push_back(caseFolded(vendor));
    return m_vendorNumbers[vendor] = quint32(m_vendors.size() - 1);
}

} // namespace countersign::ledger
