#include "core/changes/assets/add_files.h"
#include "core/changes/assets/asset_edits.h"
#include "core/changes/assets/duplicate_sprite.h"
#include "core/changes/assets/new_sprite.h"
#include "core/changes/drawing/drawing_edits.h"
#include "core/changes/palettes/apply_to_art.h"
#include "core/changes/palettes/import_export.h"
#include "core/changes/palettes/palette_files.h"
#include "core/changes/palettes/palette_groups.h"
#include "core/changes/palettes/shared_palette.h"
#include "core/changes/palettes/slots_in_art.h"
#include "core/changes/toml_file_edit.h"
#include "core/edit/floating.h"
#include "core/edit/inks.h"
#include "core/edit/slot_ops.h"
#include "tests/app/crossing/crossing.h"

#include <algorithm>

namespace wolf::test {
namespace {

using On = const Occasion&;

const PaletteFile& subjectsPalette(On on) {
    return requirePalette(on.project, on.subject.settings().palette);
}

QString besideSubject(On on, const QString& name) {
    return on.subject.path.section('/', 0, -2) + '/' + name;
}

/// An entry moves with its atlas.
QString moverOf(On on) {
    return on.subject.atlas.isEmpty() ? on.subject.id : on.subject.atlas;
}

QString freshName(On on) {
    return QString("N%1").arg(on.random.bounded(1'000'000));
}

Edit changeOwnSettings(On on, const SettingsEdit& edit) {
    return changeSettings(on.project, {on.subject.id}, edit);
}

auto redrawing(const std::function<Strip(Strip, QRandomGenerator&)>& change) {
    return [change](On on) -> Edit {
        return saveDrawing(on.project, on.subject, change(loadDrawing(on.project, on.subject).strip, on.random))
            .changes;
    };
}

auto repaletting(const std::function<Palette(const Palette&, const QSet<QString>& taken)>& change) {
    return [change](On on) -> Edit {
        const PaletteFile& file = subjectsPalette(on);
        return writePalette(on.project, file.path, change(file.palette, takenNames(on.project, file.path)));
    };
}

Edit renameSubjectsFolder(On on) {
    const QString folder = on.subject.path.section('/', 0, -2);
    const QString renamed = "Images/deep/" + freshName(on);
    std::map<QString, QString> moves;
    for (const Asset& asset : on.project.assets) {
        if (asset.path.startsWith(folder + '/'))
            moves[asset.id] = renamed + asset.path.mid(folder.size());
    }
    return moveAssets(on.project, moves);
}

Edit deleteSubjectsFolder(On on) {
    std::vector<QString> ids;
    for (const Asset& asset : on.project.assets) {
        if (asset.path.startsWith(besideSubject(on, {})))
            ids.push_back(asset.id);
    }
    return deleteAssets(on.project, ids);
}

Edit applyFirstFix(On on) {
    const auto fixable =
        std::ranges::find_if(on.project.problems, [](const Diagnostic& problem) { return !problem.fixes.empty(); });
    if (fixable == on.project.problems.end())
        refuseEdit({}, "there is nothing to fix");
    return applyFix(on.project, fixable->fixes.back());
}

Strip withOnePixelChanged(Strip strip, QRandomGenerator& random) {
    std::vector<Rgba>& pixels = strip.frames[random.bounded(strip.count())].pixels;
    Rgba& pixel = pixels[random.bounded(static_cast<int>(pixels.size()))];
    pixel = opaque(pixel.r > 0 ? Rgb{0, 255, 0} : Rgb{255, 0, 0});
    return strip;
}

auto repainting(Picture (*change)(const Picture&, const Colouring&)) {
    return [change](On on) -> Edit {
        const Strip strip = loadDrawing(on.project, on.subject).strip;
        const Picture frame = change(strip.frames.front(), colouringOf(on.project, on.subject));
        return saveDrawing(on.project, on.subject, withFrame(strip, 0, frame)).changes;
    };
}

Picture outlinedInside(const Picture& frame, const Colouring& colouring) {
    const Points edge = outlinePoints(colouring.regionsOf(frame), Mask(boundsOf(frame.size)), {.inside = true});
    return painted(frame, edge, colouring.inkOf(colouring.choices({{frame}}).back()));
}

Picture shadedAndDithered(const Picture& frame, const Colouring& colouring) {
    const Points points = dithered(rectanglePoints(boundsOf(frame.size), true), 50);
    const std::vector<Paint> ramp = byLightness(colouring, colouring.choices({{frame}}));
    const Picture lighter = shaded(frame, points, colouring, ramp, 1);
    return lighter == frame ? shaded(frame, points, colouring, ramp, -1) : lighter;
}

Picture withItsLeftScaledAway(const Picture& frame, const Colouring& /*colouring*/) {
    Floating floating = liftedFrom(frame, Mask(boundsOf(frame.size)));
    floating.area = stretched(floating.area, {-1, 0}, {1, 0}, false);
    return floating.composed();
}

Edit spriteOfADiagonal(On on) {
    const Picture frame = loadDrawing(on.project, on.subject).strip.frames.front();
    const Mask mask = combined({}, Mask(Points{{0, 0}, {1, 1}}), Combine::Replace, boundsOf(frame.size));
    return spriteFromPixels(on.project, on.subject, cutOut(frame, mask), besideSubject(on, freshName(on) + ".png"));
}

} // namespace

const std::vector<EditingCommand>& editingCommands() {
    using enum Reach;
    const QString toml = "assets.toml";
    static const std::vector<EditingCommand> commands{
        {"settings",
         Subject,
         0,
         {toml},
         [](On on) { return changeOwnSettings(on, [](AssetSettings& settings) {
                         settings.anchor = Point{0, 0};
                     }); }},
        {"assign", Subject, 0, {toml}, [](On on) { return assignPaletteTo(on.project, {on.subject.id}, "PALETTE_Q"); }},
        {"rename",
         Nobody,
         0,
         {toml, "hero"},
         [](On on) {
             const QString name = freshName(on) + '.' + on.subject.path.section('.', -1);
             return moveAssets(on.project, {{moverOf(on), besideSubject(on, name)}});
         }},
        {"move",
         Nobody,
         Detachable,
         {toml, "hero"},
         [](On on) {
             const QString path = "Images/far/" + freshName(on) + '/' + on.subject.path.section('/', -1);
             return moveAssets(on.project, {{moverOf(on), path}});
         }},
        {"rename the folder", Nobody, 0, {toml, "hero", "cast"}, renameSubjectsFolder},
        {"delete",
         Subject,
         Detachable,
         {toml, "hero"},
         [](On on) { return deleteAssets(on.project, {on.subject.id}); }},
        {"delete the folder", Subject, 0, {toml, "hero", "cast"}, deleteSubjectsFolder},
        {"add",
         Nobody,
         0,
         {},
         [](On on) {
             return addFiles(on.project, besideSubject(on, freshName(on)),
                             {on.project.snapshot.paths.absolute("Images/own.png")});
         }},
        {"new sprite",
         Nobody,
         0,
         {toml},
         [](On on) {
             return createSprite(on.project, {besideSubject(on, freshName(on) + ".png"), {3, 3}, 2});
         }},
        {"plan a task",
         Nobody,
         0,
         {toml},
         [](On on) {
             return declareAsset(on.project, freshName(on), {.declared = {.size = Size{4, 4}, .task = true}});
         }},
        {"fix", Nobody, 0, {toml}, applyFirstFix},
        {"copy as strip",
         Nobody,
         0,
         {toml},
         [](On on) { return copyAsStrip(on.project, on.subject, besideSubject(on, freshName(on) + ".png")); }},
        {"duplicate",
         Nobody,
         0,
         {toml},
         [](On on) { return duplicateSprite(on.project, on.subject, nameBeside(on.project, on.subject, "copy")); }},
        {"new sprite from selection", Nobody, Drawable, {toml}, spriteOfADiagonal},
        {"outline", Subject, Drawable, {"hero"}, repainting(outlinedInside)},
        {"shade", Subject, Drawable, {"hero"}, repainting(shadedAndDithered)},
        {"scale a selection", Subject, Drawable, {"hero"}, repainting(withItsLeftScaledAway)},
        {"draw", Subject, Drawable, {"hero"}, redrawing(withOnePixelChanged)},
        {"add a frame", Subject, Reframable, {toml, "hero"}, redrawing([](const Strip& strip, QRandomGenerator&) {
             return duplicateFrame(strip, 0);
         })},
        {"canvas size",
         Subject,
         Reframable,
         {toml, "hero"},
         redrawing([](const Strip& strip, QRandomGenerator& random) {
             return resizeCanvas(strip, {0, 0, strip.size().width + 1, random.bounded(1, 4)});
         })},
        {"recolour a slot", PaletteUsers, 0, {"p.toml"}, repaletting([](const Palette& palette, auto&) {
             return recolourSlot(palette, 2, {0, 128, 128});
         })},
        {"add a slot", PaletteUsers, 0, {"p.toml"}, repaletting([](const Palette& palette, auto& taken) {
             return addSlot(palette, firstFreeSlot(palette), {{9, 9, 9}, {}}, taken);
         })},
        {"clear a slot", PaletteUsers, 0, {"p.toml"}, repaletting([](const Palette& palette, auto&) {
             return clearSlot(palette, 3);
         })},
        {"rename a slot", Nobody, 0, {"p.toml"}, repaletting([](const Palette& palette, auto&) {
             return renameSlot(palette, 1, "Ember");
         })},
        {"move a slot", Nobody, 0, {"p.toml"}, repaletting([](const Palette& palette, auto&) {
             return moveSlot(palette, 1, 2);
         })},
        {"rename the palette",
         Nobody,
         0,
         {toml, "p.toml"},
         [](On on) { return renamePalette(on.project, subjectsPalette(on).path, "PALETTE_" + freshName(on)); }},
        {"duplicate the palette",
         Nobody,
         0,
         {toml},
         [](On on) {
             return duplicatePalette(on.project, subjectsPalette(on).path, "PALETTE_" + freshName(on), {on.subject.id});
         }},
        {"delete the palette",
         PaletteUsers,
         0,
         {toml, "p.toml"},
         [](On on) { return deletePalette(on.project, subjectsPalette(on).path); }},
        {"import over the palette",
         PaletteUsers,
         0,
         {"p.toml"},
         [](On on) {
             const Palette& old = subjectsPalette(on).palette;
             std::vector<Swatch> swatches = importableSwatches(exportedSwatches(old, SwatchFormat{}, false));
             std::ranges::reverse(swatches);
             return storePalette(on.project, importedPalette(on.project, old.name, swatches));
         }},
        {"name its own palette",
         Subject,
         0,
         {toml},
         [](On on) { return nameAutoPalette(on.project, on.subject.id, "PALETTE_" + freshName(on)); }},
        {"shared palette",
         Subject,
         0,
         {toml},
         [](On on) {
             const std::vector<LoadedSprite> loadedSprites = loadSprites(on.project, {&on.subject});
             return storeGroups(
                 on.project, PaletteGroups{oneGroup(on.project, "PALETTE_" + freshName(on), loadedSprites, {})}, true);
         }},
        {"apply to art",
         Nobody,
         0,
         {"p.toml", "hero", "mate.png"},
         [](On on) { return applyToArt(on.project, subjectsPalette(on).palette.name).changes; }},
    };
    return commands;
}

} // namespace wolf::test
