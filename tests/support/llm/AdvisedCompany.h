#pragma once

#include "core/review/advice/Workflow.h"

#include <QTemporaryDir>

namespace countersign::test {

/// A fresh workspace that holds the sample history, on the day of the worked example.
/// A step that fails throws, which fails the test.
class AdvisedCompany
{
public:
    AdvisedCompany();

    review::Workspace &workspace() { return m_workspace; }

    /// Reviews free text or a table by rules. With `withModel` its lines then wait for the model.
    Batch bring(const QByteArray &payments, bool withModel = true);
    Batch assess(BatchId batch, const settings::ModelSettings &settings);
    /// bring(), and then assess().
    Batch review(const QByteArray &payments, const settings::ModelSettings &settings);
    /// Decides every held payment.
    Batch decideHeld(const Batch &batch, Status status);
    AuditLog summarise(BatchId batch, const settings::ModelSettings &settings);
    /// The log that the risk team gets.
    Json exportedSummary(BatchId batch);

private:
    QTemporaryDir m_folder;
    review::Workspace m_workspace;
};

QByteArray workedExample();
/// Lines of free text in which the checks find nothing.
QByteArray cleanPayments(int count);
/// One letter for each payment: A, H or R.
QString statusLetters(const Batch &batch);

} // namespace countersign::test
