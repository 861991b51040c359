#include "app/widgets/flat_style.h"

#include "app/widgets/theme.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace wolf {
namespace {

QColor translucent(Tone tone, int alpha) {
    QColor colour = toneColour(tone);
    colour.setAlpha(alpha);
    return colour;
}

void drawRounded(QPainter& painter, const QRect& area, const QBrush& fill, const QPen& outline = Qt::NoPen,
                 qreal radius = 3) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

bool hasKeyboardFocus(const QStyleOption& option) {
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

void drawButton(QPainter& painter, const QStyleOption& option, bool bare) {
    const auto* push = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool marked = hasKeyboardFocus(option) || (push && push->features & QStyleOptionButton::DefaultButton);
    if (!bare)
        drawRounded(painter, option.rect, option.palette.button(), toneColour(marked ? Tone::Accent : Tone::Border));
    if (option.state & (QStyle::State_On | QStyle::State_Sunken))
        drawRounded(painter, option.rect, translucent(Tone::Accent, 80));
    else if (option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled))
        drawRounded(painter, option.rect, translucent(Tone::MutedText, 45));
}

void drawSeparator(QPainter& painter, const QStyleOption& option) {
    const QRect area = option.rect;
    const QRect line = option.state & QStyle::State_Horizontal
                           ? QRect(area.center().x(), area.y() + 6, 1, area.height() - 12)
                           : QRect(area.x() + 6, area.center().y(), area.width() - 12, 1);
    painter.fillRect(line, toneColour(Tone::Border));
}

void drawSeam(QPainter& painter, const QRect& area) {
    painter.fillRect(area.width() < area.height() ? QRect(area.center().x(), area.y(), 1, area.height())
                                                  : QRect(area.x(), area.center().y(), area.width(), 1),
                     translucent(Tone::Border, 170));
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    switch (element) {
    case PE_FrameTabWidget:
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem:
        return;
    case PE_IndicatorDockWidgetResizeHandle:
        return drawSeam(*painter, option->rect);
    case PE_IndicatorToolBarSeparator:
        return drawSeparator(*painter, *option);
    case PE_PanelButtonCommand:
        return drawButton(*painter, *option, false);
    case PE_PanelButtonTool:
        return drawButton(*painter, *option, option->state.testFlag(State_AutoRaise));
    case PE_FrameMenu:
        return drawRounded(*painter, option->rect, Qt::NoBrush, toneColour(Tone::Border), 0);
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
    // Fusion's outlines are darker than the window, which hides them in a dark theme.
    if (element == PE_IndicatorCheckBox && !hasKeyboardFocus(*option))
        drawRounded(*painter, option->rect, Qt::NoBrush, translucent(Tone::MutedText, 150), 1);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const QRect area = option->rect;
    if (element == CE_TabBarTabShape) {
        if (option->state & (State_Selected | State_MouseOver))
            painter->fillRect(area.x() + 4, area.bottom() - 2, area.width() - 8, 2,
                              toneColour(option->state & State_Selected ? Tone::Accent : Tone::Border));
    } else if (element == CE_ToolBar || element == CE_MenuBarEmptyArea) {
        painter->fillRect(area, option->palette.window());
        if (element == CE_ToolBar && widget && widget->parentWidget() == widget->window())
            drawSeam(*painter, {area.bottomLeft(), area.bottomRight()});
    } else if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
               item && element == CE_MenuItem && item->state.testFlags(State_Selected | State_Enabled) &&
               !item->checked) {
        // Fusion draws the icon as for a hovered button, which is lost on the highlight.
        QStyleOptionMenuItem lit = *item;
        const int side = pixelMetric(PM_SmallIconSize, option, widget);
        lit.icon = item->icon.pixmap({side, side}, painter->device()->devicePixelRatio(), QIcon::Selected);
        QProxyStyle::drawControl(element, &lit, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    if (control != CC_ScrollBar)
        return QProxyStyle::drawComplexControl(control, option, painter, widget);
    painter->fillRect(option->rect, option->palette.window());
    const QRect handle = subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2);
    drawRounded(*painter, handle, translucent(Tone::MutedText, option->state & State_MouseOver ? 170 : 100));
}

// Scroll bars have no arrows, so the handle runs from end to end.
QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    const auto* bar = control == CC_ScrollBar ? qstyleoption_cast<const QStyleOptionSlider*>(option) : nullptr;
    if (!bar)
        return QProxyStyle::subControlRect(control, option, part, widget);
    if (part == SC_ScrollBarAddLine || part == SC_ScrollBarSubLine)
        return {};
    const int arrow = pixelMetric(PM_ScrollBarExtent, option, widget);
    const QPoint along = bar->orientation == Qt::Horizontal ? QPoint(arrow, 0) : QPoint(0, arrow);
    QStyleOptionSlider longer = *bar;
    longer.rect.setBottomRight(bar->rect.bottomRight() + 2 * along);
    return QProxyStyle::subControlRect(control, &longer, part, widget).translated(-along);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ScrollBarExtent:
        return 11;
    case PM_DockWidgetSeparatorExtent:
        return 3;
    case PM_TabBarTabHSpace:
        return 18;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    if (hint == SH_EtchDisabledText || hint == SH_DialogButtonBox_ButtonsHaveIcons)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, result);
}

} // namespace wolf
