#include "ui/review/FilterBar.h"

#include "ui/theme/Icons.h"
#include "ui/theme/Preferences.h"
#include "ui/widgets/Keys.h"
#include "ui/widgets/Wording.h"

#include <QComboBox>
#include <QListView>

namespace countersign::ui {
namespace {

constexpr auto filtersShownKey = "review/filters"_L1;

/// In the order of its list.
enum WorkChoice { AnyCase, Mine, Waiting };

using Options = QList<std::pair<QString, QVariant>>;

/// Keeps the first item, which stands for all, and the chosen one even if no held payment has it any more.
void offerIn(QComboBox *box, Options options)
{
    const QVariant chosen = box->currentData();
    if (chosen.isValid() && std::ranges::find(options, chosen, &Options::value_type::second) == options.end())
        options.prepend({box->currentText(), chosen});
    Options present;
    for (int item = 1; item < box->count(); ++item)
        present.append({box->itemText(item), box->itemData(item)});
    // An open list must not move under the pointer.
    if (options == present || box->view()->isVisible())
        return;
    const QSignalBlocker quietly(box);
    box->model()->removeRows(1, box->count() - 1);
    for (const auto &[text, value] : std::as_const(options))
        box->addItem(text, value);
    box->setCurrentIndex(chosen.isValid() ? box->findData(chosen) : 0);
}

void chooseIn(QComboBox *box, const QString &text, const QVariant &value)
{
    if (box->findData(value) < 0)
        box->addItem(text, value);
    box->setCurrentIndex(box->findData(value));
}

Options optionsNamed(const QStringList &names)
{
    Options options;
    for (const QString &name : names)
        options.append({name, name});
    return options;
}

std::optional<qint64> thousandthsIn(const QLineEdit *field)
{
    // The dinar has three decimals, and no currency has more.
    const std::optional<Money> amount =
        Money::fromDecimal(decimalFrom(field->text()), *Currency::fromCode(u"KWD"));
    return amount ? std::optional(amount->minorUnits) : std::nullopt;
}

} // namespace

FilterBar::FilterBar(ScreenContext &context)
    : m_context(context),
      m_search(named(searchField(tr("Search the queue"), this, [this] { follow(); }), "filter")),
      m_toggle(named(button({}, this, [this] { toggleFilters(); }), "filters")),
      m_finding(choice("byFinding", tr("Finding"), tr("Any finding"))),
      m_batch(choice("byBatch", tr("Batch"), tr("Any batch"))),
      m_vendor(choice("byVendor", tr("Vendor"), tr("Any vendor"))),
      m_label(choice("byLabel", tr("Agent’s label"), tr("Any label"))),
      m_work(choice("byWork", tr("Cases"), tr("All cases"))),
      m_entity(choice("byEntity", tr("The company that pays"), tr("Any company"))),
      m_least(amountField("least", tr("Amount from"))),
      m_most(amountField("most", tr("Amount up to"))),
      m_problem(
          withRole(paragraph(tr("Write an amount like %1.").arg(Money{123450}.toLocalised()), Type::Caption),
                   "problem")),
      m_panel(makePanel())
{
    m_work->addItems({tr("Mine"), tr("Waiting")});
    m_work->setToolTip(u"M"_s);
    m_work->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_toggle->setIcon(icon(u"funnel"_s));
    m_toggle->setToolTip(tr("Filters (F)"));
    m_toggle->setAccessibleName(tr("Filters"));
    setLayout(padded(column({row({{m_search, 1}, m_work, m_toggle}), m_panel}), space::s + 1, space::s));
    m_panel->setVisible(preference(filtersShownKey).toBool());
    m_problem->hide();
    m_entity->hide();
    addKey(this, {Qt::Key_Return, Qt::Key_Enter}, [this] {
        follow();
        emit left();
    });
    addKey(m_panel, {Qt::Key_Escape}, [this] { toggleFilters(); });
    addKey(m_search, {Qt::Key_Down}, [this] { emit left(); });
    addKey(m_search, {Qt::Key_Escape}, [this] {
        m_search->clear();
        emit left();
    });
}

QComboBox *FilterBar::choice(const char *name, const QString &title, const QString &any)
{
    auto *box = named(new QComboBox, name);
    box->setAccessibleName(title);
    box->addItem(any);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(4);
    static_cast<QListView *>(box->view())->setUniformItemSizes(true);
    connect(box, &QComboBox::currentIndexChanged, this, &FilterBar::follow);
    return box;
}

QLineEdit *FilterBar::amountField(const char *name, const QString &title)
{
    auto *field = named(new QLineEdit, name);
    field->setPlaceholderText(title);
    field->setAccessibleName(title);
    connect(field, &QLineEdit::textChanged, this, &FilterBar::follow);
    return field;
}

QWidget *FilterBar::makePanel()
{
    return widgetOf(
        column({row({{m_finding, 1}, {m_label, 1}}), row({{m_batch, 1}, {m_vendor, 1}}),
                row({{m_least, 1}, {m_most, 1}}), m_entity,
                row({{m_problem, 1}, Stretch(), linkButton(tr("Clear all"), this, [this] { clear(); })})}));
}

QueueFilter FilterBar::filter() const
{
    return {.text = m_search->text().trimmed(),
            .finding = findingKindNamed(m_finding->currentData().toString()),
            .batch = m_batch->currentData().toLongLong(),
            .vendor = m_vendor->currentData().toString(),
            .label = m_label->currentData().toString(),
            .least = thousandthsIn(m_least),
            .most = thousandthsIn(m_most),
            .entity = m_entity->currentData().toString(),
            .assignedTo = m_work->currentIndex() == Mine ? m_context.workspace().actor() : QString(),
            .onlyWaiting = m_work->currentIndex() == Waiting};
}

void FilterBar::setChoices(const FilterChoices &choices)
{
    if (std::exchange(m_choices, choices) != choices && !m_panel->isHidden())
        showChoices();
}

void FilterBar::showChoices()
{
    Options findings;
    for (const FindingKind kind : std::as_const(m_choices.findings))
        findings.append({titleOf(kind), nameOf(kind)});
    Options batches;
    for (const BatchId id : std::as_const(m_choices.batches))
        batches.append(
            {dotted({m_context.batch(id).value_or(BatchSummary()).name, tr("Batch %1").arg(id)}), id});
    offerIn(m_finding, findings);
    offerIn(m_batch, batches);
    offerIn(m_vendor, optionsNamed(m_choices.vendors));
    offerIn(m_label, optionsNamed(m_choices.labels));
    offerIn(m_entity, optionsNamed(m_choices.entities));
    m_entity->setVisible(m_entity->count() > 1);
}

void FilterBar::follow()
{
    const QueueFilter now = filter();
    m_problem->setVisible((!now.least && !m_least->text().isEmpty()) ||
                          (!now.most && !m_most->text().isEmpty()));
    const auto inForce =
        std::ranges::count(std::array{now.finding.has_value(), now.batch != 0, !now.vendor.isEmpty(),
                                      !now.label.isEmpty(), now.least || now.most, !now.entity.isEmpty()},
                           true);
    m_toggle->setText(inForce > 0 ? u' ' + QLocale().toString(int(inForce)) : QString());
    m_toggle->setIcon(inForce > 0 ? icon(u"funnel-fill"_s, Tone::Info) : icon(u"funnel"_s));
    if (std::exchange(m_announced, now) != now)
        emit changed();
}

void FilterBar::focusSearch()
{
    m_search->setFocus(Qt::ShortcutFocusReason);
}

void FilterBar::toggleFilters()
{
    const bool show = m_panel->isHidden();
    setPreference(filtersShownKey, show);
    m_panel->setVisible(show);
    if (!show)
        return emit left();
    showChoices();
    m_finding->setFocus(Qt::ShortcutFocusReason);
}

void FilterBar::clear()
{
    for (QLineEdit *field : {m_search, m_least, m_most})
        field->clear();
    for (QComboBox *box : {m_finding, m_batch, m_vendor, m_label, m_work, m_entity})
        box->setCurrentIndex(0);
    follow();
}

void FilterBar::showOnly(FindingKind kind)
{
    chooseIn(m_finding, titleOf(kind), nameOf(kind));
}

void FilterBar::cycleWork()
{
    m_work->setCurrentIndex((m_work->currentIndex() + 1) % m_work->count());
}

void FilterBar::toggleVendor(const QString &vendor)
{
    if (m_vendor->currentIndex() > 0)
        m_vendor->setCurrentIndex(0);
    else if (!vendor.isEmpty())
        chooseIn(m_vendor, vendor, vendor);
}

} // namespace countersign::ui
