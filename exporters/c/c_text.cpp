#include "exporters/c/c_text.h"

#include "core/base/text.h"
#include "exporters/c/c_layout.h"
#include "exporters/code/generated_text.h"
#include "exporters/code/product_code.h"
#include "exporters/runtime/packed_image.h"

#include <map>

// A private name starts with `wa_`, which no palette may, and ends with its asset's symbol.

namespace wolf::c {
namespace {

using std::to_string;

/// An array on AVR, whose sizes are signed 16-bit numbers.
constexpr std::size_t mostAvrBytes = 32'767;

std::string plainName(const QString& name) {
    return CodeNames().of(name);
}

std::string extentOf(std::size_t length) {
    return '[' + to_string(length) + ']';
}

/// The type and the name of a public constant, as both files spell them.
std::string declaratorOf(const ExportedSymbol& symbol, const ConvertedAsset& asset) {
    const std::string name = CodeNames{assetPrefix}.of(symbol.name);
    if (symbol.type == ExportedSymbol::Type::Animation)
        return "const wa_clip " + name;
    const bool isArray = symbol.type == ExportedSymbol::Type::Tiles;
    return "const wa_image " + name + (isArray ? extentOf(asset.imageOfFrame.size()) : "");
}

std::string declaratorOf(const EffectColours& effect) {
    const std::string name = CodeNames{effectPrefix}.of(effect.symbol);
    return effect.ticksPerStep > 0 ? "const wa_effect " + name : "const uint16_t " + name + extentOf(slotCount);
}

std::string declaratorOf(const ExportedBox& box) {
    return "const wa_box " + CodeNames{boxPrefix}.of(box.symbol) + (box.isArray ? extentOf(box.areas.size()) : "");
}

std::string declaratorOf(const Palette& palette) {
    return "const uint16_t " + plainName(palette.name) + extentOf(slotCount);
}

template <typename Items, typename Spell>
void addArray(std::string& text, const std::string& declarator, const Items& items, std::size_t perLine,
              const Spell& spell) {
    text += declarator + " WA_FLASH = {";
    addList(text, items, perLine, spell);
}

void addColourArray(std::string& text, const std::string& declarator, std::span<const Rgb565> colours) {
    addArray(text, declarator, colours, 8, hexLiteral);
}

void addEffect(std::string& text, const EffectColours& effect) {
    if (effect.ticksPerStep == 0) {
        addColourArray(text, declaratorOf(effect), effect.steps.front());
        return;
    }
    std::vector<Rgb565> all;
    for (const DeviceColours& step : effect.steps)
        all.insert(all.end(), step.begin(), step.end());
    const std::string palettes = "wa_palettes_" + plainName(effect.symbol);
    addColourArray(text, "static const uint16_t " + palettes + "[]", all);
    text += declaratorOf(effect) + " WA_FLASH = {" + palettes + ", " + to_string(effect.ticksPerStep) + ", " +
            to_string(effect.steps.size()) + ", " + to_string(slotCount) +
            (effect.cycles ? ", true};\n" : ", false};\n");
}

void addBox(std::string& text, const ExportedBox& box) {
    const auto spell = [](Rect area) {
        return QString("{%1, %2, %3, %4}").arg(area.x).arg(area.y).arg(area.width).arg(area.height).toStdString();
    };
    if (box.isArray)
        addArray(text, declaratorOf(box), box.areas, 4, spell);
    else
        text += declaratorOf(box) + " WA_FLASH = " + spell(box.areas.front()) + ";\n";
}

/// Writes one asset's part of assets.c.
class SpriteWriter {
public:
    /// The entries of an atlas share a palette, which `atlasPalettes` names once it is written.
    SpriteWriter(std::string& text, const QString& symbol, const ConvertedAsset& asset,
                 std::map<DeviceColours, std::string>& atlasPalettes)
        : m_text(text), m_symbol(symbol), m_asset(asset), m_atlasPalettes(atlasPalettes) {}

