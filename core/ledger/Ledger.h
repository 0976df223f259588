#pragma once

#include "core/access/Gate.h"
#include "core/base/JsonFwd.h"
#include "core/ledger/events/Bodies.h"
#include "core/ledger/events/KeyRegister.h"
#include "core/ledger/sql/Database.h"
#include "core/ledger/sql/Tables.h"
#include "core/payments/Batch.h"
#include <map>
#include <typeindex>

namespace countersign::ledger {

/// Ready for their table.
struct ChainedRows {
    Rows rows;
    EventId first = 0;
    Event last;
};

/// Where the chain goes on, by whom and when. It needs no connection, so another thread can link events to
/// it.
struct ChainEnd {
    Event last;
    QString actor;
    QString time;

    /// Gives each event its id, time, actor, policy version and hash.
    ChainedRows link(QList<Event> &events) const;
};

/// One connection to the record: the chain of events, and the files kept with them.
/// The folders beside it hold the tables that the events add up to.
class Ledger
{
public:
    /// Who writes, and when.
    struct Author {
        QString actor;
        std::function<QDateTime()> clock;
    };
    using Step = std::function<Result<void>()>;

    Ledger(const QString &location, Author author, const QString &shownAs = {});

    Database &database() { return m_database; }
    /// What this connection keeps in memory between transactions, one of each type.
    template <typename T>
    T &memory()
    {
        std::shared_ptr<void> &kept = m_memories[typeid(T)];
        if (!kept)
            kept = std::make_shared<T>();
        return *static_cast<T *>(kept.get());
    }
    /// On a server, the role that signed in, whoever the author claims to be.
    QString actor() const;
    QDateTime now() const { return m_author.clock ? m_author.clock() : QDateTime::currentDateTime(); }

    /// Runs `work` in one transaction, and tells whether it appended events. A lost connection
    /// may run it again, but it is recorded once. If the actor has a key, a last event signs the others.
    Result<bool> transact(Access access, const Step &work, const Database::Stopped &stopped = {});
    /// Runs `work` in a reading transaction that a writing one is to follow.
    Result<void> prepare(const Step &work, const Database::Stopped &stopped = {});
    /// Lets the transaction under way append events.
    void admit(const access::Permit &permit) { m_permit = permit; }
    /// Runs `step` now in a writing transaction, or else in the one that is being prepared, or else never.
    Result<void> whenWriting(Step step);
    /// Runs `step` once the transaction under way is durable, and never if it fails.
    void afterCommit(Step step);

    /// Links the events to the chain, and stores them.
    Result<void> append(QList<Event> &events);
    Result<Event> append(event::Kind kind, BatchId batch, const Json &payload,
                         const QString &attachment = {});
    /// append() in two halves, between which nothing else may be appended.
    Result<ChainEnd> chainEnd();
    Result<void> appendLinked(const ChainedRows &events);

    /// Keeps the bytes, and returns the SHA-256 by which an event refers to them.
    Result<QString> attach(const QByteArray &content);
    Result<void> attach(const QByteArray &content, const QString &sha256);
    Result<QByteArray> attachment(const QString &sha256);

    /// Events of a kind that is not about one payment, oldest first. Of all batches unless one is named.
    Result<QList<Event>> eventsOfKind(event::Kind kind, BatchId batch = 0);
    Result<QList<Event>> eventsOfKinds(std::initializer_list<event::Kind> kinds);
    Result<std::optional<Event>> lastEventOfKind(event::Kind kind);
    Result<QList<Event>> eventsOfPayment(PaymentId payment);
    /// Those of its payments too.
    Result<QList<Event>> eventsOfBatch(BatchId batch);
    /// The last event. Its id is zero in an empty ledger.
    Result<Event> head();
    /// Empty if there is no such event.
    Result<std::optional<Event>> eventWithId(EventId id);

    Result<KeyRegister> keyRegister();

    /// Oldest first.
    Result<QList<Event>> eventsWhere(const QString &condition, const QVariantList &arguments = {});

private:
    enum class Phase { Reading, Preparing, Writing };

    Result<void> signWhatWasAppended();

    Database m_database;
    Author m_author;
    std::map<std::type_index, std::shared_ptr<void>> m_memories;
    Phase m_phase = Phase::Reading;
    std::optional<access::Permit> m_permit;
    QList<Step> m_whenWriting;
    QList<Step> m_afterCommit;
    EventId m_firstAppended = 0;
    std::optional<Event> m_lastAppended;
};

/// The columns that eventFrom() takes.
QString eventColumns();
Event eventFrom(Row &row);

} // namespace countersign::ledger
