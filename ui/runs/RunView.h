#pragma once

#include "core/payments/AuditLog.h"
#include "core/review/outputs/Releasing.h"
#include "ui/context/Commands.h"
#include "ui/context/ScreenContext.h"
#include "ui/runs/RunProgress.h"
#include "ui/widgets/Table.h"

class QTabWidget;

namespace countersign::ui {

class Entries;

/// One batch: its summary, and tabs for its entries, unreadable rows and releases.
class RunView : public QWidget
{
    Q_OBJECT

public:
    RunView(ScreenContext &context, const Commands &commands);

    void setLog(const AuditLog &log, const RunProgress &progress, const QList<review::Release> &releases);

private:
    QWidget *releasesTab(ScreenContext &context);
    QWidget *progressCard(const RunProgress &progress);

    ScreenContext &m_context;
    QAction *m_setUp;
    BatchSummary m_batch;
    QWidget *m_summary = nullptr;
    QTabWidget *m_tabs;
    Entries *m_entries;
    Table<UnreadableRow> *m_unreadable;
    Table<review::Release> *m_releases = nullptr;
};

} // namespace countersign::ui
