#pragma once

#include <QColor>
#include <QFont>

namespace countersign::ui {

/// The one scale for margins and gaps.
namespace space {
constexpr int xs = 4;
constexpr int s = 8;
constexpr int m = 12;
constexpr int l = 16;
constexpr int xl = 24;
} // namespace space

/// What a colour means.
enum class Tone { Neutral, Info, Good, Warning, Bad };

enum class Type { Caption, Body, Strong, Title, Amount };

struct Ink {
    QColor text;
    QColor fill;
};

struct Colours {
    QColor page;
    QColor sidebar;
    QColor card;
    QColor line;
    QColor outline;
    QColor text;
    QColor muted;
    QColor disabled;
    QColor accent;
    QColor onAccent;
    Ink info;
    Ink good;
    Ink warning;
    Ink bad;

    Ink of(Tone tone) const;
};

/// Those of the theme in use. Ask at each paint, since the theme can change.
const Colours &colours();

QFont fontOf(Type type);

/// Gives the whole application the light or the dark palette and style sheet.
void applyTheme(bool dark);

} // namespace countersign::ui
