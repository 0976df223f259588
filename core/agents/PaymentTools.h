#pragma once

#include "core/agents/AgentWork.h"
#include "core/agents/Dossier.h"
#include "core/base/Result.h"
#include "core/llm/Tool.h"

#include <QFuture>

namespace countersign::agents {

struct PageRequest {
    QString text;
    int offset = 0;
    int limit = 0;
    /// The lines that the model was asked about.
    QList<PaymentId> underReview;
};

using Lookup = std::function<QFuture<Result<PaymentPage>>(const PageRequest &)>;

/// How the agents reach the ledger. They can only read.
struct Lookups {
    Lookup byVendor;
    Lookup byText;
    Lookup byRemark;
    /// One for each vendor of these lines.
    std::function<QFuture<Result<QList<Dossier>>>(const QList<PaymentRecord> &lines)> dossiersOn;
    /// One for each vendor that the name may mean.
    std::function<QFuture<Result<QList<Dossier>>>(const QString &name)> vendorsLike;
};

/// check_duplicate_payment, vendor_history, search_payments, look_up_vendor and search_notes, for one chunk
/// of lines. `redactor` must outlive them.
QList<llm::Tool> paymentTools(const QList<PaymentRecord> &lines, const Lookups &lookups, Redactor &redactor);

} // namespace countersign::agents
