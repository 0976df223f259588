#include "ui/log/LogFilterBar.h"

#include "core/payments/Wording.h"
#include "ui/widgets/Notation.h"
#include "ui/widgets/Parts.h"

#include <QComboBox>
#include <QLineEdit>

namespace countersign::ui {

namespace {

QComboBox *narrowingList(const char *name, const QString &any)
{
    auto *list = named(new QComboBox, name);
    list->setAccessibleName(any);
    list->addItem(any);
    return list;
}

template <typename Enum>
std::optional<Enum> chosenIn(const QComboBox *list)
{
    return list->currentData().isValid() ? std::optional(Enum(list->currentData().toInt())) : std::nullopt;
}

template <typename Enum>
void chooseIn(QComboBox *list, std::optional<Enum> value)
{
    list->setCurrentIndex(value ? list->findData(int(*value)) : 0);
}

} // namespace

LogFilterBar::LogFilterBar()
    : m_search(named(
          searchField(tr("Search by vendor, account, reference or amount"), this, [this] { emit changed(); }),
          "logSearch")),
      m_status(narrowingList("logStatus", tr("Any status"))),
      m_cause(narrowingList("logCause", tr("Any cause"))),
      m_finding(narrowingList("logFinding", tr("Any finding")))
{
    for (const Status status : {Status::Approved, Status::Rejected, Status::Held})
        m_status->addItem(textOf(status), int(status));
    for (const Cause cause : allCauses)
        m_cause->addItem(titleOf(cause), int(cause));
    for (const KindOfFinding &each : kindsOfFinding) {
        // The rest are only ever notes.
        if (each.kind < FindingKind::RoundAmount)
            m_finding->addItem(titleOf(each.kind), int(each.kind));
    }
    m_finding->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_finding->setMinimumContentsLength(14);
    setLayout(row({{m_search, 1}, m_status, m_cause, m_finding}));
    setFocusProxy(m_search);
    for (const QComboBox *list : {m_status, m_cause, m_finding})
        connect(list, &QComboBox::currentIndexChanged, this, &LogFilterBar::changed);
}

LogFilter LogFilterBar::filter() const
{
    const QString text = m_search->text().trimmed();
    return {chosenIn<Status>(m_status), chosenIn<Cause>(m_cause), chosenIn<FindingKind>(m_finding), text,
            decimalFrom(text)};
}

void LogFilterBar::setFilter(const LogFilter &filter)
{
    {
        const QSignalBlocker once(this);
        m_search->setText(filter.text);
        chooseIn(m_status, filter.status);
        chooseIn(m_cause, filter.cause);
        chooseIn(m_finding, filter.finding);
    }
    emit changed();
}

} // namespace countersign::ui
