#include "core/formats/maps/editing/write_cells.h"

#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/model/bounds.h"
#include "core/model/converted_map.h"

#include <QtEndian>

#include <algorithm>
#include <set>
#include <span>
#include <zlib.h>
#include <zstd.h>

namespace wolf {
namespace {

using Cells = std::span<const Gid>;

constexpr Size usualChunk{16, 16};

QByteArray deflatedCells(const QByteArray& bytes, bool isGzip) {
    z_stream stream{};
    constexpr int memoryLevel = 8;
    // The artist waits for this at the end of each stroke.
    const int level = bytes.size() > (256 << 10) ? Z_BEST_SPEED : Z_DEFAULT_COMPRESSION;
    deflateInit2(&stream, level, Z_DEFLATED, MAX_WBITS + (isGzip ? 16 : 0), memoryLevel, Z_DEFAULT_STRATEGY);
    QByteArray packed(static_cast<qsizetype>(deflateBound(&stream, static_cast<uLong>(bytes.size()))),
                      Qt::Uninitialized);
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    const bool done = deflate(&stream, Z_FINISH) == Z_STREAM_END;
    deflateEnd(&stream);
    return done ? packed.chopped(stream.avail_out) : QByteArray();
}

QByteArray zstdCells(const QByteArray& bytes) {
    QByteArray packed(static_cast<qsizetype>(ZSTD_compressBound(bytes.size())), Qt::Uninitialized);
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1);
    return ZSTD_isError(size) != 0 ? QByteArray() : packed.left(static_cast<qsizetype>(size));
}

QString cellsAsBase64(Cells cells, const QString& compression) {
    QByteArray bytes(static_cast<qsizetype>(cells.size_bytes()), Qt::Uninitialized);
    qToLittleEndian<Gid>(cells.data(), std::ssize(cells), bytes.data());
    if (!compression.isEmpty()) {
        bytes = compression == u"zstd" ? zstdCells(bytes) : deflatedCells(bytes, compression == u"gzip");
        if (bytes.isEmpty())
            throw Failure("the layer could not be compressed; close other programs, and try again");
    }
    return QString::fromLatin1(bytes.toBase64());
}

QString cellsAsRows(Cells cells, int width, const QString& comma, const QString& rowStart) {
    QString text;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        if (cell > 0)
            text += cell % width == 0 && !rowStart.isEmpty() ? ',' + rowStart : comma;
        text += QString::number(cells[cell]);
    }
    return text;
}

/// Nothing when the text has not one number for each cell.
std::optional<QString> withNumbersChanged(QStringView text, Cells before, Cells after) {
    const char16_t* letters = text.utf16();
    const auto isDigit = [letters](qsizetype at) { return letters[at] >= '0' && letters[at] <= '9'; };
    QString result;
    result.reserve(text.size() + text.size() / 16);
    std::size_t cell = 0;
    qsizetype copied = 0;
    for (qsizetype at = 0, size = text.size(); at < size; ++at) {
        if (!isDigit(at))
            continue;
        const qsizetype begin = at;
        while (at < size && isDigit(at))
            ++at;
        if (cell < before.size() && before[cell] != after[cell]) {
            result += text.sliced(copied, begin - copied);
            result += QString::number(after[cell]);
            copied = at;
        }
        ++cell;
    }
    result += text.sliced(copied);
    return cell == before.size() ? std::optional(std::move(result)) : std::nullopt;
}

QString startOfTileElement(Gid gid) {
    return gid == 0 ? QString("<tile") : QString("<tile gid=\"%1\"").arg(gid);
}

/// The same for the oldest encoding, which has an element for each cell.
std::optional<QString> withElementsChanged(QStringView text, Cells before, Cells after) {
    if (text.count(u"<tile") != std::ssize(before))
        return std::nullopt;
    QString result;
    qsizetype copied = 0;
    qsizetype at = -1;
    for (std::size_t cell = 0; cell < before.size(); ++cell) {
        at = text.indexOf(u"<tile", at + 1);
        if (before[cell] == after[cell])
            continue;
        result += text.sliced(copied, at - copied);
        result += startOfTileElement(after[cell]);
        for (copied = at + 1; copied < text.size() && !QStringView(u"/><").contains(text[copied]);)
            ++copied;
    }
    result += text.sliced(copied);
    return result;
}

/// Writes the cells of a layer, or of its chunks.
class CellWriter {
public:
    explicit CellWriter(const TiledNode& layer) {
        const TiledNode described = layer.isXml() ? layer.ensureChild("data") : layer;
        m_encoding = described.text("encoding");
        m_compression = described.text("compression");
    }

    /// `before` is empty when the holder is new or gets another size.
    void write(const TiledNode& holder, Cells before, Cells after, int width) const {
        if (holder.isXml())
            holder.setContent(xmlOf(holder, before, after, width));
        else
            holder.setRaw("data", jsonOf(holder, before, after, width));
    }

private:
    QString xmlOf(const TiledNode& holder, Cells before, Cells after, int width) const {
        const QString& old = holder.content();
        const QString inside = holder.lineStart().isEmpty() ? QString() : holder.lineStart() + ' ';
        if (m_encoding == u"base64") {
            const QStringView data = QStringView(old).trimmed();
            const QString text = cellsAsBase64(after, m_compression);
            return data.isEmpty() ? inside + text + holder.lineStart()
                                  : QString(old).replace(data.data() - old.data(), data.size(), text);
        }
        const auto changed = m_encoding == u"csv" ? withNumbersChanged : withElementsChanged;
        if (std::optional<QString> text = before.empty() ? std::nullopt : changed(old, before, after))
            return std::move(*text);
        if (m_encoding == u"csv") {
            const QString lineEnd = holder.lineStart().left(holder.lineStart().indexOf('\n') + 1);
            return lineEnd + cellsAsRows(after, width, ",", lineEnd) + lineEnd;
        }
        QString text;
        for (const Gid gid : after)
            text += inside + startOfTileElement(gid) + "/>";
        return text + holder.lineStart();
    }

