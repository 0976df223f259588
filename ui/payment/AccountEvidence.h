#pragma once

#include "core/payments/Vendor.h"
#include "ui/context/ScreenContext.h"
#include "ui/widgets/Await.h"

namespace countersign::ui {

/// An account in full, in letters of one width, with its state and what has been paid there. `against` is the
/// account that it is compared with, if any.
QBoxLayout *accountLines(const QString &title, const VendorAccount &account, const BankAccount &against = {});

/// The buttons for a call-back and for a block, as far as they apply.
QBoxLayout *accountActions(ScreenContext &context, QWidget *owner, const Payee &vendor,
                           const VendorAccount &account);

/// A payment's account above the one that it would be expected to go to. It follows the record.
class AccountEvidence : public QWidget
{
    Q_OBJECT

public:
    /// `earlier` is the payment that the finding is about, if there is one.
    AccountEvidence(ScreenContext &context, Payment payment, std::optional<PaymentRecord> earlier);

private:
    void reload();
    void showAccounts(const Vendor &vendor);

    ScreenContext &m_context;
    Payment m_payment;
    std::optional<PaymentRecord> m_earlier;
    Latest m_loading;
    QWidget *m_content = nullptr;
};

} // namespace countersign::ui
