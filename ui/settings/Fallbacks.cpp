#include "ui/settings/Fallbacks.h"

#include "ui/widgets/Dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace countersign::ui {

using settings::ModelChoice;

QCheckBox *plainHttpChoice()
{
    return named(new QCheckBox(Fallbacks::tr("Send the key and the payments to this server unencrypted")),
                 "allowHttp");
}

Fallbacks::Fallbacks(const QList<ModelChoice> &choices)
    : m_table(new Table<ModelChoice>(
          "fallbacks",
          {{{tr("Fallback model"), 12}, [](const ModelChoice &c) { return Cell{c.model}; }},
           {{tr("Provider"), 10}, [](const ModelChoice &c) { return Cell{llm::presetOf(c.provider).title}; }},
           {{tr("Address"), 10}, [](const ModelChoice &c) { return Cell{c.url().toDisplayString()}; }}}))
{
    m_table->setRows(choices);
    m_table->setFixedHeight(8 * em());
    QBoxLayout *buttons = row({button(tr("Add a fallback…"), this, [this] { askForModel(); })});
    const QList<Offer> edits{{tr("Move up"), [this] { move(-1); }},
                             {tr("Move down"), [this] { move(1); }},
                             {tr("Remove"), [this] { m_table->removeSelectedRow(); }}};
    for (const Offer &edit : edits) {
        QPushButton *made = button(edit.text, this, edit.action);
        enableWithSelection(made, m_table);
        buttons->addWidget(made);
    }
    buttons->addStretch(1);
    setLayout(column({m_table, buttons}));
}

void Fallbacks::move(int step)
{
    QList<ModelChoice> moved = choices();
    const int from = m_table->selectionModel()->selectedRows().first().row();
    const int to = qBound(0, from + step, int(moved.size()) - 1);
    moved.move(from, to);
    m_table->setRows(moved);
    m_table->selectRow(to);
}

void Fallbacks::askForModel()
{
    auto *dialog = new Dialog(tr("Add a fallback model"), this);
    auto *provider = named(new QComboBox, "provider");
    auto *address = named(new QLineEdit, "baseUrl");
    auto *model = named(new QLineEdit, "model");
    auto *key = named(new QLineEdit, "key");
    key->setEchoMode(QLineEdit::Password);
    key->setPlaceholderText(tr("Leave empty to keep this server’s key"));
    connect(provider, &QComboBox::currentIndexChanged, dialog, [=](int index) {
        address->setPlaceholderText(llm::presets()[index].baseUrl);
        model->setText(llm::presets()[index].suggestedModel);
    });
    for (const llm::Preset &preset : llm::presets())
        provider->addItem(preset.title);
    QFormLayout *fields = form();
    fields->addRow(tr("&Provider"), provider);
    fields->addRow(tr("Base &URL"), address);
    QCheckBox *allowHttp = plainHttpChoice();
    fields->addRow(QString(), allowHttp);
    allowHttp->hide();
    connect(address, &QLineEdit::textChanged, allowHttp, [allowHttp](const QString &url) {
        allowHttp->setChecked(false);
        allowHttp->setVisible(ModelChoice{.baseUrl = url}.needsPlainHttp());
    });
    fields->addRow(tr("&Model"), model);
    fields->addRow(tr("API &key"), key);
    dialog->add(fields);
    dialog->addPrimaryButton(tr("Add"), [=, this] {
        const ModelChoice choice{llm::presets()[provider->currentIndex()].provider, address->text().trimmed(),
                                 model->text().trimmed()};
        const Result<void> valid =
            settings::validate({.provider = choice.provider,
                                .baseUrl = choice.baseUrl,
                                .financeModel = choice.model,
                                .plainHttpServers = {allowHttp->isChecked() ? choice.server() : QString()}});
        if (!valid)
            return dialog->banners().report(valid.error());
        m_table->setRows(choices() + QList{choice});
        emit added(choice, key->text().trimmed());
        dialog->accept();
    });
    dialog->open();
}

} // namespace countersign::ui
