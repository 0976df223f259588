#include "ui/payment/CallBackDialog.h"

#include "core/review/vendors/Amending.h"
#include "ui/widgets/Wording.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace countersign::ui {

CallBackDialog::CallBackDialog(ScreenContext &context, Payee vendor, BankAccount account)
    : Dialog(tr("Call back %1").arg(vendor.name), context.window()),
      m_context(context),
      m_vendor(std::move(vendor)),
      m_account(std::move(account)),
      m_onFile(named(new QComboBox, "onFile")),
      m_advice(mutedParagraph()),
      m_phone(named(new QLineEdit, "phone")),
      m_source(named(new QLineEdit, "phoneSource")),
      m_spokeTo(named(new QLineEdit, "spokeTo")),
      m_readOut(named(new QLineEdit, "readOut"))
{
    QFormLayout *other = form();
    other->addRow(tr("&Number"), m_phone);
    other->addRow(tr("&Where it came from"), m_source);
    m_otherNumber = widgetOf(other);
    m_otherNumber->hide();
    const auto addStep = [this](const QString &title, QWidget *field) {
        field->setAccessibleName(title);
        add(column({paragraph(title, Type::Strong), field}, space::xs));
    };
    addStep(tr("1. Ring a number that you had before this account"), m_onFile);
    add(m_advice);
    add(m_otherNumber);
    addStep(tr("2. Who answered?"), m_spokeTo);
    addStep(tr("3. Ask them to read out their account, and type what they say"), m_readOut);
    addReasonField();
    addPrimaryButton(tr("Record the call-back"), [this] { record(); });
    m_onFile->setFocus();

    connect(m_onFile, &QComboBox::currentIndexChanged, this,
            [this] { m_otherNumber->setVisible(m_onFile->currentData().isNull()); });
    stayFor(review::phonesToRing(context.workspace(), m_vendor, m_account),
            [this](const review::PhonesToRing &phones) { offerPhones(phones); });
}

void CallBackDialog::offerPhones(const review::PhonesToRing &phones)
{
    for (const PhoneOnFile &one : phones.earlier)
        m_onFile->addItem(tr("%1, on file since %2").arg(one.phone, textOf(one.since)), one.phone);
    m_onFile->addItem(tr("Another number"));
    QStringList advice;
    if (phones.earlier.isEmpty())
        advice << tr("No number was on file. Take one from a contract or the vendor’s own site, never from "
                     "the invoice or the request.");
    for (const PhoneOnFile &one : phones.later)
        advice << tr("Do not ring %1. It came on %2, with the account or after it.")
                      .arg(one.phone, textOf(one.since));
    m_advice->setText(advice.join(u'\n'));
    m_advice->setVisible(!advice.isEmpty());
}

void CallBackDialog::record()
{
    const BankAccount heard(m_readOut->text().trimmed());
    if (heard.key().isEmpty())
        return banners().post({Tone::Bad, tr("Type the account as they read it out.")});
    if (heard.domesticKey() != m_account.domesticKey()) {
        const Offer block{tr("Block the account…"), [this] {
                              reject();
                              askToBlockAccount(m_context, m_account);
                          }};
        return banners().post(
            {Tone::Bad,
             tr("That is not this account. If you have typed what they said, do not pay there."),
             {},
             {block}});
    }
    const bool isOnFile = !m_onFile->currentData().isNull();
    const CallBack call{m_vendor,
                        m_account,
                        isOnFile ? m_onFile->currentData().toString() : m_phone->text(),
                        isOnFile ? QString() : m_source->text(),
                        m_spokeTo->text(),
                        {.reason = reason()}};
    closeAfter(review::confirmAccount(m_context.workspace(), call), [&context = m_context](
                                                                        const Proposed &proposed) {
        context.banners().post(
            noticeOf(proposed,
                     tr("The account is confirmed by call-back. A held payment still needs your decision.")));
    });
}

void askToBlockAccount(ScreenContext &context, const BankAccount &account)
{
    askReason(
        context.window(), Tr::tr("Block the account"),
        Tr::tr("Every payment to %1 will be held, under any name.").arg(account.inGroups()), Tr::tr("Block"),
        [&context, account](const QString &reason) {
            return review::blockAccount(context.workspace(), account, reason);
        },
        [&context, account](int newlyHeld) {
            context.banners().post(
                noticeOfHolding(newlyHeld, Tr::tr("%1 is blocked.").arg(account.inGroups())));
        });
}

} // namespace countersign::ui
