#include "ui/payment/PaymentDialogs.h"

#include "core/review/policy/PolicyExceptions.h"
#include "core/review/policy/Sanctions.h"
#include "ui/payment/Columns.h"
#include "ui/payment/GraveFindings.h"
#include "ui/payment/Outline.h"
#include "ui/payment/PaymentActions.h"
#include "ui/payment/PaymentView.h"
#include "ui/widgets/Dialog.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace countersign::ui {
namespace {

void reportDecided(ScreenContext &context, const QList<PaymentRecord> &records, Status wanted)
{
    QStringList stillHeld;
    for (const PaymentRecord &record : records) {
        if (record.status != wanted)
            stillHeld << dotted({record.payment.vendor, reasonOf(record)});
    }
    if (stillHeld.isEmpty()) {
        context.banners().post({Tone::Good, Tr::tr("%1: %2.").arg(textOf(wanted), subjectOf(records))});
        return;
    }
    context.banners().post({Tone::Warning,
                            Tr::tr("The checks ran again and held %Ln payment(s). Decide in Review.", nullptr,
                                   int(stillHeld.size())),
                            stillHeld});
}

QPlainTextEdit *readOnlyText(const QString &name)
{
    auto *text = new QPlainTextEdit;
    text->setReadOnly(true);
    text->setAccessibleName(name);
    return text;
}

} // namespace

review::Decision decisionOn(const QList<PaymentRecord> &records, Status status, const QString &reason,
                            const RejectionFields::Entry &rejection)
{
    review::Decision decision{
        .status = status, .reason = reason, .message = rejection.message, .cause = rejection.cause};
    for (const PaymentRecord &record : records) {
        decision.payments << record.id;
        decision.seen.insert(record.id, record.verdict);
        decision.overrule = decision.overrule || record.status != Status::Held;
    }
    return decision;
}

QString subjectOf(const QList<PaymentRecord> &records)
{
    if (records.size() != 1)
        return textOf(tallyOf(records));
    return dotted({records.first().payment.vendor, textOf(records.first().payment.amount)});
}

void askToDecide(ScreenContext &context, QWidget *parent, const QList<PaymentRecord> &records, Status status)
{
    const QString verb = status == Status::Approved   ? Tr::tr("Approve")
                         : status == Status::Rejected ? Tr::tr("Reject")
                                                      : Tr::tr("Undo decision");
    QStringList text{subjectOf(records)};
    if (records.size() == 1)
        text << Tr::tr("%1: %2").arg(textOf(records.first().status), reasonOf(records.first()));
    else if (const QString grave = graveFindingsIn(records); status == Status::Approved && !grave.isEmpty())
        text << grave;
    if (status == Status::Held)
        text << Tr::tr("This goes back to Review as held. The earlier decision stays in the record.");
    else if (decisionOn(records, status, {}).overrule)
        text << Tr::tr("This overrules the earlier verdict, which stays in the record.");
    auto *dialog = new Dialog(verb, parent);
    dialog->addText(text.join("\n\n"_L1));
    dialog->addReasonField();
    RejectionFields *rejection = status == Status::Rejected ? new RejectionFields : nullptr;
    if (rejection) {
        rejection->setPayments(records);
        dialog->add(rejection);
    }
    dialog->addPrimaryButton(verb, [=, &context] {
        dialog->closeAfter(
            review::decide(context.workspace(),
                           decisionOn(records, status, dialog->reason(),
                                      rejection ? rejection->entry() : RejectionFields::Entry())),
            [&context, status](const QList<PaymentRecord> &decided) {
                reportDecided(context, decided, status);
            });
    });
    dialog->open();
}

QList<PaymentRecord> changeableTo(Status status, QList<PaymentRecord> records)
{
    records.removeIf([status](const PaymentRecord &record) {
        return record.batch == 0 || record.isLocked() || record.status == status;
    });
    return records;
}

void holdPayments(ScreenContext &context, const QList<PaymentRecord> &records)
{
    const QList<PaymentRecord> decided = changeableTo(Status::Held, records);
    if (decided.isEmpty() && std::ranges::any_of(records, [](const PaymentRecord &one) {
            return one.batch == 0 || one.isLocked();
        }))
        context.banners().post(
            {Tone::Warning, Tr::tr("A payment that has left, or was taken back, cannot be held.")});
    if (decided.isEmpty())
        return;
    context.run(
        Tr::tr("Holding"),
        [&] {
            return review::decide(context.workspace(),
                                  decisionOn(decided, Status::Held, Tr::tr("For a closer look")));
        },
        [&context](const QList<PaymentRecord> &held) { reportDecided(context, held, Status::Held); });
}

void askToMarkReturned(ScreenContext &context, QWidget *parent, const PaymentRecord &record)
{
    askReason(
        parent, Tr::tr("Returned by the bank"),
        Tr::tr("%1\n\nOnce it is marked as returned, paying it again is no duplicate.")
            .arg(subjectOf({record})),
        Tr::tr("Mark as returned"),
        [&context, id = record.id](const QString &reason) {
            return review::markReturned(context.workspace(), id, reason);
        },
        [&context, subject = subjectOf({record})](const Proposed &proposed) {
            context.banners().post(noticeOf(proposed, Tr::tr("Marked as returned: %1.").arg(subject)));
        });
}

