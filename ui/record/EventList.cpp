#include "ui/record/EventList.h"

#include "core/review/browsing/Browsing.h"
#include "core/review/browsing/EventWording.h"
#include "ui/payment/PaymentDialogs.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/PeriodChoice.h"
#include "ui/widgets/Wording.h"

#include <QComboBox>
#include <QPlainTextEdit>

namespace countersign::ui {
namespace {

using review::RecordEntry;

QString subjectOfEvent(const Event &event)
{
    return event.payment != 0 ? Tr::tr("Payment %1").arg(event.payment)
           : event.batch != 0 ? Tr::tr("Batch %1").arg(event.batch)
                              : QString();
}

Table<RecordEntry> *eventsTable()
{
    return new Table<RecordEntry>(
        "events",
        {{{EventList::tr("Event"), 0, Heading::Figures},
          [](const RecordEntry &e) { return Cell{QString::number(e.chained.event.id)}; }},
         {{EventList::tr("Time")},
          [](const RecordEntry &e) {
              return Cell{textOf(QDateTime::fromString(e.chained.event.time, Qt::ISODate))};
          }},
         {{EventList::tr("By"), 7}, [](const RecordEntry &e) { return Cell{e.chained.event.actor}; }},
         {{EventList::tr("What"), 13}, [](const RecordEntry &e) { return Cell{e.title}; }},
         {{EventList::tr("About")},
          [](const RecordEntry &e) { return Cell{subjectOfEvent(e.chained.event)}; }},
         {{EventList::tr("Details"), 12}, [](const RecordEntry &e) { return Cell{e.text.simplified()}; }}});
}

QComboBox *kindChoice()
{
    auto *box = named(new QComboBox, "kind");
    box->setAccessibleName(EventList::tr("Kind of event"));
    box->addItems({EventList::tr("Main events"), EventList::tr("All events")});
    box->insertSeparator(box->count());
    QList<review::EventKindTitle> kinds = review::eventKindTitles();
    std::ranges::sort(kinds, [](const auto &one, const auto &other) {
        return one.title.localeAwareCompare(other.title) < 0;
    });
    for (const auto &[kind, title] : std::as_const(kinds))
        box->addItem(title, kind);
    return box;
}

} // namespace

EventList::EventList(ScreenContext &context)
    : m_context(context),
      m_search(named(
          searchField(tr("Search by name, text or payment number"), this, [this] { m_paging.restart(); }),
          "searchEvents")),
      m_kind(kindChoice()),
      m_period(
          new PeriodChoice([&context] { return context.workspace().now(); }, PeriodChoice::Usual::AllTime)),
      m_table(eventsTable()),
      m_pane(new Pane(m_table)),
      m_paging(m_table, m_pane,
               {[](const RecordEntry &entry) { return entry.chained.event.id; },
                std::bind_front(&EventList::search, this), [this] { showEntries(); }})
{
    m_period->fixDate(DateOf::Verdict);
    m_table->setAccessibleName(tr("Events"));
    setLayout(column({padded(row({{m_search, 1}, m_kind, m_period}), 0, space::s), {m_pane, 1}}, 0));
    setFocusProxy(m_search);
    m_table->onActivated(this, [this](const RecordEntry &entry) { showEntry(entry); });
    connect(m_kind, &QComboBox::currentIndexChanged, this, [this] { m_paging.restart(); });
    connect(m_period, &PeriodChoice::changed, this, [this] { m_paging.restart(); });
}

review::Future<QList<RecordEntry>> EventList::search(qint64 before, int limit) const
{
    return review::listEvents(m_context.workspace(),
                              {m_kind->currentData().toString(), m_period->period(), m_search->text(),
                               m_kind->currentIndex() == 0, true, before, limit});
}

void EventList::showEntries()
{
    if (m_table->rows().isEmpty())
        m_pane->showEmpty(icon(u"search"_s), Tr::tr("No event matches."));
    else
        m_pane->showContent();
}

void EventList::showEntry(const RecordEntry &entry)
{
    const Event &event = entry.chained.event;
    auto *dialog = new Dialog(tr("Event %1: %2").arg(QString::number(event.id), entry.title), this);
    dialog->add(mutedParagraph(dotted(
        {event.actor, textOf(QDateTime::fromString(event.time, Qt::ISODate)), subjectOfEvent(event)})));
    dialog->addText(entry.text);
    auto *stored =
        named(new QPlainTextEdit(event.payload + "\n\n"_L1 + tr("Hash: %1").arg(event.hash)), "stored");
    stored->setReadOnly(true);
    stored->setAccessibleName(tr("As it is stored"));
    dialog->add(caption(tr("As it is stored")));
    dialog->add({stored, 1});
    if (event.payment != 0)
        dialog->addToFooter(linkButton(tr("Show the payment"), dialog, [this, dialog, id = event.payment] {
            dialog->closeAfter(review::showPayments(m_context.workspace(), {id}),
                               [this](const QList<PaymentRecord> &records) {
                                   showPayment(m_context, this, records.first());
                               });
        }));
    dialog->resizeTo(44, 26);
    dialog->open();
}

} // namespace countersign::ui
