#include "core/payments/AuditLog.h"

namespace countersign {

constexpr std::array<QStringView, 3> authorNames{u"ledger", u"summary_agent", u"ledger_after_agent_failed"};

QString nameOf(LogAuthor author)
{
    return authorNames[size_t(author)].toString();
}

LogAuthor logAuthorNamed(QStringView name)
{
    const auto *found = std::ranges::find(authorNames, name);
    return found == authorNames.end() ? LogAuthor::Ledger : LogAuthor(found - authorNames.begin());
}

} // namespace countersign
