#include "ui/theme/Appearance.h"

#include "core/base/Text.h"
#include "ui/theme/Icons.h"
#include "ui/theme/Language.h"
#include "ui/theme/Preferences.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QDBusVariant>
#include <QPalette>

namespace countersign::ui {
namespace {

constexpr auto schemeKey = "scheme"_L1;
constexpr auto portalGroup = "org.freedesktop.appearance"_L1;
constexpr auto portalKey = "color-scheme"_L1;
constexpr uint portalPrefersDark = 1;

} // namespace

Appearance::Appearance()
{
    // Qt 6.4 cannot name the desktop's scheme, but the palette that it starts with shows it.
    const QPalette inherited = QApplication::palette();
    m_desktopIsDark = inherited.window().color().lightness() < inherited.windowText().color().lightness();
    m_scheme = Scheme(qBound(0, preference(schemeKey).toInt(), int(Scheme::Dark)));

    installLanguage(chosenLanguage());

    QFont font = QApplication::font();
    font.setFamilies({u"Inter"_s, font.family()});
    font.setPointSizeF(qMax(font.pointSizeF(), 10.0));
    font.setHintingPreference(QFont::PreferVerticalHinting);
    QApplication::setStyle(u"Fusion"_s);
    QApplication::setFont(font);
    QApplication::setWindowIcon(applicationIcon());
    apply();
    followDesktop();
}

void Appearance::setScheme(Scheme scheme)
{
    m_scheme = scheme;
    setPreference(schemeKey, int(scheme));
    apply();
}

void Appearance::followDesktop()
{
    const QString service = u"org.freedesktop.portal.Desktop"_s;
    const QString path = u"/org/freedesktop/portal/desktop"_s;
    const QString interface = u"org.freedesktop.portal.Settings"_s;
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(service, path, interface, u"SettingChanged"_s, this,
                SLOT(onDesktopSetting(QString, QString, QDBusVariant)));

    QDBusMessage read = QDBusMessage::createMethodCall(service, path, interface, u"Read"_s);
    read << QString(portalGroup) << QString(portalKey);
    auto *call = new QDBusPendingCallWatcher(bus.asyncCall(read), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
        // Read wraps its answer in two variants.
        if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid())
            onDesktopSetting(portalGroup, portalKey, reply.value().variant().value<QDBusVariant>());
        call->deleteLater();
    });
}

void Appearance::onDesktopSetting(const QString &group, const QString &key, const QDBusVariant &value)
{
    if (group != portalGroup || key != portalKey)
        return;
    m_desktopIsDark = value.variant().toUInt() == portalPrefersDark;
    apply();
}

void Appearance::apply() const
{
    applyTheme(m_scheme == Scheme::System ? m_desktopIsDark : m_scheme == Scheme::Dark);
}

} // namespace countersign::ui
