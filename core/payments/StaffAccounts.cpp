#include "core/payments/StaffAccounts.h"

#include "core/base/Alphabets.h"
#include "core/base/Sha256.h"
#include "core/base/Text.h"
#include "core/base/Unicode.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace countersign {
namespace {

QString hashOfAccount(const QByteArray &key, const BankAccount &account)
{
    return Sha256::keyed(key, account.domesticKey().toUtf8());
}

/// In any order of words. A legal form counts, since "Jonas Eikrem Ltd" is not the employee.
QString hashOfEmployee(const QByteArray &key, const QString &name)
{
    static const QRegularExpression gap(uR"([^\p{L}\p{N}]+)"_s);
    QStringList words = withoutAccents(withUmlautsSpelt(name)).toLower().split(gap, Qt::SkipEmptyParts);
    words.sort();
    return Sha256::keyed(key, words.join(u' ').toUtf8());
}

QByteArray newKey()
{
    std::array<quint32, 8> random{};
    QRandomGenerator::system()->fillRange(random.data(), random.size());
    return QByteArray(reinterpret_cast<const char *>(random.data()), sizeof random).toHex();
}

} // namespace

StaffAccounts::Addition
StaffAccounts::additionOf(const QList<std::pair<QString, BankAccount>> &employees) const
{
    const QByteArray key = m_key.isEmpty() ? newKey() : m_key;
    QStringList lines;
    for (const auto &[name, account] : employees) {
        const std::array hashes{hashOfAccount(key, account), hashOfEmployee(key, name)};
        if (!m_namesByAccount.contains(hashes[0], hashes[1]))
            lines << hashes[0] + u' ' + hashes[1];
    }
    // The file's order would tell whose each is.
    lines.sort();
    lines.removeDuplicates();
    return {key + '\n' + lines.join(u'\n').toLatin1(), int(lines.size())};
}

void StaffAccounts::add(const QByteArray &packed)
{
    const QStringList lines = QString::fromLatin1(packed).split(u'\n', Qt::SkipEmptyParts);
    if (m_key.isEmpty())
        m_key = lines.value(0).toLatin1();
    for (const QString &line : lines.mid(1))
        m_namesByAccount.insert(line.section(u' ', 0, 0), line.section(u' ', 1));
}

bool StaffAccounts::isUsedBy(const QString &payee, const BankAccount &account) const
{
    if (isEmpty())
        return false;
    // A list of employees may have no column for the bank.
    const QStringList names =
        m_namesByAccount.values(hashOfAccount(m_key, account)) +
        m_namesByAccount.values(hashOfAccount(m_key, BankAccount(account.bareNumber())));
    return !names.isEmpty() && !names.contains(hashOfEmployee(m_key, payee));
}

} // namespace countersign
