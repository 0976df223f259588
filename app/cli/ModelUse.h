#pragma once

#include "app/cli/Call.h"
#include "core/payments/Investigation.h"
#include "core/review/advice/Assessments.h"
#include "core/settings/ModelSettings.h"

/// How the commands that may use a model do so.
namespace countersign::cli {

/// The saved settings with the model options laid over them. Fails if they could not be used.
Result<settings::ModelSettings> modelSettings(const Call &call);

/// The same, before a model has to be named.
Result<settings::ModelSettings> providerSettings(const Call &call);

/// Says which data leaves the machine: on every run, until the officer has agreed in the window.
Result<void> disclose(Call &call, const settings::ModelSettings &settings);

/// Runs the finance agent, once the user has been told which data leaves the machine.
Result<Batch> assess(Call &call, const settings::ModelSettings &settings, BatchId batch,
                     review::Unassessed which = review::Unassessed::Waiting);
/// Runs the summary agent in the same way, if there is a model and the batch is ready for it.
Result<void> summarise(Call &call, BatchId batch);

/// Runs the investigation team in the same way, under --schema if that is given.
Result<Investigation> investigate(Call &call, PaymentId payment);

/// All of `export --schema`.
Result<void> exportInOwnSchema(Call &call, BatchId batch);

} // namespace countersign::cli
