#include "core/formats/maps/tiled_cells.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/bounds.h"

#include <QtEndian>

#include <algorithm>
#include <zlib.h>
#include <zstd.h>

namespace wolf {
namespace {

[[noreturn]] void refuseCells(const MapFields& holder, const QString& fault) {
    holder.refuse("data", "the layer's data " + fault + "; save the map again in Tiled");
}

std::vector<Gid> cellsInCsv(const MapFields& holder, QStringView text, std::size_t count) {
    std::vector<Gid> cells;
    cells.reserve(std::min<std::size_t>(count, text.size()));
    std::optional<std::uint64_t> number;
    for (qsizetype at = 0; at <= text.size(); ++at) {
        const char16_t letter = at < text.size() ? text[at].unicode() : u',';
        if (letter >= '0' && letter <= '9') {
            number = number.value_or(0) * 10 + (letter - u'0');
            if (*number > UINT32_MAX)
                refuseCells(holder, QString("has too large a number in cell %1").arg(cells.size()));
        } else if (letter != ',' && !QChar::isSpace(letter)) {
            refuseCells(holder, QString("has something that is no tile's number in cell %1").arg(cells.size()));
        } else if (number) {
            cells.push_back(static_cast<Gid>(*std::exchange(number, {})));
        }
    }
    return cells;
}

/// Never more than `room` bytes come out, whatever the data claims.
QByteArray unpackedCells(const MapFields& holder, const QByteArray& packed, const QString& method, qsizetype room) {
    QByteArray bytes(room, Qt::Uninitialized);
    bool fits = true;
    bool valid = false;
    if (method == u"zstd") {
        const std::size_t size = ZSTD_decompress(bytes.data(), room, packed.data(), packed.size());
        valid = ZSTD_isError(size) == 0;
        const auto claimed = ZSTD_getFrameContentSize(packed.data(), packed.size());
        fits = claimed >= ZSTD_CONTENTSIZE_ERROR || claimed <= static_cast<std::size_t>(room);
        bytes.truncate(valid ? static_cast<qsizetype>(size) : 0);
    } else if (method == u"zlib" || method == u"gzip") {
        z_stream stream{};
        stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data()));
        stream.avail_in = static_cast<uInt>(packed.size());
        stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
        stream.avail_out = static_cast<uInt>(room);
        constexpr int eitherHeader = MAX_WBITS + 32;
        valid = inflateInit2(&stream, eitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
        fits = valid || stream.avail_out > 0;
        bytes.chop(stream.avail_out);
        inflateEnd(&stream);
    } else {
        refuseCells(holder, "is compressed with \"" + method + "\", and not with zlib, gzip or zstd");
    }
    if (!fits)
        refuseCells(holder, "unpacks to more cells than the layer has");
    if (!valid)
        refuseCells(holder, "is damaged, or unpacks to more cells than the layer has");
    return bytes;
}

std::vector<Gid> cellsInBase64(const MapFields& holder, const QString& text, const QString& method, std::size_t count) {
    QByteArray bytes = QByteArray::fromBase64(text.toLatin1());
    if (!method.isEmpty())
        bytes = unpackedCells(holder, bytes, method, (static_cast<qsizetype>(count) + 1) * qsizetype{sizeof(Gid)});
    if (bytes.size() % sizeof(Gid) != 0)
        refuseCells(holder, "ends in the middle of a cell");
    std::vector<Gid> cells(bytes.size() / sizeof(Gid));
    for (std::size_t cell = 0; cell < cells.size(); ++cell)
        cells[cell] = qFromLittleEndian<Gid>(bytes.constData() + cell * sizeof(Gid));
    return cells;
}

/// `holder` is the layer, or one of its chunks.
std::vector<Gid> cellsOfHolder(const MapFields& holder, const MapFields& layer, Size size) {
    std::vector<Gid> cells;
    if (const JsonNode& data = holder.object("data").node(); data.type == JsonNode::Type::String) {
        cells = layer.text("encoding") == u"base64"
                    ? cellsInBase64(holder, data.string, layer.text("compression"), size.area())
                    : cellsInCsv(holder, data.string, size.area());
    } else {
        cells.reserve(data.numbers.size());
        for (const double number : holder.numbers("data")) {
            if (number < 0 || number > UINT32_MAX)
                refuseCells(holder, QString("has something that is no tile's number in cell %1").arg(cells.size()));
            cells.push_back(static_cast<Gid>(number));
        }
    }
    if (cells.size() != size.area()) {
        refuseCells(holder, QString("has %1, but %2x%3 are %4")
                                .arg(counted(std::ssize(cells), "cell"))
                                .arg(size.width)
                                .arg(size.height)
                                .arg(size.area()));
    }
    return cells;
}

Rect areaOfHolder(const MapFields& holder, Size grid) {
    const int columns = limits::mapReach / grid.width;
    const int rows = limits::mapReach / grid.height;
    return {holder.whole("x", -columns, columns, 0), holder.whole("y", -rows, rows, 0),
            holder.whole("width", 0, columns), holder.whole("height", 0, rows)};
}

void spendCells(const MapFields& fields, std::size_t count, std::int64_t& cellsLeft) {
    cellsLeft -= static_cast<std::int64_t>(count);
    if (cellsLeft < 0) {
        fields.refuse("", QString("a map may have at most %1 cells in all its layers; split it").arg(limits::mapCells),
                      Code::TooLarge);
    }
}

} // namespace

void readTiledCells(const MapFields& fields, MapLayer& layer, std::int64_t& cellsLeft) {
    if (!fields.has("chunks")) {
        layer.area = areaOfHolder(fields, layer.grid);
        spendCells(fields, layer.area.size().area(), cellsLeft);
        layer.cells = cellsOfHolder(fields, fields, layer.area.size());
        return;
    }
    const std::vector<MapFields> chunks = fields.list("chunks");
    std::size_t inChunks = 0;
    for (const MapFields& chunk : chunks) {
        const Rect area = areaOfHolder(chunk, layer.grid);
        layer.area = joinedAreas(layer.area, area);
        inChunks = std::min<std::size_t>(inChunks + area.size().area(), limits::mapCells + 1);
    }
    spendCells(fields, std::max(inChunks, layer.area.size().area()), cellsLeft);
    layer.cells.resize(layer.area.size().area());
    for (const MapFields& chunk : chunks) {
        const Rect area = areaOfHolder(chunk, layer.grid);
        const std::vector<Gid> cells = cellsOfHolder(chunk, fields, area.size());
        for (int row = 0; row < area.height && area.width > 0; ++row) {
            const Point to{area.x - layer.area.x, area.y - layer.area.y + row};
            std::copy_n(&cells[area.size().offsetOf({0, row})], area.width,
                        &layer.cells[layer.area.size().offsetOf(to)]);
        }
    }
}

} // namespace wolf
