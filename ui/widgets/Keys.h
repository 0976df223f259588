#pragma once

#include "ui/widgets/Parts.h"

#include <QAction>

namespace countersign::ui {

/// Keys that work while `scope` or a child of it has the focus. Holding one down does not repeat it.
inline QAction *addKey(QWidget *scope, const QList<QKeySequence> &keys, const Action &action)
{
    auto *key = new QAction(scope);
    key->setShortcuts(keys);
    key->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    key->setAutoRepeat(false);
    QObject::connect(key, &QAction::triggered, scope, action);
    scope->addAction(key);
    return key;
}

} // namespace countersign::ui
