#pragma once

#include "core/ledger/drivers/Driver.h"

namespace countersign::ledger {

/// What the trigger in a workspace that has moved to a server raises.
constexpr QLatin1StringView movedAway{"the ledger has moved"};

class SqliteDriver final : public Driver
{
public:
    explicit SqliteDriver(QString path);

    Result<void> open() override;
    bool isLost() const override { return false; }
    QString role() const override { return {}; }
    Result<void> begin(Access access) override;
    void tidyUp() override;
    Result<std::unique_ptr<Cursor>> prepare(const QString &sql) override;
    std::unique_ptr<RowSink> insertInto(const QString &table, const QString &columns) override;

private:
    Result<void> run(const QString &sql);

    QString m_path;
    int m_pagesInLog = 0;
};

} // namespace countersign::ledger
