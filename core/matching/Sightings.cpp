#include "core/matching/Sightings.h"

#include "core/matching/BloomFilter.h"

#include <QSet>

#include <map>

namespace countersign::matching {
namespace {

/// A booking follows its order by a long weekend at most.
constexpr int mostDaysBetweenSightings = 5;
/// Bounds the work for a row among thousands of equal ones.
constexpr qsizetype mostRowsTried = 300;

struct Dates {
    qint32 first = std::numeric_limits<qint32>::max();
    qint32 last = 0;
};

bool mayBeEqual(quint64 one, quint64 other)
{
    return one == 0 || other == 0 || one == other;
}

bool names(const Indexed &payment, quint32 number)
{
    return number != 0 && (payment->reference == number ||
                           std::ranges::count(payment.numbers(), number, &IndexNumber::hash) > 0);
}

bool shareANumber(const Indexed &one, const Indexed &other)
{
    return names(one, other->reference) || names(other, one->reference) || names(one, other.transferId());
}

bool mayBeOnePayment(const Indexed &one, const Indexed &other)
{
    // Each system has its own transfer ids and its own wording, so it takes one wording to tell two ids
    // apart.
    const bool areTwoTransfers = one->memo == other->memo && one->reference == other->reference &&
                                 !mayBeEqual(one.transferId(), other.transferId());
    return !areTwoTransfers && one->currency == other->currency &&
           mayBeEqual(one->invoiceDate, other->invoiceDate) && mayBeEqual(one->account, other->account) &&
           (shareANumber(one, other) || one->reference == 0 || other->reference == 0);
}

quint64 chargeOf(const Indexed &row)
{
    return keyOf(row.vendor->family, row->amount);
}

/// The rows of history within the dates of an earlier import, in order of id.
std::vector<Indexed> rowsInOverlaps(std::span<const VendorSlice> history)
{
    std::map<ImportId, Dates> imports;
    const IndexBlock *block = nullptr;
    std::vector<Dates> overlaps;
    std::vector<Indexed> rows;
    for (const VendorSlice &slice : history) {
        if (std::exchange(block, slice.block) != slice.block) {
            const IndexHeader &header = block->header();
            overlaps.clear();
            for (const auto &[import, dates] : imports) {
                if (import != block->source.import && dates.first <= header.lastDate &&
                    dates.last >= header.firstDate)
                    overlaps.push_back(dates);
            }
            Dates &own = imports[block->source.import];
            own = {std::min(own.first, header.firstDate - mostDaysBetweenSightings),
                   std::max(own.last, header.lastDate + mostDaysBetweenSightings)};
        }
        if (overlaps.empty())
            continue;
        slice.forEach([&](const Indexed &row) {
            const auto covers = [&](const Dates &dates) {
                return row->date >= dates.first && row->date <= dates.last;
            };
            if (row->isEcho == 0 && row.isLive() && std::ranges::any_of(overlaps, covers))
                rows.push_back(row);
        });
    }
    std::ranges::sort(rows, {}, &Indexed::id);
    return rows;
}

/// The rows that later ones may show again. Each import shows a payment once.
class FirstSightings
{
public:
    FirstSightings(std::span<const VendorSlice> history, std::span<const Indexed> later)
    {
        BloomFilter wanted(later.size());
        for (const Indexed &row : later)
            wanted.add(chargeOf(row));
        for (const VendorSlice &slice : history) {
            slice.forEach([&](const Indexed &row) {
                if (wanted.mayHold(chargeOf(row)) && row.vendor->payee.isPlaceholder == 0)
                    m_rows.push_back({{chargeOf(row), row->date, row->reference}, row});
            });
        }
        std::ranges::stable_sort(m_rows, {}, &Row::place);
    }

    /// The nearest in date goes first.
    bool take(const Indexed &later, bool needsNumber)
    {
        for (int step = 0; step <= 2 * mostDaysBetweenSightings; ++step) {
            const qint32 date = later->date + (step % 2 == 0 ? step / 2 : -(step + 1) / 2);
            const Place from{chargeOf(later), date, 0};
            if (takeFrom({chargeOf(later), date, later->reference}, later, needsNumber) ||
                takeFrom(from, later, needsNumber))
                return true;
        }
        return false;
    }

private:
    /// The charge, the date and the reference.
    using Place = std::tuple<quint64, qint32, quint32>;

    struct Row {
        Place place;
        Indexed payment;
    };

    bool takeFrom(const Place &from, const Indexed &later, bool needsNumber)
    {
        auto row = std::ranges::lower_bound(m_rows, from, {}, &Row::place);
        for (qsizetype tried = 0; row != m_rows.end() && tried < mostRowsTried; ++row, ++tried) {
            const Indexed &first = row->payment;
            if (std::get<0>(row->place) != std::get<0>(from) || first->date != std::get<1>(from))
                break;
            if (first.id() >= later.id() || first.source() == later.source() ||
                m_repeats.contains(first.entry) || m_shown.contains({first.id(), later.source()}) ||
                !mayBeOnePayment(first, later) || (needsNumber && !shareANumber(first, later)))
                continue;
            m_shown.insert({first.id(), later.source()});
            m_repeats.insert(later.entry);
            return true;
        }
        return false;
    }

    std::vector<Row> m_rows;
    QSet<std::pair<PaymentId, qint64>> m_shown;
    QSet<const IndexEntry *> m_repeats;
};

} // namespace

void countEachPaymentOnce(KnownPayments &known)
{
    const std::vector<VendorSlice> history =
        known.slices([](const IndexBlock &block) { return block.batch() == 0; });
    const std::vector<Indexed> later = rowsInOverlaps(history);
    if (later.empty())
        return;
    FirstSightings firsts(history, later);
    for (const Indexed &row : later) {
        if ((row->reference != 0 || !row.numbers().empty()) && firsts.take(row, true))
            *row.standing = Standing::ShownAgain;
    }
    for (const Indexed &row : later) {
        if (row.isLive() && firsts.take(row, false))
            *row.standing = Standing::MaybeShownAgain;
    }
}

} // namespace countersign::matching