    void write() {
        addPalettes();
        const std::vector<int> images = exportedImages(m_asset);
        for (const int image : images)
            addData(image);
        for (const EffectColours& effect : exportedEffects(m_asset))
            addEffect(m_text, effect);
        for (int variant = -1; !m_asset.clips.empty() && variant < std::ssize(m_asset.variants); ++variant) {
            for (const int image : images) {
                m_text += "static const wa_image " + privateName("image", image, variant) +
                          " WA_FLASH = " + imageValue(image, paletteName(0, variant)) + ";\n";
            }
        }
        for (const ExportedSymbol& symbol : unmirroredSymbols(m_symbol, m_asset))
            addSymbol(symbol);
        for (const ExportedBox& box : unmirroredBoxes(m_symbol, m_asset))
            addBox(m_text, box);
    }

private:
    std::string privateName(const char* word, std::size_t number, int variant = -1) const {
        return std::string("wa_") + word + to_string(number) + (variant < 0 ? "" : 'v' + to_string(variant)) + '_' +
               plainName(m_symbol);
    }

    void addPalettes() {
        for (const std::vector<Rgb565>& colours : ownPalettesOf(m_asset)) {
            m_palettes.push_back(privateName("palette", m_palettes.size()));
            addColourArray(m_text, "static const uint16_t " + m_palettes.back() + "[]", colours);
        }
        if (!m_palettes.empty())
            return;
        if (!m_asset.palette.isEmpty()) {
            m_palettes.push_back(plainName(m_asset.palette));
            return;
        }
        const auto [shared, isNew] = m_atlasPalettes.emplace(m_asset.colours, privateName("palette", 0));
        m_palettes.push_back(shared->second);
        if (isNew)
            addColourArray(m_text, "static const uint16_t " + shared->second + "[]", m_asset.colours);
    }

    void addData(int image) {
        const std::vector<std::uint8_t> bytes = packImage(m_asset.images[image], m_asset.size, m_asset.anchor).bytes;
        if (bytes.size() > mostAvrBytes) {
            m_text += "#ifdef __AVR__\n#error \"" + CodeNames{assetPrefix}.of(m_symbol) + " has an image of " +
                      counted(std::ssize(bytes), "byte").toStdString() + ", and AVR holds at most " +
                      counted(mostAvrBytes, "byte").toStdString() +
                      " in one; shrink it, cut it up, or set runtime = false\"\n#endif\n";
        }
        addArray(m_text, "static const uint8_t " + privateName("data", image) + "[]", bytes, 24,
                 [](std::uint8_t byte) { return to_string(byte); });
    }

    std::string paletteName(int frame, int variant) const {
        if (variant >= 0)
            return CodeNames{effectPrefix}.of(m_asset.variants[variant].symbol);
        return m_palettes[m_asset.cellPalettes.empty() ? 0 : m_asset.paletteOfFrame[frame]];
    }

    std::string imageValue(int image, const std::string& palette) const {
        return '{' + privateName("data", image) + ", " + palette + ", " + to_string(m_asset.size.width) + ", " +
               to_string(m_asset.size.height) + ", " + to_string(m_asset.anchor.x) + ", " +
               to_string(m_asset.anchor.y) + '}';
    }

    void addSymbol(const ExportedSymbol& symbol) {
        const int variant = symbol.rendition.variant;
        const auto valueOf = [&](int frame) {
            return imageValue(m_asset.imageOfFrame[frame], paletteName(frame, variant));
        };
        switch (symbol.type) {
        case ExportedSymbol::Type::Sprite:
            m_text += declaratorOf(symbol, m_asset) + " WA_FLASH = " + valueOf(0) + ";\n";
            break;
        case ExportedSymbol::Type::Tiles:
            addArray(m_text, declaratorOf(symbol, m_asset), exportedFrames(m_asset), 1, valueOf);
            break;
        case ExportedSymbol::Type::Animation: {
            const Clip& clip = m_asset.clips[symbol.clip];
            const std::vector<HeldFrame> held = heldFramesOf(clip);
            const std::string steps = privateName("steps", symbol.clip, variant);
            addArray(m_text, "static const wa_step " + steps + "[]", held, 2, [&](const HeldFrame& one) {
                return "{&" + privateName("image", m_asset.imageOfFrame[one.frame], variant) + ", " +
                       to_string(one.endMs) + '}';
            });
            m_text += declaratorOf(symbol, m_asset) + " WA_FLASH = {" + steps + ", " + to_string(held.size()) +
                      (clip.looping ? ", true};\n" : ", false};\n");
            break;
        }
        }
    }

