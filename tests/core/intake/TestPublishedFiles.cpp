#include "core/base/Files.h"
#include "core/payments/Batch.h"
#include "tests/support/intake/Outcomes.h"

using namespace countersign;
using namespace countersign::intake;
using namespace countersign::test;

namespace {

using Entry = QMap<QString, QString>;

QList<Entry> catalogue(const QString &name = u"files.tsv"_s)
{
    const QByteArray bytes = readFile(sharedDataPath(name), 1 << 20).value_or(QByteArray());
    const QStringList lines = QString::fromUtf8(bytes).split(u'\n', Qt::SkipEmptyParts);
    const QStringList names = lines.value(0).split(u'\t');
    QList<Entry> entries;
    for (const QString &line : lines.mid(1)) {
        Entry &entry = entries.emplace_back();
        for (qsizetype i = 0; i < names.size(); ++i)
            entry[names[i]] = line.section(u'\t', i, i);
    }
    return entries;
}

Answers answersIn(const QString &commandLine)
{
    Answers answers;
    const QStringList words = commandLine.split(u' ');
    for (qsizetype i = 0; i + 1 < words.size(); i += 2) {
        const QString &value = words[i + 1];
        if (words[i] == "--column"_L1)
            answers.columns.insert(*fieldNamed(value.section(u'=', 0, 0)), value.section(u'=', 1));
        else if (words[i] == "--date-order"_L1)
            answers.dateOrder = dateOrderNamed(value);
        else if (words[i] == "--outgoing"_L1)
            answers.outgoing = signNamed(value);
        else if (words[i] == "--decimal"_L1)
            answers.decimalMark = value.front();
    }
    return answers;
}

Result<Reading> readEntry(const Entry &entry, bool answered)
{
    CS_LET(source, loadSource(sharedDataPath("files/"_L1 + entry[u"file"_s])));
    return read(source, {.currency = *Currency::fromCode(entry[u"currency"_s]),
                         .answers = answered ? answersIn(entry[u"answers"_s]) : Answers()});
}

bool asks(const Result<Reading> &reading)
{
    return !reading && reading.error().code == ErrorCode::Ambiguous;
}

void compare(const Reading &reading, const Entry &entry)
{
    QList<Payment> outgoing = reading.payments;
    outgoing.removeIf([](const Payment &payment) { return payment.amount.minorUnits <= 0; });
    qint64 hundredths = 0;
    for (const Payment &payment : outgoing)
        hundredths += payment.amount.minorUnits * 100 / payment.amount.currency.scale();
    const qsizetype missing =
        entry[u"outgoing_rows"_s].isEmpty() ? 0 : entry[u"outgoing_rows"_s].toInt() - outgoing.size();
    QVERIFY(reading.unreadable.size() <= entry[u"most_listed"_s].toInt());
    QVERIFY(missing >= 0 && missing <= reading.unreadable.size());
    if (missing == 0)
        QCOMPARE(Money{hundredths}.toDecimal(), entry[u"outgoing_sum"_s]);
    if (!entry[u"first_vendor"_s].isEmpty())
        QCOMPARE(outgoing.first().vendor.simplified(), entry[u"first_vendor"_s]);
    QCOMPARE(isoDate(outgoing.first().date), entry[u"first_date"_s]);
}

/// "EUR 2 25.00", or "none".
QString figuresOf(const Reading &reading, int sign)
{
    Tally tally;
    for (const Payment &payment : reading.payments) {
        if (payment.amount.minorUnits * sign > 0)
            tally.add({payment.amount.minorUnits * sign, payment.amount.currency});
    }
    const Sum sum = tally.totals.sums().value(0);
    return tally.count == 0
               ? u"none"_s
               : u"%1 %2 %3"_s.arg(sum.currency.code(), QString::number(tally.count), sum.toDecimal());
}

} // namespace

class TestPublishedFiles : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { SKIP_WITHOUT_SHARED_DATA(); }

    void comesOutAsCatalogued_data()
    {
        QTest::addColumn<Entry>("entry");
        for (const Entry &entry : catalogue())
            QTest::newRow(qPrintable(entry[u"file"_s])) << entry;
    }

    void comesOutAsCatalogued()
    {
        QFETCH(Entry, entry);
        for (const bool answered : {false, true}) {
            const Result<Reading> reading = readEntry(entry, answered);
            if (entry[u"expect"_s] == "refuse"_L1) {
                QVERIFY(!reading && reading.error().code == ErrorCode::ControlTotals);
            } else if (answered || !asks(reading)) {
                VERIFY_OK(reading);
                compare(*reading, entry);
            }
        }
    }

    void eachFormatComesOutAsCatalogued_data()
    {
        QTest::addColumn<Entry>("entry");
        for (const Entry &entry : catalogue(u"formats.tsv"_s))
            QTest::newRow(qPrintable(entry[u"file"_s])) << entry;
    }

    void eachFormatComesOutAsCatalogued()
    {
        QFETCH(const Entry, entry);
        const Result<Reading> reading =
            read(*loadSource(sharedDataPath("formats/"_L1 + entry[u"file"_s])), {});
        if (entry[u"expect"_s] == u"refuse" || entry[u"expect"_s] == u"read-or-name") {
            QVERIFY(!reading && (reading.error().code == ErrorCode::ControlTotals ||
                                 reading.error().message.contains(entry[u"format"_s])));
            return;
        }
        VERIFY_OK(reading);
        QVERIFY(reading->unreadable.isEmpty());
        const auto first = std::ranges::find_if(reading->payments,
                                                [](const Payment &one) { return one.amount.minorUnits > 0; });
        const Payment outgoing = first == reading->payments.end() ? Payment() : *first;
        const Entry found{{u"outgoing"_s, figuresOf(*reading, 1)},
                          {u"incoming"_s, figuresOf(*reading, -1)},
                          {u"first_vendor"_s, outgoing.vendor},
                          {u"first_date"_s, isoDate(outgoing.date)}};
        for (const auto &[name, value] : found.asKeyValueRange())
            QCOMPARE(value, entry[name].isEmpty() ? value : entry[name]);
        const QStringList statuses = entry[u"statuses"_s].split(u"; "_s, Qt::SkipEmptyParts);
        QCOMPARE(reading->statuses.size(), statuses.size());
        for (qsizetype place = 0; place < statuses.size(); ++place) {
            const BankStatus &status = reading->statuses[place];
            const QStringList words = statuses[place].split(u' ');
            QVERIFY(status.id == words[0] && words[1].contains(nameOf(status.kind)) &&
                    status.reason == words.value(2, status.reason));
        }
    }

    void mostNeedNoQuestion()
    {
        const QList<Entry> entries = catalogue();
        const auto questions =
            std::ranges::count_if(entries, [](const Entry &entry) { return asks(readEntry(entry, false)); });
        QVERIFY(!entries.isEmpty() && questions * 20 <= entries.size());
    }
};

QTEST_GUILESS_MAIN(TestPublishedFiles)
#include "TestPublishedFiles.moc"
