#pragma once

#include "core/formats/toml/palette_toml.h"
#include "core/sources/asset.h"
#include "core/sources/snapshot.h"

namespace wolf {

/// A snapshot understood: which assets and palettes there are, and what is wrong before any picture is decoded.
struct Project {
    ProjectSnapshot snapshot;
    QString assetsToml;                ///< its path, in the letter case that it has; it may not exist
    std::vector<PaletteFile> palettes; ///< by path
    std::vector<Asset> assets;         ///< by id
    Device device = defaultDevice();
    std::vector<AssetTable> patterns;  ///< in the file's order
    std::map<QString, QString> unused; ///< the pictures that the export passes over, by path, and why
    Diagnostics problems;
    bool assetsTomlParsed = true;
    bool exportable = true; ///< false: a folder or a TOML file is unreadable, so an export changes nothing

    const Target& target() const { return *device.target; }
    const PaletteFile* findPalette(const QString& name) const;
    /// What a misspelt name may have meant, or an empty string.
    QString nearestPaletteName(const QString& name) const;
    const Asset* findBySymbol(const QString& symbol) const;
    const Asset* find(const QString& id) const;
    /// The assets that read this file.
    std::vector<const Asset*> assetsOf(const QString& path) const;
    /// The palette that the asset is converted with: none for "auto", and none when it is unknown or has errors.
    const Palette* paletteOf(const Asset& asset) const;
};

Project resolveProject(ProjectSnapshot snapshot);

} // namespace wolf
