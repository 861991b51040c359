#include "exporters/cli/json_output.h"

#include "core/review/causes.h"
#include "exporters/plan/flash_use.h"
#include "exporters/plan/plan.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace wolf::cli {
namespace {

QJsonValue textOrNull(const QString& text) {
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QJsonValue numberOrNull(int number) {
    return number > 0 ? QJsonValue(number) : QJsonValue();
}

QJsonArray arrayOf(const std::vector<QString>& texts) {
    return QJsonArray::fromStringList({texts.begin(), texts.end()});
}

QJsonObject productJson(const Asset& asset, const Product& product) {
    return {{"symbol", asset.symbol},
            {"source", asset.path},
            {"sources", arrayOf(asset.inputs)},
            {"output", asset.target().fileOf(asset)},
            {"kind", asset.kind().name},
            {"symbols", QJsonArray::fromStringList(symbolsOf(asset.symbol, product))},
            {"flash_bytes", qint64{product.flashBytes()}}};
}

QJsonObject assetJson(const Asset& asset, const ConvertedAsset& converted) {
    QJsonArray clips;
    for (const Clip& clip : converted.clips)
        clips.append(clip.symbol);
    return {{"symbol", asset.symbol},
            {"source", asset.path},
            {"sources", arrayOf(asset.inputs)},
            {"output", asset.target().fileOf(asset)},
            {"kind", kindOf(converted.kind).name},
            {"width", converted.size.width},
            {"height", converted.size.height},
            {"anchor", QJsonArray{converted.anchor.x, converted.anchor.y}},
            {"frames", static_cast<int>(converted.imageOfFrame.size())},
            {"clips", clips},
            {"palette", textOrNull(converted.palette)},
            {"placeholder", !asset.hasFile()},
            {"flash_bytes", qint64{asset.target().flashBytes(converted)}}};
}

QJsonObject problemJson(const Diagnostic& problem) {
    return {{"level", severityName(problem.severity)},
            {"code", codeName(problem.code)},
            {"file", textOrNull(problem.location.file)},
            {"line", numberOrNull(problem.location.line)},
            {"column", numberOrNull(problem.location.column)},
            {"symbol", textOrNull(problem.symbol)},
            {"message", problem.message}};
}

QJsonObject buildJson(const Project& project, const ProjectBuild& build, const Diagnostics& problems) {
    QJsonArray assets;
    for (std::size_t position = 0; position < build.assets.size(); ++position) {
        if (const auto& converted = build.assets[position].converted)
            assets.append(assetJson(project.assets[position], *converted));
        if (const auto& product = build.assets[position].product)
            assets.append(productJson(project.assets[position], *product));
    }
    QJsonArray palettes;
    for (const PaletteUse& use : flashByPalette(project, build)) {
        palettes.append(QJsonObject{{"name", textOrNull(use.name)},
                                    {"assets", use.assets},
                                    {"asset_bytes", qint64{use.assetBytes}},
                                    {"shared_bytes", qint64{use.sharedBytes}}});
    }
    QJsonArray effects;
    for (const auto& [effect, asset, palette] : flashByEffect(project, build)) {
        effects.append(QJsonObject{{"symbol", effect.symbol},
                                   {"name", effect.name},
                                   {"asset", textOrNull(asset)},
                                   {"palette", textOrNull(palette)},
                                   {"steps", static_cast<int>(effect.steps.size())},
                                   {"ticks", numberOrNull(effect.ticksPerStep)},
                                   {"flash_bytes", qint64{project.target().flashBytes(effect)}}});
    }
    QJsonArray listed;
    for (const Diagnostic& problem : problems)
        listed.append(problemJson(problem));
    return {{"ok", !hasErrors(problems)}, {"assets", assets},   {"palettes", palettes},
            {"effects", effects},         {"problems", listed}, {"flash_bytes", qint64{flashBytes(build)}}};
}

QString textOf(const QJsonObject& object, bool oneLine) {
    return QString::fromUtf8(QJsonDocument(object).toJson(oneLine ? QJsonDocument::Compact : QJsonDocument::Indented))
        .trimmed();
}

} // namespace

QString exportJson(const Project& project, const ExportReport& report, bool oneLine) {
    QJsonObject object = buildJson(project, report.build, report.problems);
    object["written"] = arrayOf(report.written);
    object["removed"] = arrayOf(report.removed);
    return textOf(object, oneLine);
}

QString reportJson(const Project& project, const ProjectBuild& build, const Diagnostics& problems,
                   const std::vector<AssetReview>& reviews, const std::vector<std::size_t>& listed) {
    QJsonArray assets;
    for (const std::size_t at : listed) {
        const BuiltAsset& built = build.assets[at];
        QJsonObject asset = built.product ? productJson(project.assets[at], *built.product)
                                          : assetJson(project.assets[at], *built.converted);
        asset["damage"] = reviews[at].damage.figure;
        asset["causes"] = arrayOf(causesOf(reviews[at].damage));
        asset["trim_saves_bytes"] = qint64{reviews[at].trimSaves};
        assets.append(asset);
    }
    QJsonObject object = buildJson(project, build, problems);
    object["assets"] = assets;
    object["trim_saves_bytes"] = qint64{totalTrimSaving(reviews)};
    return textOf(object, false);
}

} // namespace wolf::cli
