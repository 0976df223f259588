#include "core/intake/table/ColumnAnswers.h"

#include "core/base/Text.h"
#include "core/intake/table/ColumnSample.h"
#include "core/intake/values/Characters.h"
#include "core/payments/Wording.h"

namespace countersign::intake {
namespace {

std::optional<int> columnCalled(const QString &answer, const Outline &outline)
{
    bool isNumber = false;
    const int number = answer.toInt(&isNumber);
    if (isNumber && number >= 1 && number <= outline.headers().size())
        return number - 1;
    for (const bool exactly : {true, false}) {
        for (int column = 0; column < outline.headers().size(); ++column) {
            const QString &header = outline.headers()[column];
            if (exactly ? header == answer
                        : hasLetter(answer) && wordsOf(header.toLower()) == wordsOf(answer.toLower()))
                return column;
        }
    }
    return std::nullopt;
}

/// What the columns that are named for this content hold. An answer that passed over them says nothing of
/// a file in which they hold something else.
QString shapeOf(Field content, const Outline &outline, Purpose purpose)
{
    if (holdsMoney(content))
        return purpose == Purpose::Batch ? u"to pay"_s : u"paid"_s;
    QStringList kinds;
    for (int column = 0; column < outline.headers().size(); ++column) {
        if (outline.names()[column].content != content)
            continue;
        const bool hasValues = ColumnSample{outline, column}.count([&](const Cell &cell) {
            return fits(content, cell) && (content != Field::Reference || hasDigit(toQString(cell.text)));
        }) > 0;
        kinds << (hasValues ? u"values"_s : u"none"_s);
        for (const Row &row : content == Field::Currency ? outline.rows() : std::span<const Row>())
            kinds << (fits(content, row.at(column)) ? tidy(row.at(column).text) : QString());
    }
    kinds.removeAll(QString());
    if (content == Field::Currency)
        kinds.removeDuplicates();
    return kinds.join(u' ');
}

QMap<Field, QString> rememberedColumns(Attempt &attempt, const Outline &outline)
{
    QMap<Field, QString> columns;
    for (int place = 0; place < fieldCount; ++place) {
        const auto field = Field(place);
        const QString shape = shapeOf(field, outline, attempt.options().purpose);
        const Answers earlier =
            attempt.recall(attempt.preview().signature, nameOf(field), shape,
                           !shape.contains("values"_L1) || field == Field::Vendor || field == Field::Date);
        if (earlier.columns.contains(field))
            columns.insert(field, earlier.columns[field]);
    }
    return columns;
}

} // namespace

Result<std::set<Field>> takeColumnAnswers(Attempt &attempt, const Outline &outline, Layout &layout)
{
    std::set<Field> answered;
    const QMap<Field, QString> &given = attempt.options().answers.columns;
    for (const auto &[field, answer] : given.asKeyValueRange()) {
        const std::optional<int> column = answer.isEmpty() ? Layout::none : columnCalled(answer, outline);
        if (!column)
            return fail(
                ErrorCode::Usage,
                Tr::tr("The table has no column “%1” for the %2. It has %3 columns.")
                    .arg(answer, wordForField(nameOf(field)), QString::number(outline.headers().size())));
        layout[field] = *column;
        answered.insert(field);
    }
    const bool moneyGiven = layout.moneyColumn() != Layout::none;
    const QMap<Field, QString> remembered = rememberedColumns(attempt, outline);
    for (const auto &[field, answer] : remembered.asKeyValueRange()) {
        const std::optional<int> column = answer.isEmpty() ? Layout::none : columnCalled(answer, outline);
        if (!column || given.contains(field) || (moneyGiven && holdsMoney(field)))
            continue;
        if (*column != Layout::none &&
            (layout.uses(*column) ||
             (ColumnSample{outline, *column}.filled() > 0 && field != Field::Account &&
              !ColumnSample{outline, *column}.holds(field))))
            continue;
        layout[field] = *column;
        answered.insert(field);
        attempt.reading().answers.columns.insert(field, answer);
    }
    return answered;
}

} // namespace countersign::intake
