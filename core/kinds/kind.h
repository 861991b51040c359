#pragma once

#include "core/base/diagnostic.h"
#include "core/model/settings.h"

#include <memory>

namespace wolf {

class Product;
struct Artwork;
struct Asset;
struct Palette;
struct Project;
struct ProjectBuild;
struct ProjectSnapshot;
struct Setting;
struct SourceFormat;

/// One value of the setting `kind`. Each is defined in a folder of core/kinds, and listed in kind.cpp.
struct Kind {
    enum class Gives {
        Sprites, ///< its frames become a ConvertedAsset
        Entries, ///< it gives the game nothing itself, and each of its entries is an asset
        Product, ///< `build` makes it, and it has neither an Artwork nor a ConvertedAsset
    };

    std::optional<AssetKind> id; ///< none for the automatic kind, which leaves the choice to the source
    QString name;                ///< in assets.toml and in messages
    QString label;
    Gives gives = Gives::Sprites;

    // For sprites:
    bool plays = false; ///< it has clips and timing
    bool hasOneFrame = false;
    bool hasCells = false;    ///< `size` cuts it into an array, in which every cell counts
    bool fillsScreen = false; ///< it may be as large as the screen
    /// Makes the cut frames into this kind's artwork. Throws Failure when they do not suit it.
    void (*settle)(Artwork& artwork, const Asset& asset) = nullptr;

    // For products:
    QStringList borrowedSettings; ///< the keys of sprites that apply to it too, such as "palette"
    /// The rows of the keys that only it has. Their values are in AssetSettings::own. Optional.
    std::vector<Setting> (*ownSettings)() = nullptr;
    /// A file of one of these formats is a source only when a table or a pattern gives it this kind.
    std::vector<const SourceFormat*> formats;
    bool readsPictures = false; ///< any picture may be its source too
    /// Whether the asset needs the settings or the palette of another, which is then in Asset::uses. Optional.
    bool (*uses)(const Asset& asset, const Asset& other) = nullptr;
    /// A pure function of the asset, its inputs and its palette. It throws Failure, or adds to `problems`. A problem
    /// with a setting is placed by Location::setting alone.
    std::shared_ptr<Product> (*build)(const ProjectSnapshot& snapshot, const Asset& asset, const Palette* palette,
                                      Diagnostics& problems) = nullptr;
    /// Reports what shows only across the assets of this kind, and withholds those that it concerns. Optional.
    void (*checkTogether)(const Project& project, ProjectBuild& build) = nullptr;
    /// A product as bytes and back, for the exporter's cache. Without them, each export builds the asset.
    QByteArray (*encode)(const Product& product) = nullptr;
    std::shared_ptr<Product> (*decode)(const QByteArray& bytes) = nullptr;

    bool givesProduct() const { return gives == Gives::Product; }
    /// Whether the setting applies to assets of this kind.
    bool takes(const Setting& setting) const;
};

/// In the order in which they are offered. The automatic kind is the first.
const std::vector<const Kind*>& allKinds();

const Kind& kindOf(std::optional<AssetKind> id);

/// Lets a test add a kind. It must do so before anything has read the kinds or the settings.
void addKindForTest(const Kind& kind);

} // namespace wolf
