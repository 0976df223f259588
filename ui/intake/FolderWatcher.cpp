#include "ui/intake/FolderWatcher.h"

#include "core/base/Background.h"
#include "core/base/Sha256.h"
#include "ui/agents/Agents.h"
#include "ui/intake/IntakeFlow.h"
#include "ui/theme/Icons.h"
#include "ui/theme/Preferences.h"
#include "ui/widgets/Wording.h"

#include <QApplication>
#include <QFileInfo>
#include <QSystemTrayIcon>

namespace countersign::ui {

using review::Arrival;

namespace {

constexpr auto watchTopic = "watch"_L1;

/// Outside the window too, since the officer is at other work. It names no vendor and no sum.
void notifyDesktop(QWidget *window)
{
    constexpr std::chrono::milliseconds shownFor{15'000};
    QApplication::alert(window);
    if (window->isActiveWindow() || !QSystemTrayIcon::isSystemTrayAvailable())
        return;
    auto *tray = new QSystemTrayIcon(applicationIcon(), window);
    tray->show();
    tray->showMessage(u"Countersign"_s, FolderWatcher::tr("A file has arrived that needs you."));
    QTimer::singleShot(shownFor, tray, &QObject::deleteLater);
}

} // namespace

QString outcomeOf(const Arrival &arrival)
{
    if (arrival.kind == Arrival::Run)
        return countsOf(arrival.batch);
    if (arrival.kind == Arrival::Statement)
        return (QStringList{IntakeFlow::tr("Reconciled.")} + outcomesOf(arrival.report)).join(u' ');
    if (arrival.kind == Arrival::Invoice) {
        const Notice kept =
            noticeOfHolding(arrival.invoices.newlyHeld, FolderWatcher::tr("Kept as an invoice."));
        return (QStringList{kept.text} + kept.details).join(u' ');
    }
    return arrival.message;
}

FolderWatcher::FolderWatcher(ScreenContext &context, Agents &agents) : m_context(context), m_agents(agents)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(review::WatchedFolder::timeBetweenLooks);
    connect(&m_pause, &QTimer::timeout, this, &FolderWatcher::look);
    connect(&agents, &Agents::settingsChanged, this, [this] {
        if (m_folder)
            watch(folder());
    });
}

QString FolderWatcher::preferenceKey() const
{
    return "watched/"_L1 + Sha256::of(m_context.workspace().location().toUtf8());
}

void FolderWatcher::resume()
{
    if (const QString path = preference(preferenceKey()).toString(); !path.isEmpty())
        watch(path);
}

void FolderWatcher::watch(const QString &path)
{
    m_pause.stop();
    m_working.discard();
    m_folder.reset();
    m_context.banners().dismiss(watchTopic);
    setPreference(preferenceKey(), path);
    emit changed();
    if (path.isEmpty())
        return;
    m_agents.decideOnModel([this, path](bool withModel) {
        m_folder = std::make_shared<review::WatchedFolder>(path);
        m_withModel = withModel;
        emit changed();
        look();
    });
}

void FolderWatcher::handOver(const QString &path)
{
    m_arrivals.removeIf([&](const Arrival &arrival) { return arrival.path == path; });
    m_context.banners().dismiss(watchTopic);
    emit changed();
    emit fileRequested(path);
}

void FolderWatcher::look()
{
    m_working.await(this, inBackground([folder = m_folder] { return folder->look(); }),
                    [this](const Result<review::WatchedFolder::Look> &found) {
                        if (!found)
                            return showFault(found.error().message);
                        takeNext(found->ready);
                    });
}

void FolderWatcher::takeNext(QStringList ready)
{
    if (ready.isEmpty())
        return m_pause.start();
    const QString path = ready.takeFirst();
    const auto take = [workspace = m_context.workspace().shared_from_this(), path, withModel = m_withModel] {
        return review::takeArrival(*workspace, path, withModel);
    };
    m_working.await(this, inBackground(take), [this, path, ready](const Result<Arrival> &arrival) {
        if (!arrival) {
            for (const QString &later : QStringList{path} + ready)
                m_folder->tryAgain(later);
            return showFault(arrival.error().message);
        }
        if (arrival->kind != Arrival::Known)
            announce(*arrival);
        takeNext(ready);
    });
}

void FolderWatcher::showFault(const QString &message)
{
    constexpr std::chrono::seconds untilNextTry{30};
    m_context.banners().post({.tone = Tone::Warning,
                              .text = tr("The watched folder is not being read."),
                              .details = {message},
                              .topic = watchTopic});
    QTimer::singleShot(untilNextTry, this, [this, folder = m_folder] {
        if (folder == m_folder) {
            m_context.banners().dismiss(watchTopic);
            look();
        }
    });
}

void FolderWatcher::announce(const Arrival &arrival)
{
    m_arrivals.removeIf([&](const Arrival &earlier) { return earlier.path == arrival.path; });
    m_arrivals.prepend(arrival);
    emit changed();
    const bool needsOfficer = arrival.kind >= Arrival::Question || arrival.batch.held.count > 0 ||
                              !arrival.report.alarms.isEmpty() || arrival.invoices.newlyHeld > 0;
    Notice notice{.tone = needsOfficer ? Tone::Warning : Tone::Info,
                  .text = tr("%1 has arrived.").arg(QFileInfo(arrival.path).fileName()) + u' ' +
                          outcomeOf(arrival),
                  .details = arrival.report.warnings,
                  .topic = watchTopic};
    if (arrival.kind == Arrival::Run) {
        m_agents.takeOver(arrival.batch, m_withModel);
        notice.offers << Offer{tr("Show"), [this, id = arrival.batch.id] { emit batchRequested(id); }};
    } else if (arrival.kind == Arrival::Question) {
        notice.offers << Offer{tr("Open it…"), [this, path = arrival.path] { handOver(path); }};
    }
    m_context.banners().post(notice);
    if (needsOfficer)
        notifyDesktop(m_context.window());
}

} // namespace countersign::ui
