#include "core/review/SampleCompany.h"

#include "core/base/Background.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/review/History.h"
#include "core/review/Reviewing.h"
#include "core/review/invoices/Importing.h"
#include "core/review/outputs/Releasing.h"
#include "core/review/policy/Policies.h"
#include "core/review/policy/Sanctions.h"
#include "core/review/runs/Deciding.h"
#include "core/review/vendors/Masters.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

namespace countersign::review {
namespace {

/// In resources/company, "{-12}" stands for the day twelve days ago.
QByteArray withDates(const QByteArray &pattern, QDate today)
{
    static const QRegularExpression day(uR"(\{(-?\d+)\})"_s);
    QString text = QString::fromUtf8(pattern);
    while (true) {
        const QRegularExpressionMatch found = day.match(text);
        if (!found.hasMatch())
            return text.toUtf8();
        text.replace(found.captured(), today.addDays(found.captured(1).toInt()).toString(Qt::ISODate));
    }
}

Result<Batch> workThroughCompany(Workspace &workspace, const QString &folder)
{
    CS_TRY(writeSampleCompany(folder, workspace.now().date()));
    const auto file = [&](const QString &name) { return loadFile(QDir(folder).filePath(name)).result(); };
    CS_TRY(changePolicy(workspace, {{u"currency"_s, u"EUR"_s}, {u"invoice_required_from"_s, u"9000"_s}})
               .result());
    CS_LET(history, file(u"history.csv"_s));
    CS_TRY(importHistory(workspace, {Input{history}}).result());
    CS_LET(master, file(u"master.csv"_s));
    CS_TRY(importMaster(workspace, master).result());
    CS_LET(staff, file(u"staff.csv"_s));
    CS_TRY(importStaff(workspace, staff).result());
    CS_LET(blockList, file(u"block-list.csv"_s));
    CS_TRY(importSanctions(workspace, {blockList}).result());
    CS_TRY(importInvoices(workspace, {QDir(folder).filePath(u"invoices"_s)}).result());

    CS_LET(lastRun, file(u"last-run.csv"_s));
    CS_LET(earlier, reviewBatch(workspace, {Input{lastRun}}).result());
    for (const PaymentRecord &line : earlier.payments) {
        if (line.status == Status::Held)
            CS_TRY(decide(workspace, {{line.id}, Status::Rejected, Tr::tr("No invoice or order supports it")})
                       .result());
    }
    CS_TRY(
        releaseBatch(workspace, {earlier.summary.id, QDir(folder).filePath(u"for-the-bank.csv"_s)}).result());
    CS_LET(statement, file(u"statement.xml"_s));
    CS_TRY(importFromBank(workspace, {Input{statement}}).result());
    CS_LET(thisRun, file(u"this-run.csv"_s));
    return reviewBatch(workspace, {Input{thisRun}}).result();
}

} // namespace

Result<QStringList> writeSampleCompany(const QString &folder, QDate today)
{
    if (QFileInfo::exists(folder))
        return fail(ErrorCode::Refused,
                    Tr::tr("%1 exists, and the sample replaces nothing. Name a new folder.").arg(folder));
    const QDir patterns(u":/company"_s);
    QStringList names;
    for (QDirIterator each(patterns.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();)
        names << patterns.relativeFilePath(each.next());
    names.sort();
    for (const QString &name : std::as_const(names)) {
        const QFileInfo file(QDir(folder), name);
        // If this fails, writing does too, and names the cause.
        QDir().mkpath(file.path());
        CS_TRY(writeFile(file.filePath(), withDates(resource("company/"_L1 + name), today)));
    }
    return names;
}

Future<Batch> loadSampleCompany(Workspace &workspace, const QString &folder)
{
    return inBackground([&workspace, keptOpen = workspace.weak_from_this().lock(), folder] {
        return workThroughCompany(workspace, folder);
    });
}

} // namespace countersign::review
