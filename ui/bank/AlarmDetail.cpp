#include "ui/bank/AlarmDetail.h"

#include "core/review/reconciliation/Alarms.h"
#include "ui/bank/RecoveryDialogs.h"
#include "ui/payment/Columns.h"
#include "ui/payment/Comparison.h"
#include "ui/payment/PaymentDialogs.h"
#include "ui/widgets/Dialog.h"

namespace countersign::ui {

namespace {

QString adviceOn(Alarm::Kind kind)
{
    switch (kind) {
    case Alarm::OtherAccount:
        return Tr::tr("Ring your bank now, and ask it to recall the transfer. Then find out who could change "
                      "the file after its release.");
    case Alarm::OtherAmount:
        return Tr::tr("Compare the release file with what the bank received, and ask the bank to recall what "
                      "was too much.");
    case Alarm::PaidTwice:
        return Tr::tr("Find out whether the file was sent twice, and ask the vendor for the money.");
    case Alarm::PaidWithoutApproval:
    case Alarm::NeverReviewed:
        return Tr::tr("Find out who ordered it at the bank. If nobody knows of it, have it recalled now.");
    case Alarm::NotBooked:
        return Tr::tr("Check that the file reached the bank, and that no statement is missing here. The "
                      "alarm closes by itself once one shows the payment.");
    case Alarm::EntryToMatch:
    case Alarm::ReturnToMatch:
        break;
    }
    return Tr::tr(
        "Choose the payment that it is. If it is none of them, close this with what you have found out.");
}

void askToMatch(ScreenContext &context, const Alarm &alarm, const QList<PaymentRecord> &lines)
{
    askReason(
        context.window(), Tr::tr("Match to %1").arg(subjectOf(lines)),
        alarm.kind == Alarm::ReturnToMatch
            ? Tr::tr("It will count as returned, so paying it again will be no duplicate.")
            : Tr::tr("It will count as booked."),
        Tr::tr("Match"),
        [&context, id = alarm.id, ids = idsOf(lines)](const QString &reason) {
            return review::matchAlarm(context.workspace(), id, ids, reason);
        },
        [&context, id = alarm.id](const Proposed &proposed) {
            context.banners().post(noticeOf(proposed, Tr::tr("Alarm %1 is closed.").arg(id)));
        });
}

void askToClose(ScreenContext &context, const Alarm &alarm)
{
    askReason(
        context.window(), Tr::tr("Close alarm %1").arg(alarm.id), alarm.message.translated(),
        Tr::tr("Close the alarm"),
        [&context, id = alarm.id](const QString &reason) {
            return review::closeAlarm(context.workspace(), id, reason);
        },
        [&context](const Alarm &closed) {
            context.banners().post({Tone::Good, Tr::tr("Alarm %1 is closed.").arg(closed.id)});
        });
}

QWidget *candidatesOf(ScreenContext &context, const Alarm &alarm, const QList<PaymentRecord> &lines,
                      QBoxLayout &actions)
{
    auto *table =
        new Table<PaymentRecord>("candidates", {columns::date(), columns::vendor(10), columns::amount(),
                                                columns::reference(), columns::status()});
    table->setAccessibleName(Tr::tr("Payments that it may be"));
    table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    table->setRows(lines);
    table->setFixedHeight(int(qMin(lines.size(), 5) + 1) * em() * 9 / 4);
    QPushButton *match = button(Tr::tr("Match…"), table,
                                [&context, alarm, table] { askToMatch(context, alarm, table->selection()); });
    enableWithSelection(match, table);
    actions.addWidget(match);
    return widgetOf(column({label(table->accessibleName(), Type::Strong), table}));
}

} // namespace

Chip chipOf(const Alarm &alarm)
{
    if (alarm.closure)
        return {titleOf(alarm.kind), Tone::Neutral, u"check-circle"_s};
    return {titleOf(alarm.kind),
            alarm.isQuestion() || alarm.kind == Alarm::NotBooked ? Tone::Warning : Tone::Bad};
}

QList<PaymentId> paymentsOf(const Alarm &alarm)
{
    QList<PaymentId> ids = QList{alarm.entry, alarm.payment} + alarm.candidates;
    ids.removeAll(0);
    return ids;
}

QWidget *alarmDetail(ScreenContext &context, const Alarm &alarm, const QList<PaymentRecord> &records)
{
    QList<PaymentRecord> rest = records;
    const PaymentRecord entry = alarm.entry != 0 ? rest.takeFirst() : PaymentRecord();
    const PaymentRecord line = alarm.payment != 0 ? rest.takeFirst() : PaymentRecord();
    QBoxLayout *content = column(
        {row({{paragraph(titleOf(alarm.kind), Type::Title), 1}, label(textOf(alarm.amount), Type::Title)}),
         named(paragraph(alarm.message.translated() + u'.'), "alarm")},
        space::m);
    if (const auto &closure = alarm.closure)
        content->addWidget(
            mutedParagraph(Tr::tr("Closed by %1 on %2: %3")
                               .arg(closure->by, textOf(closure->time), closure->why.translated())));
    else
        content->addWidget(tintedFrame(chipOf(alarm).tone,
                                       padded(row({paragraph(adviceOn(alarm.kind))}), space::m, space::s)));
    if (entry.id != 0 || line.id != 0)
        content->addWidget(frame(
            "card",
            padded(column({entry.id != 0 && line.id != 0 ? comparisonOf(entry, Tr::tr("What the bank did"),
                                                                        line, Tr::tr("What was reviewed"))
                                                         : factsOf((entry.id != 0 ? entry : line).payment)}),
                   space::l, space::m)));
    QBoxLayout *actions = row({});
    if (!alarm.closure && !rest.isEmpty())
        content->addWidget(candidatesOf(context, alarm, rest, *actions));
    content->addStretch(1);
    QWidget *detail = widgetOf(column(
        {{scrolling(widgetOf(padded(content, space::l, space::m))), 1}, padded(actions, space::l, space::s)},
        0));
    if (line.id != 0)
        actions->addWidget(linkButton(Tr::tr("Show the payment"), detail,
                                      [&context, line] { showPayment(context, context.window(), line); }));
    actions->addStretch(1);
    if (alarm.kind == Alarm::PaidTwice)
        actions->addWidget(button(Tr::tr("Recover…"), detail,
                                  [&context, entry] { askToRecover(context, entry, RecoveryCase::Open); }));
    if (!alarm.closure)
        actions->addWidget(
            button(Tr::tr("Close the alarm…"), detail, [&context, alarm] { askToClose(context, alarm); }));
    return detail;
}

} // namespace countersign::ui
