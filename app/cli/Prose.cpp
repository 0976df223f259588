#include "app/cli/Prose.h"

#include "core/base/Text.h"

namespace countersign::cli {
namespace {

/// Control characters, Unicode's Bidi_Control, and its separators of lines and paragraphs.
bool steersTerminal(QChar c)
{
    const char16_t code = c.unicode();
    return code < 0x20 || (code >= 0x7F && code <= 0x9F) || code == 0x061C || code == 0x200E ||
           code == 0x200F || (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

QString standingOf(const PaymentRecord &record)
{
    QStringList words{nameOf(record.status)};
    if (record.release != 0)
        words << Tr::tr("released");
    if (record.paid != 0)
        words << Tr::tr("paid");
    if (record.returned)
        words << Tr::tr("returned");
    if (!record.work.assignedTo.isEmpty())
        words << Tr::tr("with %1").arg(record.work.assignedTo);
    if (const auto &waiting = record.work.waiting)
        words << (waiting->until.isValid() ? Tr::tr("waiting until %1").arg(isoDate(waiting->until))
                                           : Tr::tr("waiting"));
    if (!record.changed.isEmpty())
        words << Tr::tr("changed: %1").arg(record.changed.keys().join(u'/'));
    return words.join(", "_L1);
}

} // namespace

QString printable(QString text)
{
    std::ranges::replace_if(text, steersTerminal, u' ');
    return text;
}

QString printableLines(const QString &text)
{
    QStringList lines = text.split(u'\n');
    std::ranges::transform(lines, lines.begin(), printable);
    return lines.join(u'\n');
}

QByteArray printableJson(const QByteArray &json)
{
    // JSON has escaped the controls of ASCII already. Most documents are not copied at all.
    const auto isPlain = [](uchar byte) { return byte < 0x7F; };
    QByteArray escaped;
    const char *copied = json.begin();
    for (const char *end = copied; end != json.end();) {
        const char *start = std::find_if_not(end, json.end(), isPlain);
        end = std::find_if(start, json.end(), isPlain);
        const QString run = QString::fromUtf8(start, end - start);
        if (std::ranges::none_of(run, steersTerminal))
            continue;
        escaped += QByteArrayView(std::exchange(copied, end), start);
        for (const QChar c : run)
            escaped += u"\\u%1"_s.arg(int(c.unicode()), 4, 16, QChar(u'0')).toLatin1();
    }
    return escaped.isEmpty() ? json : escaped + QByteArrayView(copied, json.end()).toByteArray();
}

QString table(const QList<QStringList> &rows, const QList<int> &numeric)
{
    constexpr qsizetype widestPadding = 44;
    QList<qsizetype> widths(rows.value(0).size());
    for (const QStringList &row : rows) {
        for (int column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], std::min(row[column].size(), widestPadding));
    }
    QStringList lines;
    for (const QStringList &row : rows) {
        QString line;
        for (int column = 0; column < row.size(); ++column) {
            const QString cell = printable(row[column]);
            line += (numeric.contains(column) ? cell.rightJustified(widths[column])
                                              : cell.leftJustified(widths[column])) +
                    "  "_L1;
        }
        while (line.endsWith(u' '))
            line.chop(1);
        lines << line;
    }
    return lines.join(u'\n');
}

QString describe(const Tally &tally)
{
    const QString count = tally.count == 1 ? Tr::tr("1 payment") : Tr::tr("%1 payments").arg(tally.count);
    return tally.count == 0 ? count : u"%1, %2"_s.arg(count, tally.totals.toProse());
}

QString describe(const QList<PaymentRecord> &records)
{
    QList<QStringList> rows{{Tr::tr("ID"), Tr::tr("Line"), Tr::tr("Date"), Tr::tr("Vendor"), Tr::tr("Amount"),
                             Tr::tr("Status"), Tr::tr("Reason")}};
    for (const PaymentRecord &record : records) {
        const Payment &payment = record.payment;
        rows.append({QString::number(record.id), QString::number(payment.line), isoDate(payment.date),
                     payment.vendor, payment.amount.toProse(), standingOf(record), record.reason});
        if (record.status == Status::Held && record.advice.recommended)
            rows.last().last() +=
                u" [%1: %2]"_s.arg(titleOf(*record.advice.recommended), record.advice.reasonToRecommend);
    }
    return records.isEmpty() ? QString() : table(rows, {0, 1, 4});
}

QString describe(const QList<UnreadableRow> &rows)
{
    QList<QStringList> cells{
        {Tr::tr("Line"), Tr::tr("Column"), Tr::tr("Value"), Tr::tr("Why it is unreadable")}};
    for (const UnreadableRow &row : rows)
        cells.append({QString::number(row.line), row.column, row.value,
                      row.advice.isEmpty() ? row.message.text()
                                           : Tr::tr("The finance agent says: %1").arg(row.advice)});
    return rows.isEmpty() ? QString() : table(cells, {0});
}

QString describe(const Batch &batch)
{
    // Past a screenful, the approved lines would bury those that need a look.
    constexpr qsizetype mostListedInFull = 50;
    const BatchSummary &summary = batch.summary;
    QList<PaymentRecord> listed = batch.payments;
    if (listed.size() > mostListedInFull)
        listed.removeIf([](const PaymentRecord &record) { return record.status == Status::Approved; });

    QStringList closing{
        Tr::tr("Batch %1 (%2): %3")
            .arg(QString::number(summary.id), printable(summary.name), describe(summary.readable))};
    closing << table({{u""_s, Tr::tr("approved"), describe(summary.approved)},
                      {u""_s, Tr::tr("rejected"), describe(summary.rejected)},
                      {u""_s, Tr::tr("held"), describe(summary.held)},
                      {u""_s, Tr::tr("unreadable"), QString::number(summary.unreadable)}});
    if (listed.size() < batch.payments.size())
        closing << Tr::tr("Approved payments are listed only with --json.");
    if (summary.superseded)
        closing << Tr::tr("Its last export is superseded: the batch has changed since.");
    if (summary.withdrawn)
        closing << (summary.replacedBy != 0 ? Tr::tr("It was replaced by batch %1.").arg(summary.replacedBy)
                                            : Tr::tr("It was withdrawn."));
    else if (summary.held.count > 0)
        closing << Tr::tr("Decide each held payment with: decide ID approve|reject --reason TEXT");
    return paragraphs({describe(listed), describe(batch.unreadable), closing.join(u'\n')});
}

QString describe(const QList<Proposal> &proposals)
{
    QStringList lines;
    for (const Proposal &one : proposals) {
        lines << Tr::tr("Proposal %1, by %2: %3.")
                     .arg(QString::number(one.id), one.proposedBy, one.summary.text());
        if (!one.reason.isEmpty())
            lines << "  "_L1 + Tr::tr("Reason: %1").arg(one.reason);
        for (const Message &effect : one.effects)
            lines << "  "_L1 + effect.text();
    }
    std::ranges::transform(lines, lines.begin(), printable);
    return lines.join(u'\n');
}

QString describe(const QList<RegisterFinding> &findings)
{
    QList<QStringList> rows{{Tr::tr("Finding"), Tr::tr("Vendors"), Tr::tr("Why")}};
    for (const RegisterFinding &finding : findings) {
        QStringList vendors;
        for (const Payee &vendor : finding.vendors)
            vendors << textOf(vendor);
        rows.append({nameOf(finding.kind), vendors.join(", "_L1), finding.message.text()});
    }
    return findings.isEmpty() ? QString() : table(rows);
}

QString describe(const QList<Alarm> &alarms)
{
    QStringList lines;
    for (const Alarm &alarm : alarms) {
        QStringList ids;
        for (const PaymentId id : alarm.candidates)
            ids << QString::number(id);
        const QString about = alarm.payment != 0 ? Tr::tr(" (payment %1)").arg(alarm.payment)
                              : ids.isEmpty()    ? QString()
                                                 : Tr::tr(" (may be payment %1)").arg(ids.join(", "_L1));
        lines << Tr::tr("Alarm %1: %2%3").arg(QString::number(alarm.id), titleOf(alarm.kind), about)
              << "  "_L1 + printable(alarm.message.text());
    }
    return lines.join(u'\n');
}

QStringList warningOfNewlyHeld(int lines)
{
    return lines == 0
               ? QStringList()
               : QStringList{Tr::tr("Payments held for a finding that no officer has seen: %1.").arg(lines)};
}

QString paragraphs(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join("\n\n"_L1);
}

} // namespace countersign::cli
