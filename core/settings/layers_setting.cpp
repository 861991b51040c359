#include "core/settings/layers_setting.h"

#include "core/base/limits.h"
#include "core/settings/setting_spellings.h"

namespace wolf {
namespace {

std::optional<QStringList> readLayerNames(TomlFields& fields, const QString& key) {
    const TomlNode* node = fields.node(key);
    if (!node)
        return std::nullopt;
    const auto isName = [](const TomlNode& one) { return one.type == TomlNode::Type::String; };
    if (isName(*node))
        return QStringList{node->string};
    if (node->type != TomlNode::Type::Array || std::ssize(node->children) > limits::layers ||
        !std::ranges::all_of(node->children, isName)) {
        fields.reject(
            key,
            QString(R"("layers" must list up to %1 names in quotes, such as ["Body", "Hat"])").arg(limits::layers));
        return std::nullopt;
    }
    QStringList names;
    for (const TomlNode& name : node->children)
        names << name.string;
    return names;
}

QString layerNamesAsToml(QStringList names) {
    std::ranges::transform(names, names.begin(), tomlString);
    return '[' + names.join(", ") + ']';
}

/// A layer's name may well hold a comma.
std::optional<QStringList> typedLayerNames(const QString& text) {
    QStringList names;
    for (const QString& name : text.split(';'))
        names << name.trimmed();
    names.removeAll(QString());
    return names;
}

} // namespace

Setting layersSetting() {
    using namespace spelling;
    return row({"layers", "Layers",
                "Only these layers or groups of an Aseprite file, hidden or not, such as: Body; Hat",
                Setting::Copies::No, Aspect::Pixels},
               WOLF_MEMBER(layers),
               Spelling<QStringList>{.read = readLayerNames,
                                     .toml = layerNamesAsToml,
                                     .text = [](const QStringList& names) { return names.join("; "); },
                                     .parse = typedLayerNames,
                                     .placeholder = "the visible ones"});
}

} // namespace wolf
