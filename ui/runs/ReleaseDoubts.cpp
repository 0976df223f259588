#include "ui/runs/ReleaseDoubts.h"

#include "core/payments/Wording.h"
#include "ui/payment/Columns.h"
#include "ui/widgets/Wording.h"

#include <QLabel>

namespace countersign::ui {

namespace {

constexpr int mostDoubtsInSight = 5;

QString graveTitlesOf(const PaymentRecord &record)
{
    QList<Finding> grave = record.findings;
    grave.removeIf([](const Finding &finding) { return !hasTrait(finding.kind, Grave); });
    return titlesOfStops(grave);
}

QWidget *tableOfDoubts(const QList<PaymentRecord> &records)
{
    const columns::OfRecord findings{{Tr::tr("In spite of"), 11},
                                     [](const PaymentRecord &r) { return Cell{graveTitlesOf(r)}; }};
    auto *table = new Table<PaymentRecord>("inSpiteOf",
                                           {columns::vendor(11),
                                            columns::amount(),
                                            columns::currency(),
                                            findings,
                                            columns::decidedBy(),
                                            {{columns::reason().heading.title, 10}, columns::reason().cell}});
    table->setRows(records);
    table->setFixedHeight((2 * qMin(int(records.size()), mostDoubtsInSight) + 3) * em());
    return table;
}

} // namespace

void addReleaseDoubts(Dialog &dialog, const QList<PaymentRecord> &leaving)
{

    QList<PaymentRecord> doubted = leaving;
    doubted.removeIf([](const PaymentRecord &record) { return graveTitlesOf(record).isEmpty(); });
    if (!doubted.isEmpty()) {
        dialog.add(paragraph(Tr::tr("Approved in spite of a finding: %1").arg(textOf(tallyOf(doubted))),
                             Type::Strong));
        dialog.add(tableOfDoubts(doubted));
        dialog.resizeTo(56, 0);
    }
    QStringList notRun;
    for (const Lack lack : {Lack::SanctionsList, Lack::History, Lack::Account, Lack::Invoice}) {
        const auto lacksIt = [lack](const PaymentRecord &record) { return record.lacks.testFlag(lack); };
        if (const int count = int(std::ranges::count_if(leaving, lacksIt)); count > 0)
            notRun << dotted(
                {sentenceOfChecksNotRun(lack).translated(), Tr::tr("%Ln payment(s)", nullptr, count)});
    }
    if (!notRun.isEmpty())
        dialog.add(tintedFrame(Tone::Warning, padded(column({named(paragraph(notRun.join(u'\n')), "notRun")}),
                                                     space::m, space::s)));
}

} // namespace countersign::ui
