#pragma once

#include "core/payments/LedgerAnswer.h"
#include "ui/context/Commands.h"
#include "ui/context/Page.h"

namespace countersign::ui {

class Agents;
class Pane;

/// A question in words, answered with rows from the ledger.
class AskPage : public Page
{
    Q_OBJECT

public:
    AskPage(ScreenContext &context, Agents &agents, const Commands &commands);
    ~AskPage() override;

protected:
    /// An answer stays as it was given.
    void reload() override {}

private:
    void showInvitation();
    void showBody(QWidget *body);
    void ask();
    void send(const QString &question);
    void showOutcome(const QString &question, const Result<LedgerAnswer> &answer);
    void exportRows(const QString &suggestedName);

    Agents &m_agents;
    Commands m_commands;
    QLineEdit *m_question;
    QPushButton *m_export;
    QWidget *m_place;
    QWidget *m_body = nullptr;
    Pane *m_pane;

    std::optional<AnswerTable> m_rows;
    Latest m_asking;
    std::stop_source m_stop;
};

} // namespace countersign::ui
