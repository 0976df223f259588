#include "ui/intake/ReadingChoices.h"

#include "ui/widgets/Parts.h"
#include "ui/widgets/Wording.h"

#include <QComboBox>
#include <QFormLayout>

namespace countersign::ui {
namespace {

template <typename Enum>
std::optional<QVariant> asData(const std::optional<Enum> &value)
{
    return value ? std::optional(QVariant(int(*value))) : std::nullopt;
}

/// Shows what is in force, without overwriting what the officer is typing.
void showText(QLineEdit *field, const QString &text)
{
    if (field->hasFocus() && (field->isModified() || field->text() == text))
        return;
    field->setText(text);
    if (field->hasFocus())
        field->selectAll();
}

} // namespace

ReadingChoices::ReadingChoices() : m_form(form())
{
    // Beside its title, a choice would have no room for a column's name.
    m_form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    m_form->setVerticalSpacing(space::xs);
    m_form->setHorizontalSpacing(space::s);
    addFormats();
    addColumns();
    showColumns({});
    for (QComboBox *choice : {m_sheet, m_dateOrder, m_decimalMark, m_outgoing})
        showChoice(choice, std::nullopt);
    QPushButton *reset = linkButton(tr("Undo my choices"), this, [this] {
        m_date.clear();
        m_currency.clear();
        for (QLineEdit *field : {m_dateField, m_currencyField, m_encoding})
            field->setModified(false);
        setAnswers({});
    });
    reset->hide();
    connect(this, &ReadingChoices::changed, reset, [this, reset] {
        reset->setVisible(m_answers != intake::Answers() || !m_date.isEmpty() || !m_currency.isEmpty());
    });
    QBoxLayout *layout = column({m_form, row({reset, Stretch()}), Stretch()});
    layout->setContentsMargins(0, 0, space::s, 0);
    setLayout(layout);
}

void ReadingChoices::addFormats()
{
    using intake::DateOrder;
    m_dateField = addText(tr("Date"), "date", [this](const QString &date) { m_date = date; });
    m_dateField->setPlaceholderText(textOf(QDate::currentDate()));
    m_dateField->setToolTip(tr("The date of payments that have none"));
    m_currencyField =
        addText(tr("Default currency"), "currency", [this](const QString &code) { m_currency = code; });
    m_currencyField->setToolTip(tr("The ISO code for rows that name no currency"));
    m_encoding =
        addText(tr("Encoding"), "encoding", [this](const QString &name) { m_answers.encoding = name; });
    m_sheet = addChoice(tr("Sheet"), u"sheet"_s, {}, [this](const QVariant &name) {
        m_answers.sheet = name.toString();
        m_answers.columns.clear();
    });
    m_dateOrder =
        addChoice(tr("Dates"), u"dateOrder"_s,
                  {{tr("Day first"), int(DateOrder::DayFirst)},
                   {tr("Month first"), int(DateOrder::MonthFirst)},
                   {tr("Year first"), int(DateOrder::YearFirst)}},
                  [this](const QVariant &order) { m_answers.dateOrder = DateOrder(order.toInt()); });
    m_decimalMark = addChoice(tr("Numbers"), u"decimalMark"_s,
                              {{u"1,234.56"_s, QChar(u'.')}, {u"1.234,56"_s, QChar(u',')}},
                              [this](const QVariant &mark) { m_answers.decimalMark = mark.toChar(); });
    m_outgoing = addChoice(
        tr("Outgoing"), u"outgoing"_s,
        {{tr("Positive"), int(intake::Sign::Positive)}, {tr("Negative"), int(intake::Sign::Negative)}},
        [this](const QVariant &sign) { m_answers.outgoing = intake::Sign(sign.toInt()); });
}

void ReadingChoices::addColumns()
{

    m_columnsTitle = widgetOf(padded(row({label(tr("Columns"), Type::Strong)}), 0, space::xs));
    m_form->addRow(m_columnsTitle);
    for (int place = 0; place < intake::fieldCount; ++place) {
        const auto field = intake::Field(place);
        m_columns[field] =
            addChoice(titleOfField(nameOf(field)), "column-"_L1 + nameOf(field), {},
                      [this, field](const QVariant &number) {
                          // A column holds one field.
                          for (const intake::Field other : m_answers.columns.keys(number.toString())) {
                              if (!number.toString().isEmpty())
                                  m_answers.columns.remove(other);
                          }
                          m_answers.columns[field] = number.toString();
                      });
    }
}

QComboBox *ReadingChoices::addChoice(const QString &title, const QString &name, const Options &options,
                                     const std::function<void(const QVariant &)> &choose)
{
    auto *choice = new QComboBox;
    choice->setObjectName(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto &[text, value] : options)
        choice->addItem(text, value);
    connect(choice, &QComboBox::activated, this, [this, choice, choose] {
        choose(choice->currentData());
        emit changed();
    });
    m_form->addRow(title, choice);
    return choice;
}

QLineEdit *ReadingChoices::addText(const QString &title, const char *name,
                                   const std::function<void(const QString &)> &take)
{
    auto *field = named(new QLineEdit, name);
    connect(field, &QLineEdit::textEdited, this, [this, take](const QString &text) {
        take(text.trimmed());
        emit changed();
    });
    m_form->addRow(title, field);
    return field;
}

Result<void> ReadingChoices::applyTo(review::Input &input) const
{
    input.answers = m_answers;
    input.date = dateFrom(m_date);
    input.currency = Currency::fromCode(m_currency);
    if (!m_date.isEmpty() && !input.date.isValid())
        return fail(ErrorCode::Usage,
                    tr("Write the date with its whole year, such as %1.").arg(textOf(QDate(2025, 4, 18))));
    if (!m_currency.isEmpty() && !input.currency)
        return fail(ErrorCode::Usage, tr("“%1” is not a currency code.").arg(m_currency));
    return {};
}

void ReadingChoices::setAnswers(const intake::Answers &answers)
{
    m_answers = answers;
    emit changed();
}

void ReadingChoices::take(const intake::Choice &choice)
{
    if (choice.currency)
        m_currency = choice.currency->code();
    setAnswers(choice.answers);
}

void ReadingChoices::setDate(QDate date)
{
    m_date = textOf(date);
    m_dateField->setText(m_date);
    emit changed();
}

void ReadingChoices::showPreview(const intake::Preview &preview, const intake::ReadOptions &options)
{
    const bool undated =
        preview.reading ? preview.reading->undated : preview.question->topic == intake::Question::Topic::Date;
    m_form->setRowVisible(m_dateField, undated || !m_date.isEmpty());
    showText(m_dateField, textOf(options.date));
    m_currencyField->setPlaceholderText(options.currency.code());
    showText(m_currencyField, options.currency.code());
    m_form->setRowVisible(m_encoding, !preview.encoding.isEmpty());
    m_encoding->setPlaceholderText(preview.encoding);
    showText(m_encoding, m_answers.encoding.isEmpty() ? preview.encoding : m_answers.encoding);

    m_sheet->clear();
    for (const QString &sheet : preview.sheets)
        m_sheet->addItem(sheet, sheet);
    showChoice(m_sheet, preview.sheets.size() > 1 ? std::optional(QVariant(preview.sheet)) : std::nullopt);
    showChoice(m_dateOrder, asData(preview.dateOrder));
    showChoice(m_decimalMark,
               preview.decimalMark ? std::optional(QVariant(*preview.decimalMark)) : std::nullopt);
    showChoice(m_outgoing, asData(preview.outgoing));
    showColumns(preview.columns);
}

void ReadingChoices::showChoice(QComboBox *choice, const std::optional<QVariant> &value)
{
    m_form->setRowVisible(choice, value.has_value());
    choice->setCurrentIndex(value ? choice->findData(*value) : -1);
}

void ReadingChoices::showColumns(const QList<intake::Column> &columns)
{
    m_form->setRowVisible(m_columnsTitle, !columns.isEmpty());
    for (const auto &[field, choice] : m_columns.asKeyValueRange()) {
        m_form->setRowVisible(choice, !columns.isEmpty());
        choice->clear();
        choice->addItem(tr("None"), QString());
        for (const intake::Column &each : columns) {
            const QString number = QString::number(each.number);
            choice->addItem(
                u"%1: %2"_s.arg(number, each.header.isEmpty() ? each.samples.value(0) : each.header), number);
            choice->setItemData(choice->count() - 1, plainToolTip(each.samples.join(u'\n')), Qt::ToolTipRole);
            if (each.field == field)
                choice->setCurrentIndex(choice->count() - 1);
        }
    }
}

} // namespace countersign::ui
