#pragma once

#include "ui/widgets/Parts.h"

namespace countersign::ui {

struct Stage {
    enum State { Ahead, UnderWay, Done };

    QString title;
    State state = Ahead;
    QString detail;

    /// For a stage that `passed` of `all` payments are through.
    static State stateOf(int passed, int all) { return passed == 0 ? Ahead : passed < all ? UnderWay : Done; }
};

/// The stages from left to right. Each state has an icon of its own.
QLayout *stageLine(const QList<Stage> &stages);

} // namespace countersign::ui
