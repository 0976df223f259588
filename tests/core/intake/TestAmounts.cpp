#include "core/intake/values/Amounts.h"
#include "core/intake/values/Characters.h"
#include "tests/support/intake/Outcomes.h"

#include <QRandomGenerator>

using namespace countersign;
using namespace countersign::intake;
using namespace countersign::test;

namespace {

QString readAs(const QString &text, QChar mark, Currency currency = {})
{
    const std::optional<WrittenAmount> amount = parseAmount(Plain(text).view());
    if (!amount)
        return {};
    currency = amount->sign ? amount->sign->meaning(currency).value_or(currency) : currency;
    const auto money = toMoney(*amount, mark, currency);
    return money ? money->toProse() : QString();
}

template <typename T>
T pick(QRandomGenerator &random, const QList<T> &choices)
{
    return choices[random.bounded(int(choices.size()))];
}

struct Style {
    QChar mark;
    QString separator;
    bool lakhs = false;
    QString unit;
    QString credit;

    static Style any(QRandomGenerator &random)
    {
        Style style{pick<QChar>(random, {u'.', u','})};
        style.separator = pick<QString>(random, {u""_s, style.mark == u'.' ? u","_s : u"."_s, u" "_s,
                                                 u"\u00A0"_s, u"\u202F"_s, u"'"_s, u"’"_s});
        style.lakhs = style.separator == u',' && random.bounded(3) == 0;
        style.unit = pick<QString>(random, {u"N"_s, u"U N"_s, u"N U"_s, u"UN"_s, u"NU"_s});
        style.credit = pick<QString>(random, {u"-N"_s, u"−N"_s, u"(N)"_s, u"N-"_s, u"N CR"_s});
        return style;
    }

    QString write(const Money &money) const
    {
        const QStringList parts = Money{qAbs(money.minorUnits), money.currency}.toDecimal().split(u'.');
        QString digits = parts.first();
        for (qsizetype i = digits.size() - 3; i > 0; i -= lakhs ? 2 : 3)
            digits.insert(i, separator);
        if (parts.size() > 1)
            digits += mark + parts.last();
        const QString code = money.currency.code();
        const QString text =
            QString(unit).replace(u'N', digits).replace(u'U', code == "EUR"_L1 ? u"€"_s : code);
        return money.minorUnits < 0 ? QString(credit).replace(u'N', text) : text;
    }
};

Money anyMoney(QRandomGenerator &random, Currency currency)
{
    const qint64 bound = Money::maxMinorUnits >> random.bounded(48);
    return {random.bounded(-bound, bound), currency};
}

Currency anyCurrency(QRandomGenerator &random)
{
    return *Currency::fromCode(pick<QString>(random, {u"EUR"_s, u"USD"_s, u"JPY"_s, u"KWD"_s}));
}

} // namespace

class TestAmounts : public QObject
{
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<char>("mark");
        QTest::addColumn<QString>("prose");
        const auto row = [](const char *text, char mark, const char *prose) {
            QTest::addRow("%s with %c", text, mark) << text << mark << prose;
        };
        row("2.417,35", ',', "$2,417.35");
        row("2.417,35", '.', "");
        row("4.000", ',', "$4,000.00");
        row("4.000", '.', "$4.00");
        row("245.5 €", '.', "€245.50");
        row("12,34,567.89", '.', "$1,234,567.89");
        row("CHF 1'200.–", '.', "CHF 1,200.00");
        row("12,-- €", ',', "€12.00");
        row("Fr.50", '.', "CHF 50.00");
        row(".50", '.', "$0.50");
        row("-£34,910.67", '.', "-£34,910.67");
        row("$(350.00)", '.', "-$350.00");
        row("$500 CAD", '.', "CAD 500.00");
        row("５００", '.', "$500.00");
        row("1.5005E+03", ',', "$1,500.50");
        row("0.30000000000000004", '.', "$0.30");
        row("1234.5599999999999", '.', "$1,234.56");
        row("£ -", '.', "£0.00");
        for (const char *text :
             {"", "NaN", "about 5", "5k", "1,23.00", "1,2345.00", "0,500.00", "1.2.3", "--5", "(-5)", "(5",
              "5-6", "12.345", "1.23457E+11", "4.72E+21", "10000000000000", "€5 USD", "5%", "1 23"})
            row(text, '.', "");
    }

    void reads()
    {
        QFETCH(QString, text);
        QFETCH(char, mark);
        QTEST(readAs(text, QLatin1Char(mark)), "prose");
    }

    void aSignMeansTheExpectedCurrencyIfItCan()
    {
        QCOMPARE(readAs(u"$5"_s, u'.', *Currency::fromCode(u"CAD")), u"CAD 5.00"_s);
        QCOMPARE(readAs(u"$5"_s, u'.', *Currency::fromCode(u"EUR")), u"$5.00"_s);
        QCOMPARE(CurrencySign::named(u"kr.")->meaning({}), std::nullopt);
    }

    void anyAmountInAnyStyleReadsBack()
    {
        QRandomGenerator random(4);
        for (int i = 0; i < 20'000; ++i) {
            const Money money = anyMoney(random, anyCurrency(random));
            const Style style = Style::any(random);
            const QString text = style.write(money);
            QVERIFY2(readAs(text, style.mark, money.currency) == money.toProse(), qPrintable(text));
        }
    }

    void aColumnIsReadExactlyOrAskedAbout()
    {
        QRandomGenerator random(5);
        int questions = 0;
        for (int file = 0; file < 500; ++file) {
            const Style style = Style::any(random);
            ReadOptions options = readOptions(R"({"outgoing": "positive"})");
            options.currency = anyCurrency(random);
            QList<Money> amounts(1 + random.bounded(4));
            QString text = u"vendor;amount\n"_s;
            for (Money &amount : amounts)
                text += "Acme;"_L1 + style.write(amount = anyMoney(random, options.currency)) + u'\n';
            const Source source = Source::fromText({}, text);
            if (preview(source, options)->question) {
                ++questions;
                options.answers.decimalMark = style.mark;
            }
            const Result<Reading> reading = read(source, options);
            VERIFY_OK(reading);
            QVERIFY2(std::ranges::equal(reading->payments, amounts, {}, &Payment::amount), qPrintable(text));
        }
        QVERIFY(questions > 0 && questions < 50);
    }
};

QTEST_GUILESS_MAIN(TestAmounts)
#include "TestAmounts.moc"
