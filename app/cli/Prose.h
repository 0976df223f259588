#pragma once

#include "core/payments/Alarm.h"
#include "core/payments/Batch.h"
#include "core/payments/Proposal.h"
#include "core/payments/Vendor.h"

/// Output for people.
namespace countersign::cli {

/// Without the control characters and direction marks by which a file's text could take over the terminal.
QString printable(QString text);
/// The same, but it keeps the ends of lines.
QString printableLines(const QString &text);
/// The same values, with such characters as escapes.
QByteArray printableJson(const QByteArray &json);

/// Columns padded to their widest cell. Those at the places in `numeric` are aligned to the right.
QString table(const QList<QStringList> &rows, const QList<int> &numeric = {});

/// "4 payments, $26,499.00"
QString describe(const Tally &tally);
QString describe(const QList<PaymentRecord> &records);
QString describe(const QList<UnreadableRow> &rows);
QString describe(const Batch &batch);
QString describe(const QList<Proposal> &proposals);
QString describe(const QList<RegisterFinding> &findings);
QString describe(const QList<Alarm> &alarms);
/// Empty for none.
QStringList warningOfNewlyHeld(int lines);

/// The parts that are not empty, with an empty line between them.
QString paragraphs(QStringList parts);

} // namespace countersign::cli
