#include "tests/support/intake/Outcomes.h"

#include "core/base/Files.h"
#include "core/base/Json.h"

namespace countersign::test {
namespace {

const QDate today(2025, 4, 18);

QString textOf(const Payment &payment)
{
    QStringList parts{payment.vendor, payment.amount.toDecimal()};
    if (payment.date != today)
        parts.prepend(isoDate(payment.date));
    if (payment.amount.currency != Currency())
        parts << payment.amount.currency.code();
    if (!payment.reference.isEmpty())
        parts << u'#' + payment.reference;
    if (payment.invoiceDate.isValid())
        parts << u'@' + isoDate(payment.invoiceDate);
    if (!payment.account.isEmpty())
        parts << u'=' + payment.account.text();
    if (!payment.memo.isEmpty())
        parts << u'(' + payment.memo + u')';
    return parts.join(u' ');
}

} // namespace

intake::ReadOptions readOptions(const char *answers)
{
    return {.date = today, .answers = intake::answersFromJson(Json::parse(answers))};
}

QByteArray intakeFixture(const char *name)
{
    return readFile(projectPath("tests/fixtures/intake/"_L1 + QLatin1String(name)), 1 << 20).value();
}

QString outcomeOf(const Result<intake::Preview> &preview)
{
    if (!preview)
        return nameOf(preview.error().code);
    if (preview->question)
        return u'?' + preview->question->option();
    QStringList parts;
    for (const Payment &payment : preview->reading->payments)
        parts << textOf(payment);
    for (const UnreadableRow &row : preview->reading->unreadable)
        parts << u"!%1 %2"_s.arg(row.line).arg(row.column).trimmed();
    for (const intake::SkippedRow &row : preview->reading->skipped)
        parts << u"-%1 %2"_s.arg(row.line).arg(row.why);
    parts << QStringList(preview->reading->warnings.size(), u"warning"_s);
    return parts.join("; "_L1);
}

QString outcomeOf(const QByteArray &bytes, const intake::ReadOptions &options)
{
    return outcomeOf(intake::preview({{}, bytes}, options));
}

void addCase(const char *name, const QByteArray &bytes, const char *outcome, const char *answers)
{
    static QByteArray function;
    if (std::exchange(function, QTest::currentTestFunction()) != QTest::currentTestFunction()) {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("outcome");
        QTest::addColumn<QByteArray>("answers");
    }
    QTest::newRow(name) << bytes << QString::fromUtf8(outcome) << QByteArray(answers);
}

void checkCase()
{
    QFETCH(QByteArray, bytes);
    QFETCH(QString, outcome);
    QFETCH(QByteArray, answers);
    QCOMPARE(outcomeOf(bytes, readOptions(answers.constData())), outcome);
}

} // namespace countersign::test
