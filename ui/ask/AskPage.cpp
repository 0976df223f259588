#include "ui/ask/AskPage.h"

#include "core/review/advice/Asking.h"
#include "ui/agents/Agents.h"
#include "ui/ask/AnswerView.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/FileChoice.h"
#include "ui/widgets/Pane.h"

#include <QDir>
#include <QMenu>

namespace countersign::ui {

AskPage::AskPage(ScreenContext &context, Agents &agents, const Commands &commands)
    : Page(context),
      m_agents(agents),
      m_commands(commands),
      m_question(named(new QLineEdit, "question")),
      m_export(withIcon(button(tr("Export rows"), this, {}), icon(u"download"_s))),
      m_place(widgetOf(column({}))),
      m_pane(new Pane(m_place))
{
    m_question->setAccessibleName(tr("Question"));
    m_question->setPlaceholderText(tr("Ask about your payments in your own words"));
    m_question->setClearButtonEnabled(true);
    auto *formats = new QMenu(this);
    formats->addAction(tr("Excel workbook…"), this, [this] { exportRows(u"answer.xlsx"_s); });
    formats->addAction(tr("CSV…"), this, [this] { exportRows(u"answer.csv"_s); });
    withMenu(m_export, formats);

    QWidget *asking =
        widgetOf(row({{m_question, 1}, primaryButton(tr("Get the answer"), this, [this] { ask(); })}));
    setLayout(column({header(row({label(tr("Ask the ledger"), Type::Title), Stretch(), m_export})),
                      bannerPlace(),
                      {padded(column({asking, {m_pane, 1}}, space::l), space::xl, space::l), 1}},
                     0));
    setFocusProxy(m_question);
    agents.showWithModel(asking);
    agents.showWithModel(m_export);
    connect(m_question, &QLineEdit::returnPressed, this, &AskPage::ask);
    connect(&agents, &Agents::settingsChanged, this, [this] {
        if (isVisible() && !m_agents.settings().rulesOnly())
            this->context().banners().dismiss();
        if (!m_rows)
            showInvitation();
    });
    showInvitation();
}

AskPage::~AskPage()
{
    m_stop.request_stop();
}

void AskPage::showInvitation()
{
    m_asking.discard();
    std::exchange(m_stop, {}).request_stop();
    m_rows.reset();
    m_export->setEnabled(false);
    if (m_agents.settings().rulesOnly()) {
        return m_pane->showEmpty(icon(u"cpu"_s),
                                 tr("Asking needs a model, which turns your question into a query."),
                                 {tr("Choose a model…"), [this] { m_commands.settings->trigger(); }});
    }
    QBoxLayout *examples = column({caption(tr("For example"))});
    for (const QString &example :
         {tr("Top ten vendors this quarter"), tr("How much did we spend in each month?"),
          tr("Which payments were rejected as duplicates?"),
          tr("How many decisions has each officer made?")}) {
        const auto askIt = [this, example] {
            m_question->setText(example);
            m_question->setFocus();
            ask();
        };
        examples->addWidget(linkButton(example, this, askIt), 0, Qt::AlignLeft);
    }
    examples->addStretch(1);
    examples->addWidget(mutedParagraph(tr("The model gets your question and writes a query that can only "
                                          "read. It may look at a few rows first.")));
    showBody(widgetOf(examples));
}

void AskPage::showBody(QWidget *body)
{
    if (QWidget *earlier = std::exchange(m_body, body)) {
        earlier->hide();
        earlier->deleteLater();
    }
    m_place->layout()->addWidget(body);
    m_pane->showContent();
}

void AskPage::ask()
{
    const QString question = m_question->text().trimmed();
    context().banners().dismiss();
    if (question.isEmpty())
        return m_question->setFocus();
    m_agents.decideOnModel([this, question](bool withModel) {
        if (withModel)
            send(question);
        else
            context().banners().post({Tone::Info, tr("Nothing was asked: a question needs a model.")});
    });
}

void AskPage::send(const QString &question)
{
    std::exchange(m_stop, {}).request_stop();
    m_rows.reset();
    m_export->setEnabled(false);
    m_pane->showEmpty(icon(u"chat-left-text"_s), tr("%1 is writing a query…").arg(m_agents.mode()),
                      {tr("Cancel"), [this] { showInvitation(); }});
    m_asking.await(
        this, review::askLedger(context().workspace(), m_agents.settings(), question, m_stop.get_token()),
        [this, question](const Result<LedgerAnswer> &answer) { showOutcome(question, answer); });
}

void AskPage::showOutcome(const QString &question, const Result<LedgerAnswer> &answer)
{
    if (answer && !answer->cannotTell.isEmpty())
        return m_pane->showEmpty(icon(u"info-circle"_s),
                                 tr("The ledger cannot tell, says the model: %1").arg(answer->cannotTell));
    if (answer) {
        m_rows = answer->table;
        m_export->setEnabled(true);
        return showBody(answerView(context(), question, *answer));
    }
    const Error &error = answer.error();
    QBoxLayout *words =
        column({label(tr("There is no answer."), Type::Strong), paragraph(error.message)}, space::xs);
    QBoxLayout *failure =
        column({tintedFrame(Tone::Bad, padded(row({{words, 1}, button(tr("Retry"), this, [this] { ask(); })}),
                                              space::l, space::m))},
               space::l);
    if (!error.lastOutput.isEmpty())
        failure->addWidget(queryView(tr("What the model wrote last"), error.lastOutput.left(20'000)));
    failure->addStretch(1);
    showBody(widgetOf(failure));
}

void AskPage::exportRows(const QString &suggestedName)
{
    const AnswerTable rows = m_rows.value_or(AnswerTable());
    const auto format =
        suggestedName.endsWith(".xlsx"_L1) ? review::RowsFormat::Xlsx : review::RowsFormat::Csv;
    chooseDestination(this, tr("Export rows"), suggestedName, [this, rows, format](const QString &path) {
        context().run(
            tr("Exporting the rows"),
            [&] { return review::exportAnswer(context().workspace(), rows, format, path); },
            [this, path] {
                context().banners().post({Tone::Good, tr("Wrote %1.").arg(QDir::toNativeSeparators(path))});
            });
    });
}

} // namespace countersign::ui
