#include "tests/fuzz/Invariants.h"

#include <algorithm>

namespace countersign::fuzz {
namespace {

using namespace intake;

void check(const Examination &examination)
{
    const Reading &reading = *examination.preview.reading;
    Totals totals;
    int ordinal = 0;
    for (const Payment &payment : reading.payments) {
        require(payment.ordinal == ++ordinal && payment.line > 0, "each payment knows its place");
        require(payment.date.isValid() && !payment.vendor.isEmpty(), "each payment has a date and a vendor");
        require(qAbs(payment.amount.minorUnits) <= Money::maxMinorUnits, "amounts are within the limit");
        totals.add(payment.amount);
    }
    require(totals == reading.totals, "the totals are those of the payments");
    require(std::ranges::count(examination.roles, RowRole::Payment) == reading.payments.size() &&
                std::ranges::count(examination.roles, RowRole::Unreadable) == reading.unreadable.size(),
            "each listed row has its role");
    size_t rows = 0;
    if (examination.table && examination.table->forEachRow([&](const Row &) { return ++rows > 0; }))
        require(rows == examination.roles.size() || examination.roles.empty(), "no row vanishes");
}

void answerAndCheck(const std::function<Result<Examination>(const ReadOptions &)> &examineWith)
{
    constexpr int mostQuestions = 10;
    ReadOptions options{.date = QDate(2025, 4, 18)};
    for (int questions = 0; questions < mostQuestions; ++questions) {
        const Result<Examination> examination = examineWith(options);
        if (!examination)
            return require(!examination.error().message.isEmpty(), "a failure says why");
        const std::optional<Question> &question = examination->preview.question;
        require(question.has_value() != examination->preview.reading.has_value(), "a question or a reading");
        if (!question)
            return check(*examination);
        if (question->choices.isEmpty())
            return;
        options.answers = question->choices.last().answers;
    }
    require(false, "answers settle questions");
}

} // namespace

QByteArray bytesOf(const uint8_t *data, size_t size)
{
    return {reinterpret_cast<const char *>(data), qsizetype(size)};
}

void require(bool condition, const char *what)
{
    if (!condition)
        qFatal("This does not hold: %s", what);
}

void checkReader(const Reader &reader)
{
    answerAndCheck([&](const ReadOptions &options) {
        Attempt attempt(options, {});
        return attempt.finish(reader(attempt));
    });
}

void checkFile(const QByteArray &bytes)
{
    answerAndCheck([&](const ReadOptions &options) { return examine({{}, bytes}, options); });
}

} // namespace countersign::fuzz
