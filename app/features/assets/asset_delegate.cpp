#include "app/features/assets/asset_delegate.h"

#include "app/features/assets/asset_model.h"
#include "app/widgets/images.h"
#include "app/widgets/severity_icon.h"
#include "app/widgets/theme.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"

#include <QAbstractItemView>
#include <QPainter>

namespace wolf {
namespace {

constexpr int thumbnailSide = 32;
constexpr Size largestArtworkShown{256, 256}; ///< more is too slow to scale at each repaint
constexpr int iconSide = 16;
constexpr int gap = 7;
constexpr qsizetype shortestElided = 5; ///< letters; fewer tell nothing

QRect takeLeft(QRect& area, int side) {
    const QRect square(area.x(), area.y() + (area.height() - side) / 2, side, side);
    area.setLeft(area.left() + side + gap);
    return square;
}

QFont smaller(QFont font) {
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * 0.85);
    return font;
}

/// Draws text at the right end, leaving `spared` pixels of the line, and takes its space off the line.
void drawRight(QPainter& painter, QRect& line, const QString& text, int spared = 0) {
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width() - spared);
    if (shown.size() < std::min<qsizetype>(text.size(), shortestElided))
        return;
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter | Qt::TextSingleLine, shown);
    line.setWidth(line.width() - painter.fontMetrics().horizontalAdvance(shown) - gap);
}

void drawLeft(QPainter& painter, const QRect& line, const QString& text, Qt::TextElideMode elision) {
    const QString shown = painter.fontMetrics().elidedText(text, elision, line.width());
    if (shown.size() >= std::min(text.size(), shortestElided))
        painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine, shown);
}

/// Symbols in one folder differ in their ends. So their first words go first, and the facts go before the end does.
void drawSymbolAndFacts(QPainter& painter, QRect line, const QString& symbol, const QString& facts) {
    constexpr qsizetype keptLetters = 13;
    const QFontMetrics metrics = painter.fontMetrics();
    const int needed = metrics.horizontalAdvance(symbol.right(keptLetters)) + gap;
    for (const QString& text : {facts, facts.section(QStringLiteral(" · "), 0, 0)}) {
        if (needed + metrics.horizontalAdvance(text) <= line.width()) {
            drawRight(painter, line, text);
            break;
        }
    }
    QString shown = symbol;
    for (int dropped = 1; dropped <= symbol.count('_') && metrics.horizontalAdvance(shown) > line.width(); ++dropped)
        shown = u'…' + symbol.section('_', dropped);
    drawLeft(painter, line, shown, Qt::ElideLeft);
}

bool hasThumbnail(AssetModel::Row row) {
    return row != AssetModel::Row::Folder && row != AssetModel::Row::Clip && row != AssetModel::Row::Scene;
}

} // namespace

AssetDelegate::AssetDelegate(Workspace& workspace, QAbstractItemView* view)
    : QStyledItemDelegate(view), m_workspace(workspace), m_files(new FileThumbnails(workspace.document(), this)) {
    const auto repaint = [view] { view->viewport()->update(); };
    connect(m_files, &FileThumbnails::made, view, repaint);
    connect(&workspace.view().effect(), &ShownEffect::coloursChanged, view, repaint);
}

QSize AssetDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const int line = option.fontMetrics.height();
    return {120, hasThumbnail(AssetModel::rowOf(index)) ? std::max(thumbnailSide, 2 * line) + 8 : line + 10};
}

std::optional<QImage> AssetDelegate::thumbnailOf(const QModelIndex& index) const {
    const QString id = AssetModel::pathOf(index);
    const AssetModel::Row row = AssetModel::rowOf(index);
    if (row == AssetModel::Row::File || row == AssetModel::Row::Unused)
        return m_files->of(id);
    const BuiltAsset* built = m_workspace.builds().built(id);
    if (!built)
        return std::nullopt;
    if (built->product)
        return imageOf(built->product->thumbnail);
    const ConvertedAsset* converted = built->converted.get();
    const ShownEffect& effect = m_workspace.view().effect();
    if (converted && row == AssetModel::Row::Variant) {
        const auto variant = effect.named(index.data().toString(), id, *converted);
        return imageOf(devicePicture(*converted, 0, variant ? variant->atTick(0) : converted->colours));
    }
    // A tileset is known by all its cells, not by the first.
    if (converted && converted->kind != AssetKind::Tileset) {
        const bool showsVariant = id == m_workspace.view().currentId() &&
                                  std::ranges::count(converted->variants, effect.name(), &EffectColours::name) > 0;
        return imageOf(
            devicePicture(*converted, 0, showsVariant ? converted->colours : effect.coloursOf(id, *converted)));
    }
    if (!converted && built->artwork && built->artwork->size().area() <= largestArtworkShown.area())
        return imageOf(built->artwork->frames.front().picture);
    return m_files->of(id);
}

