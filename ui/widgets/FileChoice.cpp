#include "ui/widgets/FileChoice.h"

#include "core/base/Text.h"
#include "ui/theme/Preferences.h"

#include <QFileDialog>

namespace countersign::ui {
namespace {

constexpr auto folderKey = "folder"_L1;

QFileDialog *fileDialog(QWidget *owner, const QString &title,
                        const std::function<void(const QStringList &)> &chosen)
{
    auto *dialog = new QFileDialog(owner, title, preference(folderKey).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::accepted, owner, [dialog, chosen] {
        const QStringList paths = dialog->selectedFiles();
        if (paths.isEmpty())
            return;
        setPreference(folderKey, QFileInfo(paths.first()).path());
        chosen(paths);
    });
    return dialog;
}

QFileDialog *singleFileDialog(QWidget *owner, const QString &title, const PathChosen &chosen)
{
    return fileDialog(owner, title, [chosen](const QStringList &paths) { chosen(paths.first()); });
}

void chooseName(QFileDialog *dialog, const QString &suggestedName)
{
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog->selectFile(suggestedName);
    dialog->open();
}

} // namespace

void chooseFile(QWidget *owner, const QString &title, const PathChosen &chosen)
{
    QFileDialog *dialog = singleFileDialog(owner, title, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void chooseFiles(QWidget *owner, const QString &title, const std::function<void(const QStringList &)> &chosen)
{
    QFileDialog *dialog = fileDialog(owner, title, chosen);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->open();
}

void chooseFolder(QWidget *owner, const QString &title, const PathChosen &chosen)
{
    QFileDialog *dialog = singleFileDialog(owner, title, chosen);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

void chooseDestination(QWidget *owner, const QString &title, const QString &suggestedName,
                       const PathChosen &chosen)
{
    chooseName(singleFileDialog(owner, title, chosen), suggestedName);
}

void chooseNewFile(QWidget *owner, const QString &title, const QString &suggestedName,
                   const PathChosen &chosen)
{
    QFileDialog *dialog = singleFileDialog(owner, title, chosen);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    chooseName(dialog, suggestedName);
}

} // namespace countersign::ui
