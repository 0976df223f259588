#include "app/cli/LogOptions.h"

#include "app/cli/Options.h"

namespace countersign::cli {
namespace {

/// One of an enumeration's first `count` values, by its name.
template <typename Enum>
Result<std::optional<Enum>> namedOption(const Call &call, const QString &option, size_t count)
{
    QStringList names;
    for (size_t value = 0; value < count; ++value)
        names << nameOf(Enum(value));
    CS_LET(place, call.choice(option, names));
    return place ? std::optional(Enum(*place)) : std::nullopt;
}

} // namespace

Result<Period> periodOption(const Call &call, DateOf usual)
{
    CS_LET(from, call.day(u"from"_s));
    CS_LET(to, call.day(u"to"_s));
    CS_LET(by, call.choice(u"by"_s, dateNames));
    return Period{from, to, DateOf(by.value_or(int(usual))), call.value(u"entity"_s).trimmed()};
}

Result<std::optional<Cause>> causeOption(const Call &call)
{
    return namedOption<Cause>(call, u"cause"_s, allCauses.size());
}

Result<LogFilter> filterOption(const Call &call)
{
    CS_LET(status, namedOption<Status>(call, u"status"_s, size_t(Status::Rejected) + 1));
    CS_LET(cause, causeOption(call));
    CS_LET(finding, namedOption<FindingKind>(call, u"finding"_s, kindsOfFinding.size()));
    const QString text = call.value(u"search"_s).trimmed();
    return LogFilter{status, cause, finding, text, QString(text).remove(u',')};
}

} // namespace countersign::cli
