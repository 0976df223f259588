#include "core/checks/duplicates/Outcome.h"
#include "core/checks/duplicates/Score.h"
#include "core/checks/duplicates/Weights.h"
#include "tests/support/company/Company.h"
#include "tests/support/pairs/Pairs.h"

#include <QRandomGenerator>

using namespace countersign;
using namespace countersign::checks;
using namespace countersign::test;
using enum Feature;

namespace {

std::vector<Pair> pairsIn(const QString &history, const QString &run)
{
    return pairsOf(csv(history.split(u';')).source, csv(run.split(u';')).source);
}

QSet<PaymentId> originalsOf(const QString &history, const QString &line)
{
    QSet<PaymentId> originals;
    for (const Pair &pair : pairsIn(history, line))
        originals << pair.original;
    return originals;
}

Features withRandomHabits(Features pair, QRandomGenerator &dice)
{
    for (const Weight &weight : weights)
        pair.add(weight.feature, weight.origin == Weight::Habit && dice.bounded(3) == 0);
    return pair;
}

} // namespace

class TestDuplicateStages : public QObject
{
    Q_OBJECT

private slots:
    void candidatesShareAnAmountOrANumber()
    {
        const QString history = u"2026-03-02,Fen,417.35,F-20511,2026-02-20;2026-03-09,Fen,88.10,F-31877;"
                                "2026-03-16,Fen,12,K-90862;2026-03-16,Oak,417.35,OK-55102,2026-01-05;"
                                "2026-03-16,Elm,61.20,E-77140"_s;
        QCOMPARE(originalsOf(history, u"2026-05-04,Fen,417.35,PO 6,2026-04-28"_s), QSet<PaymentId>{1});
        QCOMPARE(originalsOf(history, u"2026-05-04,Fen,81.80,F-31877"_s), QSet<PaymentId>{2});
        QCOMPARE(originalsOf(history, u"2026-05-04,Fen,13,INV90862"_s), QSet<PaymentId>{3});
        QCOMPARE(originalsOf(history, u"2026-05-04,Pine,61.20,E-77140"_s), QSet<PaymentId>{5});
        QCOMPARE(originalsOf(history, u"2026-05-04,Fen,5,F-64020"_s), QSet<PaymentId>());
    }

    void aCreditedPaymentIsNoCandidate()
    {
        QCOMPARE(originalsOf(u"2026-03-02,Fen,417.35,F-20511;2026-03-09,Fen,-417.35,F-20511"_s,
                             u"2026-05-04,Fen,417.35,F-20511"_s),
                 QSet<PaymentId>());
    }

