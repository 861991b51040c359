#include "exporters/wolfengine/asset_source.h"

#include "core/model/exported_symbols.h"
#include "exporters/code/generated_text.h"
#include "exporters/wolfengine/animation_layout.h"
#include "exporters/wolfengine/effects_and_boxes.h"
#include "exporters/wolfengine/engine_names.h"

#include <QCryptographicHash>

#include <algorithm>
#include <array>
#include <cstring>
#include <set>

// A private name is a word in lower case, `_` and a symbol. It cannot equal a symbol, and no two files share one,
// so unity builds work.

namespace wolf {
namespace {

using std::to_string;

constexpr auto spriteInclude = "#include \"WolfEngine/Graphics/SpriteSystem/WE_Sprite.hpp\"\n";
constexpr auto animationInclude = "#include \"WolfEngine/Graphics/AnimationSystem/WE_Animation.hpp\"\n";

constexpr std::size_t lettersOfPixel = 3;

/// The text of every two neighbouring pixels, such as " 7,12,". Each is padded so that one move copies it.
constexpr auto pixelPairs = [] {
    std::array<std::array<char, 8>, std::size_t{slotCount} * slotCount> pairs{};
    const auto tens = [](int slot) { return slot < 10 ? ' ' : static_cast<char>('0' + slot / 10); };
    const auto ones = [](int slot) { return static_cast<char>('0' + slot % 10); };
    for (int left = 0; left < slotCount; ++left) {
        for (int right = 0; right < slotCount; ++right)
            pairs[left * slotCount + right] = {tens(left), ones(left), ',', tens(right), ones(right), ','};
    }
    return pairs;
}();

void addPixels(std::string& text, const std::string& name, Size size, const SlotMap& image) {
    text += "constexpr uint8_t " + name + '[' + to_string(size.height) + "][" + to_string(size.width) + "] = {\n";
    const auto width = static_cast<std::size_t>(size.width);
    std::string line = "    {";
    const std::size_t opening = line.size();
    const std::size_t closing = opening + width * lettersOfPixel - 1;
    line.resize(closing + sizeof pixelPairs[0]);
    for (const std::uint8_t* row = image.data(); row != image.data() + image.size(); row += width) {
        char* out = &line[opening];
        const std::uint8_t* slot = row;
        for (; slot != row + width / 2 * 2; slot += 2, out += 2 * lettersOfPixel)
            std::memcpy(out, &pixelPairs[slot[0] * std::size_t{slotCount} + slot[1]], sizeof pixelPairs[0]);
        if (width % 2 == 1)
            std::memcpy(out, &pixelPairs[slot[0] * std::size_t{slotCount}], lettersOfPixel);
        const char* end = std::ranges::copy(std::string_view("},\n"), &line[closing]).out;
        text.append(line.data(), static_cast<std::size_t>(end - line.data()));
    }
    text += "};\n";
}

std::string createCall(const ConvertedAsset& asset, const std::string& pixels, const std::string& palette) {
    const Size size = asset.size;
    // The factory refuses a background, though the engine draws it.
    if (std::max(size.width, size.height) > wolfengine::largestCreatedSide) {
        return "Sprite{&" + pixels + "[0][0], " + palette + ", " + to_string(size.width) + ", " +
               to_string(size.height) + ", " + to_string(asset.anchor.x) + ", " + to_string(asset.anchor.y) + '}';
    }
    std::string call = "Sprite::Create";
    if (asset.anchor != Point{size.width / 2, size.height / 2}) {
        call += '<' + to_string(size.height) + ", " + to_string(size.width) + ", " + to_string(asset.anchor.x) + ", " +
                to_string(asset.anchor.y) + '>';
    }
    return call + '(' + pixels + ", " + palette + ')';
}

void addSequence(std::string& text, const std::string& name, const std::vector<std::uint8_t>& sequence) {
    text += "constexpr uint8_t " + name + "[] = {";
    addList(text, sequence, 24, [](std::uint8_t step) { return step == 0xFF ? "0xFF" : to_string(step); });
}

/// The name, with an array's length.
std::string declaratorOf(const ExportedSymbol& symbol, const ConvertedAsset& asset) {
    const bool isArray = symbol.type == ExportedSymbol::Type::Tiles;
    return symbol.name.toStdString() + (isArray ? '[' + to_string(asset.imageOfFrame.size()) + ']' : "");
}

void addClip(std::string& text, const std::string& symbol, const Clip& clip, const ClipLayout& layout,
             const std::string& table) {
    text += '\n';
    addSequence(text, "steps_" + symbol, layout.sequence);
    text += publicConstant("WE_AnimationRaw", symbol, '{' + table + ", steps_" + symbol + '}');
    std::string raw = "Assets::" + symbol;
    if (!layout.timedSequence.empty()) {
        raw = "timed_" + symbol;
        addSequence(text, "timedSteps_" + symbol, layout.timedSequence);
        text += "constexpr WE_AnimationRaw " + raw + " = {" + table + ", timedSteps_" + symbol + "};\n";
    }
    text += "namespace Timed {\n" +
            publicConstant("WE_Animation", symbol,
                           "{&" + raw + ", " + to_string(clip.ticksPerStep) + (clip.looping ? ", true}" : ", false}")) +
            "}\n";
}

void addColours(std::string& text, const std::string& declaration, const DeviceColours& colours) {
    text += declaration + "[32] = {";
    // Every sprite may have a palette of its own, so the digits are filled into a finished list.
    static const std::string blank = [] {
        std::string list;
        addList(list, DeviceColours(), 8, hexLiteral);
        return list;
    }();
    char* digit = &*text.insert(text.end(), blank.begin(), blank.end());
    for (const Rgb565 colour : colours) {
        const auto hex = [colour](int shift) { return "0123456789ABCDEF"[colour >> shift & 0xF]; };
        digit = std::ranges::copy(std::array{hex(12), hex(8), hex(4), hex(0)}, std::strchr(digit, 'x') + 1).out;
    }
}

/// Writes one asset's file: first what its symbols share, and then the symbols of each rendition.
class AssetWriter {
public:
    AssetWriter(std::string& text, const ExportedAsset& asset)
        : m_text(text), m_asset(*asset.converted), m_symbol(asset.symbol.toStdString()), m_layout(layoutOf(m_asset)),
          m_palette(asset.palette != nullptr ? "::" + asset.palette->name.toStdString() : "palette_" + m_symbol) {}

