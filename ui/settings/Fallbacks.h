#pragma once

#include "core/settings/ModelSettings.h"
#include "ui/widgets/Table.h"

class QCheckBox;

namespace countersign::ui {

/// The box by which the officer lets one server be reached without TLS.
QCheckBox *plainHttpChoice();

/// The models to ask, in order, when an agent's own fails.
class Fallbacks : public QWidget
{
    Q_OBJECT

public:
    explicit Fallbacks(const QList<settings::ModelChoice> &choices);

    const QList<settings::ModelChoice> &choices() const { return m_table->rows(); }

signals:
    /// If it needs plain HTTP, the officer has allowed that. The key may be empty.
    void added(const countersign::settings::ModelChoice &choice, const QString &key);

private:
    void askForModel();
    void move(int step);

    Table<settings::ModelChoice> *m_table;
};

} // namespace countersign::ui
