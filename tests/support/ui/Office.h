#pragma once

#include "core/payments/Batch.h"
#include "core/review/workspace/Workspace.h"
#include "core/settings/ModelSettings.h"
#include "tests/support/ui/Officer.h"

#include <QTemporaryDir>

namespace countersign::ui {
class Appearance;
class MainWindow;
} // namespace countersign::ui

namespace countersign::test {

/// An officer at the real window, on a fresh workspace, on the day of the worked example.
class Office : public Officer
{
public:
    struct Options {
        settings::ModelSettings model;
        QDate today{2025, 4, 18};
        /// Puts a QAbstractItemModelTester on every list and table. Too slow for large input.
        bool testsModels = true;
        /// In place of a fresh workspace.
        QString location;
        /// Who works through elsewhere().
        QString actorElsewhere = u"ben"_s;
    };

    Office() : Office(Options()) {}
    explicit Office(const Options &options);
    ~Office();

    /// Closes the window, and opens another on the same workspace.
    void reopen(const QString &actor = u"ana"_s, const std::function<void(QWidget &)> &beforeItShows = {});
    ui::Appearance &appearance() const;

    /// A path in this office's folder.
    QString path(const QString &name) const { return m_folder.filePath(name); }
    QString write(const QString &name, const QByteArray &bytes) const;
    QByteArray read(const QString &name) const;

    /// Through the window, taking the reading that the dialog offers.
    void importHistory(const QString &file) const;
    void review(const QString &file) const;
    void confirmReading() const;
    /// Imports the sample's history and reviews its four payments, which leaves Initech held.
    void reviewWorkedExample() const;
    /// Until the window has read and shown all that has happened.
    void waitUntilAtRest() const;
    /// By keys alone, for what is selected in the queue.
    void decide(Qt::Key verdict, const QString &reason) const;

    /// The same workspace as another officer's process has it, to check or to disturb the window's work.
    review::Workspace &elsewhere();
    Batch batch(BatchId id = 1);

    /// Waits for a use case, and throws if it fails.
    template <typename T>
    T outcomeOf(const review::Future<T> &future) const
    {
        waitUntil(u"a use case"_s, [&] { return future.isFinished(); });
        const Result<T> result = future.result();
        if (!result)
            giveUp(result.error().message);
        if constexpr (!std::is_void_v<T>)
            return *result;
    }

private:
    review::Workspace::Options workspaceOptions(const QString &actor) const;
    void close();

    Options m_options;
    QTemporaryDir m_folder;
    std::unique_ptr<QObject> m_modelTesting;
    std::unique_ptr<ui::MainWindow> m_window;
    std::unique_ptr<review::Workspace> m_elsewhere;
};

} // namespace countersign::test
