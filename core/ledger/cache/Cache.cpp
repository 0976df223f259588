#include "core/ledger/cache/Cache.h"

#include "core/base/Sha256.h"
#include "core/base/Text.h"

#include <QDir>
#include <QStandardPaths>

#include <xxhash.h>

namespace countersign::ledger::cache {
namespace {

constexpr QStringView definition =
    u"CREATE TABLE IF NOT EXISTS cache (name TEXT NOT NULL, key INTEGER NOT NULL, "
    "checksum INTEGER NOT NULL, content BLOB NOT NULL, PRIMARY KEY (name, key))";

qint64 checksumOf(const Slot &slot, const QByteArray &content)
{
    const QByteArray basis = u"%1 %2 %3"_s.arg(slot.name, QString::number(slot.key), slot.basis).toUtf8();
    return qint64(XXH3_64bits_withSeed(content.constData(), size_t(content.size()),
                                       XXH3_64bits(basis.constData(), size_t(basis.size()))));
}

/// A client's file for one server.
class OwnFile
{
public:
    /// Null if there is none, or it cannot be used.
    Database *open(const Database &server, bool mayCreate)
    {
        if (m_database)
            return m_database.get();
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
                          "/countersign/servers"_L1);
        QFile file(folder.filePath(Sha256::of(server.location().toUtf8())));
        // It holds vendors' names and amounts.
        if (!file.exists() &&
            !(mayCreate && folder.mkpath(u"."_s) &&
              file.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner)))
            return nullptr;
        file.close();
        auto opened = std::make_unique<Database>(file.fileName());
        if (opened->open() && opened->run(u"PRAGMA synchronous = OFF"_s))
            m_database = std::move(opened);
        return m_database.get();
    }

private:
    std::unique_ptr<Database> m_database;
};

Database *storeOf(Ledger &ledger, bool mayCreate)
{
    return ledger.database().isServer() ? ledger.memory<OwnFile>().open(ledger.database(), mayCreate)
                                        : &ledger.database();
}

Result<void> put(Database &store, const Slot &slot, const QByteArray &content)
{
    CS_TRY(store.run(definition.toString()));
    return store.run(u"INSERT OR REPLACE INTO cache (name, key, checksum, content) VALUES (?, ?, ?, ?)"_s,
                     {QString(slot.name), slot.key, checksumOf(slot, content), content});
}

} // namespace

std::optional<QByteArray> find(Ledger &ledger, const Slot &slot)
{
    std::optional<QByteArray> found;
    const auto take = [&](Row row) {
        const qint64 checksum = row.number();
        if (QByteArray content = row.bytes(); checksumOf(slot, content) == checksum)
            found = std::move(content);
    };
    // What cannot be read is built again.
    if (Database *store = storeOf(ledger, false))
        std::ignore = store->forEach(u"SELECT checksum, content FROM cache WHERE name = ? AND key = ?"_s,
                                     {QString(slot.name), slot.key}, take);
    return found;
}

Result<void> keep(Ledger &ledger, const Slot &slot, const QByteArray &content)
{
    return ledger.whenWriting([&ledger, slot, content]() -> Result<void> {
        Database *store = storeOf(ledger, true);
        const Result<void> kept = store ? put(*store, slot, content) : Result<void>();
        // In a file, a failure may have ended the transaction. A client can do without its own.
        return ledger.database().isServer() ? Result<void>() : kept;
    });
}

Result<void> requireAgreement(const std::optional<QByteArray> &found, const Slot &slot,
                              const QByteArray &content)
{
    if (found.value_or(content) == content)
        return {};
    return fail(ErrorCode::Mismatch,
                Tr::tr("The cached %1 at %2 was altered: it is not what the payments add up to.")
                    .arg(slot.name)
                    .arg(slot.key));
}

} // namespace countersign::ledger::cache
