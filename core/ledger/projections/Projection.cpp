#include "core/ledger/projections/Projection.h"

#include "core/ledger/events/JsonColumns.h"
#include "core/ledger/sql/Database.h"

namespace countersign::ledger {
namespace {

enum BatchColumn { WithdrawnColumn = 4, ReplacedByColumn };
enum ImportColumn { AddedColumn = 3, AlreadyLoadedColumn, UndoneColumn };

constexpr qint64 no = 0;
constexpr qint64 yes = 1;

/// What each type of event does.
struct Effect {
    Projection &rows;
    const Event &event;

    PaymentState &payment() const { return rows.payments[event.payment]; }

    PaymentState &takeStatus(const Verdict &verdict) const
    {
        PaymentState &state = payment();
        state.status = verdict.status;
        state.reason = verdict.reason;
        state.officer = verdict.officer;
        return state;
    }

    void operator()(const Verdict &body) const
    {
        PaymentState &state = takeStatus(body);
        state.verdict = event.id;
        state.lacks = body.lacks;
        qint64 position = 0;
        for (const Finding &finding : body.findings) {
            rows.findings.append({event.id, ++position, event.payment, nameOf(finding.kind),
                                  nameOf(finding.outcome), finding.message.text(),
                                  wordingText(finding.message), qint64(finding.score),
                                  idList(finding.related), finding.differing.join(u','),
                                  qint64(finding.routine), qint64(finding.lasting)});
        }
    }

    void operator()(const Decided &body) const
    {
        takeStatus(body.verdict);
        rows.decisions.append({event.id, event.payment, nameOf(body.verdict.status), body.verdict.reason,
                               event.actor, qint64(body.overrules)});
    }

    void operator()(const Advised &body) const { payment().advice = body.advice; }
    void operator()(const Paid &body) const
    {
        PaymentState &state = payment();
        state.paid = body.import;
        state.bank = body.bank.value_or(state.bank);
    }

    void operator()(const BankAnswered &body) const { payment().bank = body.bank; }
    void operator()(const Released &body) const { payment().release = body.release; }
    void operator()(const Returned & /*body*/) const { payment().returned = true; }

    void operator()(const BatchReviewed &body) const
    {
        rows.batches[event.batch] = {event.batch, event.id, body.source.name, body.fingerprint, no, no};
    }

    void operator()(const BatchWithdrawn &body) const
    {
        if (const auto batch = rows.batches.find(event.batch); batch != rows.batches.end()) {
            batch->second[WithdrawnColumn] = yes;
            batch->second[ReplacedByColumn] = body.replacedBy;
        }
    }

    void operator()(const HistoryImported &body) const
    {
        rows.imports[body.import] = {body.import, event.id,           body.source.name,
                                     body.added,  body.alreadyLoaded, no};
    }

    void operator()(const HistoryRestored &body) const
    {
        if (const auto import = rows.imports.find(body.import); import != rows.imports.end()) {
            QVariantList &row = import->second;
            row[AddedColumn] = row[AddedColumn].toLongLong() + body.added;
            row[AlreadyLoadedColumn] = row[AlreadyLoadedColumn].toLongLong() - body.added;
        }
    }

    void operator()(const ImportUndone &body) const
    {
        if (const auto import = rows.imports.find(body.import); import != rows.imports.end())
            import->second[UndoneColumn] = yes;
    }

    void operator()(const LineRead & /*body*/) const {}
    void operator()(std::monostate /*body*/) const {}
};

} // namespace

void Projection::apply(const Event &event, const Body &body)
{
    std::visit(Effect{*this, event}, body);
}

} // namespace countersign::ledger
