#include "core/intake/records/Transfers.h"

#include "core/base/Text.h"

namespace countersign::intake {

/// The credits of one group that nothing balances yet.
struct Balancing::Unbalanced {
    std::vector<size_t> legs;
    qint64 cents = 0;
    /// The same for those of the last section.
    size_t startOfSection = 0;
    qint64 centsOfSection = 0;
};

Balancing::Balancing(std::vector<Leg> legs)
    : m_legs(std::move(legs)),
      m_balances(m_legs.size()),
      m_balancer(m_legs.size())
{
    QHash<QString, Unbalanced> byGroup;
    for (size_t place = 0; place < m_legs.size(); ++place) {
        const Leg &leg = m_legs[place];
        Unbalanced &credits = byGroup[leg.group];
        if (leg.cents < 0 && leg.mayBalance)
            m_balances[place] = takeEarlier(place, credits) || takeLater(place);
        if (leg.cents <= 0 || m_balancer[place])
            continue;
        if (!credits.legs.empty() && m_legs[credits.legs.back()].section != leg.section) {
            credits.startOfSection = credits.legs.size();
            credits.centsOfSection = 0;
        }
        credits.legs.push_back(place);
        credits.cents += leg.cents;
        credits.centsOfSection += leg.cents;
    }
}

bool Balancing::takeEarlier(size_t debit, Unbalanced &credits)
{
    const qint64 wanted = -m_legs[debit].cents;
    if (wanted != credits.cents && wanted != credits.centsOfSection)
        return false;
    const size_t first = wanted == credits.cents ? 0 : credits.startOfSection;
    for (const size_t credit : std::span(credits.legs).subspan(first))
        m_balancer[credit] = debit;
    credits.legs.resize(first);
    credits = {std::move(credits.legs), credits.cents - wanted, first, 0};
    return true;
}

/// Some programs write it first.
bool Balancing::takeLater(size_t debit)
{
    std::vector<size_t> credits;
    qint64 cents = m_legs[debit].cents;
    for (size_t place = debit + 1; place < m_legs.size() && !m_legs[place].mayBalance && cents < 0; ++place) {
        if (m_legs[place].cents > 0 && m_legs[place].group == m_legs[debit].group) {
            credits.push_back(place);
            cents += m_legs[place].cents;
        }
    }
    for (const size_t credit : cents == 0 ? credits : std::vector<size_t>())
        m_balancer[credit] = debit;
    return cents == 0;
}

std::vector<std::optional<qint64>> Balancing::amountsIn(const Selection &selection) const
{
    std::vector<std::optional<qint64>> amounts(m_legs.size());
    for (size_t place = 0; place < m_legs.size(); ++place) {
        if (!selection.isApproved[place])
            continue;
        amounts[place] = qAbs(m_legs[place].cents);
        if (const std::optional<size_t> balancer = m_balancer[place])
            amounts[*balancer] = amounts[*balancer].value_or(0) + m_legs[place].cents;
    }
    return amounts;
}

void skipBalancing(Attempt &attempt, const FixedRecord &record)
{
    attempt.skip({record.line(), record.text().simplified(), Tr::tr("Balances the payments")},
                 RowRole::Total);
}

void doubtBalancing(Attempt &attempt, const QString &name, const BankAccount &account)
{
    if (attempt.options().purpose == Purpose::Batch)
        attempt.doubtAll(Message::tr("The file has the bank take its total from account %1 of “%2”, which "
                                     "may not be the payer's own",
                                     "doubtful_offset")
                             .arg(account.text(), name));
}

void addTransfer(Attempt &attempt, Readable<Payment> payment, const QList<const FixedRecord *> &records,
                 const QStringList &terms, bool onlyInforms)
{
    if (!payment)
        return attempt.add(payment.error());
    if (payment->vendor.isEmpty())
        return attempt.add(missingVendor(payment->line).value());
    const Message fault =
        onlyInforms && payment->amount.minorUnits == 0 ? Message() : faultOfTransfer(*payment);
    const bool isDebit = payment->amount.minorUnits < 0;
    attempt.add(std::move(*payment), [&] {
        QStringList texts = terms;
        for (const FixedRecord *record : records)
            texts << record->text();
        return texts;
    });
    attempt.markLastUnpayable(fault);
    if (std::ranges::any_of(records, &FixedRecord::isOverlong))
        attempt.markLastUnpayable(Message::tr(
            "A letter of several bytes makes its record too long for the bank", "overlong_record"));
    if (isDebit && attempt.options().purpose == Purpose::Batch)
        attempt.doubtLast(
            Message::tr("This is no credit note: it has the bank take money from that account", "ach_debit"));
}

} // namespace countersign::intake
