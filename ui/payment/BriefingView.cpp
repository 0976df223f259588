#include "ui/payment/BriefingView.h"

#include "core/review/browsing/Browsing.h"
#include "ui/payment/PaymentDialogs.h"
#include "ui/widgets/Fitting.h"
#include "ui/widgets/Painting.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>

namespace countersign::ui {

QWidget *briefingView(ScreenContext &context, const Briefing &briefing)
{
    constexpr qsizetype mostLinks = 5;
    QLabel *text = named(paragraph(briefing.text), "briefing");
    if (briefing.model.isEmpty())
        return text;
    QBoxLayout *source = row({chipView({Tr::tr("Written by %1").arg(briefing.model), Tone::Info, u"cpu"_s})});
    QLabel *caveat = withRole(
        new ShortLabel(Tr::tr("Code checked its figures and ids. Its words can be wrong."), Type::Caption),
        "muted");
    source->addWidget(caveat, 1);
    for (const PaymentId id : briefing.cited.mid(0, mostLinks)) {
        source->addWidget(linkButton(Tr::tr("Payment %1").arg(id), text, [&context, id] {
            context.run(
                Tr::tr("Loading the rows"), [&] { return review::showPayments(context.workspace(), {id}); },
                [&context](const QList<PaymentRecord> &records) {
                    showPayment(context, context.window(), records.first());
                });
        }));
    }
    return frame("advice", padded(column({text, source}, space::xs), space::l, space::s));
}

} // namespace countersign::ui
