#include "exporters/c/c_target.h"

#include "exporters/c/c_layout.h"
#include "exporters/c/c_text.h"
#include "exporters/c/library_renderer.h"
#include "exporters/code/drawing_code.h"
#include "exporters/runtime/library/wa_draw.h"

#include <limits>

namespace wolf {
namespace {

constexpr auto cSourceName = "assets.c";
constexpr auto cHeaderName = "assets.h";

QString drawingCall(const QString& image, const QString& more = {}) {
    return "wa::drawImage(tft, " + image + ", x, y" + more + ");";
}

class CTarget : public Target {
public:
    QString name() const override { return "c"; }
    QString title() const override { return "C, for any colour display"; }
    QString subject() const override { return "the C target"; }
    QString language() const override { return "C"; }

    Device device() const override {
        return {.tickMicroseconds = 1000,
                .screen = {320, 240},
                .maxSpriteSide = WA_MAX_SIDE,
                .maxScreenSide = WA_MAX_SIDE,
                .maxSteps = std::numeric_limits<decltype(wa_clip::step_count)>::max(),
                .untimedTicks = 33,
                .hasGameLoop = false,
                .drawsBlack = true,
                .flips = true,
                .hasOwnPalettes = false,
                .wantsDrawingCode = true,
                .target = this};
    }

    QString prefixOf(SymbolGroup group) const override {
        return group == SymbolGroup::Effect ? c::effectPrefix
               : group == SymbolGroup::Box  ? c::boxPrefix
                                            : c::assetPrefix;
    }

    /// Its prefix keeps a symbol apart from all else.
    Reservation reservationOfSymbol(const QString&) const override { return Reservation::None; }

    Reservation reservationOfGlobal(const QString& name) const override {
        static const QSet<QString> wordsOfC = expandedNames("restrict _{Bool,Complex,Imaginary} ptrdiff_t max_align_t");
        const bool ours = isDrawingCodeName(name) || name.startsWith(c::assetPrefix) ||
                          name.startsWith(c::effectPrefix) || name.startsWith(c::boxPrefix);
        return ours || wordsOfC.contains(name) ? Reservation::Language : commonReservationOf(name);
    }

    // A new palette's file stays valid if the project changes its target.
    bool takesGlobal(const QString& name) const override {
        return reservationOfGlobal(name) != Reservation::None || defaultTarget().takesGlobal(name);
    }
    QString paletteHeader(const QString& enumType) const override { return defaultTarget().paletteHeader(enumType); }

    std::vector<OutputFile> files(const Project& project) const override {
        std::vector<OutputFile> files;
        files.reserve(drawingCodeFiles().size() + 2);
        for (const QString& name : drawingCodeFiles())
            files.push_back({name, [name](const ProjectBuild&) { return drawingCodeText(name); }});
        files.push_back({cSourceName, [&project](const ProjectBuild& build) { return c::sourceText(project, build); }});
        files.push_back({cHeaderName, [&project](const ProjectBuild& build) { return c::headerText(project, build); }});
        return files;
    }

    QString fileOf(const Asset&) const override { return cSourceName; }

    bool mayWrite(const QString& path) const override {
        return path == cSourceName || path == cHeaderName || path.startsWith(u"wa_");
    }

    std::int64_t flashBytes(const ConvertedAsset& asset) const override { return c::flashCost(asset); }
    std::int64_t flashBytes(const EffectColours& effect) const override { return c::flashCost(effect); }

    QString codeToShow(const ExportedSymbol& symbol, const QString& tile) const override {
        const QString image = '&' + inCode(symbol.rendition.mirrored ? symbol.name.section('_', 0, -2) : symbol.name);
        const QString flags = symbol.rendition.mirrored ? ", WA_FLIP_X" : "";
        if (symbol.type == ExportedSymbol::Type::Animation)
            return drawingCall("wa_clip_image(" + image + ", ms)", flags);
        return drawingCall(symbol.type == ExportedSymbol::Type::Tiles ? image + '[' + tile + ']' : image, flags);
    }

    QString codeToPlay(const EffectColours& effect, int flashTicks) const override {
        const QString name = inCode(effect.symbol, SymbolGroup::Effect);
        if (effect.ticksPerStep > 0)
            return drawingCall("image", ", 0, wa_effect_palette(&" + name + ", ms)");
        if (flashTicks == 0)
            return drawingCall("image", ", 0, " + name);
        return drawingCall("image",
                           QString(", 0, ms < %1 ? %2 : nullptr").arg(flashTicks * device().untimedTicks).arg(name));
    }

    QString codeOfBox(const ExportedBox& box, const QString& clip) const override {
        const QString name = inCode(box.symbol, SymbolGroup::Box);
        if (!clip.isEmpty())
            return "wa_clip_box(&" + inCode(clip) + ", " + name + ", ms, flags)";
        return "wa_get_box(&" + name + (box.isArray ? "[cell]" : "") + ", flags)";
    }

    QString advice(Advice topic) const override {
        return topic == Advice::Mirror ? "The flag WA_FLIP_X mirrors any image, so nothing more is exported."
                                       : "Clips and effects are timed in milliseconds.";
    }

    const Renderer& renderer(bool /*clips*/) const override { return c::libraryRenderer(); }
};

} // namespace

const Target& cTarget() {
    static const CTarget target;
    return target;
}

} // namespace wolf
