#include "ui/settings/PolicyPage.h"

#include "core/payments/PolicyWording.h"
#include "ui/payment/Columns.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/Pane.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QTabWidget>

namespace countersign::ui {
namespace {

/// An empty field turns these off.
constexpr std::array optionalKeys{"four_eyes_above"_L1, "invoice_required_from"_L1};
constexpr auto vendorLimitKey = "vendor_limit"_L1;
constexpr auto callBackKey = "call_back"_L1;
constexpr auto off = "off"_L1;

Result<void> apply(Policy &policy, const PolicySetting &setting)
{
    return policy.set(setting).map_error([&](Error error) {
        // The message names the key, which the window never shows.
        error.message.replace(setting.key, u"“%1”"_s.arg(titleOfSetting(setting.key)));
        return error;
    });
}

/// A number in the officer's notation as the policy takes it. Other text is left for the policy to judge.
QString valueTyped(const QLineEdit &field)
{
    const QString decimal = decimalFrom(field.text());
    return decimal.isEmpty() ? field.text().trimmed() : decimal;
}

void showTrial(QWidget *parent, const review::PolicyTrial &trial)
{
    auto *dialog = new Dialog(PolicyPage::tr("On past batches"), parent);
    dialog->addText(
        PolicyPage::tr("Of %L1 payments reviewed so far, the policy in force stops %L2. The changed one "
                       "would stop %L3. Nothing has been saved.")
            .arg(trial.lines)
            .arg(trial.stoppedNow)
            .arg(trial.stoppedThen));
    auto *tabs = new QTabWidget;
    const auto addTab = [tabs](const char *name, const QString &title, const QList<PaymentRecord> &records) {
        auto *table = new Table<PaymentRecord>(name, {columns::date(), columns::vendor(), columns::amount(),
                                                      columns::currency(), columns::finding()});
        table->makeSortable();
        table->setRows(records);
        tabs->addTab(table, title.arg(records.size()));
    };
    addTab("newlyPassed", PolicyPage::tr("Would now pass (%L1)"), trial.newlyPassed);
    addTab("newlyStopped", PolicyPage::tr("Would now be stopped (%L1)"), trial.newlyStopped);
    tabs->setCurrentIndex(trial.newlyPassed.isEmpty() ? 1 : 0);
    dialog->add({tabs, 1});
    dialog->resizeTo(48, 30);
    dialog->open();
}

} // namespace

PolicyPage::PolicyPage(review::Workspace &workspace, Banners &banners, Jobs &jobs)
    : m_workspace(workspace),
      m_banners(banners),
      m_jobs(jobs),
      m_proposal(new Banners),
      m_callBack(named(new QComboBox, "call_back")),
      m_guidance(named(new QPlainTextEdit, "guidance")),
      m_ownLimits(new Table<PolicySetting>(
          "ownLimits", {{{tr("Limits for one vendor or currency"), 26},
                         [](const PolicySetting &s) { return Cell{titleOfSetting(s.key)}; }},
                        {{tr("Amount"), 8, Heading::Figures},
                         [](const PolicySetting &s) { return Cell{localDecimal(s.value)}; }}}))
{
    m_guidance->setAccessibleName(titleOfSetting(Policy::guidanceKey));
    m_guidance->setPlaceholderText(tr("What your company does and does not pay for, in your own words. The "
                                      "finance agent holds what breaks these rules."));
    m_guidance->setTabChangesFocus(true);
    m_guidance->setFixedHeight(5 * em());
    m_ownLimits->setFixedHeight(8 * em());
    QPushButton *remove = button(tr("Remove"), this, [this] { m_ownLimits->removeSelectedRow(); });
    enableWithSelection(remove, m_ownLimits);
    m_pane = new Pane(
        widgetOf(column({m_proposal,
                         mutedParagraph(tr("Amounts are scaled to other currencies by their rough size. "
                                           "Changes are recorded, and apply to later reviews.")),
                         fields(),
                         column({caption(m_guidance->accessibleName()), m_guidance}, space::xs),
                         {m_ownLimits, 1},
                         row({button(tr("Add a limit…"), this, [this] { askForLimit(); }), remove, Stretch(),
                              button(tr("Try on past batches"), this, [this] { tryOnPastBatches(); })})},
                        space::m)));
    setLayout(column({m_pane}));
    load();
}

QLayout *PolicyPage::fields()
{
    QBoxLayout *rows = column({});
    for (const PolicyField &field : policyFields()) {
        QPushButton *effect = linkButton(tr("What would it have done?"), this,
                                         [this, key = field.key] { tryOnPastBatches(key); });
        QWidget *editor = editorFor(field.key, effect);
        editor->setAccessibleName(field.title);
        editor->setAccessibleDescription(field.meaning);
        editor->setFixedWidth(9 * em());
        QBoxLayout *words = column({paragraph(field.title, Type::Strong),
                                    withRole(paragraph(field.meaning, Type::Caption), "muted")},
                                   0);
        rows->addLayout(row({{words, 1}, editor}, space::l));
        rows->addWidget(effect, 0, Qt::AlignRight);
        rows->addWidget(hairline());
        effect->hide();
    }
    for (const QLatin1StringView key : optionalKeys)
        m_fields[key]->setPlaceholderText(tr("Off"));
    return rows;
}

QWidget *PolicyPage::editorFor(const QString &key, QWidget *onceEdited)
{
    if (key == callBackKey) {
        m_callBack->addItem(tr("Optional"), u"optional"_s);
        m_callBack->addItem(tr("Required"), u"required"_s);
        connect(m_callBack, &QComboBox::activated, onceEdited, &QWidget::show);
        return m_callBack;
    }
    auto *field = new QLineEdit;
    field->setObjectName(key);
    field->setAlignment(Qt::AlignRight);
    connect(field, &QLineEdit::textEdited, onceEdited, &QWidget::show);
    m_fields.insert(key, field);
    return field;
}

void PolicyPage::load()
{
    await(this, review::showPolicy(m_workspace), [this](const Result<review::PolicyState> &state) {
        if (state)
            showState(*state);
        else
            m_pane->showFailure(state.error(), [this] { load(); });
    });
}

void PolicyPage::showState(const review::PolicyState &state)
{
    m_inForce = state.policy;
    QList<PolicySetting> ownLimits;
    for (const PolicySetting &setting : state.policy.settings()) {
        if (QLineEdit *field = m_fields.value(setting.key))
            field->setText(setting.value == off ? QString() : localDecimal(setting.value));
        else if (setting.key == callBackKey)
            m_callBack->setCurrentIndex(m_callBack->findData(setting.value));
        else if (setting.key != Policy::guidanceKey)
            ownLimits << setting;
    }
    m_guidance->setPlainText(state.policy.guidance);
    m_ownLimits->setRows(ownLimits);
    showProposal(state);
    m_pane->showContent();
}

void PolicyPage::showProposal(const review::PolicyState &state)
{
    if (!state.proposed)
        return m_proposal->dismiss();
    Notice notice{
        .tone = Tone::Warning,
        .text =
            tr("%1 proposed changes that could loosen the policy. They await a second person, under Review.")
                .arg(state.proposed->proposedBy),
        .standing = true};
    for (const PolicySetting &setting : state.proposed->intent.settings())
        notice.details << u"%1: %2"_s.arg(titleOfSetting(setting.key), localDecimal(setting.value));
    m_proposal->post(notice);
}

Result<Policy> PolicyPage::draft() const
{
    Policy policy;
    CS_TRY(apply(policy, {Policy::guidanceKey, m_guidance->toPlainText()}));
    CS_TRY(apply(policy, {callBackKey, m_callBack->currentData().toString()}));
    for (const auto &[key, field] : m_fields.asKeyValueRange()) {
        const QString value = valueTyped(*field);
        CS_TRY(apply(policy, {key, value.isEmpty() && !field->placeholderText().isEmpty() ? off : value}));
    }
    for (const PolicySetting &limit : m_ownLimits->rows()) {
        const auto isOfOneThatIsOff = [&](QLatin1StringView key) {
            return limit.key.startsWith(key) && valueTyped(*m_fields[key]).isEmpty();
        };
        if (std::ranges::none_of(optionalKeys, isOfOneThatIsOff))
            CS_TRY(apply(policy, limit));
    }
    return policy;
}

Result<QList<PolicySetting>> PolicyPage::changes() const
{
    if (!m_inForce)
        return {};
    CS_LET(policy, draft());
    return changesBetween(*m_inForce, policy);
}

bool PolicyPage::turnsFourEyesOn() const
{
    const Result<Policy> policy = draft();
    return m_inForce && !m_inForce->fourEyesAbove && policy && policy->fourEyesAbove;
}

void PolicyPage::askForLimit()
{
    auto *dialog = new Dialog(tr("Add a limit"), this);
    auto *kind = named(new QComboBox, "kind");
    kind->addItem(tr("A vendor’s own limit"), QString(vendorLimitKey));
    for (const PolicyField &field : policyFields()) {
        if (field.isLimit)
            kind->addItem(tr("In one currency: %1").arg(field.title), field.key);
    }
    auto *vendor = named(new QLineEdit, "vendor");
    auto *currency = named(new QLineEdit(m_inForce->currency.code()), "currency");
    auto *amount = named(new QLineEdit, "amount");
    connect(kind, &QComboBox::currentIndexChanged, vendor,
            [vendor](int index) { vendor->setEnabled(index == 0); });
    QFormLayout *asked = form();
    asked->addRow(tr("&Kind"), kind);
    asked->addRow(tr("&Vendor"), vendor);
    asked->addRow(tr("&Currency"), currency);
    asked->addRow(tr("&Amount"), amount);
    dialog->add(asked);
    dialog->addPrimaryButton(tr("Add"), [=, this] {
        const QString code = currency->text().trimmed().toUpper();
        if (!Currency::fromCode(code))
            return dialog->banners().post({Tone::Bad, tr("“%1” is not a currency code.").arg(code)});
        QStringList key{kind->currentData().toString(), code};
        if (vendor->isEnabled())
            key << vendor->text().trimmed();
        const PolicySetting limit{key.join(u'.'), valueTyped(*amount)};
        Policy trial = draft().value_or(*m_inForce);
        if (const Result<void> valid = apply(trial, limit); !valid)
            return dialog->banners().report(valid.error());
        QList<PolicySetting> limits = m_ownLimits->rows();
        limits.removeIf([&](const PolicySetting &other) { return other.key == limit.key; });
        m_ownLimits->setRows(limits << limit);
        dialog->accept();
    });
    dialog->open();
}

void PolicyPage::tryOnPastBatches(const QString &onlyKey)
{
    Result<QList<PolicySetting>> changed = changes();
    if (!changed)
        return m_banners.report(changed.error());
    if (!onlyKey.isEmpty())
        changed->removeIf([&](const PolicySetting &setting) { return setting.key != onlyKey; });
    if (changed->isEmpty())
        return m_banners.post({Tone::Info, tr("Change a figure first, to see what it would have done.")});
    m_banners.dismiss();
    m_jobs.run(
        tr("Trying the policy"),
        [&](std::stop_token stop) { return review::tryPolicy(m_workspace, *changed, stop); },
        [this](const Result<review::PolicyTrial> &trial) {
            trial ? showTrial(this, *trial) : m_banners.report(trial.error());
        });
}

} // namespace countersign::ui
