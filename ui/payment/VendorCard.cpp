#include "ui/payment/VendorCard.h"

#include "core/review/browsing/VendorTimeline.h"
#include "ui/payment/PaymentDialogs.h"
#include "ui/payment/Timeline.h"
#include "ui/widgets/Wording.h"
#include <QPushButton>

namespace countersign::ui {
namespace {

QString sentenceAbout(const review::VendorTimeline &timeline, const Payment &payment)
{
    const QString code = payment.amount.currency.code();
    if (timeline.count == 0)
        return Tr::tr("This name stands for many payees, so it has no timeline.");
    if (timeline.count == 1)
        return Tr::tr("There is no other payment to this vendor in %1.").arg(code);
    if (timeline.count > timeline.payments.size())
        return Tr::tr("The nearest %L1 of %L2 payments in %3")
            .arg(timeline.payments.size())
            .arg(timeline.count)
            .arg(code);
    return Tr::tr("%Ln payment(s) in %1", nullptr, int(timeline.count)).arg(code);
}

} // namespace

QWidget *vendorCard(ScreenContext &context, const PaymentRecord &record, const Action &filled)
{
    QLabel *sentence = named(withRole(paragraph({}, Type::Caption), "muted"), "vendorSentence");
    QPushButton *open =
        linkButton(Tr::tr("Open the vendor"), &context,
                   [&context, payee = payeeOf(record.payment)] { emit context.vendorRequested(payee); });
    QBoxLayout *layout =
        column({row({label(Tr::tr("This vendor"), Type::Strong), {sentence, 1}, open}, space::m)}, space::xs);
    QWidget *card = widgetOf(layout);
    const auto show = [=, &context](const Result<review::VendorTimeline> &loaded) {
        sentence->setText(loaded ? sentenceAbout(*loaded, record.payment) : loaded.error().message);
        if (!loaded || loaded->count < 2)
            return filled();
        auto *timeline = new Timeline(loaded->payments, &record);
        QObject::connect(timeline, &Timeline::paymentOpened, card,
                         [card, &context](const PaymentRecord &other) { showPayment(context, card, other); });
        layout->addWidget(timeline);
        filled();
    };
    await(card, review::vendorTimeline(context.workspace(), record), show);
    return card;
}

} // namespace countersign::ui
