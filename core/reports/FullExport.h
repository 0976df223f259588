#pragma once

#include "core/base/Json.h"
#include "core/base/Result.h"
#include "core/ledger/events/Seal.h"
#include "core/payments/AuditLog.h"
#include "core/payments/Policy.h"
#include <QIODevice>

/// The `full` export. The event that records it holds the seal of its body, and goes into the file as the
/// head of the chain. So the head vouches for every value in the file.
namespace countersign::reports {

Json toJson(const ChainedEvent &chained);

/// The same for any layout and order of keys.
class ExportSeal
{
public:
    /// `frame` is the export without its head, and with an empty list for its lines.
    ExportSeal(const Json &frame, qint64 lineCount);

    void addLine(const Json &line);
    QString finish();

private:
    ledger::Seal m_seal;
    /// The frame's fields that come after the lines, in order of key.
    QList<const Json::object_t::value_type *> m_rest;
};

/// `events` are about the batch as a whole, and `policies` holds each version that any event was made under.
Json fullExportFrame(const AuditLog &log, const QList<ChainedEvent> &events,
                     const QMap<int, Policy> &policies);
Json fullExportLine(const PaymentRecord &record, const QList<ChainedEvent> &events, const LogDraft &draft);

inline const QByteArray fullExportOpening = "{\n \"format\": \"countersign-full\",";
// The file is that and then these three in turn, so that no more than a few lines are ever in memory.
QByteArray fullExportStart(const Json &frame);
QByteArray fullExportText(const Json &line, bool isFirst);
QByteArray fullExportEnd(const ChainedEvent &head);

/// Reads the file twice, a line at a time, and returns the head. Fails with ErrorCode::Mismatch, naming the
/// first thing that is wrong.
Result<Event> verifyFullExport(QIODevice &file);
/// Whether the file says that it is one, be it intact or not.
bool looksLikeFullExport(QIODevice &file);

} // namespace countersign::reports
