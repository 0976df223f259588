#include "ui/settings/ModelPage.h"

#include "core/review/advice/ModelTrial.h"
#include "core/settings/Connection.h"
#include "core/settings/Disclosure.h"
#include "ui/settings/Fallbacks.h"
#include "ui/settings/TuningFields.h"
#include "ui/widgets/Wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QMenu>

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

Notice noticeOfTest(const QList<settings::TestedModel> &models)
{
    Notice notice{Tone::Good, ModelPage::tr("Every model that is named answered.")};
    QStringList failed;
    for (const settings::TestedModel &model : models) {
        notice.details << model.summary();
        if (!model.isUsable())
            failed << model.name;
        else if (!model.test->callsTools)
            notice.tone = Tone::Warning;
    }
    if (!failed.isEmpty())
        notice = {Tone::Bad,
                  ModelPage::tr("The test failed for %1.").arg(QLocale().createSeparatedList(failed)),
                  notice.details};
    return notice;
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
      m_known(saved),
      m_plainHttpServers(saved.plainHttpServers)
{
    m_provider->setAccessibleName(tr("Provider"));
    m_provider->addItem(tr("Rules only (no model)"));
    for (const llm::Preset &preset : llm::presets())
        m_provider->addItem(preset.title, int(preset.provider));
    m_provider->setCurrentIndex(saved.provider ? m_provider->findData(int(*saved.provider)) : 0);
    m_details = widgetOf(column({connectionFields(), hairline(), m_tuning, m_fallbacks}, space::m));
    setLayout(column({row({m_provider, serversButton(), Stretch()}), m_disclosure, m_details, Stretch()},
                     space::m));

    showSetup(saved.provider
                  ? std::optional<settings::ServerSetup>({*saved.provider, saved.baseUrl, saved.financeModel,
                                                          saved.summaryModel, saved.outputModel})
                  : std::nullopt);

    connect(m_provider, &QComboBox::currentIndexChanged, this, &ModelPage::switchProvider);
    connect(m_baseUrl, &QLineEdit::textChanged, this, &ModelPage::showDisclosure);
    connect(m_baseUrl, &QLineEdit::textEdited, this, &ModelPage::editAddress);
    connect(m_baseUrl, &QLineEdit::editingFinished, this, &ModelPage::settleAddress);
    connect(m_allowHttp, &QCheckBox::clicked, this, [this](bool isAllowed) {
        m_plainHttpServers.removeAll(chosen().server());
        if (isAllowed)
            m_plainHttpServers << chosen().server();
    });
    connect(m_financeModel, &QComboBox::currentTextChanged, this, &ModelPage::showDisclosure);
    connect(m_key, &QLineEdit::textEdited, this, [this](const QString &key) {
        m_keyAwaitsAddress = m_baseUrl->text().trimmed().isEmpty();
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

settings::ServerSetup ModelPage::setup() const
{
    return {m_shownProvider.value_or(llm::Provider()), m_baseUrl->text().trimmed(),
            m_financeModel->currentText().trimmed(), m_summaryModel->currentText().trimmed(),
            m_outputModel->currentText().trimmed()};
}

QPushButton *ModelPage::serversButton()
{
    auto *menu = new QMenu(this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        if (m_shownProvider)
            m_known.remember(setup());
        for (const settings::ServerSetup &known : m_known.all())
            menu->addAction(withoutMnemonics(dotted({known.choice().server(), known.financeModel})), this,
                            [this, known] {
                                const QSignalBlocker quiet(m_provider);
                                m_provider->setCurrentIndex(m_provider->findData(int(known.provider)));
                                showSetup(known);
                            });
        if (menu->isEmpty())
            menu->addAction(tr("No server has been set up"))->setEnabled(false);
    });
    return withMenu(button(tr("Servers used before"), this, {}), menu);
}

void ModelPage::editAddress()
{
    if (const std::optional<QString> before = std::exchange(m_settledAddress, std::nullopt)) {
        settings::ServerSetup left = setup();
        left.baseUrl = *before;
        if (!m_keyAwaitsAddress)
            m_known.remember(left);
    }
    // Any other key was given for the server that is being left, and stays with it.
    if (m_keyAwaitsAddress && !m_newKeys.value(m_shownOwner).isEmpty()) {
        const QString typed = m_newKeys.take(m_shownOwner);
        m_newKeys[keyOwner()] = typed;
    }
    showKey();
}

void ModelPage::settleAddress()
{
    if (std::exchange(m_settledAddress, setup().baseUrl))
        return;
    m_keyAwaitsAddress = false;
    if (const std::optional<settings::ServerSetup> known = m_known.find(keyOwner()))
        showModels(*known);
}

ModelSettings ModelPage::settings() const
{
    const settings::ServerSetup shown = setup();
    KnownServers known = m_known;
    if (provider())
        known.remember(shown);
    ModelSettings chosen{.provider = provider(),
                         .baseUrl = shown.baseUrl,
                         .financeModel = shown.financeModel,
                         .summaryModel = shown.summaryModel,
                         .outputModel = shown.outputModel,
                         .fallbacks = m_fallbacks->choices(),
                         .plainHttpServers = m_plainHttpServers,
                         .knownServers = known.all()};
    m_tuning->applyTo(chosen);
    return chosen;
}

void ModelPage::switchProvider()
{
    if (m_shownProvider)
        m_known.remember(setup());
    showSetup(provider() ? std::optional(m_known.latestOf(*provider())) : std::nullopt);
}

void ModelPage::showSetup(const std::optional<settings::ServerSetup> &shown)
{
    m_banners.dismiss();
    m_shownProvider = provider();
    m_keyAwaitsAddress = false;
    m_settledAddress = shown ? shown->baseUrl : QString();
    m_details->setVisible(shown.has_value());
    m_baseUrl->setText(*m_settledAddress);
    showModels(shown.value_or(settings::ServerSetup()));
    if (shown) {
        m_baseUrl->setPlaceholderText(llm::presetOf(shown->provider).baseUrl);
        showKey();
    }
    showDisclosure();
}

void ModelPage::showModels(const settings::ServerSetup &shown)
{
    for (QComboBox *field : {m_financeModel, m_summaryModel, m_outputModel})
        field->clear();
    m_financeModel->setCurrentText(shown.financeModel);
    m_summaryModel->setCurrentText(shown.summaryModel);
    m_outputModel->setCurrentText(shown.outputModel);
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
        [this](std::stop_token stop) { return settings::testConnection(settings(), m_newKeys, stop); },
        [this](const Result<QList<settings::TestedModel>> &tested) {
            m_banners.deliver(tested, [this](const QList<settings::TestedModel> &models) {
                m_banners.post(noticeOfTest(models));
                if (models.first().isUsable())
                    tryOnInventedRun();
            });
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