    void features_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("feature");
        const auto row = [](const char *line, Feature feature) {
            QTest::newRow(line) << line << int(feature);
        };
        row("Marsh Electrical,2417.35,ME 40718", RekeyedReference);
        row("Marsh Electrical,2417.35,ME-4O7I8", LookAlikeReference);
        row("Marsh Electrical,2417.35,ME-47018", TransposedReference);
        row("Marsh Electrical,2417.35,ME-40718R", ExtendedReference);
        row("Marsh Electrical,2417.35,ME-4718", CharacterDropped);
        row("Marsh Electrical,2417.35,ME-40719", NextInSeries);
        row("Marsh Electrical,2417.35,ME-41718,2026-04-02", CountsOn);
        row("Marsh Electrical,2417.35,020326,2026-03-02", DateAsReference);
        row("Marsh Electrical,2417.35,PO 9931,2026-03-03", KeyedApart);
        row("Marsh Electrical,2417.35,,,Invoice ME-40718", SameInvoiceNamed);
        row("Marsh Electrical,3000,\"ME-40718, ME-52290\"", SharedItem);
        row("Marsh Electrical,2471.35,ME-40718", MistypedAmount);
        row("Marsh Electrical,2900.82,ME-40718", TaxOrDiscount);
        row("Marsh Electrical,2417.35,ME-40718,,Switchgear", SameMemo);
        row("Marsh Electrical,2417.35,ME-40718,,,DE44500105175407324931", OtherAccount);
        row("Electrical Marsh Supplies,2417.35,ME-40718", SimilarName);
        row("Oak,2417.35,ME-40718", OtherName);
        row("Oak,2417.35,ME-40718,,,GB82WEST12345698765432", SameAccountOrNumber);
    }

    void features()
    {
        QFETCH(QString, line);
        QFETCH(int, feature);
        const QString original =
            u"2026-03-10,Marsh Electrical,2417.35,ME-40718,2026-03-02,Switchgear,GB82WEST12345698765432"_s;
        const auto has = [&](const Pair &pair) { return pair.features.has(Feature(feature)); };
        // A comma within quotes is no column, so the row is padded here.
        const QString run = u"date,vendor,amount,reference,invoice_date,memo,account\n2026-05-04,"_s + line;
        QVERIFY(std::ranges::any_of(pairsOf(csv({original}).source, intake::Source::fromText({}, run)), has));
    }

    void whatIsUsualIsAFeature()
    {
        const QString rooms = u"2026-01-05,Inn,77,R-1905;2026-02-09,Inn,77,R-4471;2026-02-23,Inn,77,R-6230;"
                              "2026-03-16,Inn,77,R-8816"_s;
        const std::vector<Pair> pairs = pairsIn(rooms, u"2026-05-04,Inn,77,R-9702"_s);
        QCOMPARE(pairs.size(), 4U);
        QVERIFY(
            std::ranges::all_of(pairs, [](const Pair &one) { return one.features.has(AmountSeenOften); }));
    }

    void theScoreIsTheSumOfTheTable()
    {
        QCOMPARE(scoreOf(Features()), startingPoints);
        QCOMPARE(scoreOf({SameReference, NextInstalment}),
                 startingPoints + pointsOf(SameReference) + pointsOf(NextInstalment));
        QCOMPARE_GT(pointsOf(TransposedReference), pointsOf(ReferenceOfOneSeries));
        QCOMPARE_GT(pointsOf(VeryOddSum), pointsOf(RoundSum));
        QCOMPARE_GT(likelihoodOf(50), likelihoodOf(10));
        QCOMPARE_LT(likelihoodOf(1000), 100);
    }

    void noHabitLowersTheFloor()
    {
        QRandomGenerator dice(7);
        for (int round = 0; round < 500; ++round) {
            for (const Features &repeat :
                 {Features{SameReference, SameAmount, SameInvoiceDate}, Features{SameRow, OtherAmount},
                  Features{EqualInEveryField, BarePlaceholder, NextInstalment}, Features{MonthTotal}})
                QCOMPARE_GE(outcomeOf(withRandomHabits(repeat, dice)), Repeat::Possible);
        }
    }

    void anyInnocentReadingRulesOutARejection()
    {
        const Features certain{SameReference, SameAmount, SameInvoiceDate};
        QCOMPARE(outcomeOf(certain), Repeat::Certain);
        for (const Feature doubt :
             {RowsDiffer, ItemisedInvoice, EqualLinesBefore, PlaceholderName, OtherName}) {
            Features pair = certain;
            pair.add(doubt);
            QCOMPARE(outcomeOf(pair), Repeat::Possible);
        }
    }

    void theExplanationStartsWithWhatWeighsMost()
    {
        Company company;
        company.load({u"2026-03-10,Marsh,2417.35,ME-40718,2026-03-02"_s});
        const Finding finding =
            company.review({u"2026-05-04,Marsh,2417.35,ME-47018,2026-03-02"_s}).payments[0].findings[0];
        QCOMPARE(
            finding.message.text(),
            u"May repeat the payment to Marsh for $2,417.35 on 2026-03-10: two characters of the reference "
            "are swapped; the invoice date is the same; the amount would hardly come twice by chance"_s);
        QCOMPARE(finding.related, QList<PaymentId>{1});
        QCOMPARE(finding.differing, (QStringList{u"date"_s, u"reference"_s}));
    }
};

QTEST_GUILESS_MAIN(TestDuplicateStages)
#include "TestDuplicateStages.moc"
