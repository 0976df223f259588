#pragma once

#include "core/review/watching/Arrivals.h"
#include "core/review/watching/WatchedFolder.h"
#include "ui/context/ScreenContext.h"

namespace countersign::ui {

class Agents;

/// Takes in what arrives in a folder while the window is open, and tells the officer when that needs them.
class FolderWatcher : public QObject
{
    Q_OBJECT

public:
    FolderWatcher(ScreenContext &context, Agents &agents);

    /// Goes on with the folder that was watched when this workspace was last open.
    void resume();
    /// An empty path ends the watching.
    void watch(const QString &path);

    QString folder() const { return m_folder ? m_folder->path() : QString(); }
    /// The newest first.
    const QList<review::Arrival> &arrivals() const { return m_arrivals; }
    /// Takes a file off the list, and hands it to the officer.
    void handOver(const QString &path);

signals:
    void changed();
    void fileRequested(const QString &path);
    void batchRequested(countersign::BatchId batch);

private:
    QString preferenceKey() const;
    void look();
    void takeNext(QStringList ready);
    void announce(const review::Arrival &arrival);
    void showFault(const QString &message);

    ScreenContext &m_context;
    Agents &m_agents;
    /// Shared with the work in the background.
    std::shared_ptr<review::WatchedFolder> m_folder;
    bool m_withModel = false;
    QList<review::Arrival> m_arrivals;
    QTimer m_pause;
    Latest m_working;
};

/// Its counts, the question, or the fault.
QString outcomeOf(const review::Arrival &arrival);

} // namespace countersign::ui
