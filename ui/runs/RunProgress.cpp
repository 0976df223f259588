#include "ui/runs/RunProgress.h"

namespace countersign::ui {
namespace {

Stage stageFor(const QString &title, int passed, int all)
{
    return {title, Stage::stateOf(passed, all), Tr::tr("%L1 of %L2").arg(passed).arg(all)};
}

std::pair<RunProgress::NextStep, QString> nextStepOf(const BatchSummary &run, const review::Fates &fates,
                                                     int openAlarms)
{
    using enum RunProgress::NextStep;
    if (run.held.count > 0)
        return {Decide, Tr::tr("Next, decide %Ln held payment(s).", nullptr, run.held.count)};
    if (run.releasable.count > 0)
        return {Release,
                Tr::tr("Next, release %Ln approved payment(s) for the bank.", nullptr, run.releasable.count)};
    if (openAlarms > 0)
        return {SeeAlarms, Tr::tr("Next, look into %Ln open alarm(s).", nullptr, openAlarms)};
    if (fates.open.count > 0)
        return {AskTheBank, Tr::tr("Next, import the statement that shows what the bank did.")};
    if (fates.contradicted.count > 0)
        return {SeeAlarms, Tr::tr("The bank did not book %Ln payment(s) as approved.", nullptr,
                                  fates.contradicted.count)};
    if (fates.cameBack.count > 0)
        return {Nothing,
                Tr::tr("%Ln payment(s) came back, and can go in a new run.", nullptr, fates.cameBack.count)};
    return {Nothing, Tr::tr("Nothing is left to do for this run.")};
}

} // namespace

RunProgress progressOf(const Batch &batch, const review::RunAlarms &alarms)
{
    const BatchSummary &run = batch.summary;
    if (run.withdrawn)
        return {};
    const review::Fates fates = review::fatesOf(batch, alarms);
    const int lines = run.readable.count;
    // A held line may still have to be paid.
    const int toPay = run.approved.count + run.held.count;
    const auto [next, sentence] = nextStepOf(run, fates, alarms.open.value(run.id));
    return {{stageFor(Tr::tr("Read", "a stage of a run"), lines, lines + run.unreadable),
             stageFor(Tr::tr("Checked", "a stage of a run"), lines - run.awaitingModel, lines),
             stageFor(Tr::tr("Decided", "a stage of a run"), lines - run.held.count, lines),
             stageFor(Tr::tr("Released", "a stage of a run"), fates.count(), toPay),
             stageFor(Tr::tr("Booked", "a stage of a run"), fates.booked.count, toPay)},
            next,
            sentence};
}

} // namespace countersign::ui
