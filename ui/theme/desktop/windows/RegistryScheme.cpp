#include "ui/theme/desktop/DesktopScheme.h"

#include <QAbstractNativeEventFilter>
#include <QCoreApplication>
#include <qt_windows.h>

namespace countersign::ui {
namespace {

bool windowsIsDark()
{
    DWORD isLight = 1;
    DWORD size = sizeof isLight;
    RegGetValueW(HKEY_CURRENT_USER, LR"(Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                 L"AppsUseLightTheme", RRF_RT_REG_DWORD, nullptr, &isLight, &size);
    return isLight == 0;
}

class SettingsListener : public QObject, public QAbstractNativeEventFilter
{
public:
    SettingsListener(QObject *owner, std::function<void(bool)> report)
        : QObject(owner),
          m_report(std::move(report))
    {
        m_report(m_isDark);
    }

    bool nativeEventFilter(const QByteArray & /*type*/, void *message, qintptr * /*result*/) override
    {
        // Every window hears of every setting.
        if (static_cast<MSG *>(message)->message == WM_SETTINGCHANGE && windowsIsDark() != m_isDark) {
            m_isDark = !m_isDark;
            m_report(m_isDark);
        }
        return false;
    }

private:
    std::function<void(bool)> m_report;
    bool m_isDark = windowsIsDark();
};

} // namespace

void followDesktopScheme(QObject *owner, const std::function<void(bool)> &report)
{
    qApp->installNativeEventFilter(new SettingsListener(owner, report));
}

} // namespace countersign::ui
