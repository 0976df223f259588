#pragma once

#include <QStringList>

#include <functional>

class QWidget;

/// File dialogs that return at once, and start in the folder that was used last.
namespace countersign::ui {

using PathChosen = std::function<void(const QString &path)>;

void chooseFile(QWidget *owner, const QString &title, const PathChosen &chosen);
void chooseFiles(QWidget *owner, const QString &title,
                 const std::function<void(const QStringList &)> &chosen);
void chooseFolder(QWidget *owner, const QString &title, const PathChosen &chosen);
/// Asks before an existing file is replaced.
void chooseDestination(QWidget *owner, const QString &title, const QString &suggestedName,
                       const PathChosen &chosen);
/// A file that need not exist, and is kept if it does.
void chooseNewFile(QWidget *owner, const QString &title, const QString &suggestedName,
                   const PathChosen &chosen);

} // namespace countersign::ui
