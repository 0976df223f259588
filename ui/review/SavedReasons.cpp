#include "ui/review/SavedReasons.h"

#include "ui/theme/Preferences.h"
#include "ui/widgets/Dialog.h"

#include <QPlainTextEdit>

namespace countersign::ui {
namespace {

constexpr int mostSavedReasons = 9;

struct TopicEntry {
    /// Where the officer's own lists are kept.
    QString key;
    QList<FindingKind> findings;
};

/// In the order of ReasonTopic.
const QList<TopicEntry> &topicTable()
{
    using enum FindingKind;
    static const QList<TopicEntry> table{
        {u"reasons/sanctions-"_s, {Sanctions, Blocked, Country}},
        {u"reasons/account-"_s, {AccountChanged, SharedAccount, StaffAccount, DormantVendor, InvalidAccount}},
        {u"reasons/duplicate-"_s, {Duplicate, PossibleDuplicate, RejectedBefore}},
        {u"reasons/invoice-"_s, {InvoiceMismatch, InvoiceMissing}},
        {u"reasons/"_s, {}}};
    return table;
}

struct TopicWording {
    QString title;
    QStringList approving;
    QStringList rejecting;
};

TopicWording wordingOfTopic(ReasonTopic topic)
{
    switch (topic) {
    case ReasonTopic::Sanctions:
        return {
            Tr::tr("Saved reasons for sanctions and blocks"),
            {Tr::tr("Compared with the list entry: another party"),
             Tr::tr("A licence or an exemption covers this payment")},
            {Tr::tr("The payee is the listed or blocked party"), Tr::tr("The match could not be ruled out")}};
    case ReasonTopic::Account:
        return {Tr::tr("Saved reasons for accounts"),
                {Tr::tr("Confirmed with the vendor on a known number"),
                 Tr::tr("The account belongs to the vendor’s factor or group")},
                {Tr::tr("The payee or account could not be verified"),
                 Tr::tr("The vendor denies the change of account")}};
    case ReasonTopic::Duplicate:
        return {Tr::tr("Saved reasons for duplicates"),
                {Tr::tr("A separate invoice, not a duplicate"),
                 Tr::tr("An agreed instalment of the same invoice")},
                {Tr::tr("Duplicate of an earlier payment"), Tr::tr("No invoice or order supports it")}};
    case ReasonTopic::Invoice:
        return {
            Tr::tr("Saved reasons for invoices"),
            {Tr::tr("Checked against the invoice and the order"),
             Tr::tr("The difference was agreed with the vendor")},
            {Tr::tr("The payment does not match its invoice"), Tr::tr("No invoice or order supports it")}};
    case ReasonTopic::Other:
        break;
    }
    return {Tr::tr("Saved reasons"),
            {Tr::tr("Checked against the invoice and the order"), Tr::tr("Confirmed by the budget holder"),
             Tr::tr("Confirmed with the vendor on a known number")},
            {Tr::tr("No invoice or order supports it"), Tr::tr("The amount is wrong"),
             Tr::tr("The payee or account could not be verified")}};
}

QString reasonsKey(ReasonTopic topic, Status verdict)
{
    return topicTable().at(int(topic)).key + nameOf(verdict);
}

QStringList reasonsIn(const QString &text)
{
    QStringList reasons = text.split(u'\n');
    for (QString &reason : reasons)
        reason = reason.trimmed();
    reasons.removeAll(QString());
    return reasons;
}

/// Reasons that the officer wrote for no finding in particular are offered for each.
QStringList defaultReasons(ReasonTopic topic, Status verdict)
{
    const TopicWording entry = wordingOfTopic(topic);
    QStringList reasons = verdict == Status::Approved ? entry.approving : entry.rejecting;
    if (topic != ReasonTopic::Other)
        reasons += reasonsIn(preference(reasonsKey(ReasonTopic::Other, verdict)).toString());
    reasons.removeDuplicates();
    return reasons.mid(0, mostSavedReasons);
}

} // namespace

ReasonTopic reasonTopicOf(const QList<PaymentRecord> &payments)
{
    const QList<TopicEntry> &table = topicTable();
    const auto topicOf = [&](const PaymentRecord &line) {
        const auto found = std::ranges::find_if(table, [&](const TopicEntry &entry) {
            return std::ranges::any_of(entry.findings, [&](FindingKind kind) { return line.has(kind); });
        });
        return found == table.end() ? ReasonTopic::Other : ReasonTopic(found - table.begin());
    };
    const ReasonTopic first = topicOf(payments.value(0));
    return std::ranges::all_of(payments, [&](const PaymentRecord &line) { return topicOf(line) == first; })
               ? first
               : ReasonTopic::Other;
}

QStringList savedReasons(ReasonTopic topic, Status verdict)
{
    const QVariant own = preference(reasonsKey(topic, verdict));
    return own.isValid() ? reasonsIn(own.toString()).mid(0, mostSavedReasons)
                         : defaultReasons(topic, verdict);
}

void editSavedReasons(QWidget *parent, ReasonTopic topic, const Action &saved)
{
    auto *dialog = new Dialog(wordingOfTopic(topic).title, parent);
    dialog->add(mutedParagraph(Tr::tr("Write one on each line. After A or R, the digits 1 to 9 pick them.")));
    QMap<Status, QPlainTextEdit *> lists;
    for (const auto &[verdict, title] : {std::pair(Status::Approved, Tr::tr("For approving")),
                                         std::pair(Status::Rejected, Tr::tr("For rejecting"))}) {
        auto *list = lists[verdict] = new QPlainTextEdit(savedReasons(topic, verdict).join(u'\n'));
        list->setObjectName(nameOf(verdict));
        list->setAccessibleName(title);
        list->setTabChangesFocus(true);
        list->setLineWrapMode(QPlainTextEdit::NoWrap);
        dialog->add({column({label(title, Type::Strong), list}, space::xs), 1});
    }
    dialog->addToFooter(linkButton(Tr::tr("Restore the defaults"), dialog, [lists, topic] {
        for (const auto &[verdict, list] : lists.asKeyValueRange())
            list->setPlainText(defaultReasons(topic, verdict).join(u'\n'));
    }));
    dialog->addPrimaryButton(Tr::tr("Save"), [dialog, lists, topic, saved] {
        for (const QPlainTextEdit *list : lists) {
            if (reasonsIn(list->toPlainText()).size() > mostSavedReasons)
                return dialog->banners().post(
                    {Tone::Bad, Tr::tr("There is room for nine reasons in each list.")});
        }
        for (const auto &[verdict, list] : lists.asKeyValueRange()) {
            const QStringList reasons = reasonsIn(list->toPlainText());
            // The defaults are not stored, so that they follow the window's language.
            setPreference(reasonsKey(topic, verdict),
                          reasons == defaultReasons(topic, verdict) ? QVariant() : reasons.join(u'\n'));
        }
        dialog->accept();
        saved();
    });
    lists[Status::Approved]->setFocus();
    dialog->resizeTo(36, 32);
    dialog->open();
}

} // namespace countersign::ui
