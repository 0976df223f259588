#include "ui/team/ColleagueNote.h"

#include "ui/theme/Icons.h"

#include <QLocale>

namespace countersign::ui {

ColleagueNote::ColleagueNote(ScreenContext &context) : m_context(context), m_text(paragraph({}, Type::Strong))
{
    QBoxLayout *line = row({iconView(icon(u"people"_s, Tone::Info), em()), {m_text, 1}});
    setLayout(
        padded(column({tintedFrame(Tone::Info, padded(line, space::m, space::s))}), space::l, space::s));
    connect(&context.team(), &review::TeamWatch::colleaguesChanged, this, &ColleagueNote::showColleagues);
    hide();
}

void ColleagueNote::setCase(const QList<PaymentRecord> &payments)
{
    m_payments.clear();
    for (const PaymentRecord &payment : payments) {
        if (payment.status == Status::Held)
            m_payments << payment.id;
    }
    m_context.team().setOpenCases(m_payments);
    showColleagues();
}

void ColleagueNote::showColleagues()
{
    const QStringList roles = m_context.team().colleaguesOn(m_payments);
    m_text->setText(tr("Also open at the desk of %1.").arg(QLocale().createSeparatedList(roles)));
    setVisible(!roles.isEmpty());
}

} // namespace countersign::ui
