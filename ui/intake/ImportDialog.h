#pragma once

#include "core/review/sources/Intake.h"
#include "ui/intake/Errand.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/Table.h"

#include <QTimer>

class QComboBox;
class QPlainTextEdit;

namespace countersign::ui {

class Pane;
class ReadingChoices;
class ReadingView;

/// Shows input exactly as it will be read, and lets the officer correct that. It stores nothing.
class ImportDialog : public Dialog
{
    Q_OBJECT

public:
    /// For a file.
    ImportDialog(review::Workspace &workspace, const intake::Source &source, Errand errand, QWidget *parent);
    /// For typed or pasted text, which is read again as it changes.
    ImportDialog(review::Workspace &workspace, const QString &text, QWidget *parent);
    ~ImportDialog() override;

    /// Says what a model would take to assess that many lines.
    std::function<QString(qsizetype lines)> estimate;

signals:
    void confirmed(const countersign::review::Input &input, countersign::ui::Errand errand);

private:
    ImportDialog(review::Workspace &workspace, const QString &title, QPlainTextEdit *editor, QWidget *parent);

    Errand errand() const;
    intake::Purpose purpose() const;
    void invalidate();
    void startPreview();
    void clearPreview();
    void showPreview(const Result<intake::Preview> &preview, const intake::ReadOptions &options);
    void showQuestion(const intake::Question &question);
    void showReading(const intake::Reading &reading, const intake::ReadOptions &options);
    void confirm();

    review::Workspace &m_workspace;
    review::Input m_input;
    QPlainTextEdit *m_editor;
    QComboBox *m_purpose;
    QLabel *m_summary;
    QLabel *m_notes;
    QWidget *m_question = nullptr;
    QBoxLayout *m_questionPlace;
    ReadingChoices *m_choices;
    ReadingView *m_reading;
    Table<intake::Column> *m_columns;
    QBoxLayout *m_tablesPlace;
    Pane *m_pane;
    QPushButton *m_go;

    QTimer m_pause;
    Latest m_previewing;
    std::stop_source m_stop;
    bool m_hasShownPreview = false;
};

} // namespace countersign::ui