    QString jsonOf(const TiledNode& holder, Cells before, Cells after, int width) const {
        if (m_encoding == u"base64")
            return '"' + cellsAsBase64(after, m_compression) + '"';
        if (std::optional<QString> text =
                before.empty() ? std::nullopt : withNumbersChanged(holder.raw("data"), before, after))
            return std::move(*text);
        const bool isOneLine = holder.lineStart().isEmpty();
        return '[' + cellsAsRows(after, width, isOneLine ? "," : ", ", isOneLine ? "" : holder.lineStart() + "    ") +
               ']';
    }

    QString m_encoding;
    QString m_compression;
};

void setAreaOfChunk(const TiledNode& chunk, Rect area) {
    chunk.setNumber("x", area.x);
    chunk.setNumber("y", area.y);
    chunk.setNumber("width", area.width);
    chunk.setNumber("height", area.height);
}

void writeChunks(const TiledNode& layer, const MapLayer& before, const MapLayer& after) {
    const CellWriter writer(layer);
    MapLayer unwritten = after;
    Size size = usualChunk;
    for (const TiledNode& chunk : layer.list(TiledList::Chunks)) {
        const auto held = [&](const char* key) {
            return std::clamp(chunk.whole(key), -limits::mapReach, limits::mapReach);
        };
        const Rect area{held("x"), held("y"), held("width"), held("height")};
        if (area.width <= 0 || area.height <= 0 || joinedAreas(before.area, area) != before.area)
            continue;
        size = area.size();
        const std::vector<Gid> old = cellsWithin(before, area);
        if (const std::vector<Gid> now = cellsWithin(after, area); now != old)
            writer.write(chunk, old, now, area.width);
        for (int y = area.y; y < area.y + area.height; ++y) {
            for (int x = area.x; x < area.x + area.width && after.area.contains({x, y}); ++x)
                unwritten.cells[after.area.size().offsetOf({x - after.area.x, y - after.area.y})] = 0;
        }
    }
    std::set<std::pair<int, int>> missing; // rows and columns of chunks
    for (std::size_t cell = 0; cell < unwritten.cells.size(); ++cell) {
        if (unwritten.cells[cell] != 0) {
            missing.emplace(flooredQuotient(after.area.y + static_cast<int>(cell / after.area.width), size.height),
                            flooredQuotient(after.area.x + static_cast<int>(cell % after.area.width), size.width));
        }
    }
    Rect all = before.area;
    for (const auto& [row, column] : missing) {
        const Rect area{column * size.width, row * size.height, size.width, size.height};
        const TiledNode chunk = layer.add(TiledList::Chunks);
        setAreaOfChunk(chunk, area);
        writer.write(chunk, {}, cellsWithin(after, area), area.width);
        all = joinedAreas(all, area);
    }
    if (!layer.isXml() && all != before.area) {
        layer.setNumber("startx", all.x);
        layer.setNumber("starty", all.y);
        layer.setNumber("width", all.width);
        layer.setNumber("height", all.height);
    }
}

} // namespace

Gid gidAt(const MapLayer& layer, Point cell) {
    const Rect area = layer.area;
    return area.contains(cell) && !layer.cells.empty()
               ? layer.cells[area.size().offsetOf({cell.x - area.x, cell.y - area.y})]
               : 0;
}

std::vector<Gid> cellsWithin(const MapLayer& layer, Rect area) {
    std::vector<Gid> cells;
    cells.reserve(area.size().area());
    for (int y = area.y; y < area.y + area.height; ++y) {
        for (int x = area.x; x < area.x + area.width; ++x)
            cells.push_back(gidAt(layer, {x, y}));
    }
    return cells;
}

void writeTiledCells(const TiledNode& layer, const MapLayer& before, const MapLayer& after, bool isInfinite) {
    if (isInfinite || !layer.list(TiledList::Chunks).empty())
        return writeChunks(layer, before, after);
    const bool keepsSize = before.area.size() == after.area.size();
    if (keepsSize && before.cells == after.cells)
        return;
    layer.setNumber("width", after.area.width);
    layer.setNumber("height", after.area.height);
    CellWriter(layer).write(layer.isXml() ? layer.ensureChild("data") : layer, keepsSize ? before.cells : Cells(),
                            after.cells, after.area.width);
}

bool differsOnlyInCells(const QByteArray& before, const QByteArray& after) {
    const std::string_view old(before.data(), before.size());
    const std::string_view now(after.data(), after.size());
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(old, now).in1 - old.begin());
    // The cells lie between the last "data" before the difference and the end of its element, array or string.
    const std::size_t xml = old.rfind("<data", same);
    const std::size_t json = xml == std::string_view::npos ? old.rfind("\"data\"", same) : xml;
    const std::size_t start =
        json == std::string_view::npos ? json : old.find_first_of(">[\"", xml == json ? old.find('>', xml) : json + 6);
    if (start >= same)
        return false;
    const std::string_view end = old[start] == '>' ? "</data" : old[start] == '[' ? "]" : "\"";
    const auto restOf = [&](std::string_view text) {
        return text.substr(std::min(text.find(end, start + 1), text.size()));
    };
    return old.size() - restOf(old).size() >= same && restOf(old) == restOf(now);
}

} // namespace wolf
