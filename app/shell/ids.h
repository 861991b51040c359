// The names by which features meet. Each is also an object name, and the docks' are stored with the window's layout.
#pragma once

#include <QString>

#include <string_view>
#include <vector>

namespace wolf {

// clang-format off
inline constexpr std::string_view commandNames[] = {
    "adventure.open",
    "animation.addToClip", "animation.cut", "animation.deleteClip", "animation.duration", "animation.earlierInClip",
    "animation.laterInClip", "animation.loop", "animation.newClip", "animation.next", "animation.nextClip",
    "animation.play", "animation.previous", "animation.previousClip", "animation.removeFromClip",
    "animation.renameClip", "animation.restoreTiming",
    "boxes.clear", "boxes.delete", "boxes.new", "boxes.rename", "boxes.repeat", "boxes.slices",
    "cel.clear", "cel.copyToNext", "cel.link", "cel.linkToNext", "cel.unlink",
    "colour.eyedropper", "colour.recolour",
    "cut.area", "cut.cells", "cut.pick",
    "draw.addFrame", "draw.canvasSize", "draw.clear", "draw.contiguous", "draw.copy", "draw.cut", "draw.deleteFrame",
    "draw.deselect", "draw.dither", "draw.duplicateFrame", "draw.ellipse", "draw.eraser", "draw.eyedropper",
    "draw.fill", "draw.fillSelection", "draw.filled", "draw.flipLeftRight", "draw.flipTopBottom", "draw.frameEarlier",
    "draw.frameLater", "draw.invertSelection", "draw.largerBrush", "draw.lasso", "draw.line", "draw.loopPreview",
    "draw.marquee", "draw.mirrorLeftRight", "draw.mirrorTopBottom", "draw.move", "draw.nextSlot", "draw.onionSkin",
    "draw.outline", "draw.paste", "draw.pencil", "draw.pixelPerfect", "draw.previousSlot", "draw.rectangle",
    "draw.replaceColour", "draw.rotateAnticlockwise", "draw.rotateClockwise", "draw.scale", "draw.selectAll",
    "draw.shading", "draw.smallerBrush", "draw.swap", "draw.tiled", "draw.trim", "draw.wand",
    "edit.find", "edit.redo", "edit.undo",
    "effects.add.black", "effects.add.cycle", "effects.add.flash", "effects.add.night", "effects.add.recolour",
    "effects.add.white", "effects.copy", "effects.delete", "effects.everywhere", "effects.rename", "effects.try",
    "file.close", "file.contactSheet", "file.export", "file.new", "file.open", "file.projectSettings", "file.quit",
    "file.save",
    "draw.text", "font.new", "scene.text",
    "help.about", "help.keys", "help.manual",
    "layer.above", "layer.below", "layer.convert", "layer.delete", "layer.duplicate", "layer.group", "layer.lock",
    "layer.lower", "layer.mergeDown", "layer.new", "layer.open", "layer.properties", "layer.raise", "layer.reference",
    "layer.visible",
    "map.addObjectLayer", "map.addTileLayer", "map.addTileset", "map.brush", "map.cells", "map.deleteLayer",
    "map.deleteObject", "map.drawTile", "map.duplicateObject", "map.eraser", "map.fill", "map.flipLeftRight",
    "map.flipTopBottom", "map.layerDown", "map.layerUp", "map.new", "map.openInEditor", "map.pick", "map.place",
    "map.rectangle", "map.resize", "map.screen", "map.select", "map.showFlag", "map.terrain", "map.turn",
    "palette.applyToArt", "palette.assign", "palette.build", "palette.delete", "palette.duplicate", "palette.export",
    "palette.fromAuto", "palette.import", "palette.list", "palette.new", "palette.properties", "palette.rename",
    "palette.show",
    "preview.alpha", "preview.changed", "preview.slot", "preview.stage",
    "problems.next",
    "scene.add", "scene.back", "scene.delete", "scene.duplicate", "scene.forward", "scene.gif", "scene.new",
    "scene.paint", "scene.play", "scene.png", "scene.remove", "scene.restart", "scene.rotate", "scene.settings",
    "scene.step",
    "slot.add", "slot.clear", "slot.copy", "slot.earlier", "slot.later", "slot.paste", "slot.ramp", "slot.rename",
    "slot.restore",
    "sprite.add", "sprite.assign", "sprite.copyAsStrip", "sprite.copyCode", "sprite.copySymbol", "sprite.delete",
    "sprite.duplicate", "sprite.folderSetting", "sprite.mirror", "sprite.move", "sprite.new", "sprite.newFromSelection",
    "sprite.openInEditor", "sprite.rename", "sprite.shadesApart", "sprite.steer", "sprite.suggest", "sprite.suggestAll",
    "sprite.useFile",
    "tasks.cost", "tasks.done", "tasks.draw", "tasks.edit", "tasks.plan", "tasks.todo",
    "tool.anchor", "tool.box", "tool.inspect",
    "tree.find", "tree.withProblems",
    "view.grid", "view.library", "view.night", "view.scene", "view.sheet", "view.source", "view.sprite",
};
// clang-format on
inline constexpr std::string_view viewNames[] = {"sprite", "scene", "library"};
/// Docks, and then the pages of the inspector.
inline constexpr std::string_view dockNames[] = {
    "sprites", "stage",    "realSize",  "palette",       "inspector", "tiles",   "timeline", "problems",
    "scene",   "palettes", "tasks",     "paints",        "anchor",    "boxes",   "sheet",    "sprite",
    "effects", "slot",     "mapLayers", "mapProperties", "mapScreen", "mapTiles"};

/// Never defined: the compiler names it when it refuses an id.
void thisIdIsNotListedInIdsH();

/// A string literal that is one of `names`. Any other does not compile.
template <const auto& names>
class Id {
public:
    consteval Id(const char* text) : m_text(text) {
        for (const std::string_view known : names) {
            if (known == m_text)
                return;
        }
        thisIdIsNotListedInIdsH();
    }

    std::string_view text() const { return m_text; }
    QString name() const { return QLatin1String(m_text.data(), std::ssize(m_text)); }
    bool operator==(const Id&) const = default;

private:
    std::string_view m_text;
};

using CommandId = Id<commandNames>;
using CommandIds = std::vector<CommandId>;
using ViewId = Id<viewNames>;
using DockId = Id<dockNames>;

} // namespace wolf
