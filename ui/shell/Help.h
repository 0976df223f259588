#pragma once

class QWidget;

namespace countersign::ui {

/// The keys, and the version.
void showHelp(QWidget *parent);

} // namespace countersign::ui
