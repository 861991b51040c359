#include "app/widgets/theme.h"

#include "app/widgets/flat_style.h"

#include <QApplication>
#include <QToolTip>

namespace wolf {
namespace {

QColor themed(QRgb dark, QRgb light) {
    return {currentTheme() == Theme::Dark ? dark : light};
}

QPalette paletteFor(Theme theme) {
    const auto pick = [theme](QRgb dark, QRgb light) { return QColor(theme == Theme::Dark ? dark : light); };
    const QColor window = pick(0x272a31, 0xf0f1f4);
    const QColor text = pick(0xe3e5ea, 0x1f232b);
    const QColor faint = pick(0x6d7380, 0xa0a5b0);
    QPalette palette(pick(0x363a44, 0xfcfcfd), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::Base, pick(0x1f2127, 0xffffff));
    palette.setColor(QPalette::AlternateBase, pick(0x24272d, 0xf6f7f9));
    palette.setColor(QPalette::ToolTipBase, pick(0x363a44, 0xffffff));
    palette.setColor(QPalette::PlaceholderText, pick(0x9aa1ae, 0x626977));
    palette.setColor(QPalette::Mid, pick(0x414652, 0xcfd3db));
    palette.setColor(QPalette::Highlight, pick(0x3a68bd, 0x2f6bd8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, pick(0x6ea4ff, 0x2560c9));
    return palette;
}

} // namespace

void applyTheme(Theme theme) {
    if (!dynamic_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(paletteFor(theme));
    QToolTip::setPalette(paletteFor(theme));
}

Theme currentTheme() {
    return QApplication::palette().color(QPalette::Window).lightness() < 128 ? Theme::Dark : Theme::Light;
}

QColor toneColour(Tone tone) {
    switch (tone) {
    case Tone::Canvas:
        return themed(0x1b1d22, 0xd6d9e0);
    case Tone::CheckerDark:
        return themed(0x3e424b, 0xe6e8ec);
    case Tone::Border:
        return QApplication::palette().color(QPalette::Mid);
    case Tone::MutedText:
        return QApplication::palette().color(QPalette::PlaceholderText);
    case Tone::Accent:
        return QApplication::palette().color(QPalette::Link);
    case Tone::Error:
        return themed(0xff7a76, 0xc92f2f);
    case Tone::Warning:
        return themed(0xf0b849, 0xa86500);
    case Tone::Success:
        return themed(0x66cc8a, 0x1e7f45);
    }
    return {};
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace wolf
