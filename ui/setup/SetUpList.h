#pragma once

#include "ui/context/Commands.h"
#include "ui/context/ScreenContext.h"

namespace countersign::ui {

class Agents;

/// The steps that give the controls sight, and what stays blind until each is taken. All are optional.
class SetUpList : public QFrame
{
    Q_OBJECT

public:
    SetUpList(ScreenContext &context, Agents &agents, const Commands &commands);

signals:
    /// Comes just before the step's own dialog opens.
    void stepChosen();

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// What is in place, or nothing if the step is still to take.
    using Answer = std::function<void(const Result<QString> &)>;
    struct Step {
        QString title;
        QString whileOpen;
        QAction *command;
        std::function<void(const Answer &)> look;
    };

    QList<Step> stepsOf(ScreenContext &context, Agents &agents, const Commands &commands);
    QLayout *rowOf(const Step &step);
    void reload();

    QList<Action> m_reloads;
};

void showSetUp(ScreenContext &context, Agents &agents, const Commands &commands);

} // namespace countersign::ui
