#include "exporters/code/product_code.h"

#include "exporters/code/font_code.h"

namespace wolf {

const std::vector<ProductWriter>& productWriters() {
    static const std::vector<ProductWriter> writers{
        {AssetKind::Font, "wa_text.h", fontCode},
    };
    return writers;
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
    std::string text = code.types;
    for (const Constant& constant : code.constants)
        text += "extern const " + constant.type + ' ' + names.of(constant.symbol) + constant.extent + ";\n";
    return text;
}

std::string definitionsOf(const ProductCode& code, const CodeNames& names) {
    std::string text = code.data;
    for (const Constant& constant : code.constants) {
        text += "const " + constant.type + ' ' + names.of(constant.symbol) + constant.extent +
                " WA_FLASH = " + constant.value + ";\n";
    }
    return text;
}

} // namespace wolf
