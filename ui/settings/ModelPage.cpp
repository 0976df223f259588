#include "ui/settings/ModelPage.h"

#include "core/review/advice/ModelTrial.h"
#include "core/settings/Connection.h"
#include "core/settings/Disclosure.h"
#include "ui/settings/Fallbacks.h"
#include "ui/settings/TuningFields.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace countersign::ui {
namespace {

using settings::ModelSettings;

QComboBox *modelField(const char *name, const QString &placeholder)
{
    auto *field = named(new QComboBox, name);
    field->setEditable(true);
    field->setInsertPolicy(QComboBox::NoInsert);
    field->setCompleter(nullptr);
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field->lineEdit()->setPlaceholderText(placeholder);
    return field;
}

} // namespace

ModelPage::ModelPage(const ModelSettings &saved, Banners &banners, Jobs &jobs)
    : m_banners(banners),
      m_jobs(jobs),
      m_provider(named(new QComboBox, "provider")),
      m_disclosure(named(mutedParagraph(), "disclosure")),
      m_baseUrl(named(new QLineEdit, "baseUrl")),
      m_allowHttp(plainHttpChoice()),
      m_key(named(new QLineEdit, "key")),
      m_keyNote(named(withRole(paragraph({}, Type::Caption), "muted"), "keyNote")),
      m_financeModel(modelField("financeModel", {})),
      m_summaryModel(modelField("summaryModel", tr("The finance agent’s"))),
      m_outputModel(modelField("outputModel", tr("None"))),
      m_tuning(new TuningFields(saved)),
      m_fallbacks(new Fallbacks(saved.fallbacks)),
      m_saved(saved),
      m_plainHttpServers(saved.plainHttpServers)
{
    m_provider->setAccessibleName(tr("Provider"));
    m_provider->addItem(tr("Rules only (no model)"));
    for (const llm::Preset &preset : llm::presets())
        m_provider->addItem(preset.title, int(preset.provider));
    m_provider->setCurrentIndex(saved.provider ? m_provider->findData(int(*saved.provider)) : 0);
    m_details = widgetOf(column({connectionFields(), hairline(), m_tuning, m_fallbacks}, space::m));
    setLayout(column({row({m_provider, Stretch()}), m_disclosure, m_details, Stretch()}, space::m));

    showSettings(saved);

    connect(m_provider, &QComboBox::currentIndexChanged, this, &ModelPage::switchProvider);
    connect(m_baseUrl, &QLineEdit::textChanged, this, &ModelPage::showDisclosure);
    connect(m_baseUrl, &QLineEdit::textEdited, this, &ModelPage::takeTypedKeyAlong);
    connect(m_allowHttp, &QCheckBox::clicked, this, [this](bool isAllowed) {
        m_plainHttpServers.removeAll(chosen().server());
        if (isAllowed)
            m_plainHttpServers << chosen().server();
    });
    connect(m_financeModel, &QComboBox::currentTextChanged, this, &ModelPage::showDisclosure);
    connect(m_key, &QLineEdit::textEdited, this, [this](const QString &key) {
        if (key.trimmed().isEmpty())
            m_newKeys.remove(keyOwner());
        else
            m_newKeys[keyOwner()] = key.trimmed();
    });
    connect(m_fallbacks, &Fallbacks::added, this,
            [this](const settings::ModelChoice &choice, const QString &key) {
                if (choice.needsPlainHttp() && !m_plainHttpServers.contains(choice.server()))
                    m_plainHttpServers << choice.server();
                if (!key.isEmpty())
                    m_newKeys[settings::KeyOwner::of(choice)] = key;
                showKey();
                showDisclosure();
            });
}

QLayout *ModelPage::connectionFields()
{
    // A form sizes a wrapping label for its least width.
    m_keyNote->setMinimumWidth(32 * em());
    m_key->setEchoMode(QLineEdit::Password);
    m_key->setAccessibleName(tr("API key"));
    m_financeModel->setAccessibleName(tr("Finance agent"));
    QPushButton *forget = button(tr("Forget key"), this, [this] {
        m_newKeys[keyOwner()].clear();
        showKey();
    });
    QFormLayout *fields = form();
    fields->addRow(tr("Base &URL"), m_baseUrl);
    fields->addRow(QString(), m_allowHttp);
    fields->addRow(tr("API key"), row({{m_key, 1}, forget}));
    fields->addRow(QString(), m_keyNote);
    fields->addRow(tr("Finance agent"),
                   row({{m_financeModel, 1},
                        button(tr("List models"), this, [this] { listModels(); }),
                        button(tr("Test connection"), this, [this] { testConnection(); })}));
    fields->addRow(tr("&Summary agent"), m_summaryModel);
    fields->addRow(tr("&Output model"), m_outputModel);
    m_outputModel->setToolTip(tr("Restates an answer that came as prose"));
    return fields;
}

std::optional<llm::Provider> ModelPage::provider() const
{
    const QVariant chosen = m_provider->currentData();
    return chosen.isValid() ? std::optional(llm::Provider(chosen.toInt())) : std::nullopt;
}

