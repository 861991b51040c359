#include "core/settings/assets_toml.h"

#include "core/base/symbols.h"
#include "core/formats/toml/toml_fields.h"
#include "core/settings/path_pattern.h"
#include "core/settings/settings_table.h"

namespace wolf {
namespace {

void addLocations(AssetTable& table, const TomlNode& node, const QString& prefix) {
    for (const TomlNode& child : node.children) {
        table.valueLocations[prefix + child.key] = {table.location.file, child.begin.line, child.begin.column};
        if (child.type == TomlNode::Type::Table)
            addLocations(table, child, prefix + child.key + '.');
    }
}

AssetTable readTable(const TomlNode& node, const QString& path, Diagnostics& problems) {
    TomlFields fields(node, path);
    AssetTable table{node.key, {path, node.keyBegin.line, node.keyBegin.column, "[table]"}};
    for (const Setting& setting : allSettings())
        setting.read(fields, table.settings);
    addLocations(table, node, {});
    const bool pattern = isPattern(node.key);
    if (pattern && node.find("source")) {
        fields.reject("source", "a pattern has no \"source\"; to make one asset of its files, put the pattern in the "
                                "\"source\" of a table such as [hero_run]");
        table.valueLocations.erase("source");
    }
    for (Diagnostic& problem : fields.finish()) {
        table.valid = table.valid && problem.severity != Severity::Error;
        problem.symbol = pattern ? QString() : symbolFromName(node.key);
        problems.push_back(std::move(problem));
    }
    return table;
}

/// `[hero.png]` and `[enemies.blob]` are tables inside a table, which nobody means.
bool isDottedByMistake(const TomlNode& node) {
    return !node.children.empty() && std::ranges::all_of(node.children, [](const TomlNode& child) {
        const Setting* setting = findSetting(child.key);
        return child.type == TomlNode::Type::Table && !child.isInline && !(setting && setting->isTable);
    });
}

} // namespace

Location AssetTable::locationOf(const QString& setting) const {
    const auto found = valueLocations.find(setting);
    Location place = found != valueLocations.end() ? found->second : location;
    place.setting = setting;
    return place;
}

std::optional<std::vector<AssetTable>> readAssetsToml(const QString& path, const QByteArray& bytes,
                                                      Diagnostics& problems) {
    const std::optional<TomlNode> document = readTomlFile(path, bytes, problems);
    if (!document)
        return std::nullopt;
    std::vector<AssetTable> tables;
    for (const TomlNode& node : document->children) {
        const Location at{path, node.keyBegin.line, node.keyBegin.column};
        if (node.type == TomlNode::Type::Array) {
            problems.push_back(error(Code::InvalidValue, at, "an asset is one table; write [" + node.key + "]"));
        } else if (node.type != TomlNode::Type::Table) {
            problems.push_back(
                warning(Code::UnknownKey, at,
                        '"' + node.key + "\" belongs to no asset; put it under a table such as [player]"));
        } else if (isDottedByMistake(node)) {
            for (const TomlNode& child : node.children) {
                problems.push_back(warning(Code::OrphanKey, {path, child.begin.line, child.begin.column},
                                           QString("[%1.%2] names no asset; join folders with _ and leave out the "
                                                   "extension, as in [enemies_blob]")
                                               .arg(node.key, child.key)));
            }
        } else {
            tables.push_back(readTable(node, path, problems));
        }
    }
    return tables;
}

} // namespace wolf
