#pragma once

#include "core/review/vendors/CallBacks.h"
#include "ui/context/ScreenContext.h"
#include "ui/widgets/Dialog.h"

class QComboBox;

namespace countersign::ui {

/// Guides a call-back: which number to ring, who answered, and what they read out. It does not show the
/// account, so that the officer cannot read it to them.
class CallBackDialog : public Dialog
{
    Q_OBJECT

public:
    CallBackDialog(ScreenContext &context, Payee vendor, BankAccount account);

private:
    void offerPhones(const review::PhonesToRing &phones);
    void record();

    ScreenContext &m_context;
    Payee m_vendor;
    BankAccount m_account;
    QComboBox *m_onFile;
    QLabel *m_advice;
    QLineEdit *m_phone;
    QLineEdit *m_source;
    QWidget *m_otherNumber;
    QLineEdit *m_spokeTo;
    QLineEdit *m_readOut;
};

void askToBlockAccount(ScreenContext &context, const BankAccount &account);

} // namespace countersign::ui
