#include "ui/context/ScreenContext.h"

#include "core/review/browsing/Browsing.h"
#include "core/review/reconciliation/Alarms.h"

namespace countersign::ui {
namespace {

/// An agent records many chunks a second. Screens follow no faster than this.
constexpr std::chrono::milliseconds refreshInterval{200};

} // namespace

ScreenContext::ScreenContext(std::shared_ptr<review::Workspace> workspace, Banners *banners, Jobs *jobs)
    : m_workspace(std::move(workspace)),
      m_team(*m_workspace),
      m_banners(banners),
      m_jobs(jobs)
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(refreshInterval);
    connect(&m_settling, &QTimer::timeout, this, [this] {
        if (m_stale)
            refresh();
    });
    connect(m_workspace.get(), &review::Workspace::changed, this, &ScreenContext::refresh);

    const QString turn = u"turn"_s;
    connect(m_workspace.get(), &review::Workspace::waitingFor, this, [this, turn](const QString &role) {
        m_banners->post(
            {.text = tr("Waiting for %1, who is writing to the ledger.").arg(role), .topic = turn});
    });
    connect(m_workspace.get(), &review::Workspace::changed, this, [this, turn] { m_banners->dismiss(turn); });
    const QString topic = u"connection"_s;
    connect(&m_team, &review::TeamWatch::connectionLost, this,
            [this, topic](const QString &cause, bool isRefused) {
                m_banners->post({.tone = Tone::Bad,
                                 .text = isRefused ? tr("The team’s server has turned you down. Connect to "
                                                        "it again, with your present password.")
                                                   : tr("The team’s server cannot be reached. Countersign "
                                                        "keeps trying, and your work waits."),
                                 .details = {cause},
                                 .topic = topic,
                                 .standing = true});
            });
    connect(&m_team, &review::TeamWatch::connectionRestored, this,
            [this, topic] { m_banners->dismiss(topic); });
}

std::optional<BatchSummary> ScreenContext::batch(BatchId id) const
{
    if (!m_batches || !*m_batches)
        return std::nullopt;
    const QList<BatchSummary> &all = **m_batches;
    const auto found = std::ranges::find(all, id, &BatchSummary::id);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

QList<BatchSummary> ScreenContext::standingBatches() const
{
    QList<BatchSummary> standing =
        m_batches ? m_batches->value_or(QList<BatchSummary>()) : QList<BatchSummary>();
    standing.removeIf([](const BatchSummary &batch) { return batch.withdrawn; });
    return standing;
}

void ScreenContext::refresh()
{
    m_stale = m_loading || m_settling.isActive();
    if (m_stale)
        return;
    m_loading = true;
    await(this, review::listBatches(*m_workspace), [this](const Result<QList<BatchSummary>> &batches) {
        await(this, review::listAlarms(*m_workspace), [this, batches](const Result<QList<Alarm>> &alarms) {
            m_loading = false;
            m_batches = batches && !alarms ? fail(alarms.error()) : batches;
            m_alarms = alarms.value_or(m_alarms);
            m_settling.start();
            emit changed();
        });
    });
}

} // namespace countersign::ui
