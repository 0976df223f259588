#pragma once

class QAction;

namespace countersign::ui {

/// The commands that more than one place offers.
struct Commands {
    QAction *reviewFile = nullptr;
    QAction *typePayments = nullptr;
    QAction *importHistory = nullptr;
    QAction *importFromBank = nullptr;
    QAction *trySample = nullptr;
    QAction *settings = nullptr;
};

} // namespace countersign::ui
