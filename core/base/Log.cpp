#include "core/base/Log.h"

#include "core/base/Text.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QLocale>
#include <QMutex>
#include <QSysInfo>

namespace countersign::logs {

Q_LOGGING_CATEGORY(fault, "countersign.fault", QtWarningMsg)
Q_LOGGING_CATEGORY(ledger, "countersign.ledger", QtWarningMsg)
Q_LOGGING_CATEGORY(model, "countersign.model", QtWarningMsg)

namespace {

constexpr qsizetype mostKeptLines = 200;

struct RecentLines {
    QMutex mutex;
    QStringList lines;
    QtMessageHandler next = nullptr;
};

RecentLines &recent()
{
    // Never destroyed, since a thread may log while the process ends.
    static auto *const kept = new RecentLines;
    return *kept;
}

void keepLine(QtMsgType type, const QMessageLogContext &context, const QString &text)
{
    // Qt's own warnings may quote a path or a query.
    const QLatin1StringView category(context.category);
    const bool isOurs = category.startsWith("countersign."_L1);
    if (isOurs) {
        const QMutexLocker lock(&recent().mutex);
        recent().lines << u"%1 %2: %3"_s.arg(QDateTime::currentDateTimeUtc().toString(Qt::ISODate), category,
                                             text);
        if (recent().lines.size() > mostKeptLines)
            recent().lines.removeFirst();
    }
    if (recent().next != nullptr &&
        (!isOurs || type != QtInfoMsg || qEnvironmentVariableIsSet("QT_LOGGING_RULES")))
        recent().next(type, context, text);
}

} // namespace

void keepRecentLines()
{
    QLoggingCategory::setFilterRules(u"countersign.*.info=true"_s);
    if (const QtMessageHandler before = qInstallMessageHandler(keepLine); before != keepLine)
        recent().next = before;
}

QString diagnostics()
{
    const QStringList versions{u"Countersign %1"_s.arg(QCoreApplication::applicationVersion()),
                               u"Qt %1 on %2, %3"_s.arg(QLatin1StringView(qVersion()),
                                                        QSysInfo::prettyProductName(),
                                                        QSysInfo::currentCpuArchitecture()),
                               u"Locale %1"_s.arg(QLocale().name())};
    const QMutexLocker lock(&recent().mutex);
    return (versions + recent().lines).join(u'\n') + u'\n';
}

} // namespace countersign::logs
