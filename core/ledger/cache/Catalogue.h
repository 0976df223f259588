#pragma once

#include "core/ledger/Ledger.h"

#include <QHash>
#include <QSet>

namespace countersign::ledger {

/// What searches compare of every payment, packed in memory. What was read of a payment never changes, so
/// the catalogue only grows, by whatever any process has stored since it last looked. A stored index of all
/// text would slow every import and review.
///
/// Each connection has its own. Use it in reading transactions only: it cannot forget a row that is rolled
/// back. Only payments that stand are found, and never a row of history that just confirms a reviewed one.
class Catalogue
{
public:
    /// Reads a few thousand more payments. True once it has them all.
    Result<bool> extend(Database &database);

    /// Those with `text` in the vendor, reference, memo or transfer id in any letter case, or with `amount`,
    /// a decimal such as "12.50". Last stored first, with ids below `before` unless that is zero, and `most`
    /// at most.
    Result<QList<PaymentId>> matching(Database &database, const QString &text, const QString &amount,
                                      PaymentId before, qsizetype most);

private:
    struct Entry {
        qint64 amount;
        /// Its batch, or its import made negative.
        qint32 source;
        quint32 vendor;
        Currency currency;
        quint32 textEnd;
        quint32 offset;
    };

    struct Shelf {
        PaymentId firstId = 0;
        std::vector<Entry> entries;
        /// Each entry's reference, memo and transfer id, case-folded.
        QByteArray text;
    };

    class Matcher;

    /// Reads all that is new, and returns the sources that were taken back.
    Result<QSet<qint32>> catchUp(Database &database);
    quint32 numberOf(const QString &vendor);

    std::vector<Shelf> m_shelves;
    /// Case-folded.
    std::vector<QByteArray> m_vendors;
    QHash<QString, quint32> m_vendorNumbers;
    PaymentId m_lastRead = 0;
};

} // namespace countersign::ledger
