#include "core/review/sources/Overlaps.h"

#include "core/base/Text.h"
#include "core/ledger/events/Seal.h"
#include "core/ledger/records/Batches.h"
#include "core/payments/Keys.h"

#include <QStringBuilder>

namespace countersign::review {
namespace {

size_t likenessOf(const matching::IndexVendor &vendor, const matching::IndexEntry &entry, bool undated)
{
    const qint32 day = entry.invoiceDate != 0 ? entry.invoiceDate : undated ? 0 : entry.date;
    return qHashMulti(0, vendor.payee.spelling, entry.amount, entry.reference, entry.memo, day);
}

} // namespace

QString contentOf(const Payment &payment)
{
    constexpr QChar apart = u'\x1f';
    return isoDate(payment.date) % apart % payment.vendor % apart %
           QString::number(payment.amount.minorUnits) % payment.amount.currency.code() % payment.reference %
           apart % isoDate(payment.invoiceDate) % apart % payment.memo % apart % payment.account.text();
}

QString fingerprintOf(const intake::Reading &reading)
{
    std::vector<qint64> hashes;
    for (const Payment &payment : reading.payments) {
        QString content = contentOf(payment);
        for (const PaymentDetail &detail : paymentDetails) {
            if (const QString &text = payment.*detail.text; !text.isEmpty())
                content += u'\x1f' % QLatin1StringView(detail.name) % text;
        }
        hashes.push_back(qint64(keys::hash(content)));
    }
    for (const UnreadableRow &row : reading.unreadable)
        hashes.push_back(qint64(keys::hash(QString(row.column % u'\x1f' % row.value))));
    std::ranges::sort(hashes);
    ledger::Seal seal;
    for (const qint64 hash : hashes)
        seal << hash;
    return seal.finish();
}

QString fingerprintOfRows(const intake::Reading &reading, const QList<intake::UnreadCells> &unread)
{
    intake::Reading whole = reading;
    for (qsizetype i = 0; i < std::min(unread.size(), whole.payments.size()); ++i) {
        for (const auto &[header, text] : unread[i].asKeyValueRange())
            whole.payments[i].memo += u'\x1f' % header % u'\x1f' % text;
    }
    return fingerprintOf(whole);
}

Result<std::optional<Overlap>> overlapWith(ledger::Ledger &ledger, matching::KnownPayments &index,
                                           const QList<matching::IndexBlock> &lines, bool undated)
{
    std::vector<matching::VendorSlice> slices = index.slices();
    std::erase_if(slices, [](const matching::VendorSlice &slice) { return slice.block->batch() == 0; });
    if (slices.empty())
        return std::nullopt;

    QHash<size_t, int> wanted;
    int newLines = 0;
    for (const matching::IndexBlock &block : lines) {
        newLines += int(block.size());
        for (const matching::IndexVendor &vendor : block.vendors()) {
            for (const matching::IndexEntry &entry : block.entriesOf(vendor))
                ++wanted[likenessOf(vendor, entry, undated)];
        }
    }
    QMap<BatchId, int> shared;
    QHash<std::pair<BatchId, size_t>, int> taken;
    for (const matching::VendorSlice &slice : slices) {
        slice.forEach([&](const matching::Indexed &line) {
            const size_t likeness = likenessOf(*line.vendor, *line.entry, undated);
            if (const int copies = wanted.value(likeness);
                copies > 0 && ++taken[{line.batch(), likeness}] <= copies)
                ++shared[line.batch()];
        });
    }

    std::optional<Overlap> best;
    for (const auto [batch, count] : shared.asKeyValueRange()) {
        if (count < 2 || count * 2 < newLines || (best && count < best->sharedLines))
            continue;
        CS_LET(earlier, ledger::loadBatch(ledger, batch));
        const bool hasLeft = std::ranges::all_of(earlier.payments, [](const PaymentRecord &line) {
            return line.isLocked() || line.status == Status::Rejected;
        });
        if (!hasLeft && qsizetype(count) * 2 >= earlier.payments.size())
            best = Overlap{batch, earlier.summary.name, count, newLines};
    }
    return best;
}

} // namespace countersign::review
