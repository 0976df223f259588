#pragma once

class QAction;

namespace countersign::ui {

/// The commands that more than one place offers.
struct Commands {
    QAction *reviewFile = nullptr;
    QAction *typePayments = nullptr;
    QAction *importHistory = nullptr;
    QAction *importFromBank = nullptr;
    QAction *importMaster = nullptr;
    QAction *editPolicy = nullptr;
    QAction *editSanctions = nullptr;
    QAction *setUp = nullptr;
    QAction *find = nullptr;
    QAction *trySample = nullptr;
    QAction *exploreCompany = nullptr;
    QAction *settings = nullptr;
};

} // namespace countersign::ui
