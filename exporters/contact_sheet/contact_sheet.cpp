#include "exporters/contact_sheet/contact_sheet.h"

#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/symbols.h"
#include "core/base/text.h"
#include "core/formats/gif/gif_writer.h"
#include "core/kinds/font/starter_font.h"
#include "core/kinds/map/map_product.h"
#include "core/model/play_length.h"
#include "core/model/playhead.h"
#include "core/pipeline/effects_of_assets.h"

#include <algorithm>
#include <cmath>

namespace wolf {
namespace {

constexpr int margin = 20;
constexpr int frameGap = 4;
constexpr int titleScale = 2;
constexpr int detailTop = starterFontCell.height * titleScale + 2;
constexpr int labelHeight = detailTop + starterFontCell.height + 3;
constexpr int usualWidth = 1280;
constexpr int usualScale = 3;
constexpr Size largestProduct{1024, 1024};

constexpr Rgb ground = rgbFromHex(0x20232A);
constexpr Rgb titleInk = rgbFromHex(0xF0F2F5);
constexpr Rgb detailInk = rgbFromHex(0xB4BCC8);
// Mid grey, against which both black outlines and white show.
constexpr std::array checkers{rgbFromHex(0x6E737D), rgbFromHex(0x7A7F89)};

struct Card {
    Picture title;
    Picture detail;
    Size cell; ///< of one frame, with its gap
    int columns = 1;
    Point corner;

    Point cornerOfCell(int number) const {
        return {corner.x + number % columns * cell.width, corner.y + labelHeight + number / columns * cell.height};
    }
};

struct Layout {
    std::vector<Card> cards;
    int scale = 1;
    std::int64_t width = 0;
    std::int64_t height = 0;

    bool fits() const { return std::max(width, height) <= limits::canvasSide && width * height <= limits::pixels; }
};

Size cellSize(const SheetItem& item) {
    return item.asset ? item.asset->size : item.picture.size;
}

int frameCount(const SheetItem& item) {
    if (!item.asset)
        return 1;
    const ConvertedAsset& asset = *item.asset;
    return static_cast<int>(asset.clips.empty() ? asset.imageOfFrame.size() : exportedFrames(asset).size());
}

enum class Motion { Still, Played };

bool hasClips(const SheetItem& item) {
    return item.asset && kindOf(item.asset->kind).plays;
}

/// A still sheet has a cell for each frame, or for each step of the effect; a played one, for each clip.
int cellCount(const SheetItem& item, Motion motion) {
    if (motion == Motion::Played)
        return hasClips(item) ? static_cast<int>(item.asset->clips.size()) : frameCount(item);
    return std::max(frameCount(item), item.effect ? static_cast<int>(item.effect->steps.size()) : 0);
}

/// All that decides what a cell shows.
struct CellState {
    int frame = 0;
    const DeviceColours* colours = nullptr;

