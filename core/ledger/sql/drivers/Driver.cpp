#include "core/ledger/sql/drivers/Driver.h"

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

QString placeholders(qsizetype rows, qsizetype width)
{
    return u"(?%1),"_s.arg(u",?"_s.repeated(width - 1)).repeated(rows).chopped(1);
}

} // namespace countersign::ledger
