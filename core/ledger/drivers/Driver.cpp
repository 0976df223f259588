#include "core/ledger/drivers/Driver.h"

#include "core/base/Text.h"

#include <algorithm>
#include <atomic>

namespace countersign::ledger {

Driver::Driver(const QString &qtDriver)
{
    static std::atomic_int connections;
    m_connectionName = u"countersign-%1"_s.arg(++connections);
    QSqlDatabase::addDatabase(qtDriver, m_connectionName);
}

Driver::~Driver()
{
    QSqlDatabase::removeDatabase(m_connectionName);
}

QString storable(const QString &text)
{
    // A null string would be bound as NULL.
    if (text.isEmpty())
        return u""_s;
    if (std::ranges::all_of(text, [](QChar c) { return c.unicode() < 0xd800; }))
        return text;
    const QList<uint> points = text.toUcs4();
    QString result = u""_s;
    for (const char32_t point : points) {
        if (point != QChar::ByteOrderMark)
            result +=
                QChar::fromUcs4(QChar::isNonCharacter(point) ? char32_t(QChar::ReplacementCharacter) : point);
    }
    return result;
}

QString placeholders(qsizetype rows, qsizetype width)
{
    return u"(?%1),"_s.arg(u",?"_s.repeated(width - 1)).repeated(rows).chopped(1);
}

} // namespace countersign::ledger
