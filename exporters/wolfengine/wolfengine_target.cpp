#include "exporters/wolfengine/wolfengine_target.h"

#include "core/model/exported_symbols.h"
#include "exporters/wolfengine/engine_files.h"
#include "exporters/wolfengine/engine_names.h"
#include "exporters/wolfengine/engine_palettes.h"
#include "exporters/wolfengine/engine_renderer.h"
#include "exporters/wolfengine/flash_cost.h"

namespace wolf {
namespace {

class WolfEngineTarget : public Target {
public:
    QString name() const override { return "wolfengine"; }
    QString title() const override { return "WolfEngine"; }
    QString subject() const override { return "the engine"; }
    QString language() const override { return "C++"; }

    Device device() const override {
        return {.tickMicroseconds = 33'333,
                .screen = {128, 160},
                .maxSpriteSide = wolfengine::largestCreatedSide,
                .maxScreenSide = 255, // A Sprite's sides are bytes.
                .maxSteps = 255,
                .target = this};
    }

    QString prefixOf(SymbolGroup group) const override {
        switch (group) {
        case SymbolGroup::Clip:
            return "Assets::Timed::";
        case SymbolGroup::Effect:
            return "Assets::Effects::";
        case SymbolGroup::Box:
            return "Assets::Boxes::";
        case SymbolGroup::Asset:
            break;
        }
        return "Assets::";
    }

    Reservation reservationOfSymbol(const QString& symbol) const override { return wolfengine::reservationOf(symbol); }
    Reservation reservationOfGlobal(const QString& name) const override { return wolfengine::reservationOf(name); }
    bool takesGlobal(const QString& name) const override { return wolfengine::clashesWithEngine(name); }
    QString paletteHeader(const QString& enumType) const override { return "WE_Palette_" + enumType + ".hpp"; }

    QString headersFolder() const override { return wolfengine::enginePalettesFolder; }

    void checkPalette(const ProjectSnapshot& snapshot, const PaletteFile& file, Diagnostics& problems) const override {
        if (!file.palette.managed)
            wolfengine::checkUnmanaged(snapshot, file, problems);
    }

    void checkProject(Project& project) const override { wolfengine::checkPalettesAgainstEngine(project); }
    std::vector<OutputFile> files(const Project& project) const override { return wolfengine::engineFiles(project); }
    QString fileOf(const Asset& asset) const override { return wolfengine::engineFileOf(asset); }
    QStringList outputFolders() const override { return {"sprites/", "palettes/"}; }
    bool mayWrite(const QString& path) const override { return wolfengine::mayBeEngineFile(path); }

    std::int64_t flashBytes(const ConvertedAsset& asset) const override { return wolfengine::flashCost(asset); }
    std::int64_t flashBytes(const EffectColours& effect) const override { return wolfengine::flashCost(effect); }

    QString codeToShow(const ExportedSymbol& symbol, const QString& tile) const override {
        if (symbol.type == ExportedSymbol::Type::Animation)
            return "animator.setAnimation(&" + inCode(symbol.name, SymbolGroup::Clip) + ");";
        const bool isArray = symbol.type == ExportedSymbol::Type::Tiles;
        return "renderer.setSprite(&" + inCode(symbol.name) + (isArray ? '[' + tile + ']' : QString()) + ");";
    }

    QString codeToPlay(const EffectColours& effect, int flashTicks) const override {
        QString colours = inCode(effect.symbol, SymbolGroup::Effect);
        if (effect.ticksPerStep == 0 && flashTicks > 0)
            return QString("renderer.setPaletteOverrideForTicks(%1, %2);").arg(flashTicks).arg(colours);
        const QString step = "tick / " + colours + "_TICKS";
        if (effect.cycles)
            colours += '[' + step + " % " + QString::number(effect.steps.size()) + ']';
        else if (effect.ticksPerStep > 0)
            colours += "[std::min<uint32_t>(" + step + ", " + QString::number(effect.steps.size() - 1) + ")]";
        return "renderer.setPaletteOverride(" + colours + ");";
    }

    QString codeOfBox(const ExportedBox& box, const QString& clip) const override {
        const char* index = clip.isEmpty() ? "[cell]" : "[animator.getCurrentFrame()]";
        return inCode(box.symbol, SymbolGroup::Box) + (box.isArray ? index : "");
    }

    QString advice(Advice topic) const override {
        switch (topic) {
        case Advice::Mirror:
            return "The engine cannot flip a sprite, so its pixels are stored again:";
        case Advice::Tick:
            break;
        }
        return "One step of the game's loop. Frames last whole ticks. The engine asks for 33333, but a board with its "
               "stock settings should take 40000; CONFIG_FREERTOS_HZ=1000 makes that 34000.";
    }

    const Renderer& renderer(bool clips) const override { return wolfengine::engineRenderer(clips); }
};

} // namespace

const Target& wolfEngineTarget() {
    static const WolfEngineTarget target;
    return target;
}

} // namespace wolf
