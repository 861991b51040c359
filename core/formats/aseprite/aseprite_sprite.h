#pragma once

#include "core/formats/aseprite/aseprite_blend.h"
#include "core/model/artwork.h"

#include <QByteArray>
#include <QRectF>

#include <array>
#include <map>
#include <memory>

/// A sprite of layers, frames and cels: all that an Aseprite file holds, after docs/ase-file-specs.md of
/// aseprite/aseprite. Each part keeps the bytes that it was read from, so that writing changes only what was edited.
namespace wolf::aseprite {

/// The values are bytes per pixel.
enum class ColourMode { Indexed = 1, Grey = 2, Rgba = 4 };

/// Whole chunks as the file has them, one after another.
using Chunks = QByteArray;

/// Pixels or tile references as the file has them. They are unpacked only when drawn, so a hidden photograph is free.
struct Packed {
    QByteArray bytes;
    Size size;
    bool compressed = true;

    bool operator==(const Packed&) const = default;
};

/// The meaning of a tile reference's bits.
struct TileMasks {
    std::uint32_t id = 0;
    std::uint32_t flipX = 0;
    std::uint32_t flipY = 0;
    std::uint32_t flipDiagonal = 0;

    bool operator==(const TileMasks&) const = default;
};

/// What linked cels share.
struct CelImage {
    Packed content;
    TileMasks masks;       ///< in a tilemap layer
    QByteArray tileFields; ///< in a tilemap layer: the bytes that hold the masks
    Chunks userData;

    bool operator==(const CelImage&) const = default;
};

/// One layer's picture in one frame.
struct Cel {
    Point position;
    int opacity = 255;
    int zIndex = 0;
    std::shared_ptr<const CelImage> image;

    std::array<char, 5> reserved{};
    int linkTarget = -1; ///< the frame that the file named, if it stored this cel as a link
    QByteArray extra;    ///< the data of its "cel extra" chunk
    Chunks linkUserData;

    Rect bounds() const { return {position.x, position.y, image->content.size.width, image->content.size.height}; }
    /// Compares two cels of one layer. Aseprite treats a link with its own position or opacity as a copy.
    bool isLinkedTo(const Cel& other) const {
        return image == other.image && position == other.position && opacity == other.opacity;
    }
};

/// Where a reference layer's cel is shown, which may scale it. Nothing for a cel that lies on whole pixels.
std::optional<QRectF> preciseBounds(const Cel& cel);
void setPreciseBounds(Cel& cel, const QRectF& bounds);
/// The precise bounds, or else the plain ones.
QRectF shownBounds(const Cel& cel);

struct Layer {
    enum class Kind { Image, Group, Tilemap };
    enum Flag {
        Visible = 1,
        Editable = 2,
        Pinned = 4,
        Background = 8,
        Continuous = 16,
        Collapsed = 32,
        Reference = 64
    };

    QString name;
    Kind kind = Kind::Image;
    int level = 0; ///< how many groups it lies in
    int flags = Visible | Editable;
    BlendMode mode = BlendMode::Normal; ///< as stored: see Sprite::blends()
    int opacity = 255;                  ///< as stored: see Sprite::opacityOf()
    std::uint32_t tileset = 0;
    std::map<int, Cel> cels; ///< by frame

    int origin = -1;   ///< its number in the file that was read; -1 for a new layer
    QByteArray stored; ///< the data of its chunk
    Chunks userData;

    bool has(Flag flag) const { return (flags & flag) != 0; }
    void set(Flag flag, bool on) { flags = on ? flags | flag : flags & ~flag; }
    bool isGroup() const { return kind == Kind::Group; }
    bool isBackground() const { return !isGroup() && has(Background); }
    /// Null where it has none.
    const Cel* celAt(int frame) const;
};

struct Tileset {
    Packed tiles; ///< `size` is one tile's
    std::uint32_t count = 0;
    bool embedded = true;
    bool zeroIsEmpty = true;

