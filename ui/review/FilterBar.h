#pragma once

#include "ui/context/ScreenContext.h"
#include "ui/review/Queue.h"

class QComboBox;

namespace countersign::ui {

/// The queue's search field, and the filters that fold out below it.
class FilterBar : public QWidget
{
    Q_OBJECT

public:
    explicit FilterBar(ScreenContext &context);

    QueueFilter filter() const;
    void setChoices(const FilterChoices &choices);

    void focusSearch();
    /// Folds the filters out and gives them the keys, or folds them away. Either way they stay in force.
    void toggleFilters();
    void clear();
    void showOnly(FindingKind kind);
    /// Narrows the queue to this vendor, or widens it again.
    void toggleVendor(const QString &vendor);

    /// Narrows the queue to the officer's own cases, then to those that wait, and then widens it again.
    void cycleWork();

signals:
    void changed();
    /// The officer wants the queue to have the keys again.
    void left();

private:
    QComboBox *choice(const char *name, const QString &title, const QString &any);
    QLineEdit *amountField(const char *name, const QString &title);
    QWidget *makePanel();
    void showChoices();
    void follow();

    ScreenContext &m_context;
    QLineEdit *m_search;
    QPushButton *m_toggle;
    QComboBox *m_finding;
    QComboBox *m_batch;
    QComboBox *m_vendor;
    QComboBox *m_label;
    QComboBox *m_work;
    QComboBox *m_entity;
    QLineEdit *m_least;
    QLineEdit *m_most;
    QLabel *m_problem;
    QWidget *m_panel;

    FilterChoices m_choices;
    QueueFilter m_announced;
};

} // namespace countersign::ui
