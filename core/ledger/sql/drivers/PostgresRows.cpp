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

    void copyRowTo(Rows &rows) const override
    {
        static const QByteArray standIn = QString(nulStandIn).toUtf8();
        for (int column = 0; column < PQnfields(m_reply.get()); ++column) {
            const QByteArrayView cell = cellAt(column);
            if (typeAt(column) != Text && typeAt(column) != Bytea)
                rows << number(column);
            else if (typeAt(column) == Text && cell.contains(standIn))
                rows << text(column);
            else
                rows.add(typeAt(column) == Text ? Rows::Type::Text : Rows::Type::Bytes, cell);
        }
    }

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

QByteArray csvOf(const Rows &rows, qsizetype width)
{
    const QByteArray standIn = QString(nulStandIn).toUtf8();
    QByteArray csv;
    qsizetype count = 0;
    for (const Rows::Value &value : rows.values()) {
        if (value.type == Rows::Type::Number)
            csv += QByteArray::number(value.number);
        else if (value.type == Rows::Type::Bytes)
            csv.append("\\x").append(rows.bytesOf(value).toByteArray().toHex());
        else
            csv.append('"')
                .append(rows.bytesOf(value).toByteArray().replace('"', "\"\"").replace('\0', standIn))
                .append('"');
        csv += ++count % width == 0 ? '\n' : ',';
    }
    return csv;
}

} // namespace

std::unique_ptr<Cursor> postgresCursor(PostgresDriver &driver, const QString &sql)
{
    return std::make_unique<PostgresCursor>(driver, sql);
}

Result<void> copyToServer(PostgresDriver &driver, QStringView table, QStringView columns, const Rows &rows)
{
    const QByteArray csv = csvOf(rows, columns.count(u',') + 1);
    CS_TRY(driver.checked(
        PQexec(driver.handle(),
               u"COPY %1 (%2) FROM STDIN (FORMAT csv)"_s.arg(table, columns).toUtf8().constData())));
    // A failure of either call shows in the result.
    if (PQputCopyData(driver.handle(), csv.constData(), int(csv.size())) == 1)
        PQputCopyEnd(driver.handle(), nullptr);
    CS_LET(reply, driver.checked(PQgetResult(driver.handle())));
    return PQresultStatus(reply.get()) == PGRES_COMMAND_OK ? Result<void>()
                                                           : driver.checked(nullptr).map([](auto &&) {});
}

} // namespace countersign::ledger
