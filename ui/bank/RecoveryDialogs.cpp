#include "ui/bank/RecoveryDialogs.h"

#include "core/reports/VendorLetter.h"
#include "core/review/recovery/Recovery.h"
#include "ui/payment/PaymentDialogs.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/FileChoice.h"
#include "ui/widgets/Wording.h"

#include <QClipboard>
#include <QComboBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QPlainTextEdit>

namespace countersign::ui {

void askToRecover(ScreenContext &context, const PaymentRecord &duplicate, RecoveryCase::State wanted)
{
    const bool opens = wanted == RecoveryCase::Open;
    askReason(
        context.window(), subjectOf({duplicate}),
        opens ? Tr::tr("A case follows this duplicate until the money is back. It comes with a letter to the "
                       "vendor.")
              : Tr::tr("The case is closed, and nothing more counts as recoverable."),
        opens ? Tr::tr("Open a case") : Tr::tr("Dismiss the case"),
        [&context, id = duplicate.id, wanted](const QString &reason) {
            return review::followRecovery(context.workspace(), {id, wanted, reason});
        },
        [&context](const RecoveryCase &after) { emit context.recoveryRequested(after.duplicate.id); });
}

void askWhatCameBack(ScreenContext &context, const RecoveryCase &one)
{
    auto *dialog =
        new Dialog(Tr::tr("What came back from %1?").arg(one.duplicate.payment.vendor), context.window());
    auto *amount = named(new QLineEdit(localDecimal(one.outstanding().toDecimal())), "amount");
    auto *credit = named(new QComboBox, "credit");
    credit->addItem(Tr::tr("It is not in the ledger"), 0);
    QFormLayout *fields = form();
    fields->addRow(Tr::tr("Amount in %1").arg(one.recovered.currency.code()), amount);
    fields->addRow(Tr::tr("Credit or refund"), credit);
    dialog->add(fields);
    dialog->addReasonField();
    await(dialog, review::creditsFor(context.workspace(), one),
          [=](const Result<QList<PaymentRecord>> &loaded) {
              dialog->banners().deliver(loaded, [credit](const QList<PaymentRecord> &credits) {
                  for (const PaymentRecord &record : credits)
                      credit->addItem(dotted({textOf(record.payment.date), textOf(record.payment.amount),
                                              record.payment.reference}),
                                      record.id);
              });
          });
    dialog->addPrimaryButton(Tr::tr("Close the case"), [=, &context] {
        const QString typed = decimalFrom(amount->text());
        if (typed.isEmpty())
            return dialog->banners().post(
                {Tone::Bad, Tr::tr("“%1” is not an amount above zero in %2.")
                                .arg(amount->text(), one.recovered.currency.code())});
        dialog->closeAfter(
            review::followRecovery(context.workspace(),
                                   {one.duplicate.id, RecoveryCase::Recovered, dialog->reason(), typed,
                                    credit->currentData().toLongLong()}),
            [&context](const RecoveryCase &after) {
                context.banners().post({Tone::Good, Tr::tr("Recovered %1").arg(textOf(after.recovered))});
            });
    });
    dialog->open();
}

void showLetter(ScreenContext &context, const RecoveryCase &one)
{
    auto *dialog = new Dialog(Tr::tr("Letter to %1").arg(one.duplicate.payment.vendor), context.window());
    auto *letter = named(new QPlainTextEdit(reports::letterToVendor(one)), "letter");
    letter->setAccessibleName(Tr::tr("The letter"));
    letter->setTabChangesFocus(true);
    dialog->add({letter, 1});
    dialog->addButton(Tr::tr("Save…"), [=, &context] {
        chooseDestination(dialog, Tr::tr("The letter"), u"letter-%1.txt"_s.arg(one.duplicate.id),
                          [=, &context](const QString &path) {
                              dialog->closeAfter(
                                  review::saveLetter(context.workspace(), letter->toPlainText(), path),
                                  [] {});
                          });
    });
    dialog->addPrimaryButton(Tr::tr("Copy"), [=] {
        QGuiApplication::clipboard()->setText(letter->toPlainText());
        dialog->accept();
    });
    dialog->resizeTo(50, 32);
    dialog->open();
}

} // namespace countersign::ui
