#include "core/ledger/Tallies.h"

#include "core/base/Text.h"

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

Result<void> addToTallies(Database &database, const QString &condition, QStringView sign)
{
    return database.run(
        u"INSERT INTO tallies (%1) %2 ON CONFLICT (batch_id, status, currency, gone) DO UPDATE SET "
        "amount_minor = tallies.amount_minor + excluded.amount_minor, "
        "line_count = tallies.line_count + excluded.line_count, "
        "model_read = tallies.model_read + excluded.model_read"_s.arg(tallyColumns,
                                                                      sumsOfLines(condition, sign)));
}

} // namespace

Result<void> tallyNewLines(Database &database, PaymentId first, PaymentId last)
{
    return addToTallies(database, u"id BETWEEN %1 AND %2"_s.arg(first).arg(last), u"+");
}

Result<void> retally(Database &database, const QList<PaymentId> &lines, const Ledger::Step &change)
{
    if (lines.isEmpty())
        return {};
    const QString condition = u"id IN (%1)"_s.arg(idList(lines));
    CS_TRY(addToTallies(database, condition, u"-"));
    CS_TRY(change());
    CS_TRY(addToTallies(database, condition, u"+"));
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
