#include "core/ledger/verification/Replay.h"

namespace countersign::ledger {
namespace {

// Places in the rows that Tables.cpp selects.
enum BatchColumn { Withdrawn = 4, ReplacedBy };
enum ImportColumn { Added = 3, AlreadyLoaded, Undone };

void patch(PaymentState &state, const Json &payload)
{
    if (payload.contains("status")) {
        state.status = statusNamed(textAt(payload, "status")).value_or(Status::Held);
        state.reason = textAt(payload, "reason");
        state.officer = textAt(payload, "officer");
    }
    if (payload.contains("advice"))
        state.advice = {textAt(payload, "label"), textAt(payload, "advice")};
    if (payload.contains("paid_in"))
        state.paid = numberAt(payload, "paid_in");
    if (payload.contains("release_no"))
        state.release = numberAt(payload, "release_no");
    if (payload.contains("returned"))
        state.returned = true;
}

} // namespace

void Replay::apply(const Event &event)
{
    if (!event.attachment.isEmpty())
        attachments << event.attachment;
    if (event.payment != 0 && event.kind != event::lineRead)
        return applyToPayment(event);

    const Json payload = payloadOf(event);
    if (const auto rows = payload.find("rows"); rows != payload.end() && numberAt(*rows, "count") > 0)
        sealed.push_back({event.id, numberAt(payload, "import"), numberAt(*rows, "first"),
                          numberAt(*rows, "count"), *rows});
    if (payload.contains("unreadable_sha256"))
        unreadable.insert(event.id, textAt(payload, "unreadable_sha256"));
    applyToSources(event, payload);
}

void Replay::applyToPayment(const Event &event)
{
    const bool isVerdict = event.kind == event::verdict;
    const bool isFirst = !states.contains(event.payment);
    PaymentState &state = states[event.payment];
    if (isVerdict && isFirst && event.payload == m_lastVerdictPayload) {
        state = m_lastVerdictState;
        state.verdict = event.id;
        return;
    }

    const Json payload = payloadOf(event);
    patch(state, payload);
    if (event.kind == event::decision || event.kind == event::overruling) {
        decisions[event.id] = {event.id,     event.payment, nameOf(state.status),
                               state.reason, event.actor,   qint64(event.kind == event::overruling)};
    }
    if (!isVerdict)
        return;
    state.verdict = event.id;
    if (const auto found = payload.find("findings"); found != payload.end() && !found->empty()) {
        findings.insert(event.id, {event.payment, toBytes(*found)});
    } else if (isFirst) {
        m_lastVerdictPayload = event.payload;
        m_lastVerdictState = state;
    }
}

void Replay::applyToSources(const Event &event, const Json &payload)
{
    const ImportId import = numberAt(payload, "import");
    const qint64 added = numberAt(payload, "added");
    const qint64 no = 0;
    const qint64 yes = 1;
    if (event.kind == event::batchReviewed) {
        batches[event.batch] = {
            event.batch, event.id, textAt(payload, "name"), textAt(payload, "fingerprint"), no, no};
    } else if (event.kind == event::batchWithdrawn && batches.contains(event.batch)) {
        batches[event.batch][Withdrawn] = yes;
        batches[event.batch][ReplacedBy] = numberAt(payload, "replaced_by");
    } else if (event.kind == event::historyImported) {
        imports[import] = {
            import, event.id, textAt(payload, "name"), added, numberAt(payload, "already_loaded"), no};
    } else if (event.kind == event::historyRestored && imports.contains(import)) {
        QVariantList &row = imports[import];
        row[Added] = row[Added].toLongLong() + added;
        row[AlreadyLoaded] = row[AlreadyLoaded].toLongLong() - added;
    } else if (event.kind == event::importUndone && imports.contains(import)) {
        imports[import][Undone] = yes;
    }
}

} // namespace countersign::ledger