    bool operator==(const Tileset&) const = default;
};

struct StoredTag {
    Tag tag;
    QByteArray stored; ///< its entry in the chunk, with its colour
    Chunks userData;
};

struct StoredSliceKey {
    SliceKey key;
    std::optional<Rect> centre; ///< of a nine-patch, from the corner of the bounds

    bool operator==(const StoredSliceKey&) const = default;
};

struct StoredSlice {
    QString name;
    std::vector<StoredSliceKey> keys; ///< in the order of their frames
    QByteArray stored;                ///< the data of its chunk
    Chunks userData;
};

/// A run of a frame's chunks. For chunks that the Sprite holds in its own members, only the position is recorded.
struct Stretch {
    enum class Kind { Other, Palette, Layers, Tags, Slices, Cels };

    Kind kind = Kind::Other;
    int count = 0; ///< of layers, slices or cels
    Chunks chunks; ///< Other: colour profiles, tilesets, the sprite's user data, and all that we don't know
};

using FilePalette = std::array<Rgba, 256>;

struct SpriteFrame {
    int milliseconds = defaultFrameMs;
    FilePalette palette{};

    QByteArray stored; ///< its header
    std::vector<Stretch> layout;
    std::vector<int> celOrder; ///< the layers of its cels, as the file listed them
};

struct Sprite {
    Size size;
    ColourMode mode = ColourMode::Rgba;
    std::uint8_t transparentIndex = 0;
    bool hasLayerOpacity = true;
    bool composesGroups = false; ///< a group is drawn apart, then blended with its own mode and opacity
    std::vector<Layer> layers;   ///< from the bottom, each group before its members
    std::map<std::uint32_t, Tileset> tilesets;
    std::vector<SpriteFrame> frames;
    std::vector<StoredTag> tags;
    std::vector<StoredSlice> slices;
    Diagnostics problems;

    int paletteSize = 0;        ///< of the first frame, up to 256
    bool paletteVaries = false; ///< a later frame has a palette of its own
    bool paletteEdited = false; ///< the palette's chunks must be written anew
    std::map<int, QByteArray> colourNames;

    QByteArray header;
    qsizetype storedLength = 0;
    std::vector<Stretch> layout; ///< of the first frame, whichever frame that becomes
    QByteArray tagFields;        ///< the start of the tags' chunk
    QByteArray trailer;          ///< what follows the last frame

    int frameCount() const { return static_cast<int>(frames.size()); }
    int layerCount() const { return static_cast<int>(layers.size()); }
    /// Whether the layer's mode and opacity count.
    bool blends(const Layer& layer) const { return !layer.isBackground() && (!layer.isGroup() || composesGroups); }
    BlendMode modeOf(const Layer& layer) const { return blends(layer) ? layer.mode : BlendMode::Normal; }
    int opacityOf(const Layer& layer) const { return blends(layer) && hasLayerOpacity ? layer.opacity : 255; }
};

constexpr int topLevel = -1;

/// The group that a layer lies in, or `topLevel`.
int parentOf(const Sprite& sprite, int layer);
/// The number after that of a group's last member. For any other layer, the number after its own.
int endOf(const Sprite& sprite, int layer);

std::vector<Tag> tagsOf(const Sprite& sprite);
std::vector<Slice> slicesOf(const Sprite& sprite);

/// Throws the Failure for a file that is not as the format has it.
[[noreturn]] void damaged(const QString& reason);

/// Reads only the canvas size. Throws Failure.
Size parseSize(QByteArrayView bytes);

/// Throws Failure.
Sprite parse(QByteArrayView bytes);

/// The file. For a sprite that is as it was read, this gives the very same bytes, unless the file's chunks lie in an
/// order that Aseprite never writes. Throws Failure for a sprite that is over the limits of the format or of parse().
QByteArray write(const Sprite& sprite);

/// `length` bytes. Throws Failure.
QByteArray unpack(const Packed& packed, std::size_t length);
Packed pack(const QByteArray& pixels, Size size);

} // namespace wolf::aseprite
