#pragma once

#include <QString>

#include <functional>
#include <stop_token>

namespace countersign::ledger {
class Ledger;
} // namespace countersign::ledger

namespace countersign::review {

/// What a use case has to work with, on the thread that runs it.
struct Session {
    ledger::Ledger &ledger;
    std::stop_token stop;
    std::function<void(int percent, const QString &text)> report;
};

} // namespace countersign::review
