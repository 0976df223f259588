#pragma once

namespace countersign::ui {

/// What the officer brings a file of payments in for.
enum class Errand { Review, History, Bank };

} // namespace countersign::ui
