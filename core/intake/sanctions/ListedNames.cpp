#include "core/intake/sanctions/ListedNames.h"

#include "core/base/Text.h"
#include "core/base/Unicode.h"
#include "core/intake/values/Characters.h"
#include "core/intake/values/Dates.h"
#include "core/payments/Keys.h"

namespace countersign::intake {
namespace {

QString someOf(QStringList values)
{
    constexpr qsizetype mostShown = 4;
    values.removeAll(QString());
    values.removeDuplicates();
    return excerpt(values.mid(0, mostShown).join(", "_L1));
}

} // namespace

void ListEntry::note(QStringView text)
{
    digest += keys::hash(text);
}

Result<void> ListedNames::add(const QString &list, ListEntry entry)
{
    constexpr qsizetype longestName = 1000;
    for (QString &name : entry.names)
        name = name.simplified();
    entry.names.removeIf([](const QString &name) { return keys::plain(name).isEmpty(); });
    entry.names.removeDuplicates();
    ListedName listed{.listing = entry.id.isEmpty() ? list : u"%1, entry %2"_s.arg(list, excerpt(entry.id)),
                      .programme = someOf(entry.programmes),
                      .type = excerpt(entry.type),
                      .country = someOf(entry.countries),
                      .digest = QString::number(entry.digest, 16)};
    for (const QString &name : std::as_const(entry.names)) {
        if (name.size() > longestName)
            return fail(ErrorCode::LimitExceeded,
                        Tr::tr("A name may have at most %1 characters.").arg(longestName));
        listed.name = name;
        names << listed;
        listed.mainName = entry.names.first();
    }
    if (names.size() > most)
        return fail(ErrorCode::LimitExceeded, Tr::tr("A list may have at most %1 names.").arg(most));
    return {};
}

QString ofacTitleOf(const QString &fileName)
{
    return fileName.startsWith("cons"_L1, Qt::CaseInsensitive) ? u"OFAC consolidated"_s : u"OFAC SDN"_s;
}

QDate listDateIn(const QString &text)
{
    if (const QDate day = fromIsoDate(QStringView(text).left(10)); day.isValid())
        return day;
    const std::optional<WrittenDate> written = parseDate(Plain(text).view());
    return written && written->form != WrittenDate::Form::Serial ? written->in(DateOrder::DayFirst) : QDate();
}

} // namespace countersign::intake