    std::string& m_text;
    QString m_symbol;
    const ConvertedAsset& m_asset;
    std::map<DeviceColours, std::string>& m_atlasPalettes;
    std::vector<std::string> m_palettes; ///< one for all frames, or one for each of ConvertedAsset::cellPalettes
};

std::string bannerOf(const Project& project) {
    const QString& images = project.snapshot.paths.images;
    return generatedBanner(sourceName(images, images + '/'));
}

/// The palette, and the names of its slots.
std::string paletteDeclarations(const Palette& palette) {
    std::string names;
    for (int slot = 0; slot < slotCount; ++slot) {
        if (const auto& entry = palette.entries[slot]; entry && !entry->enumerator.isEmpty())
            names += "    " + plainName(entry->enumerator) + " = " + to_string(slot) + ",\n";
    }
    return "\nextern " + declaratorOf(palette) + ";\n" + (names.empty() ? "" : "enum {\n" + names + "};\n");
}

} // namespace

std::string headerText(const Project& project, const ProjectBuild& build) {
    std::string text = bannerOf(project) + "#ifndef WA_ASSETS_H\n#define WA_ASSETS_H\n\n#include \"wa_draw.h\"\n";
    for (const ProductWriter& writer : productWriters())
        text.append("#include \"").append(writer.header).append("\"\n");
    text += "\n#ifdef __cplusplus\nextern \"C++\" {\n#include \"wa_display.hpp\"\n}\nextern \"C\" {\n#endif\n\n";
    const auto declare = [&text](const auto& all, const auto&... context) {
        for (const auto& one : all)
            text += "extern " + declaratorOf(one, context...) + ";\n";
    };
    for (std::size_t position = 0; position < project.assets.size(); ++position) {
        if (const auto& converted = build.assets[position].converted) {
            const QString& symbol = project.assets[position].symbol;
            declare(unmirroredSymbols(symbol, *converted), *converted);
            declare(exportedEffects(*converted));
            declare(unmirroredBoxes(symbol, *converted));
        }
    }
    for (const ProductWriter& writer : productWriters()) {
        const ProductCode code = productCodeOf(writer, project, build, {assetPrefix});
        text += code.types + declarationsOf(code, {assetPrefix, effectPrefix});
        declare(code.effects);
    }
    for (std::size_t position = 0; position < project.palettes.size(); ++position) {
        if (project.palettes[position].usable)
            text += paletteDeclarations(project.palettes[position].palette);
        declare(build.paletteEffects[position]);
    }
    return text + "\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n";
}

std::string sourceText(const Project& project, const ProjectBuild& build) {
    const ProjectPaths& paths = project.snapshot.paths;
    std::string text = bannerOf(project) + "#include \"assets.h\"\n";
    for (std::size_t position = 0; position < project.palettes.size(); ++position) {
        if (const PaletteFile& file = project.palettes[position]; file.usable) {
            text += "\n// " + commentText(sourceName(paths.palettes, file.path)) + '\n';
            addColourArray(text, declaratorOf(file.palette), deviceColours(file.palette));
        }
        for (const EffectColours& effect : build.paletteEffects[position])
            addEffect(text, effect);
    }
    std::map<DeviceColours, std::string> atlasPalettes;
    for (std::size_t position = 0; position < project.assets.size(); ++position) {
        if (const auto& converted = build.assets[position].converted) {
            const Asset& asset = project.assets[position];
            text += "\n// " + commentText(sourceName(paths.images, asset.hasFile() ? asset.path : project.assetsToml)) +
                    '\n';
            SpriteWriter(text, asset.symbol, *converted, atlasPalettes).write();
        }
    }
    for (const ProductWriter& writer : productWriters()) {
        const ProductCode code = productCodeOf(writer, project, build, {assetPrefix});
        for (const EffectColours& effect : code.effects)
            addEffect(text, effect);
        text += definitionsOf(code, {assetPrefix, effectPrefix});
    }
    return text;
}

} // namespace wolf::c