    bool operator==(const CellState&) const = default;
};

CellState cellState(const SheetItem& item, int cell, std::optional<int> tick) {
    if (!item.asset)
        return {};
    const ConvertedAsset& asset = *item.asset;
    int frame = cell % frameCount(item);
    if (tick && hasClips(item)) {
        const Clip& clip = asset.clips[cell];
        frame = clip.timedSteps[advanced({}, clip, *tick, clip.looping).step];
    } else if (hasClips(item)) {
        frame = exportedFrames(asset)[frame];
    }
    return {frame, item.effect ? &item.effect->atTick(tick.value_or(cell * item.effect->ticksPerStep))
                               : &asset.coloursOf(frame)};
}

int ticksToPlay(const std::vector<SheetItem>& items, const Device& device) {
    PlayLength length(device);
    for (const SheetItem& item : items) {
        if (!item.asset)
            continue;
        for (const Clip& clip : item.asset->clips)
            length.add(clip);
        if (item.effect)
            length.add(*item.effect);
    }
    return length.ticks();
}

QString detailOf(const SheetItem& item) {
    if (!item.asset)
        return item.facts;
    const ConvertedAsset& asset = *item.asset;
    return sizeText(asset.size) + "  " +
           (asset.kind == AssetKind::Sprite
                ? ""
                : counted(frameCount(item), asset.kind == AssetKind::Tileset ? "tile" : "frame") + "  ") +
           (asset.palette.isEmpty() ? "auto" : asset.palette.toUpper());
}

/// Cards flow in rows of this width.
Layout flowed(const std::vector<SheetItem>& items, Motion motion, int scale, int room) {
    Layout layout{.scale = scale};
    int left = margin;
    std::int64_t top = margin;
    for (const SheetItem& item : items) {
        const Size size = cellSize(item);
        Card card{labelPicture(item.symbol, titleInk),
                  labelPicture(detailOf(item), detailInk),
                  {size.width * scale + frameGap, size.height * scale + frameGap}};
        card.columns = std::clamp((room - 2 * margin) / card.cell.width, 1, cellCount(item, motion));
        const int rows = (cellCount(item, motion) + card.columns - 1) / card.columns;
        const int width = std::max(
            {card.columns * card.cell.width - frameGap, card.title.size.width * titleScale, card.detail.size.width});
        if (left > margin && left + width + margin > room) {
            left = margin;
            top = layout.height;
        }
        card.corner = {left, static_cast<int>(std::min<std::int64_t>(top, limits::canvasSide))};
        left += width + margin;
        layout.width = std::max<std::int64_t>(layout.width, left);
        layout.height = std::max(layout.height, top + labelHeight + rows * card.cell.height - frameGap + margin);
        layout.cards.push_back(std::move(card));
    }
    return layout;
}

/// A large project gets a wider sheet, so that it has about the shape of a screen.
Layout layOut(const std::vector<SheetItem>& items, Motion motion, int scale) {
    for (int room = usualWidth;;) {
        Layout layout = flowed(items, motion, scale, room);
        if (layout.height * 4 <= std::int64_t{room} * 3 || room == limits::canvasSide)
            return layout;
        const double wide = std::sqrt(static_cast<double>(layout.height) * room * 1.6);
        room = static_cast<int>(std::min<double>(wide, limits::canvasSide));
    }
}

void draw(Picture& sheet, const Picture& picture, Point corner, int scale, bool onCheckers) {
    for (int y = 0; y < picture.size.height * scale; ++y) {
        for (int x = 0; x < picture.size.width * scale; ++x) {
            const Point source{x / scale, y / scale};
            Rgba& pixel = sheet.at({corner.x + x, corner.y + y});
            if (picture.at(source).visible())
                pixel = picture.at(source);
            else if (onCheckers)
                pixel = opaque(checkers[(source.x / 4 + source.y / 4) % 2]);
        }
    }
}

Picture cellPicture(const SheetItem& item, CellState state, int scale) {
    Picture picture = blankPicture({cellSize(item).width * scale, cellSize(item).height * scale});
    draw(picture, item.asset ? devicePicture(*item.asset, state.frame, *state.colours) : item.picture, {}, scale, true);
    return picture;
}

Layout fittingLayout(const std::vector<SheetItem>& items, Motion motion, int scale) {
    if (items.empty())
        throw Failure(error(Code::UnknownAsset, {}, "no exported asset is among these, so there is nothing to show"));
    int chosen = scale > 0 ? std::min(scale, limits::canvasSide / usualSpriteSide) : usualScale;
    Layout layout = layOut(items, motion, chosen);
    while (scale == 0 && chosen > 1 && !layout.fits())
        layout = layOut(items, motion, --chosen);
    if (!layout.fits() || chosen < scale)
        throw Failure(
            error(Code::TooLarge, {}, "the sheet would be too large; choose fewer assets or a smaller scale"));
    return layout;
}

Picture drawnSheet(const std::vector<SheetItem>& items, const Layout& layout, std::optional<int> tick) {
    const Motion motion = tick ? Motion::Played : Motion::Still;
    Picture sheet = blankPicture({static_cast<int>(layout.width), static_cast<int>(layout.height)}, opaque(ground));
    for (std::size_t at = 0; at < items.size(); ++at) {
        const Card& card = layout.cards[at];
        draw(sheet, card.title, card.corner, titleScale, false);
        draw(sheet, card.detail, {card.corner.x, card.corner.y + detailTop}, 1, false);
        for (int cell = 0; cell < cellCount(items[at], motion); ++cell)
            overwrite(sheet, cellPicture(items[at], cellState(items[at], cell, tick), layout.scale),
                      card.cornerOfCell(cell));
    }
    return sheet;
}

[[noreturn]] void refuseUnknownEffect(const Project& project, const std::vector<const Asset*>& assets,
                                      const QString& name) {
    std::vector<QString> names;
    for (const Asset* asset : assets) {
        std::ranges::transform(asset->settings().effects, std::back_inserter(names), &Effect::name);
        if (const Palette* palette = project.paletteOf(*asset))
            std::ranges::transform(palette->effects, std::back_inserter(names), &Effect::name);
    }
    throw Failure(error(Code::InvalidValue, {},
                        "none of these assets has an effect \"" + name + '"' + didYouMean(nearestName(name, names))));
}

} // namespace

std::vector<SheetItem> sheetItems(const Project& project, const std::vector<const Asset*>& assets,
                                  Diagnostics& problems, const QString& effect) {
    bool mapHasEffect = false;
    std::vector<BuiltAsset> built(assets.size());
    parallelFor(assets.size(), 0, [&](std::size_t at) {
        if (assets[at]->isForTheGame())
            built[at] =
                buildAsset(project.snapshot, *assets[at], project.paletteOf(*assets[at]), FramesWanted::Exported);
        built[at].artwork.reset();
    });
    std::vector<SheetItem> items;
    for (std::size_t at = 0; at < assets.size(); ++at) {
        append(problems, built[at].problems);
        if (const auto& product = built[at].product) {
            const QStringList symbols = symbolsOf(assets[at]->symbol, *product);
            const auto* map = built[at].productAs<MapProduct>();
            const std::shared_ptr<const Product> changed = map && !effect.isEmpty() ? map->under(effect) : nullptr;
            mapHasEffect = mapHasEffect || changed;
            for (qsizetype position = 0; position < symbols.size(); ++position) {
                items.push_back({symbols[position],
                                 {},
                                 {},
                                 (changed ? changed : product)->picture(position, largestProduct),
                                 product->facts(position)});
            }
        }
        const std::shared_ptr<const ConvertedAsset>& converted = built[at].converted;
        if (!converted)
            continue;
        const QString& symbol = assets[at]->symbol;
        items.push_back({symbol, converted});
        if (effect.isEmpty())
            continue;
        items.back().effect = effectNamed(effect, *converted, project.paletteOf(*assets[at]), project.device);
        for (const EffectColours& variant : converted->variants) {
            if (const EffectColours* ofVariant = findVariantEffect(*converted, variant.name, effect))
                items.push_back({symbolFromName(symbol + '_' + variant.name), converted, *ofVariant});
        }
    }
    if (!effect.isEmpty() && !hasErrors(problems) && !mapHasEffect &&
        std::ranges::none_of(items, [](const SheetItem& item) { return item.effect.has_value(); }))
        refuseUnknownEffect(project, assets, effect);
    return items;
}

Picture contactSheet(const std::vector<SheetItem>& items, int scale) {
    return drawnSheet(items, fittingLayout(items, Motion::Still, scale), {});
}

QByteArray playedSheet(const std::vector<SheetItem>& items, const Device& device, int scale) {
    const Layout layout = fittingLayout(items, Motion::Played, scale);
    int drawnTick = 0;
    return writeGif(drawnSheet(items, layout, drawnTick), ticksToPlay(items, device), device, [&](int tick) {
        std::vector<GifPatch> patches;
        for (std::size_t at = 0; at < items.size(); ++at) {
            const SheetItem& item = items[at];
            const bool plays = hasClips(item) || (item.effect && item.effect->ticksPerStep > 0);
            for (int cell = 0; plays && cell < cellCount(item, Motion::Played); ++cell) {
                if (const CellState state = cellState(item, cell, tick); state != cellState(item, cell, drawnTick))
                    patches.push_back({layout.cards[at].cornerOfCell(cell), cellPicture(item, state, layout.scale)});
            }
        }
        drawnTick = tick;
        return patches;
    });
}

} // namespace wolf
