#include "ui/investigation/ReportView.h"

#include "core/base/Json.h"
#include "core/reports/InvestigationJson.h"
#include "core/review/advice/Investigations.h"
#include "core/review/browsing/Browsing.h"
#include "ui/payment/Outline.h"
#include "ui/payment/PaymentDialogs.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/FileChoice.h"
#include "ui/widgets/Wording.h"

#include <QDir>

namespace countersign::ui {
namespace {

QLayout *sectionOf(const QString &heading, const LayoutItem &body)
{
    return column({caption(heading), body}, space::xs);
}

QLayout *bulletsOf(const Json &items)
{
    QBoxLayout *list = column({}, space::xs);
    for (const Json &item : items) {
        QLabel *bullet = label(u"•"_s);
        bullet->setAlignment(Qt::AlignTop);
        list->addLayout(row({bullet, {paragraph(item.get<QString>()), 1}}));
    }
    return list;
}

} // namespace

ReportView::ReportView(ScreenContext &context, Investigation investigation)
    : m_context(context),
      m_investigation(std::move(investigation))
{
    named(withRole(this, "advice"), "report");
    QLabel *warning = withRole(paragraph(tr("Written by a model. It can be wrong."), Type::Caption), "muted");
    warning->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QBoxLayout *content =
        column({row({chipView({tr("Investigation"), Tone::Info, u"search"_s}), {warning, 1}})}, space::m);
    if (!m_investigation.question.isEmpty())
        content->addLayout(sectionOf(tr("%1 asked").arg(m_investigation.actor),
                                     paragraph(m_investigation.question, Type::Strong)));
    for (const QString &failure : m_investigation.failures()) {
        content->addLayout(row(
            {iconView(icon(iconNameOf(Tone::Warning), Tone::Warning), em() - 2), {paragraph(failure), 1}}));
    }
    if (m_investigation.schema.isEmpty()) {
        addOurReport(content);
    } else {
        content->addWidget(paragraph(outlineOf(m_investigation.report)));
        content->addWidget(mutedParagraph(m_investigation.fields.sentences().join(u'\n')));
    }
    if (!m_investigation.cited.isEmpty())
        content->addLayout(sectionOf(tr("Cited payments"), citations()));
    content->addWidget(hairline());
    content->addLayout(footer());
    setLayout(padded(content, space::l, space::m));
}

void ReportView::addOurReport(QBoxLayout *content) const
{
    const Json report = reports::reportOf(m_investigation);
    content->addLayout(column(
        {paragraph(textAt(report, "title"), Type::Strong), paragraph(textAt(report, "summary"))}, space::xs));
    const QString confidence =
        tr("Its own confidence: %L1%").arg(qRound(100 * report.value("confidence", 0.0)));
    QBoxLayout *advice = column({row({caption(tr("Recommendation")), Stretch(), caption(confidence)}),
                                 paragraph(textAt(report, "recommendation"), Type::Strong)},
                                space::xs);
    content->addWidget(tintedFrame(Tone::Info, padded(advice, space::m, space::s)));
    for (const auto &[key, heading] :
         {std::pair("key_findings", tr("Key findings")), std::pair("risk_factors", tr("Risk factors"))}) {
        if (const Json items = report.value(key, Json()); !items.empty())
            content->addLayout(sectionOf(heading, bulletsOf(items)));
    }
    content->addLayout(sectionOf(tr("Reasoning"), paragraph(textAt(report, "reasoning"))));
}

QLayout *ReportView::citations()
{
    QBoxLayout *list = column({}, space::xs);
    await(this, review::showPayments(m_context.workspace(), m_investigation.cited),
          [this, list](const Result<QList<PaymentRecord>> &cited) {
              if (!cited)
                  return list->addWidget(withRole(paragraph(cited.error().message), "problem"));
              for (const PaymentRecord &record : *cited) {
                  const Payment &payment = record.payment;
                  QPushButton *link = linkButton(tr("Payment %1").arg(record.id), this, [this, record] {
                      showPayment(m_context, window(), record);
                  });
                  list->addLayout(row(
                      {link,
                       {mutedParagraph(dotted({textOf(payment.date), payment.vendor, payment.reference})), 1},
                       label(textOf(payment.amount)),
                       chipView(chipOf(record))},
                      space::m));
              }
          });
    return list;
}

QLayout *ReportView::footer()
{
    const auto transcript = [this] {
        await(this, review::paymentTranscript(m_context.workspace(), m_investigation.payment),
              [this](const Result<QList<Exchange>> &exchanges) {
                  m_context.banners().deliver(exchanges,
                                              [this](const auto &all) { showTranscript(this, all); });
              });
    };
    const QString origin = dotted(
        {textOf(m_investigation.time), m_investigation.actor, m_investigation.model, m_investigation.schema});
    return column({row({linkButton(tr("Analysts’ answers…"), this, [this] { showContributions(); }),
                        linkButton(tr("Transcript…"), this, transcript),
                        linkButton(tr("Save…"), this, [this] { save(); }), Stretch()}),
                   withRole(paragraph(origin, Type::Caption), "muted")},
                  space::xs);
}

void ReportView::showContributions()
{
    QBoxLayout *list = column({}, space::m);
    for (const Contribution &one : std::as_const(m_investigation.contributions)) {
        QLabel *answer = one.failure.isEmpty() ? paragraph(outlineOf(one.answer))
                                               : withRole(paragraph(one.failure.translated()), "problem");
        list->addWidget(frame(
            "card",
            padded(column({label(one.title(), Type::Strong), mutedParagraph(one.task), answer}, space::xs),
                   space::l, space::m)));
    }
    list->addStretch(1);
    auto *dialog = new Dialog(tr("What each analyst was asked, and answered"), this);
    dialog->add({scrolling(widgetOf(list)), 1});
    dialog->resizeTo(46, 34);
    dialog->open();
}

void ReportView::save()
{
    const QString name = u"investigation-%1.json"_s.arg(m_investigation.payment);
    chooseDestination(this, tr("Save the report"), name, [this](const QString &path) {
        m_context.run(
            tr("Saving the report"),
            [&] { return review::saveInvestigation(m_context.workspace(), m_investigation, path); },
            [&context = m_context, path] {
                context.banners().post({Tone::Good, tr("Saved to %1.").arg(QDir::toNativeSeparators(path))});
            });
    });
}

} // namespace countersign::ui
