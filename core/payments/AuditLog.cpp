#include "core/payments/AuditLog.h"

#include "core/payments/Names.h"

namespace countersign {

constexpr std::array<QStringView, 3> authorNames{u"ledger", u"summary_agent", u"ledger_after_agent_failed"};

QString nameOf(LogAuthor author)
{
    return authorNames[size_t(author)].toString();
}

LogAuthor logAuthorNamed(QStringView name)
{
    return valueNamed<LogAuthor>(authorNames, name).value_or(LogAuthor::Ledger);
}

} // namespace countersign
