#pragma once

#include "core/agents/AgentWork.h"
#include "core/agents/Redactor.h"
#include "core/llm/Tool.h"

#include <QFuture>

namespace countersign::agents {

/// One page of the payments that were stored before `before` and match `text`.
using Lookup =
    std::function<QFuture<Result<PaymentPage>>(const QString &text, PaymentId before, int offset, int limit)>;

/// How the tools reach the ledger. They can only read.
struct Lookups {
    Lookup byVendor;
    Lookup byText;
};

/// check_duplicate_payment, vendor_history and search_payments for one chunk of lines. They show nothing
/// that was stored after it. `redactor` must outlive them.
QList<llm::Tool> paymentTools(const QList<PaymentRecord> &lines, const Lookups &lookups, Redactor &redactor);

} // namespace countersign::agents
