#pragma once

#include <QFileInfo>
#include <QOperatingSystemVersion>
#include <QTest>

namespace countersign::test {

constexpr bool isOnWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

/// A path in the checkout, such as "tests/fixtures/run.csv".
QString projectPath(const QString &relative);

/// A path in the folder of public data that may lie beside the checkout, such as "trial/run.csv".
QString sharedDataPath(const QString &relative = {});

/// Of an Error's message, or of a model's Failure.
inline QString englishOf(const auto &message)
{
    if constexpr (requires { message.text(); })
        return message.text();
    else
        return message;
}

} // namespace countersign::test

#define SKIP_WITHOUT_SHARED_DATA()                                                                           \
    do {                                                                                                     \
        if (!QFileInfo::exists(countersign::test::sharedDataPath()))                                         \
            QSKIP("The public data in ../shared/data is absent.");                                           \
    } while (false)

#define SKIP_ON_WINDOWS(reason)                                                                              \
    do {                                                                                                     \
        if (countersign::test::isOnWindows)                                                                  \
            QSKIP(reason);                                                                                   \
    } while (false)

/// Like QVERIFY for a Result, and prints the failure's message.
#define VERIFY_OK(...)                                                                                       \
    do {                                                                                                     \
        const auto &verified_ = (__VA_ARGS__);                                                               \
        QVERIFY2(verified_.has_value(),                                                                      \
                 verified_ ? "" : qPrintable(countersign::test::englishOf(verified_.error().message)));      \
    } while (false)
