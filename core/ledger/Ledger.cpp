#include "core/ledger/Ledger.h"

#include "core/base/Barrier.h"
#include "core/base/Json.h"
#include "core/base/Keyring.h"
#include "core/base/Sha256.h"
#include "core/base/Text.h"
#include "core/base/Unicode.h"
#include "core/ledger/events/Seal.h"
#include <QScopedValueRollback>

namespace countersign::ledger {

ChainedRows ChainEnd::link(QList<Event> &events) const
{
    Rows rows;
    const Event *previous = &last;
    for (Event &event : events) {
        event.id = previous->id + 1;
        event.time = time;
        event.actor = actor;
        event.policyVersion = previous->policyVersion + (event.kind == event::policyChanged ? 1 : 0);
        event.payload = storable(event.payload);
        event.hash = hashOf(event, previous->hash);
        previous = &event;
        rows << event.id << event.time << event.actor << event.kind << event.batch << event.payment
             << event.policyVersion << event.payload << event.attachment << event.hash;
    }
    return {std::move(rows), last.id + 1, *previous};
}

Ledger::Ledger(const QString &location, Author author, const QString &shownAs)
    : m_database(location, shownAs),
      m_author(std::move(author))
{
}

QString Ledger::actor() const
{
    return m_database.isServer() ? m_database.driver().role() : m_author.actor;
}

Result<bool> Ledger::transact(Access access, const Step &work, const Database::Stopped &stopped)
{
    // The last event of a commit whose answer was lost. The chain tells whether it arrived.
    std::optional<Event> inDoubt;
    const QList<Step> prepared = access == Access::Write ? std::exchange(m_whenWriting, {}) : QList<Step>();
    const QScopedValueRollback phase(m_phase, access == Access::Write ? Phase::Writing : Phase::Reading);
    const auto attempt = [&]() -> Result<void> {
        if (inDoubt) {
            CS_LET(found, eventWithId(inDoubt->id));
            if (found && found->hash == inDoubt->hash)
                return {};
        }
        inDoubt.reset();
        m_lastAppended.reset();
        m_afterCommit.clear();
        m_permit.reset();
        for (const Step &step : prepared)
            CS_TRY(step());
        CS_TRY(work());
        if (m_lastAppended)
            CS_TRY(signWhatWasAppended());
        inDoubt = m_lastAppended;
        return {};
    };
    const Result<void> committed = m_database.transact(access, attempt, stopped);
    m_permit.reset();
    const QList<Step> steps = std::exchange(m_afterCommit, {});
    if (!committed && access == Access::Write && m_database.driver().isLost()) {
        const QString consequence =
            inDoubt ? Tr::tr("This step may have been recorded. Look before you repeat it.")
                    : Tr::tr("Nothing was changed.");
        return fail(inDoubt ? ErrorCode::Undelivered : committed.error().code,
                    committed.error().message + u' ' + consequence);
    }
    CS_TRY(committed);
    for (const Step &step : steps) {
        CS_TRY(guarded(step).map_error([](const Error &error) {
            return error.code == ErrorCode::Internal
                       ? Error{ErrorCode::Undelivered,
                               error.message + u' ' +
                                   Tr::tr("This step may have been recorded. Look before you repeat it.")}
                       : error;
        }));
    }
    return m_lastAppended.has_value();
}

Result<void> Ledger::signWhatWasAppended()
{
    CS_LET(keys, keyRegister());
    const std::optional<QString> due = keys.keyDueFrom(actor(), m_firstAppended);
    if (!due)
        return {};
    if (due->isEmpty())
        return fail(ErrorCode::Refused,
                    Tr::tr("Your signing key was retired as lost. Make a new one before you go on."));
    CS_LET(key, keyring::find(*due));
    CS_TRY(append(event::signature, 0, payloadThatSigns(key, m_firstAppended, *m_lastAppended)));
    return {};
}

Result<KeyRegister> Ledger::keyRegister()
{
    CS_LET(events, eventsOfKinds({event::keyEnrolled, event::keyRetired}));
    KeyRegister keys;
    for (const Event &one : std::as_const(events))
        keys.follow(one);
    return keys;
}

Result<void> Ledger::prepare(const Step &work, const Database::Stopped &stopped)
{
    const QScopedValueRollback phase(m_phase, Phase::Preparing);
    m_whenWriting.clear();
    return m_database.transact(Access::Read, work, stopped);
}

Result<void> Ledger::whenWriting(Step step)
{
    if (m_phase == Phase::Writing)
        return step();
    if (m_phase == Phase::Preparing)
        m_whenWriting << std::move(step);
    return {};
}

void Ledger::afterCommit(Step step)
{
    m_afterCommit << std::move(step);
}

Result<Event> Ledger::head()
{
    CS_LET(last, eventsWhere(u"id = (SELECT max(id) FROM events)"_s, {}));
    return last.value(0);
}

Result<ChainEnd> Ledger::chainEnd()
{
    CS_LET(last, head());
    return ChainEnd{last, actor(), now().toUTC().toString(Qt::ISODate)};
}

Result<void> Ledger::appendLinked(const ChainedRows &events)
{
    if (!m_permit)
        return fail(ErrorCode::Internal, Tr::tr("This step did not pass the gate, so nothing was changed."));
    if (!m_lastAppended)
        m_firstAppended = events.first;
    m_lastAppended = events.last;
    return m_database.insert(table::events.name, table::events.columns, events.rows);
}

Result<void> Ledger::append(QList<Event> &events)
{
    if (events.isEmpty())
        return {};
    CS_LET(end, chainEnd());
    return appendLinked(end.link(events));
}

Result<Event> Ledger::append(event::Kind kind, BatchId batch, const Json &payload, const QString &attachment)
{
    QList<Event> events{eventOf(kind, payload, batch)};
    events.first().attachment = attachment;
    CS_TRY(append(events));
    return events.first();
}

Result<QString> Ledger::attach(const QByteArray &content)
{
    const QString sha256 = Sha256::of(content);
    CS_TRY(attach(content, sha256));
    return sha256;
}

Result<void> Ledger::attach(const QByteArray &content, const QString &sha256)
{
    return m_database.run(u"INSERT INTO attachments (sha256, content) VALUES (?, ?) ON CONFLICT DO NOTHING"_s,
                          {sha256, content});
}

Result<QByteArray> Ledger::attachment(const QString &sha256)
{
    QByteArray content;
    CS_TRY(m_database.forEach(u"SELECT content FROM attachments WHERE sha256 = ?"_s, {sha256},
                              [&](Row row) { content = row.bytes(); }));
    if (Sha256::of(content) != sha256)
        return fail(ErrorCode::Mismatch, Tr::tr("The stored file %1 is missing or was altered.").arg(sha256));
    return content;
}

Result<QList<Event>> Ledger::eventsOfKind(event::Kind kind, BatchId batch)
{
    if (batch == 0)
        return eventsWhere(u"payment_id = 0 AND kind = ?"_s, {QString(kind)});
    return eventsWhere(u"payment_id = 0 AND kind = ? AND batch_id = ?"_s, {QString(kind), batch});
}

Result<QList<Event>> Ledger::eventsOfKinds(std::initializer_list<event::Kind> kinds)
{
    QVariantList names;
    for (const event::Kind kind : kinds)
        names << QString(kind);
    return eventsWhere(u"payment_id = 0 AND kind IN %1"_s.arg(placeholders(1, names.size())), names);
}

Result<std::optional<Event>> Ledger::lastEventOfKind(event::Kind kind)
{
    // The plus keeps SQLite from walking the whole table back from its end.
    CS_LET(id, m_database.number(u"SELECT max(+id) FROM events WHERE payment_id = 0 AND kind = ?"_s,
                                 {QString(kind)}));
    return eventWithId(id);
}

Result<QList<Event>> Ledger::eventsOfPayment(PaymentId payment)
{
    return eventsWhere(u"payment_id <> 0 AND payment_id = ?"_s, {payment});
}

Result<QList<Event>> Ledger::eventsOfBatch(BatchId batch)
{
    return eventsWhere(u"id >= (SELECT event_id FROM batches WHERE id = ?) AND batch_id = ?"_s,
                       {batch, batch});
}

Result<std::optional<Event>> Ledger::eventWithId(EventId id)
{
    CS_LET(events, eventsWhere(u"id = ?"_s, {id}));
    return events.isEmpty() ? std::nullopt : std::optional(events.first());
}

Result<QList<Event>> Ledger::eventsWhere(const QString &condition, const QVariantList &arguments)
{
    QList<Event> events;
    CS_TRY(m_database.forEach(u"SELECT %1 FROM events WHERE %2"_s.arg(eventColumns(), condition), arguments,
                              [&](Row row) { events << eventFrom(row); }));
    // With ORDER BY, SQLite walks the whole table in place of the index.
    std::ranges::sort(events, {}, &Event::id);
    return events;
}

QString eventColumns()
{
    return table::events.columns.toString();
}

Event eventFrom(Row &row)
{
    return {row.number(), row.text(),        row.text(), row.text(), row.number(),
            row.number(), int(row.number()), row.text(), row.text(), row.text()};
}

} // namespace countersign::ledger
