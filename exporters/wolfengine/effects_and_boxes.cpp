#include "exporters/wolfengine/effects_and_boxes.h"

#include "exporters/code/generated_text.h"

#include <set>

namespace wolf {
namespace {

// An asset's file does not include WE_Assets.hpp, but a unity build may have both.
constexpr auto boxType =
    "\n#ifndef wolfasset_Box\n#define wolfasset_Box\n"
    "struct Box {\n    int16_t x, y, w, h; // from the anchor; w is 0 where there is none\n};\n#endif\n";

std::string inNamespace(const char* name, const std::string& text) {
    return text.empty() ? text : std::string("\nnamespace ") + name + " {\n" + text + "} // namespace " + name + '\n';
}

std::string lengthText(std::size_t length) {
    return '[' + std::to_string(length) + ']';
}

std::string arrayDeclarator(const EffectColours& effect) {
    return effect.symbol.toStdString() + (effect.ticksPerStep > 0 ? lengthText(effect.steps.size()) : "") + "[32]";
}

std::string boxDeclarator(const ExportedBox& box) {
    return box.symbol.toStdString() + (box.isArray ? lengthText(box.areas.size()) : "");
}

std::string coloursText(const DeviceColours& colours, const std::string& indent) {
    std::string text = "{";
    for (std::size_t slot = 0; slot < colours.size(); ++slot)
        text.append(slot % 8 == 0 ? "\n    " + indent : " ").append(hexLiteral(colours[slot])).append(",");
    return text + '\n' + indent + '}';
}

std::string areaText(Rect area) {
    return QString("{%1, %2, %3, %4}").arg(area.x).arg(area.y).arg(area.width).arg(area.height).toStdString();
}

} // namespace

std::string effectDeclarations(const std::vector<EffectColours>& effects) {
    std::set<std::string> arrays;
    std::set<std::string> paces;
    for (const EffectColours& effect : effects) {
        arrays.insert(arrayDeclarator(effect));
        if (effect.ticksPerStep > 0)
            paces.insert(effect.ticksSymbol().toStdString());
    }
    return inNamespace("Effects", declarations("uint16_t", arrays) + declarations("uint32_t", paces));
}

std::string effectDefinitions(const std::vector<EffectColours>& effects) {
    std::string text;
    for (const EffectColours& effect : effects) {
        if (effect.ticksPerStep == 0) {
            text += publicConstant("uint16_t", arrayDeclarator(effect), coloursText(effect.steps.front(), {}));
            continue;
        }
        std::string steps = "{\n";
        for (const DeviceColours& step : effect.steps)
            steps.append("    ").append(coloursText(step, "    ")).append(",\n");
        text += publicConstant("uint16_t", arrayDeclarator(effect), steps + '}');
        text += publicConstant("uint32_t", effect.ticksSymbol().toStdString(), std::to_string(effect.ticksPerStep));
    }
    return inNamespace("Effects", text);
}

std::string boxDeclarations(const std::vector<ExportedBox>& boxes) {
    std::set<std::string> names;
    for (const ExportedBox& box : boxes)
        names.insert(boxDeclarator(box));
    return boxes.empty() ? "" : boxType + inNamespace("Boxes", declarations("Box", names));
}

std::string boxDefinitions(const std::vector<ExportedBox>& boxes) {
    std::string text;
    for (const ExportedBox& box : boxes) {
        std::string areas = "{\n";
        for (const Rect area : box.areas)
            areas.append("    ").append(areaText(area)).append(",\n");
        text += publicConstant("Box", boxDeclarator(box), box.isArray ? areas + '}' : areaText(box.areas.front()));
    }
    return boxes.empty() ? "" : boxType + inNamespace("Boxes", text);
}

std::string emitPaletteEffects(const std::vector<EffectColours>& effects, const QString& source) {
    return generatedBanner(source) + "#include <stdint.h>\n\nnamespace Assets {\n" + effectDefinitions(effects) +
           "\n} // namespace Assets\n";
}

} // namespace wolf
