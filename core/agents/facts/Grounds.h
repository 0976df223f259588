#pragma once

#include "core/base/JsonFwd.h"
#include "core/payments/Batch.h"

#include <QHash>
#include <QSet>

namespace countersign::agents {

/// The ids, figures and dates that a model was shown, and so the only ones that its words may rest on.
class Grounds
{
public:
    /// What takes the place of anything else.
    static constexpr QLatin1StringView mark{"[not in the ledger]"};

    struct Vetted {
        QString text;
        /// The payments that it cites, and was shown.
        QList<PaymentId> cited;
    };

    /// An object with an "id" or a "payment_id" is a payment.
    void learn(const Json &shown);
    bool knows(PaymentId id) const { return id != 0 && m_byPayment.contains(id); }

    /// A payment's figures count only if it is cited, or among those that the words are `about`. The first of
    /// these may also be added to another, or taken from it. `quotable` is as for citationsIn().
    Vetted vet(QString prose, const QList<PaymentId> &about, const QList<PaymentRecord> &quotable) const;

private:
    /// Numbers are in thousandths.
    struct Figures {
        QSet<qint64> amounts;
        QSet<qint64> inText;
        QSet<QString> dates;

        void unite(const Figures &others);
        bool has(qint64 number, bool isRounded, const QSet<qint64> &own) const;
    };

    void learn(const Json &shown, PaymentId owner);

    /// Zero has what belongs to no payment.
    QHash<PaymentId, Figures> m_byPayment;
};

} // namespace countersign::agents
