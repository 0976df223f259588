#pragma once

#include "core/ledger/sql/drivers/Driver.h"
#include "core/ledger/sql/drivers/ServerAddress.h"

struct pg_conn;
struct pg_result;

namespace countersign::ledger {

/// The first key of each advisory lock that Countersign takes. The second is 0 for the writers' turn, and a
/// payment's id for an open case.
constexpr int advisoryLockClass = 0x4373676e;

class PostgresDriver final : public Driver
{
public:
    using Reply = std::shared_ptr<pg_result>;

    explicit PostgresDriver(QString url);

    /// Once a server has refused a URL's password, no connection of this process offers it again until this
    /// is called, as it is when someone opens the workspace.
    static void forgetRefusal(const QString &url);

    Result<void> open() override;
    bool isLost() const override;
    QString role() const override { return m_role; }
    Result<void> begin(Access access) override;
    Result<std::unique_ptr<Cursor>> prepare(const QString &sql) override;
    Result<void> insert(QStringView table, QStringView columns, const Rows &rows) override;

    /// Null while the connection is not open.
    pg_conn *handle() const { return m_handle; }
    /// Takes over what libpq returned, and explains it if it is a failure.
    Result<Reply> checked(pg_result *result);

private:
    Result<void> takeTurn();

    QString m_url;
    QString m_role;
    std::shared_ptr<pg_conn> m_connection;
    /// Null once the connection is known to be lost.
    pg_conn *m_handle = nullptr;
    /// After a first connection, or while the server says that it is not ready.
    bool m_worthWaitingFor = false;
    bool m_wasOpen = false;
};

} // namespace countersign::ledger
