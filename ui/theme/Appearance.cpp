#include "ui/theme/Appearance.h"

#include "core/base/Text.h"
#include "ui/theme/Icons.h"
#include "ui/theme/Language.h"
#include "ui/theme/Preferences.h"
#include "ui/theme/desktop/DesktopScheme.h"

#include <QApplication>
#include <QPalette>

namespace countersign::ui {
namespace {

constexpr auto schemeKey = "scheme"_L1;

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
    // The first style sheet brings back the system's own fonts for headings, menus and tips.
    QApplication::setFont(font);
    followDesktopScheme(this, [this](bool isDark) {
        if (std::exchange(m_desktopIsDark, isDark) != isDark)
            apply();
    });
}

void Appearance::setScheme(Scheme scheme)
{
    m_scheme = scheme;
    setPreference(schemeKey, int(scheme));
    apply();
}

void Appearance::apply() const
{
    applyTheme(m_scheme == Scheme::System ? m_desktopIsDark : m_scheme == Scheme::Dark);
}

} // namespace countersign::ui
