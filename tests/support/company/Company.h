#pragma once

#include "core/base/Text.h"
#include "core/review/History.h"
#include "core/review/Reviewing.h"
#include "core/review/browsing/Browsing.h"
#include "core/review/people/Members.h"
#include "core/review/policy/Policies.h"
#include "core/review/record/Integrity.h"
#include "core/review/runs/Deciding.h"
#include "tests/support/SharedData.h"
#include "tests/support/company/PostgresServer.h"

#include <QTemporaryDir>

namespace countersign::test {

/// A CSV file. Each row is "date,vendor,amount,reference,invoice_date,memo,account,currency", or the start
/// of that.
review::Input csv(const QStringList &rows);

/// "approved held rejected", in the file's order.
QString statusesOf(const Batch &batch);

/// The kinds of the findings that stop it, such as "over_limit unusual_vendor", in alphabetical order.
QString stopsOf(const PaymentRecord &record);

Result<review::Verification> verifyExportBytes(const QByteArray &bytes);
/// A file of the checkout, such as "tests/fixtures/erp/first.xml".
review::Input inputFrom(const QString &relative);

template <typename T>
std::optional<ErrorCode> errorOf(const Result<T> &result)
{
    return result ? std::nullopt : std::optional(result.error().code);
}

/// The value of a step that only sets the scene. A failure ends the test run, with its message.
template <typename T>
T must(const Result<T> &result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().message));
    if constexpr (!std::is_void_v<T>)
        return *result;
}

template <typename T>
T must(const review::Future<T> &future)
{
    return must(future.result());
}

/// A real workspace in a folder of its own, at which an officer sits.
class Company
{
public:
    Company();

    /// Closes the workspace, and opens it again under this account.
    void seat(const QString &account);
    void leave() { m_workspace.reset(); }
    void advanceClock(int days) { m_now = m_now.addDays(days); }

    review::Workspace &workspace() { return *m_workspace; }
    QString location() const { return workspaceAt(path(u"ledger.countersign"_s), m_account); }
    QString path(const QString &name) const { return m_folder.filePath(name); }

    review::ImportReport load(const QStringList &rows);
    Batch review(const QStringList &rows, BatchId revises = 0);
    Batch show(BatchId batch);
    PaymentRecord payment(PaymentId id);
    Result<PaymentRecord> decide(PaymentId id, Status status, bool overrule = false);
    /// Each is "key=value".
    review::PolicyState setPolicy(const QStringList &settings);
    /// A limit of zero is none.
    Result<Proposed> setMember(const QString &name, TeamRole role, qint64 limit = 0, QDate until = {});
    /// What `verify` finds wrong. Empty if nothing.
    QString fault();

private:
    QTemporaryDir m_folder;
    QString m_account;
    QDateTime m_now{QDate(2026, 6, 1), QTime(9, 30), Qt::UTC};
    std::unique_ptr<review::Workspace> m_workspace;
};

} // namespace countersign::test
