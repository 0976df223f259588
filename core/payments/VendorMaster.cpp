#include "core/payments/VendorMaster.h"

#include "core/base/Text.h"
#include "core/payments/Keys.h"
#include "core/payments/VatId.h"

#include <QSet>

namespace countersign {
namespace {

QList<BankAccount> accountsMissingFrom(const QList<BankAccount> &others, QList<BankAccount> accounts)
{
    QSet<QString> keys;
    for (const BankAccount &other : others)
        keys << other.key();
    accounts.removeIf([&](const BankAccount &account) { return keys.contains(account.key()); });
    return accounts;
}

bool saysTheSame(const MasterField &field, const MasterEntry &before, const MasterEntry &after)
{
    const QString &one = before.*field.text;
    const QString &other = after.*field.text;
    if (field.text == &MasterEntry::phone)
        return one == other || isSamePhone(one, other);
    if (field.text == &MasterEntry::number)
        return keyOfVendorNumber(one) == keyOfVendorNumber(other);
    if (field.text == &MasterEntry::vatId)
        return normalVatId(one, after.country) == normalVatId(other, after.country);
    return one.compare(other, Qt::CaseInsensitive) == 0;
}

struct Dialled {
    QString digits;
    bool hasCountry = false;
};

Dialled dialled(QString phone)
{
    Dialled number;
    std::ranges::copy_if(phone.remove("(0)"_L1), std::back_inserter(number.digits),
                         [](QChar c) { return c.isDigit(); });
    number.hasCountry = phone.contains(u'+') || number.digits.startsWith("00"_L1);
    while (number.digits.startsWith(u'0'))
        number.digits.remove(0, 1);
    return number;
}

} // namespace

bool MasterChange::isNews() const
{
    return field == "account"_L1 || field == "phone"_L1;
}

const MasterVendor *VendorMaster::find(const PayeeKeys &entry) const
{
    if (const auto numbered = m_byNumber.constFind(entry.number); numbered != m_byNumber.cend())
        return &m_vendors[*numbered];
    const std::optional<size_t> named = m_byName.value(entry.name);
    return named && (entry.number == 0 || m_vendors[*named].editions.back().keys.number == 0)
               ? &m_vendors[*named]
               : nullptr;
}

void VendorMaster::add(const MasterImport &import, const QList<MasterEntry> &entries)
{
    for (const MasterEntry &entry : entries) {
        const PayeeKeys keys = entry.payee().keys();
        const MasterVendor *known = find(keys);
        const size_t place = known != nullptr ? size_t(known - m_vendors.data()) : m_vendors.size();
        (known != nullptr ? m_vendors[place] : m_vendors.emplace_back())
            .editions.push_back({int(m_imports.size()), entry, keys});
        if (keys.number != 0)
            m_byNumber.insert(keys.number, place);
        m_byName.insert(keys.name,
                        m_byName.value(keys.name, place) == place ? std::optional(place) : std::nullopt);
    }
    m_imports << import;
}

QList<MasterChange> changesBetween(const MasterEntry &before, const MasterEntry &after)
{
    QList<MasterChange> changes;
    if (before == after)
        return changes;
    const QList<BankAccount> dropped = accountsMissingFrom(after.accounts, before.accounts);
    const QList<BankAccount> added = accountsMissingFrom(before.accounts, after.accounts);
    for (qsizetype place = 0; place < std::max(dropped.size(), added.size()); ++place)
        changes.append({after.payee(), u"account"_s, dropped.value(place).text(), added.value(place).text()});
    for (const MasterField &field : masterFields) {
        if (!saysTheSame(field, before, after))
            changes.append({after.payee(), field.name, before.*field.text, after.*field.text});
    }
    return changes;
}

bool isSamePhone(const QString &one, const QString &other)
{
    constexpr qsizetype shortestNumber = 6;
    constexpr qsizetype longestCountryCode = 3;
    Dialled shorter = dialled(one);
    Dialled longer = dialled(other);
    if (shorter.digits.size() > longer.digits.size())
        std::swap(shorter, longer);
    return shorter.digits.size() >= shortestNumber && longer.digits.endsWith(shorter.digits) &&
           longer.digits.size() - shorter.digits.size() <= (shorter.hasCountry ? 0 : longestCountryCode);
}

QByteArray packEntries(const QList<MasterEntry> &entries)
{
    QString text;
    for (const MasterField &field : masterFields)
        text += field.name + u'\t';
    text += "accounts"_L1;
    for (const MasterEntry &entry : entries) {
        QStringList cells;
        for (const MasterField &field : masterFields)
            cells << (entry.*field.text).simplified();
        for (const BankAccount &account : entry.accounts)
            cells << account.text().simplified();
        text += u'\n' + cells.join(u'\t');
    }
    return text.toUtf8();
}

QList<MasterEntry> unpackEntries(const QByteArray &bytes)
{
    QList<MasterEntry> entries;
    const QString text = QString::fromUtf8(bytes);
    for (const QStringView line : QStringView(text).split(u'\n').mid(1)) {
        MasterEntry &entry = entries.emplace_back();
        size_t place = 0;
        for (const QStringView cell : line.tokenize(u'\t')) {
            if (place < masterFields.size())
                entry.*masterFields[place++].text = cell.isEmpty() ? QString() : cell.toString();
            else
                entry.accounts << BankAccount(cell.toString());
        }
    }
    return entries;
}

} // namespace countersign
