#pragma once

#include "core/review/History.h"
#include "core/review/Reviewing.h"
#include "ui/context/ScreenContext.h"
#include "ui/intake/Errand.h"

namespace countersign::ui {

class Agents;
class ImportDialog;

/// What has come of reconciling, in a sentence for each kind of outcome.
QStringList outcomesOf(const review::ImportReport &report);

/// Takes files and text through the import dialog and into the ledger, one after the other.
class IntakeFlow : public QObject
{
    Q_OBJECT

public:
    IntakeFlow(ScreenContext &context, Agents &agents);

    void bringFiles(const QStringList &paths, Errand errand);
    void bringText(const QString &text);

signals:
    void batchReviewed(countersign::BatchId batch);
    void scanRequested();

private:
    void openNextFile();
    void follow(ImportDialog *dialog);
    void checkOverlap(const review::Input &input);
    void askWhetherItReplaces(const review::Input &input, const review::Overlap &overlap);
    void startReview(const review::Input &input, BatchId revises);
    void reportBatch(const Batch &batch, bool withModel);
    void importPaid(bool isFromBank);
    void reportImport(const review::ImportReport &report, bool isFromBank);

    ScreenContext &m_context;
    Agents &m_agents;
    QList<std::pair<QString, Errand>> m_waiting;
    bool m_busy = false;
    /// Confirmed as history. They go in together, after the last file.
    QList<review::Input> m_history;
    QList<review::Input> m_fromBank;
};

} // namespace countersign::ui
