#pragma once

// What nearly every test includes, and spends most of its time to compile on.

#include <QFuture>
#include <QTest>
#include <QtConcurrent>

#include <nlohmann/json.hpp>
#include <tl/expected.hpp>

#ifdef QT_WIDGETS_LIB
#include <QtWidgets>
#endif