settings::ModelChoice ModelPage::chosen() const
{
    return {provider().value_or(llm::Provider()), m_baseUrl->text()};
}

/// A key that is still in the field was typed for the address that is being typed. A stored one stays behind.
void ModelPage::takeTypedKeyAlong()
{
    if (const QString typed = m_newKeys.value(m_shownOwner); !typed.isEmpty()) {
        m_newKeys.remove(m_shownOwner);
        m_newKeys[keyOwner()] = typed;
    }
    showKey();
}

ModelSettings ModelPage::settings() const
{
    ModelSettings chosen{.provider = provider(),
                         .baseUrl = m_baseUrl->text().trimmed(),
                         .financeModel = m_financeModel->currentText().trimmed(),
                         .summaryModel = m_summaryModel->currentText().trimmed(),
                         .outputModel = m_outputModel->currentText().trimmed(),
                         .fallbacks = m_fallbacks->choices(),
                         .plainHttpServers = m_plainHttpServers};
    m_tuning->applyTo(chosen);
    return chosen;
}

void ModelPage::switchProvider()
{
    for (QComboBox *field : {m_financeModel, m_summaryModel, m_outputModel})
        field->clear();
    m_banners.dismiss();
    showSettings(provider() == m_saved.provider || !provider()
                     ? m_saved
                     : ModelSettings{.financeModel = llm::presetOf(*provider()).suggestedModel});
}

void ModelPage::showSettings(const ModelSettings &shown)
{
    m_details->setVisible(provider().has_value());
    m_baseUrl->setText(shown.baseUrl);
    m_financeModel->setCurrentText(shown.financeModel);
    m_summaryModel->setCurrentText(shown.summaryModel);
    m_outputModel->setCurrentText(shown.outputModel);
    if (provider()) {
        m_baseUrl->setPlaceholderText(llm::presetOf(*provider()).baseUrl);
        showKey();
    }
    showDisclosure();
}

void ModelPage::showKey()
{
    m_shownOwner = keyOwner();
    const bool forgotten = m_newKeys.contains(keyOwner()) && m_newKeys[keyOwner()].isEmpty();
    m_key->setText(m_newKeys.value(keyOwner()));
    m_key->setPlaceholderText({});
    m_keyNote->setText(forgotten ? tr("The saved key is removed when you save.") : QString());
    if (forgotten)
        return m_findingKey.discard();
    m_findingKey.await(this, settings::findKey(keyOwner()), [this](const settings::Key &key) {
        m_key->setPlaceholderText(key.secret.isEmpty() ? QString() : tr("A key is set. Type to replace it."));
        m_keyNote->setText(key.note);
    });
}

void ModelPage::showDisclosure()
{
    m_allowHttp->setVisible(chosen().needsPlainHttp());
    m_allowHttp->setChecked(m_plainHttpServers.contains(chosen().server()));
    m_disclosure->setText(
        provider() ? settings::disclosure(settings::destinationsOf(settings()))
                   : tr("Every check runs, and nothing leaves this machine. A model adds advice and "
                        "can hold a payment, but can never approve one that the checks stop."));
}

void ModelPage::listModels()
{
    m_banners.dismiss();
    m_jobs.run(
        tr("Asking for the models"),
        [this](std::stop_token stop) {
            return settings::listModels(settings(), m_newKeys.value(keyOwner()), stop);
        },
        [this, asked = provider()](const Result<QList<llm::ModelInfo>> &models) {
            if (asked != provider())
                return;
            if (!models)
                return m_banners.report(models.error());
            for (QComboBox *field : {m_financeModel, m_summaryModel, m_outputModel}) {
                const QString typed = field->currentText();
                field->clear();
                for (const llm::ModelInfo &model : *models)
                    field->addItem(model.name);
                field->setCurrentText(typed);
            }
            m_banners.post(
                {Tone::Good, tr("The lists now offer %Ln model(s).", nullptr, int(models->size()))});
        });
}

void ModelPage::testConnection()
{
    m_banners.dismiss();
    m_jobs.run(
        tr("Testing the connection"),
        [this](std::stop_token stop) {
            return settings::testConnection(settings(), m_newKeys.value(keyOwner()), stop);
        },
        [this](const Result<llm::ModelTest> &test) {
            if (test)
                m_banners.post(
                    {test->callsTools && test->fillsSchema ? Tone::Good : Tone::Warning, test->summary()});
            else
                m_banners.report(test.error());
            if (test && test->fillsSchema)
                tryOnInventedRun();
        });
}

void ModelPage::tryOnInventedRun()
{
    m_jobs.run(
        tr("Trying the model on an invented run"),
        [this](std::stop_token stop) {
            return review::putModelOnTrial(settings(), m_newKeys.value(keyOwner()), stop);
        },
        [this](const Result<review::ModelTrial> &trial) {
            m_banners.deliver(trial, [this](const review::ModelTrial &scores) {
                m_banners.post({.text = scores.summary(), .topic = u"trial"_s});
            });
        });
}

} // namespace countersign::ui
