#include "ui/payment/AccountEvidence.h"

#include "core/review/vendors/Amending.h"
#include "core/review/vendors/Vendors.h"
#include "ui/payment/CallBackDialog.h"
#include "ui/payment/Comparison.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/Wording.h"
#include <QLabel>
#include <QPushButton>

namespace countersign::ui {
namespace {

constexpr qsizetype mostAccountsCompared = 3;

void askToUnblockAccount(ScreenContext &context, const BankAccount &account)
{
    askReason(
        context.window(), Tr::tr("Lift the block"), account.inGroups(), Tr::tr("Unblock"),
        [&context, account](const QString &reason) {
            return review::unblockAccount(context.workspace(), account, reason);
        },
        [&context, account](const Proposed &proposed) {
            context.banners().post(noticeOf(proposed, Tr::tr("%1 is not blocked.").arg(account.inGroups())));
        });
}

} // namespace

QBoxLayout *accountLines(const QString &title, const VendorAccount &account, const BankAccount &against)
{
    QLabel *number = named(paragraph(), "account");
    QFont font(QStringList{u"DejaVu Sans Mono"_s, u"Consolas"_s});
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(fontOf(Type::Body).pointSizeF() * 1.1);
    number->setFont(font);
    number->setTextFormat(Qt::RichText);
    number->setText(u"<span>%1</span>"_s.arg(withDifferenceMarked(account.account, against)));
    number->setAccessibleName(account.account.inGroups());
    const QString paid = account.lastPaid.isValid()
                             ? Tr::tr("%Ln payment(s), the last on %1", nullptr, account.payments)
                                   .arg(textOf(account.lastPaid))
                             : Tr::tr("Never paid");
    QBoxLayout *lines = column({row({{withRole(paragraph(dotted({title, paid}), Type::Caption), "muted"), 1},
                                     chipView(chipOf(account.state))}),
                                number},
                               0);
    if (!account.nameCheck.isEmpty()) {
        const Tone tone = account.nameCheck == u"RCVC"   ? Tone::Good
                          : account.nameCheck == u"RVNM" ? Tone::Bad
                                                         : Tone::Warning;
        lines->addLayout(
            row({iconView(icon(iconNameOf(tone), tone), em()),
                 {named(paragraph(account.nameCheckInWords.translated(), Type::Caption), "nameCheck"), 1}}));
    }
    return lines;
}

QBoxLayout *accountActions(ScreenContext &context, QWidget *owner, const Payee &vendor,
                           const VendorAccount &account)
{
    const BankAccount number = account.account;
    if (account.state == AccountState::Blocked)
        return row({linkButton(Tr::tr("Unblock the account…"), owner,
                               [&context, number] { askToUnblockAccount(context, number); }),
                    Stretch()});
    const Action callBack = [&context, vendor, number] {
        (new CallBackDialog(context, vendor, number))->open();
    };
    QBoxLayout *actions = row({linkButton(Tr::tr("Block the account…"), owner,
                                          [&context, number] { askToBlockAccount(context, number); }),
                               Stretch()},
                              space::m);
    if (account.state == AccountState::Unconfirmed)
        actions->insertWidget(0,
                              withIcon(button(Tr::tr("Call back…"), owner, callBack), icon(u"telephone"_s)));
    else if (account.state == AccountState::Known)
        actions->insertWidget(0, linkButton(Tr::tr("Call back…"), owner, callBack));
    return actions;
}

AccountEvidence::AccountEvidence(ScreenContext &context, Payment payment,
                                 std::optional<PaymentRecord> earlier)
    : m_context(context),
      m_payment(std::move(payment)),
      m_earlier(std::move(earlier))
{
    named(this, "accountEvidence");
    setLayout(column({}));
    connect(&context, &ScreenContext::changed, this, &AccountEvidence::reload);
    reload();
}

void AccountEvidence::reload()
{
    // A line that was withdrawn may have no vendor any more, and still shows its account.
    m_loading.await(this, review::showVendor(m_context.workspace(), payeeOf(m_payment)),
                    [this](const Result<Vendor> &vendor) { showAccounts(vendor.value_or(Vendor())); });
}

void AccountEvidence::showAccounts(const Vendor &vendor)
{
    const auto keyOf = [](const VendorAccount &one) { return one.account.key(); };
    QList<VendorAccount> others = vendor.accounts;
    const auto found = std::ranges::find(others, m_payment.account.key(), keyOf);
    const VendorAccount own =
        found != others.end() ? others.takeAt(found - others.begin()) : VendorAccount{m_payment.account};
    others = others.mid(0, mostAccountsCompared);
    const bool isOfOtherVendor =
        m_earlier && std::ranges::count(vendor.accounts, m_earlier->payment.account.key(), keyOf) == 0;
    if (isOfOtherVendor) {
        const bool isPaid = m_earlier->status == Status::Approved && !m_earlier->withdrawn;
        others = {{.account = m_earlier->payment.account,
                   .state = isPaid ? AccountState::Known : AccountState::Unconfirmed,
                   .payments = 1,
                   .lastPaid = isPaid ? m_earlier->payment.date : QDate()}};
    }

    QBoxLayout *lines = column({accountLines(tr("This payment"), own, others.value(0).account),
                                accountActions(m_context, this, payeeOf(m_payment), own)});
    for (const VendorAccount &other : std::as_const(others)) {
        lines->addWidget(hairline());
        lines->addLayout(
            accountLines(isOfOtherVendor ? m_earlier->payment.vendor : tr("Another account of the vendor"),
                         other, own.account));
    }

    if (m_content) {
        m_content->hide();
        m_content->deleteLater();
    }
    m_content = widgetOf(lines);
    layout()->addWidget(m_content);
}

} // namespace countersign::ui
