#include "core/agents/Inspector.h"

#include "core/base/Json.h"
#include "core/base/Text.h"

#include <qcorofuture.h>

namespace countersign::agents {

namespace {

constexpr qsizetype mostUnseenCitations = 100;

QCoro::Task<QStringList> differencesOf(QCoro::Task<FactCheck> check, FactCheck &last)
{
    last = co_await check;
    co_return last.differences;
}

} // namespace

Inspector::Inspector(PaymentId subject, FindPayments find, Redactor &redactor)
    : m_facts{.subject = subject},
      m_find(std::move(find)),
      m_redactor(redactor)
{
}

void Inspector::learn(const QList<PaymentRecord> &records)
{
    m_redactor.learnAccounts(records);
    for (PaymentRecord record : records) {
        if (m_known.contains(record.id))
            continue;
        for (QString *text : {&record.payment.vendor, &record.payment.memo})
            *text = m_redactor.text(*text);
        record.payment.reference = m_redactor.reference(record.payment.reference);
        m_known += record.id;
        m_facts.payments += record;
    }
}

QCoro::Task<FactCheck> Inspector::inspect(Json answer, QList<PaymentId> part)
{
    m_facts.part = part;
    FactCheck check = checkFacts(answer, m_facts);
    QList<PaymentId> unseen = check.cited;
    unseen.removeIf([this](PaymentId id) { return m_known.contains(id); });
    if (unseen.size() > mostUnseenCitations)
        check.differences.prepend(u"Cite only payments that you were shown."_s);
    if (unseen.isEmpty() || unseen.size() > mostUnseenCitations)
        co_return check;

    const Result<QList<PaymentRecord>> found = co_await m_find(unseen);
    if (!found) {
        check.differences.prepend(
            u"The cited payments could not be looked up (%1)."_s.arg(nameOf(found.error().code)));
        co_return check;
    }
    // A batch's figures are of its own payments alone, whichever others its prose names.
    if (m_facts.subject != 0) {
        learn(*found);
        check = checkFacts(answer, m_facts);
    }
    for (const PaymentId id : std::as_const(unseen)) {
        if (std::ranges::find(*found, id, &PaymentRecord::id) == found->end())
            check.differences += u"There is no payment %1. Cite only payments that you were shown."_s.arg(id);
    }
    co_return check;
}

std::function<QCoro::Task<QStringList>(Json)> Inspector::into(FactCheck &last, const QList<PaymentId> &part)
{
    return [this, &last, part](Json answer) { return differencesOf(inspect(std::move(answer), part), last); };
}

} // namespace countersign::agents
