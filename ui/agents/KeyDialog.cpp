#include "ui/agents/KeyDialog.h"

#include "ui/widgets/Dialog.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace countersign::ui {

void askForKeys(ScreenContext &context, const QList<settings::KeyOwner> &missing,
                const settings::KeyOwner &chosen, const std::function<void(bool)> &go)
{
    auto *dialog = new Dialog(Tr::tr("The model needs a key"), context.window());
    dialog->addText(Tr::tr("No key is stored for this server. Without a system keychain, a key lasts only "
                           "until Countersign closes. No payment has been sent."));
    QMap<settings::KeyOwner, QLineEdit *> fields;
    for (const settings::KeyOwner &owner : missing) {
        QLineEdit *field = fields[owner] = named(new QLineEdit, owner == chosen ? "key" : "fallbackKey");
        field->setEchoMode(QLineEdit::Password);
        field->setAccessibleName(Tr::tr("API key for %1").arg(owner.server));
        field->setPlaceholderText(owner == chosen ? QString()
                                                  : Tr::tr("Leave empty to do without this fallback"));
        dialog->add(column({caption(field->accessibleName()), field}, space::xs));
    }
    dialog->addButton(Tr::tr("Use the rules only"), [dialog, go] {
        dialog->accept();
        go(false);
    });
    QPushButton *use = dialog->addPrimaryButton(Tr::tr("Continue"), [&context, dialog, fields, go] {
        QMap<settings::KeyOwner, QString> keys;
        for (const auto &[owner, field] : fields.asKeyValueRange()) {
            if (!field->text().trimmed().isEmpty())
                keys[owner] = field->text();
        }
        storeKeys(context, keys);
        dialog->accept();
        go(true);
    });
    if (const QLineEdit *needed = fields.value(chosen)) {
        use->setEnabled(false);
        QObject::connect(needed, &QLineEdit::textChanged, use,
                         [use](const QString &key) { use->setEnabled(!key.trimmed().isEmpty()); });
    }
    for (const QLineEdit *field : std::as_const(fields))
        QObject::connect(field, &QLineEdit::returnPressed, use, &QPushButton::click);
    fields[missing.first()]->setFocus();
    dialog->open();
}

void storeKeys(ScreenContext &context, const QMap<settings::KeyOwner, QString> &keys)
{
    for (const auto &[owner, secret] : keys.asKeyValueRange()) {
        await(&context, settings::storeKey(owner, secret), [&context](const settings::Key &key) {
            if (key.place == settings::KeyPlace::Memory)
                context.banners().post({.tone = Tone::Warning, .text = key.note, .topic = u"key"_s});
        });
    }
}

} // namespace countersign::ui