    void addOwnColours() {
        for (std::size_t palette = 0; palette < m_asset.cellPalettes.size(); ++palette)
            addColours(m_text, "constexpr uint16_t " + numbered("palette", palette), m_asset.cellPalettes[palette]);
        if (m_asset.sharesColours)
            addAtlasColours();
        else if (m_asset.cellPalettes.empty())
            addColours(m_text, "constexpr uint16_t " + m_palette, m_asset.colours);
        m_text += '\n';
    }

    void addRendition(Rendition rendition, const std::vector<ExportedSymbol>& symbols) {
        m_rendition = rendition;
        if (rendition.variant < 0 && rendition.mirrored)
            m_mirrored = mirrored(m_asset);
        addImages();
        for (const ExportedSymbol& symbol : symbols) {
            if (symbol.rendition == rendition)
                addSymbol(symbol);
        }
    }

private:
    /// A variant shares the pixels of the rendition that faces its way.
    void addImages() {
        const auto addOwnPixels = [&](int image) {
            if (m_rendition.variant < 0)
                addPixels(m_text, pixelsName(image), m_asset.size, facing().images[image]);
        };
        for (int image = 0; m_asset.kind != AssetKind::Animation && image < std::ssize(m_asset.images); ++image)
            addOwnPixels(image);
        for (const int image : m_layout.images) {
            addOwnPixels(image);
            m_text += "constexpr Sprite " + ofRendition("frame", image) + " = " +
                      createCall(facing(), pixelsName(image), paletteName()) + ";\n\n";
        }
        for (std::size_t table = 0; table < m_layout.tables.size(); ++table) {
            m_text += "constexpr const Sprite* " + ofRendition("frames", table) + "[] = {";
            addList(m_text, m_layout.tables[table], 4, [&](int image) { return '&' + ofRendition("frame", image); });
        }
    }

    void addSymbol(const ExportedSymbol& symbol) {
        const std::string name = declaratorOf(symbol, m_asset);
        switch (symbol.type) {
        case ExportedSymbol::Type::Sprite:
            m_text += '\n' + publicConstant("Sprite", name, spriteOf(0));
            break;
        case ExportedSymbol::Type::Tiles: {
            std::string cells = "{\n";
            for (int cell = 0; cell < std::ssize(m_asset.imageOfFrame); ++cell)
                cells += "    " + spriteOf(cell) + ",\n";
            m_text += '\n' + publicConstant("Sprite", name, cells + '}');
            break;
        }
        case ExportedSymbol::Type::Animation:
            addClip(m_text, name, m_asset.clips[symbol.clip], m_layout.clips[symbol.clip],
                    ofRendition("frames", m_layout.clips[symbol.clip].table));
            break;
        }
    }

    std::string numbered(const char* word, std::size_t number) const {
        return word + to_string(number) + '_' + m_symbol;
    }

