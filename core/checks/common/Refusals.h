#pragma once

#include "core/checks/common/Line.h"
#include "core/payments/Refusal.h"
#include <QMultiHash>

namespace countersign::checks {

/// Lines that officers have refused, or that no second person has approved, ready to be compared with a
/// batch's lines.
class Refusals
{
public:
    /// `refusals` is in order of id, and outlives it.
    Refusals(const QList<Refusal> &refusals, const VendorRegister &vendors);
    Q_DISABLE_COPY_MOVE(Refusals)
    ~Refusals() = default;

    /// Those that share enough with the line to be its debt, the latest first, and a bounded number of each
    /// sort.
    std::vector<Indexed> like(const Indexed &line) const;
    /// Those to the line's account, unless a payment to it has outweighed them. The latest first.
    std::vector<Indexed> toAccountOf(const Indexed &line) const;

    /// The latest to the line's vendor that had another account.
    const Refusal *toOtherAccountThan(const Indexed &line) const;
    bool has(PaymentId line) const;
    /// For a payment that like() or toAccountOf() gave.
    const Refusal &refusalOf(const Indexed &refused) const { return m_refusals[refused.id()]; }

private:
    void addFrom(std::vector<Indexed> &found, quint64 key) const;

    const QList<Refusal> &m_refusals;
    KnownPayments m_index;
    QMultiHash<quint64, Indexed> m_byKey;
};

} // namespace countersign::checks
