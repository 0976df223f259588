#include "core/ledger/cache/Tallies.h"

#include "core/base/Text.h"

#include <map>

namespace countersign::ledger {
namespace {

constexpr QStringView tallyColumns =
    u"batch_id, status, currency, gone, amount_minor, line_count, model_read";

/// `sign` is "+" or "-".
QString sumsOfLines(const QString &condition, QStringView sign)
{
    return u"SELECT batch_id, status, currency, "
           "CASE WHEN paid_in <> 0 OR release_no <> 0 OR returned <> 0 THEN 1 ELSE 0 END, "
           "%2CAST(sum(amount_minor) AS BIGINT), %2count(*), %2count(nullif(source_text, '')) "
           "FROM payments WHERE import_id = 0 AND %1 GROUP BY 1, 2, 3, 4"_s.arg(condition, sign);
}

/// `rows` is a SELECT or a VALUES list.
Result<void> addToTallies(Database &database, const QString &rows, const QVariantList &arguments = {})
{
    return database.run(
        u"INSERT INTO tallies (%1) %2 ON CONFLICT (batch_id, status, currency, gone) DO UPDATE SET "
        "amount_minor = tallies.amount_minor + excluded.amount_minor, "
        "line_count = tallies.line_count + excluded.line_count, "
        "model_read = tallies.model_read + excluded.model_read"_s.arg(tallyColumns, rows),
        arguments);
}

} // namespace

Result<void> tallyNewLines(Database &database, std::span<const PaymentRecord> lines)
{
    struct Sums {
        qint64 amount = 0;
        qint64 lines = 0;
        qint64 modelRead = 0;
    };
    std::map<std::tuple<BatchId, Status, Currency>, Sums> groups;
    for (const PaymentRecord &line : lines) {
        Sums &sums = groups[{line.batch, line.status, line.payment.amount.currency}];
        sums.amount += line.payment.amount.minorUnits;
        ++sums.lines;
        sums.modelRead += line.sourceText.isEmpty() ? 0 : 1;
    }
    QVariantList values;
    for (const auto &[group, sums] : groups) {
        const auto &[batch, status, currency] = group;
        values +=
            QVariantList{batch, nameOf(status), currency.code(), 0, sums.amount, sums.lines, sums.modelRead};
    }
    const auto rows = qsizetype(groups.size());
    return addToTallies(database, "VALUES "_L1 + placeholders(rows, values.size() / rows), values);
}

Result<void> retally(Database &database, const QList<PaymentId> &lines, const Ledger::Step &change)
{
    if (lines.isEmpty())
        return {};
    const QString condition = u"id IN (%1)"_s.arg(idList(lines));
    CS_TRY(addToTallies(database, sumsOfLines(condition, u"-")));
    CS_TRY(change());
    CS_TRY(addToTallies(database, sumsOfLines(condition, u"+")));
    return database.run(u"DELETE FROM tallies WHERE line_count = 0"_s);
}

Result<void> verifyTallies(Database &database)
{
    // A row that is right cancels the negative sums of its lines.
    CS_LET(wrong,
           database.number(
               u"SELECT count(*) FROM (SELECT batch_id FROM (SELECT %1 FROM tallies UNION ALL %2) both_ways "
               "GROUP BY batch_id, status, currency, gone "
               "HAVING sum(amount_minor) <> 0 OR sum(line_count) <> 0 OR sum(model_read) <> 0) wrong"_s.arg(
                   tallyColumns, sumsOfLines(u"batch_id <> 0"_s, u"-"))));
    if (wrong != 0)
        return fail(ErrorCode::Mismatch, Tr::tr("The table “tallies” is not what the payments add up to."));
    return {};
}

} // namespace countersign::ledger
