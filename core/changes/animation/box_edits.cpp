#include "core/changes/animation/box_edits.h"

#include "core/base/failure.h"
#include "core/base/numbered_name.h"
#include "core/base/symbols.h"
#include "core/changes/assets/asset_edits.h"
#include "core/changes/layers/tag_edits.h"
#include "core/changes/toml_file_edit.h"
#include "core/convert/boxes.h"
#include "core/formats/toml/toml_edit.h"
#include "core/pipeline/artwork.h"
#include "core/project/inheritance.h"
#include "core/settings/box_setting.h"
#include "core/settings/named_items.h"

#include <algorithm>

namespace wolf {
namespace {

using BoxKind = BoxSetting::Kind;

std::optional<HitBox> placedBox(const Artwork& artwork, const BoxSetting& box) {
    Diagnostics ignored; // The build reports them.
    std::vector<HitBox> placed = hitBoxesOf(artwork, {box}, {}, ignored);
    return placed.empty() ? std::nullopt : std::optional(std::move(placed.front()));
}

BoxSetting asRectangles(const Artwork& artwork, const BoxSetting& box) {
    if (box.kind == BoxKind::Fixed || box.kind == BoxKind::ByFrame)
        return box;
    const std::optional<HitBox> placed = placedBox(artwork, box);
    if (placed && !placed->changes && placed->at(0) != Rect{})
        return {box.name, BoxKind::Fixed, placed->at(0)};
    BoxSetting byFrame{box.name, BoxKind::ByFrame};
    for (int frame = 0; placed && frame < std::ssize(artwork.frames); ++frame) {
        if (placed->at(frame) != Rect{})
            byFrame.byFrame[frame] = placed->at(frame);
    }
    return byFrame;
}

QString boxEnding(const QString& name) {
    return symbolFromName('_' + name);
}

bool hasBoxLike(const std::vector<BoxSetting>& boxes, const QString& name) {
    return std::ranges::any_of(boxes, [&](const BoxSetting& box) { return boxEnding(box.name) == boxEnding(name); });
}

bool isBoxName(const QString& name) {
    return !name.contains(';') && std::ranges::any_of(name, [](QChar one) { return one.isLetterOrNumber(); });
}

void requireBoxName(const Asset& asset, const std::vector<BoxSetting>& others, const QString& name) {
    const QString symbol = asset.symbol + boxEnding(name);
    if (!isBoxName(name))
        refuseEdit({}, "a box's name needs a letter or a digit, and cannot hold a semicolon");
    if (hasBoxLike(others, name) || asset.target().reservationOfSymbol(symbol) == Reservation::Language)
        refuseEdit({}, asset.target().inMessage(symbol, SymbolGroup::Box) + " is taken; choose another name");
}

void requireNear(const Asset& asset, const BoxSetting& box) {
    const auto isFar = [](Rect area) {
        return std::max({std::abs(area.x), std::abs(area.y), area.width, area.height}) > spelling::farthestBoxSide;
    };
    if (isFar(box.fixed) || std::ranges::any_of(box.byFrame, [&](const auto& entry) { return isFar(entry.second); }))
        refuseEdit(asset.path, "the box \"" + box.name + "\" is too far from the sprite; move it");
}

/// An asset can replace a box that it inherits, but has no way to drop it.
const BoxSetting& ownBox(const Project& project, const Asset& asset, const QString& name) {
    const auto box = std::ranges::find(asset.settings().boxes, name, &BoxSetting::name);
    if (box == asset.settings().boxes.end())
        refuseEdit(asset.path, "it has no box \"" + name + "\"; choose another");
    const AssetTable inherited = Inheritance(project).inheritedBy(asset);
    if (std::ranges::count(inherited.settings.boxes, name, &BoxSetting::name) > 0) {
        const Location place = inherited.locationOf("boxes." + name);
        throw Failure(error(Code::InvalidValue, place,
                            "the box \"" + name + "\" is given here to several sprites; change it in this line"));
    }
    return *box;
}

} // namespace

std::vector<Rect> areasOfBox(const Artwork& artwork, const BoxSetting& box) {
    const std::optional<HitBox> placed = placedBox(artwork, box);
    if (placed && placed->changes)
        return placed->areas;
    return std::vector(artwork.frames.size(), placed ? placed->at(0) : Rect{});
}

BoxSetting withBoxArea(const Artwork& artwork, const BoxSetting& box, int frame, Rect area) {
    BoxSetting result = box.kind == BoxKind::Auto ? BoxSetting{box.name} : asRectangles(artwork, box);
    if (result.kind == BoxKind::Fixed && area != Rect{})
        return {box.name, BoxKind::Fixed, area};
    if (result.kind == BoxKind::Fixed) {
        const std::vector<Rect> areas = areasOfBox(artwork, box);
        result = {box.name, BoxKind::ByFrame};
        for (int other = 0; other < std::ssize(areas); ++other)
            result.byFrame[other] = areas[other];
    }
    result.byFrame[frame] = area;
    std::erase_if(result.byFrame, [&](const auto& entry) {
        return entry.second == Rect{} || entry.first >= std::ssize(artwork.frames);
    });
    return result;
}

BoxSetting withBoxKind(const Artwork& artwork, const BoxSetting& box, int frame, BoxKind kind) {
    if (kind == box.kind)
        return box;
    if (kind == BoxKind::Auto || kind == BoxKind::Slice)
        return {box.name, kind};
    if (BoxSetting same = asRectangles(artwork, box); same.kind == kind)
        return same;
    std::vector<Rect> areas = areasOfBox(artwork, box);
    std::rotate(areas.begin(), areas.begin() + frame, areas.end());
    areas.push_back({0, 0, artwork.size().width, artwork.size().height});
    const Rect area = *std::ranges::find_if(areas, [](Rect one) { return one != Rect{}; });
    return kind == BoxKind::Fixed ? BoxSetting{box.name, kind, area} : BoxSetting{box.name, kind, {}, {{frame, area}}};
}

QString freeBoxName(const AssetSettings& settings) {
    return firstFreeName("box", "_", [&](const QString& name) { return hasBoxLike(settings.boxes, name); });
}

std::vector<BoxSetting> boxesForSlices(const Artwork& artwork, const AssetSettings& settings) {
    std::vector<BoxSetting> boxes;
    for (const Slice& slice : artwork.slices) {
        if (std::ssize(boxes) + std::ssize(settings.boxes) >= spelling::mostNames)
            break;
        if (isBoxName(slice.name) && !hasBoxLike(settings.boxes, slice.name) && !hasBoxLike(boxes, slice.name))
            boxes.push_back({slice.name, BoxKind::Slice});
    }
    return boxes;
}

std::vector<BoxSetting> withoutSlices(const Artwork& artwork, std::vector<BoxSetting> boxes) {
    for (BoxSetting& box : boxes) {
        if (box.kind == BoxKind::Slice)
            box = asRectangles(artwork, box);
    }
    return boxes;
}

std::vector<BoxSetting> withHarmlessBoxes(std::vector<BoxSetting> own, const std::vector<BoxSetting>& inherited) {
    for (const BoxSetting& box : inherited) {
        const bool fitsAnySprite = box.kind == BoxKind::Fixed || box.kind == BoxKind::Auto;
        if (std::ranges::count(own, box.name, &BoxSetting::name) == 0)
            own.push_back(fitsAnySprite ? box : BoxSetting{box.name, BoxKind::ByFrame});
    }
    return own;
}

FileChanges addBox(const Project& project, const Asset& asset, const BoxSetting& box) {
    requireBoxName(asset, asset.settings().boxes, box.name);
    return putBoxes(project, asset, {box});
}

FileChanges putBoxes(const Project& project, const Asset& asset, const std::vector<BoxSetting>& boxes) {
    return changeSettings(project, {asset.id}, [&](AssetSettings& settings) {
        for (const BoxSetting& box : boxes) {
            requireNear(asset, box);
            if (const auto old = std::ranges::find(settings.boxes, box.name, &BoxSetting::name);
                old != settings.boxes.end()) {
                *old = box;
                continue;
            }
            requireBoxName(asset, settings.boxes, box.name);
            settings.boxes.push_back(box);
        }
        if (std::ssize(settings.boxes) > spelling::mostNames)
            refuseEdit(asset.path, QString("a sprite has at most %1 boxes; delete one").arg(spelling::mostNames));
    });
}

FileChanges placeBox(const Project& project, const Asset& asset, const Artwork& artwork, const BoxSetting& box,
                     int frame, Rect area) {
    const BoxSetting placed = withBoxArea(artwork, box, frame, area);
    if (box.kind == BoxKind::Slice) {
        requireNear(asset, placed);
        if (FileEdit inTheFile = putSlice(project, asset, box.name, areasOfBox(artwork, placed)))
            return std::move(*inTheFile);
    }
    return putBoxes(project, asset, {placed});
}

FileChanges followSlice(const Project& project, const Asset& asset, const Artwork& artwork, const BoxSetting& box) {
    const BoxSetting following{box.name, BoxKind::Slice};
    FileChanges changes = putBoxes(project, asset, {following});
    if (placedBox(artwork, following))
        return changes;
    FileEdit made = putSlice(project, asset, box.name, areasOfBox(artwork, box));
    if (!made)
        refuseEdit(asset.path, "the file has no slice \"" + box.name + "\"; give the box the name of one first");
    changes.merge(*made);
    return changes;
}

FileChanges renameBox(const Project& project, const Asset& asset, const QString& name, const QString& newName) {
    if (name == newName)
        return {};
    const BoxSetting& box = ownBox(project, asset, name);
    std::vector<BoxSetting> boxes = asset.settings().boxes;
    std::erase(boxes, box);
    requireBoxName(asset, boxes, newName);
    const FileEdit ofSlice = box.kind == BoxKind::Slice ? renameSlice(project, asset, name, newName) : std::nullopt;
    if (box.kind != BoxKind::Slice || ofSlice) {
        FileChanges changes = editTomlFile(project.snapshot, project.assetsToml, [&](TomlEditor& editor) {
            editor.rename({asset.table.key, "boxes", name}, newName);
        });
        changes.merge(ofSlice.value_or(FileChanges()));
        return changes;
    }
    const Artwork artwork = loadArtwork(project.snapshot, asset);
    // A box whose slice is missing may be getting the right name.
    boxes.push_back(placedBox(artwork, box) ? asRectangles(artwork, box) : box);
    boxes.back().name = newName;
    return changeSettings(project, {asset.id}, [&](AssetSettings& settings) { settings.boxes = boxes; });
}

FileChanges deleteBox(const Project& project, const Asset& asset, const QString& name) {
    const BoxSetting& box = ownBox(project, asset, name);
    return changeSettings(project, {asset.id}, [&](AssetSettings& settings) { std::erase(settings.boxes, box); });
}

} // namespace wolf
