#include "core/base/limits.h"
#include "core/convert/convert.h"
#include "core/kinds/font/font_product.h"
#include "core/kinds/font/font_sources.h"
#include "core/pipeline/build_record.h"
#include "core/pipeline/effects_of_assets.h"
#include "core/settings/setting_spellings.h"

#include <QDataStream>

namespace wolf {
namespace {

/// Every character counts in `characters`, so "auto" is four letters here, and the default is spelt `true`.
spelling::Spelling<std::optional<QString>> charactersSpelling() {
    using Maybe = std::optional<QString>;
    return {.read = [](TomlFields& fields, const QString& key) -> std::optional<Maybe> {
                const TomlNode* node = fields.node(key);
                if (node && node->type == TomlNode::Type::Boolean && node->boolean)
                    return Maybe();
                const Maybe text = fields.string(key);
                return text ? std::optional<Maybe>(text) : std::nullopt;
            },
            .toml = [](const Maybe& value) { return value ? tomlString(*value) : QString("true"); },
            .text = [](const Maybe& value) { return value.value_or(QString()).remove('\n').remove('\r'); },
            .parse = [](const QString& text) { return std::optional<Maybe>(text.isEmpty() ? Maybe() : Maybe(text)); },
            .placeholder = "printable ASCII"};
}

std::vector<Setting> settingsOfFonts() {
    using namespace spelling;
    const auto about = [](const char* key, const char* label, const char* tip) {
        return Setting{key, label, tip, Setting::Copies::Yes, Aspect::Pixels};
    };
    Setting files = row(about("characters_from", "Characters from",
                              "Text files whose characters it gets too, from the project's root, such as text/*.txt."),
                        WOLF_OWN_MEMBER(FontSettings, charactersFrom), names("files", R"(["text/*.txt"])"));
    files.filesNamed = [](const AssetSettings& settings) { return settings.own.get<FontSettings>().charactersFrom; };
    return {row(about("font_size", "Font size", "Pixels to the em. A pixel font's own size is found."),
                WOLF_OWN_MEMBER(FontSettings, size),
                orNothing(number(FontSettings::smallestSize, FontSettings::largestSize), "its own, or 16")),
            row(about("characters", "Characters",
                      "The characters that the game gets. Of a grid, in the order of its cells."),
                WOLF_OWN_MEMBER(FontSettings, characters), charactersSpelling()),
            files,
            row(about("measure", "Measure the glyphs", "Makes each glyph of a grid only as wide as it is drawn."),
                WOLF_OWN_MEMBER(FontSettings, measure), onOff()),
            row(about("kerning", "Kerning", "Moves pairs such as AV closer, where the font says so."),
                WOLF_OWN_MEMBER(FontSettings, kerning), onOff()),
            row(about("letter_spacing", "Letter spacing", "Extra pixels after each character."),
                WOLF_OWN_MEMBER(FontSettings, letterSpacing),
                number(-FontSettings::mostSpacing, FontSettings::mostSpacing)),
            row(about("outline", "Outline", "The colour of a pixel all around the letters, such as #000000."),
                WOLF_OWN_MEMBER(FontSettings, outline), orNothing(colour(), "none", "none")),
            row(about("shadow", "Shadow", "The colour of a shadow one pixel down and to the right, such as #000000."),
                WOLF_OWN_MEMBER(FontSettings, shadow), orNothing(colour(), "none", "none"))};
}

void warnOfIdleKeys(const QStringList& keys, const QString& reason, const Asset& asset, Diagnostics& problems) {
    for (const QString& key : keys) {
        if (findSetting(key)->isSet(asset.settings())) {
            problems.push_back(warning(Code::NoEffect, {.setting = key},
                                       '"' + key + "\" does nothing: " + reason + "; remove the key"));
        }
    }
}

void warnOfKeysOfOtherSources(const Asset& asset, Diagnostics& problems) {
    if (!isGridFont(asset))
        warnOfIdleKeys({"size", "rect", "margin", "spacing", "measure"}, "this font is no grid", asset, problems);
    if (asset.format != &fontFileFormat)
        warnOfIdleKeys({"font_size"}, "a font of pictures has one size", asset, problems);
    else
        warnOfIdleKeys({"transparent", "alpha"}, "this font has no picture", asset, problems);
}

bool hasOneInk(const Picture& picture) {
    const auto isInk = [](Rgba pixel) { return pixel.a != 0; };
    const auto first = std::ranges::find_if(picture.pixels, isInk);
    return std::all_of(first, picture.pixels.end(),
                       [&](Rgba pixel) { return !isInk(pixel) || pixel.rgb() == first->rgb(); });
}

/// The sheet goes the way of any sprite, but it may have any size. One ink needs no palette.
std::optional<ConvertedAsset> convertSheet(Picture picture, const Asset& asset, const Palette* palette,
                                           Diagnostics& problems) {
    const AssetSettings& asked = asset.settings();
    Asset sprite{.symbol = asset.symbol, .table = asset.table, .device = asset.device};
    AssetSettings& settings = sprite.table.settings = {.alpha = asked.alpha};
    if (hasOneInk(picture)) {
        palette = nullptr;
        const QString reason = "a font of one colour is drawn in the colour that the game asks for";
        warnOfIdleKeys({"palette", "distance", "dither", "map"}, reason, asset, problems);
        for (const Effect& effect : asked.effects) {
            problems.push_back(warning(Code::NoEffect, {.setting = "effects." + effect.name},
                                       "the effect \"" + effect.name + "\" does nothing: " + reason + "; remove it"));
        }
    } else {
        for (const char* key : {"palette", "distance", "dither", "map", "effects"})
            findSetting(key)->copy(asked, settings);
    }
    Device roomy = asset.device;
    roomy.maxSpriteSide = limits::canvasSide;
    Conversion conversion = convert({.frames = {{std::move(picture)}}}, asset.symbol, settings, palette, roomy);
    append(problems, conversion.problems);
    if (!conversion.asset)
        return std::nullopt;
    BuiltAsset built{.converted = std::make_shared<const ConvertedAsset>(std::move(*conversion.asset))};
    refreshEffects(built, sprite, palette);
    append(problems, built.problems);
    return *built.converted;
}

std::shared_ptr<Product> buildFont(const ProjectSnapshot& snapshot, const Asset& asset, const Palette* palette,
                                   Diagnostics& problems) {
    const auto settings = asset.settings().own.get<FontSettings>();
    warnOfKeysOfOtherSources(asset, problems);
    const std::vector<GameText> texts = gameTextsOf(snapshot, asset, problems);
    FontSheet sheet = loadFontSheet(snapshot, asset, texts);
    append(problems, sheet.problems);
    append(problems, missingCharacters(sheet.layout, settings, texts));
    if (settings.outline)
        sheet.layout.outline = asset.device.noColours().pack(*settings.outline);
    if (settings.shadow)
        sheet.layout.shadow = asset.device.noColours().pack(*settings.shadow);
    std::optional<ConvertedAsset> converted = convertSheet(std::move(sheet.picture), asset, palette, problems);
    return converted ? std::make_shared<FontProduct>(std::move(sheet.layout), std::move(*converted)) : nullptr;
}

// The cache is read only by a program of the same source, so plain values are stored as they lie in memory.
template <class Value>
QByteArray bytesOfValues(const std::vector<Value>& values) {
    static_assert(std::has_unique_object_representations_v<Value>);
    return {reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(values.size() * sizeof(Value))};
}

template <class Value>
std::vector<Value> valuesOfBytes(const QByteArray& bytes) {
    std::vector<Value> values(bytes.size() / sizeof(Value));
    std::copy_n(bytes.constData(), values.size() * sizeof(Value), reinterpret_cast<char*>(values.data()));
    return values;
}

QByteArray encodeFont(const Product& product) {
    const auto& font = dynamic_cast<const FontProduct&>(product);
    const auto& [lineHeight, baseline, glyphs, kerning, outline, shadow] = font.layout();
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << lineHeight << baseline << bytesOfValues(glyphs) << bytesOfValues(kerning) << (outline ? *outline : -1)
           << (shadow ? *shadow : -1) << encodeBuilt({.converted = font.sheet()});
    return bytes;
}

std::shared_ptr<Product> decodeFont(const QByteArray& bytes) {
    FontLayout layout;
    QByteArray glyphs;
    QByteArray kerning;
    QByteArray sheet;
    int outline = -1;
    int shadow = -1;
    QDataStream stream(bytes);
    stream >> layout.lineHeight >> layout.baseline >> glyphs >> kerning >> outline >> shadow >> sheet;
    const std::optional<BuiltAsset> built = stream.status() == QDataStream::Ok ? decodeBuilt(sheet) : std::nullopt;
    if (!built)
        return nullptr;
    layout.glyphs = valuesOfBytes<Glyph>(glyphs);
    layout.kerning = valuesOfBytes<KerningPair>(kerning);
    if (outline >= 0)
        layout.outline = static_cast<Rgb565>(outline);
    if (shadow >= 0)
        layout.shadow = static_cast<Rgb565>(shadow);
    return std::make_shared<FontProduct>(std::move(layout), *built->converted);
}

} // namespace

extern const Kind fontKind{.id = AssetKind::Font,
                           .name = "font",
                           .label = "Font",
                           .gives = Kind::Gives::Product,
                           .borrowedSettings = {"palette", "distance", "dither", "map", "size", "transparent", "rect",
                                                "margin", "spacing", "alpha", "effects"},
                           .ownSettings = settingsOfFonts,
                           .formats = {&fontFileFormat, &bmFontFormat},
                           .readsPictures = true,
                           .build = buildFont,
                           .encode = encodeFont,
                           .decode = decodeFont};

} // namespace wolf
