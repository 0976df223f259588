#include "ui/runs/RunProgress.h"

namespace countersign::ui {
namespace {

/// Of the approved lines that have left.
struct Fates {
    int left = 0;
    int booked = 0;
    int awaited = 0;
    int contradicted = 0;
    int cameBack = 0;
};

Fates fatesOf(const Batch &batch)
{
    Fates fates;
    for (const PaymentRecord &line : batch.payments) {
        if (line.status != Status::Approved || !line.isLocked())
            continue;
        ++fates.left;
        const ReleaseFate fate = line.bank.fate(line.returned);
        // A line that imported history shows as paid needs no statement.
        const bool isBooked = fate == ReleaseFate::Booked || (fate == ReleaseFate::Open && line.paid != 0);
        ++(isBooked                        ? fates.booked
           : fate == ReleaseFate::Open     ? fates.awaited
           : fate == ReleaseFate::CameBack ? fates.cameBack
                                           : fates.contradicted);
    }
    return fates;
}

Stage stageFor(const QString &title, int passed, int all)
{
    return {title, Stage::stateOf(passed, all), Tr::tr("%L1 of %L2").arg(passed).arg(all)};
}

std::pair<RunProgress::NextStep, QString> nextStepOf(const BatchSummary &run, const Fates &fates)
{
    using enum RunProgress::NextStep;
    if (run.held.count > 0)
        return {Decide, Tr::tr("Next, decide %Ln held payment(s).", nullptr, run.held.count)};
    if (run.releasable.count > 0)
        return {Release,
                Tr::tr("Next, release %Ln approved payment(s) for the bank.", nullptr, run.releasable.count)};
    if (fates.awaited > 0)
        return {AskTheBank, Tr::tr("Next, import the statement that shows what the bank did.")};
    if (fates.contradicted > 0)
        return {SeeAlarms,
                Tr::tr("The bank did not book %Ln payment(s) as approved.", nullptr, fates.contradicted)};
    if (fates.cameBack > 0)
        return {Nothing,
                Tr::tr("%Ln payment(s) came back, and can go in a new run.", nullptr, fates.cameBack)};
    return {Nothing, Tr::tr("Nothing is left to do for this run.")};
}

} // namespace

RunProgress progressOf(const Batch &batch)
{
    const BatchSummary &run = batch.summary;
    if (run.withdrawn)
        return {};
    const Fates fates = fatesOf(batch);
    const int lines = run.readable.count;
    // A held line may still have to be paid.
    const int toPay = run.approved.count + run.held.count;
    const auto [next, sentence] = nextStepOf(run, fates);
    return {{stageFor(Tr::tr("Read", "a stage of a run"), lines, lines + run.unreadable),
             stageFor(Tr::tr("Checked", "a stage of a run"), lines - run.awaitingModel, lines),
             stageFor(Tr::tr("Decided", "a stage of a run"), lines - run.held.count, lines),
             stageFor(Tr::tr("Released", "a stage of a run"), fates.left, toPay),
             stageFor(Tr::tr("Booked", "a stage of a run"), fates.booked, toPay)},
            next,
            sentence};
}

} // namespace countersign::ui
