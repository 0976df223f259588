#pragma once

#include "core/review/sources/Intake.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace countersign::ui {

/// The columns and formats with which a file is read. Each shows what is in force, and can be overridden.
class ReadingChoices : public QWidget
{
    Q_OBJECT

public:
    ReadingChoices();

    /// Puts what the officer has chosen into the input. Fails if a typed date or currency is none.
    Result<void> applyTo(review::Input &input) const;
    void showPreview(const intake::Preview &preview, const intake::ReadOptions &options);
    /// Takes the answer to a question.
    void take(const intake::Choice &choice);
    void setDate(QDate date);

signals:
    void changed();

private:
    using Options = QList<std::pair<QString, QVariant>>;

    QComboBox *addChoice(const QString &title, const QString &name, const Options &options,
                         const std::function<void(const QVariant &)> &choose);
    void setAnswers(const intake::Answers &answers);
    void addFormats();
    void addColumns();
    QLineEdit *addText(const QString &title, const char *name,
                       const std::function<void(const QString &)> &take);
    void showChoice(QComboBox *choice, const std::optional<QVariant> &value);
    void showColumns(const QList<intake::Column> &columns);

    QFormLayout *m_form;
    QLineEdit *m_dateField = nullptr;
    QLineEdit *m_currencyField = nullptr;
    QLineEdit *m_encoding = nullptr;
    QComboBox *m_sheet = nullptr;
    QComboBox *m_dateOrder = nullptr;
    QComboBox *m_decimalMark = nullptr;
    QComboBox *m_outgoing = nullptr;
    QWidget *m_columnsTitle = nullptr;
    QMap<intake::Field, QComboBox *> m_columns;

    intake::Answers m_answers;
    /// As typed.
    QString m_date;
    QString m_currency;
};

} // namespace countersign::ui
