#pragma once

#include "core/payments/Exchange.h"
#include "core/review/runs/Deciding.h"
#include "ui/context/ScreenContext.h"
#include "ui/payment/RejectionFields.h"

namespace countersign::ui {

/// A decision on these payments as they are on screen. It is refused if their findings have changed since.
review::Decision decisionOn(const QList<PaymentRecord> &records, Status status, const QString &reason,
                            const RejectionFields::Entry &rejection = {});

/// "Initech · 9,999.00 USD", or the count and sum of several.
QString subjectOf(const QList<PaymentRecord> &records);

/// Approves, rejects or, with Status::Held, undoes a decision. It overrules where it has to.
void askToDecide(ScreenContext &context, QWidget *parent, const QList<PaymentRecord> &records, Status status);
/// Sends those that are decided, and have not left, back to Review. It asks nothing, since holding is safe.
void holdPayments(ScreenContext &context, const QList<PaymentRecord> &records);
/// Those that are reviewed, have not left, and have another status.
QList<PaymentRecord> changeableTo(Status status, QList<PaymentRecord> records);
void askToMarkReturned(ScreenContext &context, QWidget *parent, const PaymentRecord &record);
void askToClearHit(ScreenContext &context, QWidget *parent, const PaymentRecord &record);
void askToExpect(ScreenContext &context, QWidget *parent, const PaymentRecord &record, FindingKind kind);

/// The payment with its evidence, and all that can still be done to it.
void showPayment(ScreenContext &context, QWidget *parent, const PaymentRecord &record);
void showTranscript(QWidget *parent, const QList<Exchange> &exchanges);
void showUnreadable(QWidget *parent, const QString &fileName, const QList<UnreadableRow> &rows);

} // namespace countersign::ui
