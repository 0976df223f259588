// For fit.py. Given a history and a run, it prints each distinct pair of each line: the line's number,
// whether a rule stops it whatever the score, and its features by their places in the table of weights.

#include "core/checks/duplicates/Outcome.h"
#include "core/intake/Reading.h"
#include "tests/support/pairs/Pairs.h"

#include <cstdio>
#include <set>
#include <span>

using namespace countersign;

int main(int argc, char **argv)
{
    const std::span arguments(argv, size_t(argc));
    if (arguments.size() != 3)
        qFatal("Usage: ListPairs HISTORY RUN");
    const auto load = [](const char *path) {
        return intake::loadSource(QString::fromLocal8Bit(path)).value_or(intake::Source());
    };
    std::set<std::string> printed;
    for (const test::Pair &pair : test::pairsOf(load(arguments[1]), load(arguments[2]))) {
        const bool isRuled = checks::repeatsWhatHasLeft(pair.features) ||
                             checks::repeatsForNoReason(pair.features) ||
                             checks::outcomeOf(pair.features) == checks::Repeat::Certain;
        std::string text = std::to_string(pair.line) + (isRuled ? " 1" : " 0");
        pair.features.forEach([&](checks::Feature feature) { text += ' ' + std::to_string(int(feature)); });
        if (printed.insert(text).second)
            std::puts(text.c_str());
    }
}
