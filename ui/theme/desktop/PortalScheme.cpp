#include "core/base/Text.h"
#include "ui/theme/desktop/DesktopScheme.h"

#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QDBusVariant>

namespace countersign::ui {
namespace {

constexpr auto portalGroup = "org.freedesktop.appearance"_L1;
constexpr auto portalKey = "color-scheme"_L1;
constexpr uint portalPrefersDark = 1;

/// D-Bus delivers a signal only to a slot.
class PortalListener : public QObject
{
    Q_OBJECT

public:
    PortalListener(QObject *owner, std::function<void(bool)> report)
        : QObject(owner),
          m_report(std::move(report))
    {
    }

public slots:
    void onSetting(const QString &group, const QString &key, const QDBusVariant &value)
    {
        if (group == portalGroup && key == portalKey)
            m_report(value.variant().toUInt() == portalPrefersDark);
    }

private:
    std::function<void(bool)> m_report;
};

} // namespace

void followDesktopScheme(QObject *owner, const std::function<void(bool)> &report)
{
    const QString service = u"org.freedesktop.portal.Desktop"_s;
    const QString path = u"/org/freedesktop/portal/desktop"_s;
    const QString interface = u"org.freedesktop.portal.Settings"_s;
    auto *listener = new PortalListener(owner, report);
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(service, path, interface, u"SettingChanged"_s, listener,
                SLOT(onSetting(QString, QString, QDBusVariant)));

    QDBusMessage read = QDBusMessage::createMethodCall(service, path, interface, u"Read"_s);
    read << QString(portalGroup) << QString(portalKey);
    auto *call = new QDBusPendingCallWatcher(bus.asyncCall(read), listener);
    QObject::connect(call, &QDBusPendingCallWatcher::finished, listener, [listener, call] {
        // Read wraps its answer in two variants.
        if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid())
            listener->onSetting(portalGroup, portalKey, reply.value().variant().value<QDBusVariant>());
        call->deleteLater();
    });
}

} // namespace countersign::ui

#include "PortalScheme.moc"
