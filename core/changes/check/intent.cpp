#include "core/changes/check/intent.h"

#include "core/project/project.h"
#include "core/settings/path_pattern.h"
#include "core/settings/settings_table.h"

namespace wolf {
namespace {

Aspects aspectsAt(const std::map<QString, Aspects>& meant, const QString& key) {
    const auto found = meant.find(key);
    return found == meant.end() ? Aspects() : found->second;
}

std::map<QString, Aspects> forEachKey(const QStringList& keys, Aspects aspects) {
    std::map<QString, Aspects> meant;
    for (const QString& key : keys)
        meant[key] = aspects;
    return meant;
}

} // namespace

Aspects Intent::of(const Asset& asset) const {
    Aspects meant = aspectsAt(assets, asset.id) | aspectsAt(assets, asset.atlas) | ofPalette(asset.settings().palette);
    for (const QString& path : asset.inputs)
        meant |= aspectsAt(files, path);
    for (const UsedAsset& used : asset.uses)
        meant |= of(used.asset);
    return meant;
}

Aspects Intent::ofPalette(const QString& name) const {
    return everything | aspectsAt(palettes, name);
}

Aspects Intent::anywhere() const {
    Aspects meant = everything;
    for (const auto* group : {&assets, &files, &palettes}) {
        for (const auto& [key, aspects] : *group)
            meant |= aspects;
    }
    return meant;
}

Intent& Intent::operator|=(const Intent& other) {
    const Aspects byClip = Aspect::Frames | Aspect::Order | Aspect::Timing;
    if (!anywhere().testAnyFlags(byClip))
        clip = other.clip;
    else if (other.anywhere().testAnyFlags(byClip) && other.clip != clip)
        clip.reset();
    for (const auto group : {&Intent::assets, &Intent::files, &Intent::palettes}) {
        for (const auto& [key, aspects] : other.*group)
            (this->*group)[key] |= aspects;
    }
    everything |= other.everything;
    addsAssets = addsAssets || other.addsAssets;
    changesScenes = changesScenes || other.changesScenes;
    return *this;
}

Intent meansNothing() {
    return {};
}

Intent meansAssets(const QStringList& ids, Aspects aspects) {
    return {.assets = forEachKey(ids, aspects)};
}

Intent meansClip(const QString& id, const QString& tag, Aspects aspects) {
    return {.assets = {{id, aspects}}, .clip = tag};
}

Intent meansReadersOf(const QStringList& paths, Aspects aspects) {
    return {.files = forEachKey(paths, aspects)};
}

Intent meansPalette(const QString& name, Aspects aspects) {
    return {.palettes = {{name, aspects}}};
}

Intent meansPattern(const Project& project, const QString& pattern, Aspects aspects) {
    const QString wanted = comparableName(pattern);
    Intent intent;
    for (const auto& [path, file] : project.snapshot.files) {
        if (matchesPattern(wanted, comparableName(project.snapshot.paths.underImages(path))))
            intent.files[path] = aspects;
    }
    for (const Asset& asset : project.assets) {
        if (!asset.hasFile() && matchesPattern(wanted, comparableName(project.snapshot.paths.underImages(asset.path))))
            intent.assets[asset.id] = aspects;
    }
    return intent;
}

Intent meansEverything(Aspects aspects) {
    return {.everything = aspects};
}

Intent meansNewAssets() {
    return {.addsAssets = true};
}

Intent meansScenes() {
    return {.changesScenes = true};
}

Aspects aspectsOfSetting(const QString& key) {
    return findSetting(key)->changes;
}

} // namespace wolf
