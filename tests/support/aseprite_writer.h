#pragma once

#include "core/model/artwork.h"

#include <QByteArray>

namespace wolf::test {

struct AseLayer {
    enum Flag { Visible = 1, Editable = 2, Background = 8, Reference = 64 };
    enum Type { Image, Group, Tilemap };

    int flags = Visible;
    int type = Image;
    int level = 0;
    int blendMode = 0;
    int opacity = 255;
};

struct AseCel {
    int layer = 0;
    Point position;
    int opacity = 255;
    int zIndex = 0;
};

/// Writes an Aseprite file chunk by chunk, and checks nothing. Chunks go into the last frame.
class AsepriteWriter {
public:
    static constexpr std::uint32_t flipX = 1U << 31, flipY = 1U << 30, flipDiagonal = 1U << 29;

    struct Header {
        int depth = 32;
        int transparentIndex = 0;
        int flags = 1; ///< 1: layers have opacity; 2: groups are composed apart
    };

    AsepriteWriter(int width, int height, Header header) : m_size{width, height}, m_header(header) {}
    AsepriteWriter(int width, int height) : m_size{width, height} {}

    AsepriteWriter& frame(int milliseconds = defaultFrameMs);
    AsepriteWriter& layer(AseLayer layer = {});
    AsepriteWriter& cel(const Picture& rgba, AseCel cel = {});
    AsepriteWriter& cel(Size size, const QByteArray& pixels, AseCel cel = {}, bool compressed = true);
    AsepriteWriter& link(int frame, AseCel cel = {});
    /// Tileset 0, which every tilemap layer uses. `pixels` has the tiles below each other.
    AsepriteWriter& tileset(Size tile, int count, const QByteArray& pixels, int flags = 6);
    AsepriteWriter& tilemap(Size size, const std::vector<std::uint32_t>& tiles, AseCel cel = {});
    AsepriteWriter& palette(const std::vector<Rgba>& colours, int first = 0);
    AsepriteWriter& oldPalette(const std::vector<Rgba>& colours, int chunkType = 0x0004);
    AsepriteWriter& tags(const std::vector<Tag>& tags);
    /// With a centre, as a nine-patch has, and with pivots if its first key has one.
    AsepriteWriter& slice(const Slice& slice);
    AsepriteWriter& chunk(int type, const QByteArray& data);

    QByteArray bytes() const;

private:
    struct WrittenFrame {
        int milliseconds = 0;
        int chunkCount = 0;
        QByteArray chunks;
    };

    Size m_size;
    Header m_header;
    std::vector<WrittenFrame> m_frames;
};

/// An RGBA file with one layer.
QByteArray asepriteFile(const std::vector<Frame>& frames, const std::vector<Tag>& tags = {});

QByteArray rgbaBytes(const Picture& picture);

} // namespace wolf::test
