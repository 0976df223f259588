#include "ui/investigation/Investigator.h"

#include "core/review/browsing/Browsing.h"
#include "ui/investigation/InvestigationPanel.h"
#include "ui/investigation/OwnSchemaSteps.h"
#include "ui/payment/PaymentDialogs.h"

namespace countersign::ui {

Investigator::Investigator(ScreenContext &context, Agents &agents, QAction *settings)
    : m_context(context),
      m_agents(agents),
      m_settings(settings)
{
    context.investigationPanel = [this](const PaymentRecord &record) {
        return new InvestigationPanel(*this, record);
    };
    connect(&agents, &Agents::settingsChanged, this, [this] {
        for (const PaymentId id : std::exchange(m_setbacks, {}).keys())
            emit changed(id);
    });
}

void Investigator::start(const PaymentRecord &record, bool inOwnSchema, const QString &question)
{
    m_agents.decideOnModel([this, record, inOwnSchema, question](bool withModel) {
        if (!withModel)
            return setBack(record.id, noticeOfNoModel(tr("An investigation needs a model."), m_settings));
        if (!inOwnSchema)
            return run(record, {record.id, std::nullopt, question});
        chooseSchema(&m_context.jobs(), [this, record](const Result<review::OwnSchema> &schema) {
            if (schema)
                run(record, {record.id, *schema});
            else
                setBack(record.id, noticeOfFailure(schema.error()));
        });
    });
}

std::optional<Investigator::Run> Investigator::runOn(PaymentId id) const
{
    return m_runs.contains(id) ? std::optional(m_runs[id]) : std::nullopt;
}

std::optional<Notice> Investigator::setbackOf(PaymentId id) const
{
    return m_setbacks.contains(id) ? std::optional(m_setbacks[id]) : std::nullopt;
}

void Investigator::run(const PaymentRecord &record, const review::InvestigationRequest &request)
{
    if (m_runs.contains(record.id))
        return;
    m_setbacks.remove(record.id);
    const auto begin = [&](std::stop_token stop) {
        Run &run = m_runs[record.id];
        run.link = std::make_shared<std::stop_callback<Action>>(
            stop, [source = run.stop] { source.request_stop(); });
        run.future = m_agents.workflow().investigate(request, run.stop.get_token());
        return run.future;
    };
    m_context.jobs().run(tr("Investigating %1").arg(record.payment.vendor), begin,
                         [this, record](const Result<Investigation> &outcome) { finish(record, outcome); });
    emit changed(record.id);
}

void Investigator::finish(const PaymentRecord &record, const Result<Investigation> &outcome)
{
    m_runs.remove(record.id);
    if (!outcome)
        m_setbacks[record.id] = noticeOfFailure(outcome.error());
    emit changed(record.id);

    const bool inSight = std::ranges::any_of(
        m_context.window()->findChildren<InvestigationPanel *>(),
        [&](const InvestigationPanel *panel) { return panel->isVisible() && panel->payment() == record.id; });
    if (inSight || (!outcome && outcome.error().code == ErrorCode::Cancelled))
        return;
    const auto show = [this, id = record.id] {
        m_context.run(
            tr("Loading the payment"), [&] { return review::showPayments(m_context.workspace(), {id}); },
            [this](const QList<PaymentRecord> &now) {
                showPayment(m_context, m_context.window(), now.first());
            });
    };
    const QString text =
        outcome ? tr("The investigation of %1 is ready.") : tr("The investigation of %1 failed.");
    m_context.banners().post(
        {outcome ? Tone::Good : Tone::Bad, text.arg(subjectOf({record})), {}, {{tr("Show it"), show}}});
}

void Investigator::setBack(PaymentId id, const Notice &notice)
{
    m_setbacks[id] = notice;
    emit changed(id);
}

} // namespace countersign::ui
