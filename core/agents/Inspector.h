#pragma once

#include "core/agents/Redactor.h"
#include "core/agents/facts/FactCheck.h"
#include "core/base/Result.h"

#include <QFuture>

#include <qcorotask.h>

namespace countersign::agents {

/// Those of the payments that exist.
using FindPayments = std::function<QFuture<Result<QList<PaymentRecord>>>(const QList<PaymentId> &ids)>;

/// Checks a model's answers against the ledger: their facts, and that each payment they cite exists.
class Inspector
{
public:
    /// `redactor` must outlive it.
    Inspector(PaymentId subject, FindPayments find, Redactor &redactor);

    /// These payments may be spoken of. Their texts are masked, as the model sees them.
    void learn(const QList<PaymentRecord> &records);
    const QList<PaymentRecord> &payments() const { return m_facts.payments; }

    /// See Facts::part.
    QCoro::Task<FactCheck> inspect(Json answer, QList<PaymentId> part = {});

    /// For Question::inspect. It keeps the last check in `last`, which must outlive the question.
    std::function<QCoro::Task<QStringList>(Json)> into(FactCheck &last, const QList<PaymentId> &part = {});

private:
    Facts m_facts;
    QSet<PaymentId> m_known;
    FindPayments m_find;
    Redactor &m_redactor;
};

} // namespace countersign::agents