void AssetDelegate::paintThumbnail(QPainter& painter, const QRect& area, const QModelIndex& index) const {
    painter.fillRect(area.adjusted(-1, -1, 1, 1), toneColour(Tone::CheckerDark));
    const std::optional<QImage> image = thumbnailOf(index);
    if (!image)
        return;
    painter.setOpacity(AssetModel::rowOf(index) == AssetModel::Row::Unused ? 0.45 : 1);
    if (image->isNull())
        tonedIcon("file", Tone::MutedText).paint(&painter, area.adjusted(7, 7, -7, -7));
    else
        painter.drawImage(area.topLeft(), squareThumbnail(*image, thumbnailSide, painter.device()->devicePixelRatio()));
    painter.setOpacity(1);
}

void AssetDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const bool selected = option.state & QStyle::State_Selected;
    const auto mode = selected ? QIcon::Selected : QIcon::Normal;
    const QColor ink = option.palette.color(selected ? QPalette::HighlightedText : QPalette::Text);
    const AssetModel::Row row = AssetModel::rowOf(index);
    painter->save();
    if (selected)
        painter->fillRect(option.rect, option.palette.highlight());
    else if (option.state & (QStyle::State_HasFocus | QStyle::State_MouseOver))
        painter->fillRect(option.rect, option.palette.window());

    QRect top = option.rect.adjusted(2, 3, -gap, -3);
    QRect bottom;
    if (hasThumbnail(row)) {
        paintThumbnail(*painter, takeLeft(top, thumbnailSide), index);
        top.setHeight(top.height() / 2);
        bottom = top.translated(0, top.height());
    } else {
        tonedIcon(row == AssetModel::Row::Folder  ? "folder"
                  : row == AssetModel::Row::Scene ? "device"
                                                  : "clip",
                  Tone::MutedText)
            .paint(painter, takeLeft(top, iconSide), Qt::AlignCenter, mode);
    }
    if (const QVariant severity = index.data(AssetModel::SeverityRole); severity.isValid()) {
        severityIcon(static_cast<Severity>(severity.toInt()))
            .paint(painter, takeLeft(top, iconSide), Qt::AlignCenter, mode);
        top.setLeft(top.left() - gap / 2);
    }

    if (index.data(AssetModel::UnsavedRole).toBool()) {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(selected ? ink : toneColour(Tone::Accent));
        painter->drawEllipse(takeLeft(top, 6));
        top.setLeft(top.left() - gap / 2);
    }

    // Deep in folders the name comes first, and does without its extension if it must.
    QString name = index.data().toString();
    const auto nameWidth = [&] { return option.fontMetrics.horizontalAdvance(name) + gap + 1; };
    if (row == AssetModel::Row::Asset && name.contains('.') && nameWidth() > top.width() * 3 / 4)
        name = name.section('.', 0, -2);
    painter->setFont(smaller(option.font));
    painter->setPen(selected ? ink : toneColour(Tone::MutedText));
    const QString facts = index.data(AssetModel::FactsRole).toString();
    if (row == AssetModel::Row::Unused) {
        drawLeft(*painter, bottom, facts, Qt::ElideRight);
    } else if (row == AssetModel::Row::File) {
        drawLeft(*painter, bottom, counted(facts.toInt(), "sprite"), Qt::ElideRight);
    } else if (hasThumbnail(row)) {
        drawRight(*painter, top, index.data(AssetModel::PaletteRole).toString(), nameWidth());
        drawSymbolAndFacts(*painter, bottom, index.data(AssetModel::SymbolRole).toString(), facts);
    } else {
        drawRight(*painter, top, facts, nameWidth());
    }
    painter->setFont(option.font);
    if (row != AssetModel::Row::Unused)
        painter->setPen(ink);
    drawLeft(*painter, top, name, Qt::ElideMiddle);
    painter->restore();
}

} // namespace wolf