void askToClearHit(ScreenContext &context, QWidget *parent, const PaymentRecord &record)
{
    QStringList text;
    for (const Finding &finding : record.findings) {
        if (finding.kind == FindingKind::Sanctions)
            text << finding.message.translated();
    }
    text << Tr::tr(
        "Later payments to this party pass until the entry changes. This one still needs your decision.");
    askReason(
        parent, Tr::tr("Not the listed party"), text.join("\n\n"_L1), Tr::tr("Remember it as false"),
        [&context, id = record.id](const QString &reason) {
            return review::clearHits(context.workspace(), id, reason);
        },
        [&context](const Proposed &proposed) {
            context.banners().post(
                noticeOf(proposed, Tr::tr("The match is remembered as false. That decides no payment.")));
        });
}

void askToExpect(ScreenContext &context, QWidget *parent, const PaymentRecord &record, FindingKind kind)
{
    auto *dialog = new Dialog(Tr::tr("This is expected"), parent);
    dialog->addText(scopeOf({.kind = kind, .example = record.payment}));
    dialog->add(
        mutedParagraph(Tr::tr("Later payments like this get a note in place of the finding. This one "
                              "still needs your decision. You can revoke the exception in Settings.")));
    auto *days = named(new QSpinBox, "days");
    days->setRange(1, review::ExceptionRequest::mostDays);
    days->setValue(review::ExceptionRequest().days);
    QFormLayout *fields = form();
    fields->addRow(Tr::tr("&Days until it expires"), days);
    dialog->add(fields);
    dialog->addReasonField();
    dialog->addPrimaryButton(Tr::tr("Make the exception"), [&context, dialog, days, id = record.id,
                                                            example = record.payment, kind] {
        const PolicyException made{0, kind, example, context.workspace().now().date().addDays(days->value())};
        dialog->closeAfter(
            review::expectFinding(context.workspace(), {id, kind, dialog->reason(), days->value()}),
            [&context, made](const Proposed &proposed) {
                if (proposed)
                    return context.banners().post(noticeOfProposing(*proposed));
                context.banners().post({Tone::Good,
                                        Tr::tr("The exception holds until %1.").arg(textOf(made.expires)),
                                        {scopeOf(made)}});
            });
    });
    dialog->open();
}

void showPayment(ScreenContext &context, QWidget *parent, const PaymentRecord &record)
{
    auto *dialog = new Dialog(Tr::tr("Payment %1").arg(record.id), parent);
    auto *actions = new PaymentActions(context);
    actions->setPayments({record});
    actions->addKeysTo(dialog);
    QObject::connect(actions, &PaymentActions::started, dialog, &Dialog::accept);
    QObject::connect(&context, &ScreenContext::vendorRequested, dialog, &Dialog::accept);
    dialog->add({scrolling(new PaymentView(context, record)), 1});
    dialog->addToFooter(actions);
    dialog->resizeTo(48, 38);
    dialog->open();
}

void showTranscript(QWidget *parent, const QList<Exchange> &exchanges)
{
    auto *dialog = new Dialog(Tr::tr("Model transcript"), parent);
    auto *which = new QComboBox;
    which->setAccessibleName(Tr::tr("Exchange"));
    QPlainTextEdit *request = named(readOnlyText(Tr::tr("Request")), "request");
    QPlainTextEdit *reply = named(readOnlyText(Tr::tr("Reply")), "reply");
    QObject::connect(which, &QComboBox::currentIndexChanged, dialog, [=](int index) {
        request->setPlainText(outlineOf(exchanges[index].request));
        reply->setPlainText(outlineOf(exchanges[index].reply));
    });
    for (const Exchange &exchange : exchanges) {
        which->addItem(
            dotted({QString::number(which->count() + 1), textOf(exchange.time), exchange.agent,
                    exchange.model, Tr::tr("prompt %1").arg(exchange.promptVersion),
                    Tr::tr("%L1 tokens in, %L2 out").arg(exchange.inputTokens).arg(exchange.outputTokens)}));
    }
    dialog->add(which);
    dialog->add(
        {row({column({caption(Tr::tr("Sent")), request}), column({caption(Tr::tr("Received")), reply})}), 1});
    dialog->resizeTo(62, 36);
    dialog->open();
}

void showUnreadable(QWidget *parent, const QString &fileName, const QList<UnreadableRow> &rows)
{
    auto *dialog = new Dialog(Tr::tr("Unreadable rows in %1").arg(fileName), parent);
    dialog->addText(Tr::tr("These rows were left out. Correct them in the file, and bring it in again."));
    Table<UnreadableRow> *table = columns::unreadableTable();
    table->setRows(rows);
    table->hideBlankColumns();
    dialog->add({table, 1});
    dialog->resizeTo(56, 26);
    dialog->open();
}

} // namespace countersign::ui
