#include "core/review/reconciliation/SentReleases.h"

#include "core/base/Text.h"
#include "core/intake/Reading.h"
#include "core/ledger/records/Batches.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/review/outputs/Releases.h"

#include <QRegularExpression>

namespace countersign::review {

namespace {

QString identityInFile(const Payment &payment)
{
    return QStringList{payment.vendor, payment.amount.toDecimal(), payment.transferId, payment.reference}
        .join(u'\n');
}

/// One group of all the lines, unless the file has groups and still reads as these lines.
QList<SentGroup> intoGroups(qint64 release, const QList<PaymentRecord> &lines, const intake::Reading &file)
{
    QHash<QString, QList<PaymentRecord>> unplaced;
    for (const PaymentRecord &line : lines)
        unplaced[identityInFile(line.payment)] << line;
    QList<SentGroup> groups;
    qsizetype placed = 0;
    for (qsizetype place = 0; place < file.payments.size(); ++place) {
        while (groups.size() < file.groups.size() && file.groups[groups.size()].first <= place)
            groups.append({release, file.groups[groups.size()]});
        if (QList<PaymentRecord> &alike = unplaced[identityInFile(file.payments[place])];
            !groups.isEmpty() && !alike.isEmpty()) {
            groups.last().lines << alike.takeFirst();
            ++placed;
        }
    }
    if (placed == lines.size())
        return groups;
    return {{release, {.message = file.groups.value(0).message}, lines}};
}

} // namespace

Result<SentReleases> SentReleases::load(ledger::Ledger &ledger)
{
    SentReleases sent(ledger);
    CS_LET(events, ledger.eventsOfKind(ledger::event::releaseWritten));
    for (const Event &event : std::as_const(events)) {
        Release release = releaseFrom(event);
        // Format 3 did not record the dates.
        if (!release.execution.from.isValid())
            CS_TRY(ledger.database().forEach(
                u"SELECT min(date), max(date) FROM payments WHERE release_no <> 0 AND release_no = ?"_s,
                {release.number}, [&](ledger::Row row) {
                    release.execution = {fromIsoDate(row.text()), fromIsoDate(row.text())};
                }));
        if (sent.m_firstDay.isNull() || release.execution.from < sent.m_firstDay)
            sent.m_firstDay = release.execution.from;
        sent.m_daysSent.insert(release.number, release.time.toLocalTime().date());
        sent.m_releases.insert(release.number, release);
    }
    return sent;
}

QDate SentReleases::dueDate(qint64 release, QDate own) const
{
    const auto found = m_releases.find(release);
    return found != m_releases.end() && found->hasNewDate ? found->execution.from : own;
}

qint64 SentReleases::daysLate(qint64 release, QDate own, QDate booked) const
{
    const QDate due = dueDate(release, own);
    const QDate sent = m_daysSent.value(release);
    if (sent.isNull() || booked < sent)
        return due.daysTo(booked);
    // A bank pays a file whose day has passed when it gets it, and some pay any file at once.
    return booked < due ? 0 : std::max(due, sent).daysTo(booked);
}

Result<QList<SentGroup>> SentReleases::groupsOf(qint64 release)
{
    if (m_groups.contains(release) || !m_releases.contains(release))
        return m_groups.value(release);
    CS_LET(lines, ledger::paymentsOfRelease(*m_ledger, release));
    const Release &written = m_releases[release];
    CS_LET(batches, ledger::batchSummaries(*m_ledger, written.batch));
    intake::Reading file;
    if (const QString format = batches.value(0).format; format == "pain.001"_L1 || format == "nacha"_L1) {
        CS_LET(bytes, m_ledger->attachment(written.sha256));
        file = intake::read({{}, bytes}, {.purpose = intake::Purpose::History, .isStored = true})
                   .value_or(intake::Reading());
    }
    return m_groups[release] = intoGroups(release, lines, file);
}

Result<QList<SentGroup>> SentReleases::groupsNamed(const QString &message, const QString &group)
{
    static const QRegularExpression ours(uR"(CS[0-9A-F]{12}-(\d+)(?:-M?\d+)?)"_s);
    const QRegularExpressionMatch ofGroup = ours.match(group.toUpper());
    const QRegularExpressionMatch id = ofGroup.hasMatch() ? ofGroup : ours.match(message.toUpper());
    CS_LET(groups, groupsOf(id.captured(1).toLongLong()));
    groups.removeIf([&](const SentGroup &one) {
        return one.ids.id != id.captured() && one.ids.message != id.captured();
    });
    return groups;
}

} // namespace countersign::review
