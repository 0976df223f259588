#include "ui/theme/Theme.h"

#include "core/base/Files.h"
#include "core/base/Text.h"

#include <QApplication>
#include <QPalette>

namespace countersign::ui {
namespace {

const Colours lightColours{
    .page = QRgb(0xFFFFFF),
    .sidebar = QRgb(0xF3F4F7),
    .card = QRgb(0xF7F8FA),
    .line = QRgb(0xE3E6EB),
    .outline = QRgb(0xC9CED8),
    .text = QRgb(0x1A1F29),
    .muted = QRgb(0x596273),
    .disabled = QRgb(0x9AA1AE),
    .accent = QRgb(0x3451D1),
    .onAccent = QRgb(0xFFFFFF),
    .info = {QRgb(0x2A43B4), QRgb(0xE9EDFD)},
    .good = {QRgb(0x14602E), QRgb(0xDFF5E5)},
    .warning = {QRgb(0x7A4B00), QRgb(0xFFF1D6)},
    .bad = {QRgb(0x9B1C1C), QRgb(0xFDE4E4)},
};

const Colours darkColours{
    .page = QRgb(0x191C22),
    .sidebar = QRgb(0x121419),
    .card = QRgb(0x20242C),
    .line = QRgb(0x2D323C),
    .outline = QRgb(0x444B59),
    .text = QRgb(0xE6E9EF),
    .muted = QRgb(0xA0A9B8),
    .disabled = QRgb(0x656D7B),
    .accent = QRgb(0x8FA5FF),
    .onAccent = QRgb(0x10142A),
    .info = {QRgb(0xB4C2FF), QRgb(0x252E4C)},
    .good = {QRgb(0x86DDA0), QRgb(0x16331F)},
    .warning = {QRgb(0xF5C76B), QRgb(0x3D2F10)},
    .bad = {QRgb(0xFFA3A3), QRgb(0x451B1B)},
};

const Colours *inUse = &lightColours;

QPalette paletteOf(const Colours &c)
{
    QPalette palette(c.text, c.card, c.card, c.outline, c.line, c.text, c.onAccent, c.page, c.page);
    palette.setColor(QPalette::AlternateBase, c.card);
    palette.setColor(QPalette::ButtonText, c.text);
    palette.setColor(QPalette::PlaceholderText, c.muted);
    palette.setColor(QPalette::Highlight, c.accent);
    palette.setColor(QPalette::HighlightedText, c.onAccent);
    palette.setColor(QPalette::Link, c.accent);
    palette.setColor(QPalette::LinkVisited, c.accent);
    palette.setColor(QPalette::ToolTipBase, c.card);
    palette.setColor(QPalette::ToolTipText, c.text);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::PlaceholderText})
        palette.setColor(QPalette::Disabled, role, c.disabled);
    return palette;
}

QString styleSheetOf(const Colours &c)
{
    const std::initializer_list<std::pair<const char *, QColor>> names{{"page", c.page},
                                                                       {"sidebar", c.sidebar},
                                                                       {"card", c.card},
                                                                       {"line", c.line},
                                                                       {"outline", c.outline},
                                                                       {"text", c.text},
                                                                       {"muted", c.muted},
                                                                       {"disabled", c.disabled},
                                                                       {"accent", c.accent},
                                                                       {"on-accent", c.onAccent},
                                                                       {"info", c.info.text},
                                                                       {"info-fill", c.info.fill},
                                                                       {"good", c.good.text},
                                                                       {"good-fill", c.good.fill},
                                                                       {"warning", c.warning.text},
                                                                       {"warning-fill", c.warning.fill},
                                                                       {"bad", c.bad.text},
                                                                       {"bad-fill", c.bad.fill}};
    QString sheet = QString::fromUtf8(resource(u"theme/window.qss"_s));
    for (const auto &[name, colour] : names)
        sheet.replace(u"var(--%1)"_s.arg(QLatin1StringView(name)), colour.name());
    return sheet;
}

} // namespace

Ink Colours::of(Tone tone) const
{
    // In the order of Tone.
    return std::array{Ink{muted, line}, info, good, warning, bad}[size_t(tone)];
}

const Colours &colours()
{
    return *inUse;
}

QFont fontOf(Type type)
{
    // In the order of Type.
    constexpr std::array scales{0.9, 1.0, 1.0, 1.25, 1.8};
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scales[size_t(type)]);
    font.setWeight(type >= Type::Strong ? QFont::DemiBold : QFont::Normal);
    return font;
}

void applyTheme(bool dark)
{
    const Colours *wanted = dark ? &darkColours : &lightColours;
    if (wanted == inUse && !qApp->styleSheet().isEmpty())
        return;
    inUse = wanted;
    QApplication::setPalette(paletteOf(*inUse));
    qApp->setStyleSheet(styleSheetOf(*inUse));
}

} // namespace countersign::ui
