#pragma once

class QWidget;

/// Qt's own order of tabs is that in which the widgets joined the window, so whatever is loaded later would
/// come last. This one follows the layouts.
namespace countersign::ui {

/// For a window's focusNextPrevChild(). False if the focus is on no control in sight, and so has not moved.
bool moveFocusInLayoutOrder(QWidget *window, bool isForward);

/// An exception to that order, for two children of one widget.
void tabStraightTo(QWidget *first, QWidget *second);

} // namespace countersign::ui
