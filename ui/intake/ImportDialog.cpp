#include "ui/intake/ImportDialog.h"

#include "core/base/Background.h"
#include "core/intake/Formats.h"
#include "ui/intake/ReadingChoices.h"
#include "ui/intake/ReadingView.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Pane.h"
#include "ui/widgets/Wording.h"

#include <QComboBox>
#include <QPlainTextEdit>

namespace countersign::ui {
namespace {

using intake::Purpose;

constexpr std::chrono::milliseconds editingPause{120};
constexpr int mostButtons = 3;

} // namespace

ImportDialog::ImportDialog(review::Workspace &workspace, const intake::Source &source, Errand errand,
                           QWidget *parent)
    : ImportDialog(workspace, source.name, nullptr, parent)
{
    m_input.source = source;
    m_purpose->setCurrentIndex(int(errand));
    startPreview();
}

ImportDialog::ImportDialog(review::Workspace &workspace, const QString &text, QWidget *parent)
    : ImportDialog(workspace, tr("Type or paste payments"), new QPlainTextEdit(text), parent)
{
    named(m_editor, "text");
    m_editor->setAccessibleName(tr("Payments, one a line"));
    m_editor->setPlaceholderText(tr("One payment a line, such as: pay Orbit Ltd £80 for toner"));
    m_editor->setTabChangesFocus(true);
    m_editor->setFixedHeight(8 * em());
    m_editor->setFocus();
    connect(m_editor, &QPlainTextEdit::textChanged, this, &ImportDialog::invalidate);
    startPreview();
}

ImportDialog::ImportDialog(review::Workspace &workspace, const QString &title, QPlainTextEdit *editor,
                           QWidget *parent)
    : Dialog(title, parent),
      m_workspace(workspace),
      m_editor(editor),
      m_purpose(named(new QComboBox, "purpose")),
      m_summary(named(paragraph({}, Type::Strong), "summary")),
      m_notes(withRole(paragraph({}, Type::Caption), "muted")),
      m_questionPlace(column({})),
      m_choices(new ReadingChoices),
      m_reading(new ReadingView),
      m_columns(columnsTable()),
      m_tablesPlace(column({})),
      m_pane(new Pane(widgetOf(m_tablesPlace))),
      m_go(named(addPrimaryButton(tr("Review"), [this] { confirm(); }), "confirm"))
{
    // In the order of Errand.
    m_purpose->addItems(
        {tr("Payments to review"), tr("Payments already made"), tr("The bank’s statement or answer")});
    m_purpose->setAccessibleName(tr("What these are"));
    addToFooter(m_purpose);
    QBoxLayout *choicesPlace = column({});
    QWidget *choices = scrolling(widgetOf(choicesPlace));
    choices->setFixedWidth(14 * em());
    if (m_editor)
        add(m_editor);
    add({row({{column({m_summary, m_notes, m_questionPlace, {m_pane, 1}}), 1}, choices}, space::xl), 1});
    // Qt styles all of a widget again for each new parent above it, so the large ones go in last.
    choicesPlace->addWidget(m_choices);
    m_tablesPlace->addWidget(m_reading);
    m_tablesPlace->addWidget(m_columns);
    resizeTo(70, 42);

    m_pause.setSingleShot(true);
    m_pause.setInterval(editingPause);
    connect(&m_pause, &QTimer::timeout, this, &ImportDialog::startPreview);
    connect(m_choices, &ReadingChoices::changed, this, &ImportDialog::invalidate);
    connect(m_purpose, &QComboBox::currentIndexChanged, this, [this] {
        m_go->setText(
            std::array{tr("Review"), tr("Import as history"), tr("Reconcile")}.at(size_t(errand())));
        invalidate();
    });
}

ImportDialog::~ImportDialog()
{
    m_stop.request_stop();
}

Errand ImportDialog::errand() const
{
    return Errand(m_purpose->currentIndex());
}

Purpose ImportDialog::purpose() const
{
    return errand() == Errand::Review ? Purpose::Batch : Purpose::History;
}

void ImportDialog::invalidate()
{
    m_go->setEnabled(false);
    m_previewing.discard();
    std::exchange(m_stop, {}).request_stop();
    m_pause.start();
}

void ImportDialog::startPreview()
{
    invalidate();
    m_pause.stop();
    if (const Result<void> chosen = m_choices->applyTo(m_input); !chosen)
        return showPreview(fail(chosen.error()), {});
    if (m_editor) {
        const QString text = m_editor->toPlainText();
        m_input.source = intake::Source::fromText(u"Typed payments"_s, text);
        if (text.trimmed().isEmpty()) {
            clearPreview();
            return m_pane->showEmpty(icon(u"pencil-square"_s), tr("Payments appear here as they are read."));
        }
    }
    m_previewing.await(
        this, review::readOptions(m_workspace, m_input, purpose()),
        [this](const Result<intake::ReadOptions> &options) {
            if (!options)
                return showPreview(fail(options.error()), {});
            m_previewing.await(
                this, inBackground(&intake::preview, m_input.source, *options, m_stop.get_token()),
                [this, options](const Result<intake::Preview> &preview) { showPreview(preview, *options); });
        });
}

void ImportDialog::clearPreview()
{
    banners().dismiss();
    m_summary->clear();
    m_notes->clear();
    if (QWidget *answered = std::exchange(m_question, nullptr)) {
        answered->hide();
        answered->deleteLater();
    }
}

void ImportDialog::showPreview(const Result<intake::Preview> &preview, const intake::ReadOptions &options)
{
    clearPreview();
    if (!preview)
        return m_pane->showEmpty(icon(iconNameOf(Tone::Bad), Tone::Bad), preview.error().message);
    if (intake::comesFromBank(preview->format) && errand() == Errand::Review)
        return m_purpose->setCurrentIndex(int(Errand::Bank));
    m_choices->showPreview(*preview, options);
    m_notes->setText(
        (preview->understood +
         QStringList{tr("Rows that name no currency are read as %1.").arg(options.currency.code())})
            .join(u' '));
    m_reading->setVisible(preview->reading.has_value());
    m_columns->setVisible(!preview->reading && !preview->columns.isEmpty());
    m_columns->setRows(preview->columns);
    m_pane->showContent();
    if (preview->question)
        showQuestion(*preview->question);
    else
        showReading(*preview->reading, options);
    // There was nothing to focus until now. Later readings follow a choice, which keeps the focus.
    if (!std::exchange(m_hasShownPreview, true) && !m_editor)
        (preview->question ? m_columns : m_reading->currentWidget())->setFocus();
}

void ImportDialog::showQuestion(const intake::Question &question)
{
    m_summary->setText(tr("This needs an answer before it can be read"));
    QBoxLayout *answers = row({});
    if (question.topic == intake::Question::Topic::Date) {
        answers->addWidget(button(tr("Use today"), this,
                                  [this] { m_choices->setDate(m_workspace.now().toLocalTime().date()); }));
        answers->addWidget(label(tr("or type their date on the right.")));
    } else if (question.choices.size() <= mostButtons) {
        for (const intake::Choice &choice : question.choices) {
            answers->addWidget(
                button(withoutMnemonics(choice.label), this, [this, choice] { m_choices->take(choice); }));
        }
    } else {
        auto *list = named(new QComboBox, "answer");
        list->setPlaceholderText(tr("Choose…"));
        list->setAccessibleName(question.message);
        for (const intake::Choice &choice : question.choices)
            list->addItem(choice.label);
        connect(list, &QComboBox::activated, this,
                [this, question](int index) { m_choices->take(question.choices[index]); });
        answers->addWidget(list, 2);
    }
    answers->addStretch(1);
    m_question = named(tintedFrame(Tone::Warning, padded(column({paragraph(question.message), answers}),
                                                         space::l, space::m)),
                       "question");
    m_questionPlace->addWidget(m_question);
}

void ImportDialog::showReading(const intake::Reading &reading, const intake::ReadOptions &options)
{
    const int unreadable = int(reading.unreadable.size());
    m_summary->setText(
        dotted({textOf(Tally{int(reading.payments.size()), reading.totals}),
                unreadable > 0 ? tr("%Ln unreadable row(s)", nullptr, unreadable) : QString()}));
    m_reading->setReading(reading);
    if (purpose() == Purpose::Batch && estimate)
        m_notes->setText((m_notes->text() + u' ' + estimate(reading.payments.size())).trimmed());
    if (!reading.warnings.isEmpty())
        banners().post({Tone::Warning, reading.warnings.first(), reading.warnings.mid(1)});
    const Result<void> readable = intake::requireReadableRows(reading, options);
    if (!readable)
        banners().report(readable.error());
    m_go->setEnabled(readable &&
                     (reading.payments.size() + unreadable > 0 || intake::comesFromBank(reading.format)));
}

void ImportDialog::confirm()
{
    emit confirmed(m_input, errand());
    accept();
}

} // namespace countersign::ui
