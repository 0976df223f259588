#include "core/ledger/sql/drivers/PostgresRows.h"

#include "core/base/Text.h"
#include "core/base/Unicode.h"

#include <QtEndian>

#include <libpq-fe.h>

namespace countersign::ledger {
namespace {

enum Type : Oid { Bool = 16, Bytea = 17, Int8 = 20, Int2 = 21, Int4 = 23, Text = 25, Numeric = 1700 };
constexpr int binaryFormat = 1;

/// PostgreSQL's text cannot hold a NUL. storable() lets no non-character through, so one can stand in for it.
constexpr QChar nulStandIn{0xffff};

Type typeOf(const QVariant &value)
{
    if (value.metaType() == QMetaType::fromType<QString>())
        return Text;
    return value.metaType() == QMetaType::fromType<QByteArray>() ? Bytea : Int8;
}

QByteArray textToSend(const QVariant &value)
{
    return storable(value.toString()).replace(QChar(0), nulStandIn).toUtf8();
}

QByteArray inBinaryFormat(const QVariant &value)
{
    if (typeOf(value) != Int8)
        return typeOf(value) == Text ? textToSend(value) : value.toByteArray();
    const qint64 number = qToBigEndian(value.toLongLong());
    return {reinterpret_cast<const char *>(&number), sizeof number};
}

QByteArray withNumberedArguments(const QString &sql)
{
    QByteArray numbered;
    int count = 0;
    bool inQuotes = false;
    for (const char c : sql.toUtf8()) {
        inQuotes ^= c == '\'';
        if (c == '?' && !inQuotes)
            numbered += '$' + QByteArray::number(++count);
        else
            numbered += c;
    }
    return numbered;
}

class PostgresCursor final : public Cursor
{
public:
    PostgresCursor(PostgresDriver &driver, QString sql) : m_driver(driver), m_sql(std::move(sql)) {}

    Result<void> run(const QVariantList &arguments) override
    {
        QByteArrayList values;
        std::vector<Oid> types;
        std::vector<const char *> starts;
        std::vector<int> sizes;
        for (const QVariant &argument : arguments) {
            const QByteArray &value = values.emplace_back(inBinaryFormat(argument));
            types.push_back(typeOf(argument));
            starts.push_back(value.constData());
            sizes.push_back(int(value.size()));
        }
        const std::vector formats(types.size(), binaryFormat);
        const QByteArray sql = arguments.isEmpty() ? m_sql.toUtf8() : withNumberedArguments(m_sql);
        CS_LET(reply, m_driver.checked(PQexecParams(m_driver.handle(), sql.constData(), int(types.size()),
                                                    types.data(), starts.data(), sizes.data(), formats.data(),
                                                    binaryFormat)));
        m_reply = reply;
        m_row = -1;
        for (int column = 0; column < PQnfields(reply.get()); ++column) {
            if (typeAt(column) == Numeric)
                return fail(ErrorCode::Storage, u"A sum needs a cast to BIGINT: %1"_s.arg(m_sql));
        }
        return {};
    }

    Result<bool> next() override { return ++m_row < PQntuples(m_reply.get()); }

    QVariant value(int column) const override
    {
        if (typeAt(column) == Bytea)
            return bytes(column);
        return typeAt(column) == Text ? QVariant(text(column)) : QVariant(number(column));
    }

    qint64 number(int column) const override
    {
        const QByteArrayView cell = cellAt(column);
        if (cell.isEmpty())
            return 0;
        switch (typeAt(column)) {
        case Bool:
            return cell.front();
        case Int2:
            return qFromBigEndian<qint16>(cell.data());
        case Int4:
            return qFromBigEndian<qint32>(cell.data());
        case Int8:
            return qFromBigEndian<qint64>(cell.data());
        default:
            return cell.toLongLong();
        }
    }

    QString text(int column) const override
    {
        const QByteArrayView cell = cellAt(column);
        return cell.isEmpty() ? QString() : QString::fromUtf8(cell).replace(nulStandIn, QChar(0));
    }

    QByteArray bytes(int column) const override { return cellAt(column).toByteArray(); }

private:
    Oid typeAt(int column) const { return PQftype(m_reply.get(), column); }

    QByteArrayView cellAt(int column) const
    {
        return {PQgetvalue(m_reply.get(), m_row, column), PQgetlength(m_reply.get(), m_row, column)};
    }

    PostgresDriver &m_driver;
    QString m_sql;
    PostgresDriver::Reply m_reply;
    int m_row = -1;
};

class PostgresSink final : public RowSink
{
public:
    PostgresSink(PostgresDriver &driver, const QString &table, const QString &columns)
        : m_driver(driver),
          m_sql(u"COPY %1 (%2) FROM STDIN (FORMAT csv)"_s.arg(table, columns).toUtf8()),
          m_width(columns.count(u',') + 1)
    {
    }

    Result<void> add(const QVariant &value) override
    {
        if (typeOf(value) == Int8)
            m_rows += QByteArray::number(value.toLongLong());
        else if (typeOf(value) == Bytea)
            m_rows.append("\\x").append(value.toByteArray().toHex());
        else
            m_rows.append('"').append(textToSend(value).replace('"', "\"\"")).append('"');
        const bool endsRow = ++m_count % m_width == 0;
        m_rows += endsRow ? '\n' : ',';
        return endsRow && m_rows.size() > largestCopy ? finish() : Result<void>();
    }

    Result<void> finish() override
    {
        if (m_rows.isEmpty())
            return {};
        CS_TRY(m_driver.checked(PQexec(m_driver.handle(), m_sql.constData())));
        const QByteArray rows = std::exchange(m_rows, {});
        // A failure of either call shows in the result.
        if (PQputCopyData(m_driver.handle(), rows.constData(), int(rows.size())) == 1)
            PQputCopyEnd(m_driver.handle(), nullptr);
        CS_LET(reply, m_driver.checked(PQgetResult(m_driver.handle())));
        return PQresultStatus(reply.get()) == PGRES_COMMAND_OK
                   ? Result<void>()
                   : m_driver.checked(nullptr).map([](auto &&) {});
    }

private:
    static constexpr qsizetype largestCopy = 16 << 20;

    PostgresDriver &m_driver;
    QByteArray m_sql;
    qsizetype m_width;
    qsizetype m_count = 0;
    QByteArray m_rows;
};

} // namespace

std::unique_ptr<Cursor> postgresCursor(PostgresDriver &driver, const QString &sql)
{
    return std::make_unique<PostgresCursor>(driver, sql);
}

std::unique_ptr<RowSink> postgresSink(PostgresDriver &driver, const QString &table, const QString &columns)
{
    return std::make_unique<PostgresSink>(driver, table, columns);
}

} // namespace countersign::ledger
