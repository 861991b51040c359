#include "exporters/code/product_code.h"

#include "exporters/code/font_code.h"
#include "exporters/code/maps/map_code.h"

namespace wolf {
namespace {

/// A line about the constant, with its name between `start` and `end`.
std::string lineAbout(const Constant& constant, const CodeNames& names, const std::string& start,
                      const std::string& end) {
    const CodeNames spelling{constant.isEffect ? names.effectPrefix : names.prefix};
    const std::string line = start + constant.type + ' ' + spelling.of(constant.symbol) + constant.extent + end;
    return constant.isEffect && spelling.prefix.isEmpty() ? "namespace Effects { " + line + " }\n" : line + '\n';
}

} // namespace

const std::vector<ProductWriter>& productWriters() {
    static const std::vector<ProductWriter> writers{
        {AssetKind::Font,
         "wa_text.h",
         fontCode,
         {{"wolfengine", "wa::Text text{&%1, 2, 2, \"Text\"};"},
          {"c", "wa_draw_text(&screen, &%1, x, y, \"Text\", 0xFFFF);"}}},
        {AssetKind::Map,
         "wa_map.h",
         mapCode,
         {{"wolfengine", "wa::MapView view(&%1);"}, {"c", "wa_draw_map(&screen, &%1, camera_x, camera_y, ms);"}}},
    };
    return writers;
}

QString codeToShowProduct(const Target& target, const Asset& asset, const QString& symbol) {
    const auto writer = std::ranges::find_if(
        productWriters(), [&](const ProductWriter& row) { return row.kind == asset.settings().kind; });
    return writer->lineOnTarget.at(target.name()).arg(target.inCode(symbol));
}

std::string CodeNames::of(const QString& symbol) const {
    std::string name;
    for (const char32_t code : QString(prefix + symbol).toStdU32String()) {
        if (code < 0x80)
            name += static_cast<char>(code);
        else
            name += QString::asprintf(code > 0xFFFF ? "\\U%08X" : "\\u%04X", static_cast<unsigned>(code)).toStdString();
    }
    return name;
}

ProductCode productCodeOf(const ProductWriter& writer, const Project& project, const ProjectBuild& build,
                          const CodeNames& names) {
    std::vector<NamedProduct> products;
    for (std::size_t position = 0; position < project.assets.size(); ++position) {
        const Asset& asset = project.assets[position];
        if (build.assets[position].product && asset.kind().id == writer.kind)
            products.push_back({asset.symbol, build.assets[position].product.get()});
    }
    return products.empty() ? ProductCode() : writer.code(products, names);
}

std::string declarationsOf(const ProductCode& code, const CodeNames& names) {
    std::string text;
    for (const Constant& constant : code.constants)
        text += lineAbout(constant, names, "extern const ", ";");
    return text;
}

std::string definitionsOf(const ProductCode& code, const CodeNames& names) {
    std::string text = code.data;
    for (const Constant& constant : code.constants)
        text += lineAbout(constant, names, "const ", " WA_FLASH = " + constant.value + ';');
    return text;
}

} // namespace wolf
