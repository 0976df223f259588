#pragma once

#include "core/settings/ModelSettings.h"
#include "ui/widgets/Table.h"

namespace countersign::ui {

/// The models to ask, in order, when an agent's own fails.
class Fallbacks : public QWidget
{
    Q_OBJECT

public:
    explicit Fallbacks(const QList<settings::ModelChoice> &choices);

    const QList<settings::ModelChoice> &choices() const { return m_table->rows(); }

signals:
    void keyTyped(countersign::llm::Provider provider, const QString &key);

private:
    void askForModel();
    void move(int step);

    Table<settings::ModelChoice> *m_table;
};

} // namespace countersign::ui
