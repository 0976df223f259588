#include "core/payments/SanctionsList.h"

#include "core/base/Text.h"

#include <QSet>

namespace countersign {
namespace {

/// A list of workspace format 3 has only the first two.
constexpr std::array listedFields{&ListedName::name,  &ListedName::listing, &ListedName::programme,
                                  &ListedName::type,  &ListedName::country, &ListedName::mainName,
                                  &ListedName::digest};

} // namespace

Message SanctionsList::warningOfAge(QDate today) const
{
    // The large lists change every week or two.
    constexpr qint64 mostDays = 30;
    // OFAC's CSV files give no date. Nor does a list of one's own, which may rightly stay as it is for years.
    const QDate day = date.isNull() && title.startsWith("OFAC"_L1) ? importedAt.date() : date;
    if (day.isNull() || day.daysTo(today) <= mostDays)
        return {};
    return Message::tr("The list “%1” is as of %2. Load a new edition.", "old_list").arg(title, day);
}

QByteArray packNames(const QList<ListedName> &names)
{
    QString text;
    for (const ListedName &listed : names) {
        for (const auto field : listedFields)
            text += (listed.*field).simplified() + u'\t';
        text.back() = u'\n';
    }
    return text.toUtf8();
}

QList<ListedName> unpackNames(const QByteArray &bytes)
{
    QList<ListedName> names;
    const QString text = QString::fromUtf8(bytes);
    for (const QStringView line : QStringView(text).split(u'\n', Qt::SkipEmptyParts)) {
        const QList<QStringView> cells = line.split(u'\t');
        ListedName &listed = names.emplace_back();
        for (size_t place = 0; place < listedFields.size(); ++place)
            listed.*listedFields[place] = cells.value(qsizetype(place)).toString();
    }
    return names;
}

QList<ListedName> namesDropped(const QByteArray &earlier, const QByteArray &later)
{
    QSet<QString> kept;
    for (const ListedName &listed : unpackNames(later))
        kept << listed.name;
    QList<ListedName> dropped = unpackNames(earlier);
    dropped.removeIf([&](const ListedName &listed) { return kept.contains(listed.name); });
    return dropped;
}

} // namespace countersign
