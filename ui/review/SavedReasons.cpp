#include "ui/review/SavedReasons.h"

#include "ui/theme/Preferences.h"
#include "ui/widgets/Dialog.h"

#include <QPlainTextEdit>

namespace countersign::ui {
namespace {

constexpr int mostSavedReasons = 9;

QString reasonsKey(Status verdict)
{
    return "reasons/"_L1 + nameOf(verdict);
}

QStringList defaultReasons(Status verdict)
{
    if (verdict == Status::Approved)
        return {Tr::tr("Checked against the invoice and the order"), Tr::tr("Confirmed by the budget holder"),
                Tr::tr("A separate invoice, not a duplicate"),
                Tr::tr("Confirmed with the vendor on a known number")};
    return {Tr::tr("Duplicate of an earlier payment"), Tr::tr("No invoice or order supports it"),
            Tr::tr("The amount is wrong"), Tr::tr("The payee or account could not be verified")};
}

QStringList reasonsIn(const QString &text)
{
    QStringList reasons = text.split(u'\n');
    for (QString &reason : reasons)
        reason = reason.trimmed();
    reasons.removeAll(QString());
    return reasons;
}

} // namespace

QStringList savedReasons(Status verdict)
{
    const QVariant own = preference(reasonsKey(verdict));
    return own.isValid() ? reasonsIn(own.toString()).mid(0, mostSavedReasons) : defaultReasons(verdict);
}

void editSavedReasons(QWidget *parent, const Action &saved)
{
    auto *dialog = new Dialog(Tr::tr("Saved reasons"), parent);
    dialog->add(mutedParagraph(Tr::tr("Write one on each line. After A or R, the digits 1 to 9 pick them.")));
    QMap<Status, QPlainTextEdit *> lists;
    for (const auto &[verdict, title] : {std::pair(Status::Approved, Tr::tr("For approving")),
                                         std::pair(Status::Rejected, Tr::tr("For rejecting"))}) {
        auto *list = lists[verdict] = new QPlainTextEdit(savedReasons(verdict).join(u'\n'));
        list->setObjectName(nameOf(verdict));
        list->setAccessibleName(title);
        list->setTabChangesFocus(true);
        list->setLineWrapMode(QPlainTextEdit::NoWrap);
        dialog->add({column({label(title, Type::Strong), list}, space::xs), 1});
    }
    dialog->addToFooter(linkButton(Tr::tr("Restore the defaults"), dialog, [lists] {
        for (const auto &[verdict, list] : lists.asKeyValueRange())
            list->setPlainText(defaultReasons(verdict).join(u'\n'));
    }));
    dialog->addPrimaryButton(Tr::tr("Save"), [dialog, lists, saved] {
        for (const QPlainTextEdit *list : lists) {
            if (reasonsIn(list->toPlainText()).size() > mostSavedReasons)
                return dialog->banners().post(
                    {Tone::Bad, Tr::tr("There is room for nine reasons in each list.")});
        }
        for (const auto &[verdict, list] : lists.asKeyValueRange()) {
            const QStringList reasons = reasonsIn(list->toPlainText());
            // The defaults are not stored, so that they follow the window's language.
            setPreference(reasonsKey(verdict),
                          reasons == defaultReasons(verdict) ? QVariant() : reasons.join(u'\n'));
        }
        dialog->accept();
        saved();
    });
    lists[Status::Approved]->setFocus();
    dialog->resizeTo(36, 32);
    dialog->open();
}

} // namespace countersign::ui
