#include "tests/support/company/Company.h"

#include <QTemporaryFile>

namespace countersign::test {

review::Input csv(const QStringList &rows)
{
    const QString header = u"date,vendor,amount,reference,invoice_date,memo,account,currency"_s;
    QStringList lines{header};
    for (const QString &row : rows)
        lines << row + QString(header.count(u',') - row.count(u','), u',');
    return {intake::Source::fromText(u"run.csv"_s, lines.join(u'\n'))};
}

QString statusesOf(const Batch &batch)
{
    QStringList names;
    for (const PaymentRecord &record : batch.payments)
        names << nameOf(record.status);
    return names.join(u' ');
}

QString stopsOf(const PaymentRecord &record)
{
    QStringList names;
    for (const Finding &finding : record.findings) {
        if (finding.outcome != Outcome::Note)
            names << nameOf(finding.kind);
    }
    names.sort();
    return names.join(u' ');
}

Result<review::Verification> verifyExportBytes(const QByteArray &bytes)
{
    QTemporaryFile file;
    if (!file.open() || file.write(bytes) != bytes.size() || !file.flush())
        qFatal("%s", qPrintable(file.errorString()));
    return review::verifyExport(file.fileName());
}

review::Input inputFrom(const QString &relative)
{
    return {must(intake::loadSource(projectPath(relative)))};
}

Company::Company()
{
    seat(u"first"_s);
}

void Company::seat(const QString &account)
{
    leave();
    m_account = account;
    m_workspace = std::make_unique<review::Workspace>(
        review::Workspace::Options{location(), account, [this] { return m_now; }});
}

review::ImportReport Company::load(const QStringList &rows)
{
    return must(review::importHistory(workspace(), {csv(rows)}));
}

Batch Company::review(const QStringList &rows, BatchId revises)
{
    return must(review::reviewBatch(workspace(), {.input = csv(rows), .revises = revises}));
}

Batch Company::show(BatchId batch)
{
    return must(review::showBatch(workspace(), batch));
}

PaymentRecord Company::payment(PaymentId id)
{
    return must(review::showPayments(workspace(), {id})).first();
}

Result<PaymentRecord> Company::decide(PaymentId id, Status status, bool overrule)
{
    CS_LET(records,
           review::decide(workspace(), {{id}, status, u"Checked with the vendor"_s, overrule}).result());
    return records.first();
}

review::PolicyState Company::setPolicy(const QStringList &settings)
{
    QList<PolicySetting> changes;
    for (const QString &setting : settings)
        changes.append({setting.section(u'=', 0, 0), setting.section(u'=', 1)});
    return must(review::changePolicy(workspace(), changes));
}

Result<Proposed> Company::setMember(const QString &name, TeamRole role, qint64 limit, QDate until)
{
    if (testsOnServer())
        PostgresServer::shared().addRole(name);
    return review::setMember(
               workspace(),
               {name, role, limit != 0 ? std::optional(Threshold::of(limit)) : std::nullopt, {}, until})
        .result();
}

QString Company::fault()
{
    const Result<review::Verification> verified = review::verifyWorkspace(workspace()).result();
    return verified ? QString() : verified.error().message;
}

} // namespace countersign::test
