#include "tests/support/aseprite_writer.h"

#include "tests/support/little_endian.h"

namespace wolf::test {
namespace {

QByteArray zeros(int count) {
    return {count, '\0'};
}

QByteArray string(const QString& text) {
    return words({text.toUtf8().size()}) + text.toUtf8();
}

QByteArray deflated(const QByteArray& bytes) {
    return qCompress(bytes).mid(4); // Qt puts the length first.
}

QByteArray celHeader(const AseCel& cel, int type) {
    return words({cel.layer, cel.position.x, cel.position.y}) + octets({cel.opacity}) + words({type, cel.zIndex}) +
           zeros(5);
}

} // namespace

AsepriteWriter& AsepriteWriter::frame(int milliseconds) {
    m_frames.push_back({milliseconds});
    return *this;
}

AsepriteWriter& AsepriteWriter::chunk(int type, const QByteArray& data) {
    if (m_frames.empty())
        frame();
    m_frames.back().chunks += dwords({data.size() + 6}) + words({type}) + data;
    ++m_frames.back().chunkCount;
    return *this;
}

AsepriteWriter& AsepriteWriter::layer(AseLayer layer) {
    return chunk(0x2004, words({layer.flags, layer.type, layer.level, 0, 0, layer.blendMode}) +
                             octets({layer.opacity, 0, 0, 0}) + string("Layer") +
                             zeros(layer.type == AseLayer::Tilemap ? 4 : 0));
}

AsepriteWriter& AsepriteWriter::cel(const Picture& rgba, AseCel cel) {
    return this->cel(rgba.size, rgbaBytes(rgba), cel);
}

AsepriteWriter& AsepriteWriter::cel(Size size, const QByteArray& pixels, AseCel cel, bool compressed) {
    return chunk(0x2005, celHeader(cel, compressed ? 2 : 0) + words({size.width, size.height}) +
                             (compressed ? deflated(pixels) : pixels));
}

AsepriteWriter& AsepriteWriter::link(int frame, AseCel cel) {
    return chunk(0x2005, celHeader(cel, 1) + words({frame}));
}

AsepriteWriter& AsepriteWriter::tileset(Size tile, int count, const QByteArray& pixels, int flags) {
    const QByteArray packed = deflated(pixels);
    return chunk(0x2023, dwords({0, flags, count}) + words({tile.width, tile.height, 1}) + zeros(14) + string("Tiles") +
                             zeros(flags % 2 * 8) + dwords({packed.size()}) + packed);
}

AsepriteWriter& AsepriteWriter::tilemap(Size size, const std::vector<std::uint32_t>& tiles, AseCel cel) {
    QByteArray references;
    for (const std::uint32_t tile : tiles)
        references += dwords({tile});
    return chunk(0x2005, celHeader(cel, 3) + words({size.width, size.height, 32}) +
                             dwords({flipDiagonal - 1, flipX, flipY, flipDiagonal}) + zeros(10) + deflated(references));
}

AsepriteWriter& AsepriteWriter::palette(const std::vector<Rgba>& colours, int first) {
    const std::int64_t end = first + std::ssize(colours);
    QByteArray data = dwords({end, first, end - 1, 0, 0});
    for (const Rgba colour : colours)
        data += words({1}) + octets({colour.r, colour.g, colour.b, colour.a}) + string("Ink");
    return chunk(0x2019, data);
}

AsepriteWriter& AsepriteWriter::oldPalette(const std::vector<Rgba>& colours, int chunkType) {
    QByteArray data = words({1}) + octets({0, std::ssize(colours)});
    for (const Rgba colour : colours)
        data += octets({colour.r, colour.g, colour.b});
    return chunk(chunkType, data);
}

AsepriteWriter& AsepriteWriter::tags(const std::vector<Tag>& tags) {
    QByteArray data = words({std::ssize(tags)}) + zeros(8);
    for (const Tag& tag : tags) {
        data += words({tag.from, tag.to}) + octets({static_cast<int>(tag.direction)}) + words({tag.repeat}) +
                zeros(10) + string(tag.name);
    }
    return chunk(0x2018, data);
}

AsepriteWriter& AsepriteWriter::slice(const Slice& slice) {
    QByteArray data = dwords({std::ssize(slice.keys), slice.keys.front().pivot ? 3 : 1, 0}) + string(slice.name);
    for (const auto& [frame, bounds, pivot] : slice.keys) {
        data += dwords({frame, bounds.x, bounds.y, bounds.width, bounds.height, 0, 0, 1, 1});
        if (pivot)
            data += dwords({pivot->x, pivot->y});
    }
    return chunk(0x2022, data);
}

QByteArray AsepriteWriter::bytes() const {
    QByteArray body;
    for (const auto& [milliseconds, count, chunks] : m_frames)
        body += dwords({chunks.size() + 16}) + words({0xF1FA, count, milliseconds, 0}) + dwords({count}) + chunks;
    const QByteArray header = dwords({body.size() + 128}) +
                              words({0xA5E0, std::ssize(m_frames), m_size.width, m_size.height, m_header.depth}) +
                              dwords({m_header.flags}) + words({defaultFrameMs}) +
                              dwords({0, 0, m_header.transparentIndex});
    return header.leftJustified(128, '\0') + body;
}

QByteArray asepriteFile(const std::vector<Frame>& frames, const std::vector<Tag>& tags) {
    const Size size = frames.front().picture.size;
    AsepriteWriter writer(size.width, size.height);
    for (const Frame& frame : frames) {
        writer.frame(frame.milliseconds);
        if (&frame == frames.data())
            writer.layer({AseLayer::Visible | AseLayer::Editable}).tags(tags);
        writer.cel(frame.picture);
    }
    return writer.bytes();
}

QByteArray rgbaBytes(const Picture& picture) {
    return {reinterpret_cast<const char*>(picture.pixels.data()), std::ssize(picture.pixels) * 4};
}

} // namespace wolf::test
