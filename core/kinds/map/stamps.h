#pragma once

#include "core/formats/maps/tile_map.h"

#include <deque>
#include <functional>
#include <memory>

namespace wolf {

/// The side of the cells that a picture is cut into, where no tiles lie with it.
constexpr int imageLayerCell = 16;

/// Gives the picture that a map names. It is asked only for pictures that are drawn. Throws Failure.
using MapPictures = std::function<std::shared_ptr<const Picture>(const MapImage& image)>;

/// A tile or an image layer as it is drawn: cut out, keyed, scaled, flipped and tinted.
struct Stamp {
    std::vector<Picture> frames;      ///< of one size
    std::vector<std::uint32_t> endMs; ///< of each frame; empty for a still
    Point offset;                     ///< from the top left corner of its cell
    bool isOpaque = false;
    bool isBlank = false;

    Size size() const { return frames.front().size; }
    std::uint32_t loopMs() const { return endMs.empty() ? 0 : endMs.back(); }
};

/// Makes each stamp of a map once, and tells where the layers put them. Throws Failure.
class Stamps {
public:
    using Visitor = std::function<void(const Stamp& stamp, Point corner)>;

    Stamps(const TileMap& map, MapPictures pictures) : m_map(map), m_pictures(std::move(pictures)) {}

    /// In the order of drawing, without blank ones. Those that miss `within` may be left out.
    void visit(const MapLevel& level, const MapLayer& layer, std::optional<Rect> within, const Visitor& visitor);

    /// Counts work, in pixels, against limits::layerPixels.
    void spend(std::size_t pixels, const Location& place);

private:
    /// A Gid, a tint, and the grid or the place in the picture.
    using Key = std::tuple<Gid, std::uint32_t, int, int>;

    const Picture& pictureOf(const MapImage& image);
    Picture cutOut(const MapImage& image, std::optional<Rect> area);
    Picture tileOf(const MapTileset* tileset, int number, const MapLayer& layer, Point cell);
    const Stamp& keep(Stamp stamp, Gid flips, Rgba tint, const Location& place);
    const Stamp& ofCell(Gid gid, const MapLayer& layer, Point cell);
    const Stamp& ofLooseTile(const LooseTile& tile, const MapLayer& layer);
    const Stamp& ofImage(const MapLayer& layer);
    Rect cellsNear(const MapLayer& layer, std::optional<Rect> within);

    const TileMap& m_map;
    MapPictures m_pictures;
    std::map<QString, std::shared_ptr<const Picture>> m_loaded;
    std::deque<Stamp> m_stamps;
    std::map<Key, const Stamp*> m_ofTile;
    std::map<const MapLayer*, const Stamp*> m_ofImage;
    std::size_t m_spent = 0;
};

} // namespace wolf