    std::string ofRendition(const std::string& word, std::size_t number) const {
        const std::string variant = m_rendition.variant < 0 ? "" : 'v' + to_string(m_rendition.variant);
        return word + to_string(number) + variant + (m_rendition.mirrored ? "m_" : "_") + m_symbol;
    }

    const ConvertedAsset& facing() const { return m_rendition.mirrored ? m_mirrored : m_asset; }

    std::string pixelsName(int image) const {
        const char* word = m_rendition.mirrored ? "mirrored" : "pixels";
        return m_asset.kind == AssetKind::Sprite ? word + ('_' + m_symbol) : numbered(word, image);
    }

    std::string paletteName() const {
        return m_rendition.variant < 0 ? m_palette
                                       : "Effects::" + m_asset.variants[m_rendition.variant].symbol.toStdString();
    }

    std::string spriteOf(int frame) const {
        return createCall(facing(), pixelsName(m_asset.imageOfFrame[frame]),
                          m_asset.cellPalettes.empty() ? paletteName()
                                                       : numbered("palette", m_asset.paletteOfFrame[frame]));
    }

    /// Each entry's file defines the atlas's colours, and the linker keeps one copy. The array is named by its content,
    /// so the copies cannot disagree.
    void addAtlasColours() {
        std::string content;
        addColours(content, {}, m_asset.colours);
        const QByteArray digest =
            QCryptographicHash::hash(QByteArray::fromStdString(content), QCryptographicHash::Sha256);
        m_palette = "atlasPalette_" + digest.left(8).toHex().toStdString();
        m_text += "#ifndef wolfasset_" + m_palette + "\n#define wolfasset_" + m_palette + '\n';
        m_text += "inline constexpr uint16_t " + m_palette + content + "#endif\n";
    }

    std::string& m_text;
    const ConvertedAsset& m_asset;
    std::string m_symbol;
    AnimationLayout m_layout;
    std::string m_palette;
    Rendition m_rendition;
    ConvertedAsset m_mirrored;
};

} // namespace

std::string emitAssetSource(const ExportedAsset& asset) {
    const ConvertedAsset& converted = *asset.converted;
    std::string text = generatedBanner(asset.source);
    text.reserve(2048 + converted.images.size() * converted.size.area() * (lettersOfPixel + 1));
    text += spriteInclude;
    if (converted.kind == AssetKind::Animation)
        text += animationInclude;
    if (asset.palette != nullptr) {
        text += asset.palette->managed ? "#include \"../palettes/" : "#include \"WolfEngine/Graphics/ColorPalettes/";
        text += asset.palette->header.toStdString() + "\"\n";
    }
    text += "\nnamespace Assets {\n\n";
    AssetWriter writer(text, asset);
    if (asset.palette == nullptr)
        writer.addOwnColours();
    text += effectDeclarations(converted.variants) + effectDefinitions(exportedEffects(converted));
    const std::vector<ExportedSymbol> symbols = symbolsOf(asset.symbol, converted);
    for (const Rendition rendition : renditionsOf(converted))
        writer.addRendition(rendition, symbols);
    text += boxDefinitions(boxSymbolsOf(asset.symbol, converted));
    text += "\n} // namespace Assets\n";
    return text;
}

std::string emitAssetsHeader(const std::vector<ExportedAsset>& assets, std::vector<EffectColours> effects,
                             const SharedDeclarations& shared, const QString& source) {
    std::vector<ExportedBox> boxes;
    std::set<std::string> sprites;
    std::set<std::string> animations;
    for (const ExportedAsset& asset : assets) {
        std::ranges::move(exportedEffects(*asset.converted), std::back_inserter(effects));
        std::ranges::move(boxSymbolsOf(asset.symbol, *asset.converted), std::back_inserter(boxes));
        for (const ExportedSymbol& symbol : symbolsOf(asset.symbol, *asset.converted))
            (symbol.type == ExportedSymbol::Type::Animation ? animations : sprites)
                .insert(declaratorOf(symbol, *asset.converted));
    }
    std::string text = generatedBanner(source) + "#pragma once\n" + spriteInclude;
    // Older engines have no animations.
    if (!animations.empty())
        text += animationInclude;
    text += shared.includes + "\nnamespace Assets {\n" + declarations("Sprite", sprites) +
            declarations("WE_AnimationRaw", animations);
    if (!animations.empty())
        text += "\nnamespace Timed {\n" + declarations("WE_Animation", animations) + "} // namespace Timed\n";
    return text + shared.text + effectDeclarations(effects) + boxDeclarations(boxes) + "} // namespace Assets\n";
}

} // namespace wolf
