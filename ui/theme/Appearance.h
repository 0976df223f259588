#pragma once

#include <QObject>

namespace countersign::ui {

/// The application's look: style, font, icon, and the theme and language that the officer chose. Make one,
/// after the QApplication and before any widget.
class Appearance : public QObject
{
    Q_OBJECT

public:
    enum class Scheme { System, Light, Dark };

    Appearance();

    Scheme scheme() const { return m_scheme; }
    /// Takes effect at once, and is remembered.
    void setScheme(Scheme scheme);

private:
    void apply() const;

    Scheme m_scheme = Scheme::System;
    bool m_desktopIsDark = false;
};

} // namespace countersign::ui
