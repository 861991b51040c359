#include "core/settings/settings_table.h"

#include "core/base/limits.h"
#include "core/kinds/kind.h"
#include "core/model/grid.h"
#include "core/settings/box_setting.h"
#include "core/settings/effect_settings.h"
#include "core/settings/layers_setting.h"
#include "core/settings/map_setting.h"
#include "core/settings/mixed_settings.h"
#include "core/settings/setting_spellings.h"
#include "core/settings/sub_tables.h"

namespace wolf {
namespace {

constexpr int mostShrink = 256;
constexpr auto copied = Setting::Copies::Yes;
constexpr auto notCopied = Setting::Copies::No;
constexpr auto anyKind = Setting::Scope::AnyKind;
constexpr auto playing = Setting::Scope::Playing;

Setting paletteSetting() {
    using namespace spelling;
    Spelling<QString> name = listedText(ownPaletteName());
    name.read = [](TomlFields& fields, const QString& key) {
        const QString typed = fields.string(key).value_or(QString()).trimmed();
        return typed.compare(u"auto", Qt::CaseInsensitive) == 0 ? QString() : typed;
    };
    name.toml = [](const QString& value) { return tomlString(value.isEmpty() ? automatic : value); };
    Setting setting =
        row({"palette", "Palette", "The palette that the pixels are matched to.", copied, Aspect::Colours},
            WOLF_MEMBER(palette), name);
    setting.parse = [name](AssetSettings& settings, const QString& text) {
        assignPalette(settings, *name.parse(text));
        return true;
    };
    return setting;
}

Setting ofTheFile(Setting setting) {
    setting.reachesEntries = false;
    return setting;
}

Setting clipsSetting() {
    using namespace spelling;
    Setting setting = subTables({.key = "clips",
                                 .label = "Clips",
                                 .tip = "Names with their frames, counted from 0, such as walk: 8, 9, 10, 9; idle: 0.",
                                 .copies = copied,
                                 .traits = Setting::Cuts | Setting::Shapes,
                                 .scope = playing,
                                 .placeholder = "from the source"},
                                WOLF_MEMBER(clips), clipTable());
    setting.asksForSomething = hasClips;
    return setting;
}

spelling::Spelling<std::optional<AssetKind>> kindChoice() {
    std::vector<spelling::Option<std::optional<AssetKind>>> options;
    options.reserve(allKinds().size());
    for (const Kind* kind : allKinds())
        options.push_back({kind->name, kind->label, kind->id});
    return spelling::choice(options);
}

std::vector<Setting> withSettingsOfKinds(std::vector<Setting> rows) {
    for (const Kind* kind : allKinds()) {
        for (Setting& setting : kind->ownSettings ? kind->ownSettings() : std::vector<Setting>()) {
            setting.scope = Setting::Scope::OwnKind;
            setting.owner = kind;
            rows.push_back(std::move(setting));
        }
    }
    return rows;
}

} // namespace

const std::vector<Setting>& allSettings() {
    using namespace spelling;
    static const std::vector<Setting> rows = withSettingsOfKinds({
        paletteSetting(),
        row({"distance", "Match by", "How the nearest slot of a named palette is found.", copied, Aspect::Colours},
            WOLF_MEMBER(distance),
            choice<Distance>({{"rgb", "RGB", Distance::Rgb}, {"oklab", "Oklab (perceptual)", Distance::Oklab}})),
        row({"dither", "Dither", "Mixes slots to suggest colours that the palette lacks.", copied, Aspect::Colours},
            WOLF_MEMBER(dither),
            choice<Dither>({{"none", "None", Dither::None},
                            {"ordered", "Ordered", Dither::Ordered},
                            {"floyd-steinberg", "Floyd–Steinberg", Dither::FloydSteinberg}})),
        row({"keep_indices", "Keep the source's indices",
             "Index N of an indexed source is slot N, whatever its colour. It needs a named palette.", copied,
             Aspect::Pixels},
            WOLF_MEMBER(keepIndices), onOff()),
        mapSetting(),
        anchorSetting({"anchor", "Anchor",
                       "The pixel at the object's position: x, y inside the frame, such as 8, 15; or bottom, top-left "
                       "or pivot.",
                       copied, Aspect::Pixels | Aspect::Boxes}),
        row({"runtime", "Export to the game", "Off for reference art and mock-ups, which may have any size.", copied,
             Aspect::Symbols, Setting::Shapes, anyKind},
            WOLF_MEMBER(declared.runtime), onOff()),
        ofTheFile(row({"frames", "Frames", "Cuts a PNG into frames; any other source must have as many.", notCopied,
                       cuttingAspects, Setting::Shapes},
                      WOLF_MEMBER(declared.frames), orNothing(number(1, limits::frames), "from the source"))),
        ofTheFile(row({"size", "Frame size", "The width and height of one frame, such as 16x24.", notCopied,
                       cuttingAspects, Setting::Shapes},
                      WOLF_MEMBER(declared.size), orNothing(size(), "from the source"))),
        ofTheFile(paceSetting({"ms_per_frame",
                               "Frame ms",
                               "Milliseconds for every frame, or a list with one for each.",
                               notCopied,
                               Aspect::Timing,
                               {},
                               playing})),
        row({"style", "Plays", "Whether the animation loops.", notCopied, Aspect::Timing, {}, playing},
            WOLF_MEMBER(declared.style), playStyle()),
        ofTheFile(clipsSetting()),
        ofTheFile(row({"kind", "Kind",
                       "What the game gets. A background may fill the screen, a tileset is an array of cells, "
                       "an atlas gives a sprite for each entry or slice, a map is a level of Tiled or LDtk, and a font "
                       "draws text.",
                       notCopied, cuttingAspects, Setting::Shapes, anyKind},
                      WOLF_MEMBER(kind), kindChoice())),
        ofTheFile(sourceSetting({"source",
                                 "Source",
                                 "The file that it is made from, or the one to use when several give this symbol.",
                                 notCopied,
                                 cuttingAspects,
                                 {},
                                 anyKind})),
        layersSetting(),
        row({"transparent", "Transparent", "The colour that stands for no pixel, such as #FF00FF.", notCopied,
             Aspect::Pixels, Setting::Cuts | Setting::Shapes},
            WOLF_MEMBER(transparent), orNothing(colour(), "none", "none")),
        ofTheFile(row({"rect", "Rectangle", "Only this part of the picture: x, y, width, height.", notCopied,
                       cuttingAspects, Setting::Cuts | Setting::Shapes},
                      WOLF_MEMBER(rect), orNothing(rectangle(), "all of it", "none"))),
        ofTheFile(
            row({"margin", "Margin", "The border above and left of a grid.", notCopied, cuttingAspects, Setting::Cuts},
                WOLF_MEMBER(margin), number(0, limits::canvasSide))),
        ofTheFile(
            row({"spacing", "Spacing", "The gap between a grid's cells.", notCopied, cuttingAspects, Setting::Cuts},
                WOLF_MEMBER(spacing), number(0, limits::canvasSide))),
        row({"shrink", "Shrink by", "How many times the art was enlarged.", notCopied, cuttingAspects,
             Setting::Cuts | Setting::Resizes | Setting::Shapes},
            WOLF_MEMBER(shrink), number(1, mostShrink)),
        row({"resize", "Fit within", "Scales larger art down to this size, such as 64x64, keeping its proportions.",
             notCopied, cuttingAspects, Setting::Cuts | Setting::Resizes | Setting::Shapes},
            WOLF_MEMBER(resize), orNothing(size(), "its own size", "none")),
        alphaSetting({"alpha", "Least alpha",
                      "The least alpha that is drawn, from 1 to 255; or dither, for a pattern that follows alpha.",
                      copied, Aspect::Pixels}),
        trimSetting(
            {"trim", "Trim",
             "Drops the empty border, to save flash. Even never moves the sprite. Tight saves more, and may move "
             "a sprite that the game turns by 90 or 270 degrees.",
             copied, Aspect::Canvas, Setting::Resizes | Setting::Shapes}),
        row({.key = "mirror",
             .label = "Export mirrored too",
             .tip = "Adds each symbol with _MIRRORED, facing the other way.",
             .copies = copied,
             .changes = Aspect::Symbols,
             .converts = false},
            WOLF_MEMBER(mirror), onOff()),
        boxesSetting(
            {"boxes", "Boxes", "Hit boxes, such as: body: auto; feet: 10, 28, 12, 4", notCopied, Aspect::Boxes}),
        effectsSetting({"effects", "Effects", "Its palette effects. The Effects page makes and changes them.", copied,
                        Aspect::Effects}),
        variantsSetting({"variants", "Variants", "The effects that get sprites of their own, such as: red, blue",
                         copied, Aspect::Effects}),
        ofTheFile(row({"task", "Still to draw", "Puts it on the to-do page.", notCopied, cuttingAspects, {}, anyKind},
                      WOLF_MEMBER(declared.task), onOff())),
        row({"group", "Group", "Its heading on the to-do page.", notCopied, {}, {}, anyKind},
            WOLF_MEMBER(declared.group), freeText()),
        ofTheFile(row({"description", "Description", "What to draw, for the to-do page.", notCopied, {}, {}, anyKind},
                      WOLF_MEMBER(declared.description), freeText())),
    });
    return rows;
}

const Setting* findSetting(const QString& key) {
    const auto found = std::ranges::find(allSettings(), key, &Setting::key);
    return found == allSettings().end() ? nullptr : &*found;
}

bool hasSettingThat(Setting::Trait trait, const AssetSettings& settings) {
    return std::ranges::any_of(allSettings(), [&](const Setting& setting) {
        return (setting.traits & trait) != 0 && setting.isSet(settings);
    });
}

void writeSettings(TomlEditor& editor, const QString& table, const AssetSettings& before, const AssetSettings& after,
                   const AssetSettings& inherited) {
    for (const Setting& setting : allSettings()) {
        if (setting.toml(before) != setting.toml(after))
            setting.write(editor, table, {before, after, inherited});
    }
}

AssetSettings settingsForCopy(const AssetSettings& original) {
    AssetSettings settings;
    for (const Setting& setting : allSettings()) {
        if (setting.copies == Setting::Copies::Yes)
            setting.copy(original, settings);
    }
    return settings;
}

QString ownPaletteName() {
    return "Auto (its own colours)";
}

} // namespace wolf
