#include "core/kinds/map/map_product.h"

#include <QDataStream>

namespace wolf {
namespace {

/// The members of each struct that a record holds. A binding does not compile once the struct has another member.
#define WOLF_RECORDED(Struct, ...)                                                                                     \
    [[maybe_unused]] auto recordedMembers(Struct& whole) {                                                             \
        auto& [__VA_ARGS__] = whole;                                                                                   \
        return std::tie(__VA_ARGS__);                                                                                  \
    }
WOLF_RECORDED(Point, x, y)
WOLF_RECORDED(Size, width, height)
WOLF_RECORDED(Rect, x, y, width, height)
WOLF_RECORDED(MapValue, number, text, point)
WOLF_RECORDED(MapProperty, name, type, values, isList, enumName)
WOLF_RECORDED(MapObject, id, name, className, area, properties)
WOLF_RECORDED(MapVocabulary, classes, enums, flags)
WOLF_RECORDED(TilePart, pixels, inks, opacity)
WOLF_RECORDED(TileFrame, endMs, parts)
WOLF_RECORDED(FlatTile, size, loops)
WOLF_RECORDED(CellGrid, corner, cell, count, values)
WOLF_RECORDED(FlatLayer, cells, parallax, repeat, inFront)
WOLF_RECORDED(ConvertedLevel, suffix, bounds, grid, background, camera, tiles, layers, sets, grids, objects, properties)
WOLF_RECORDED(MapEffect, suffix, steps, msPerStep, cycles)
WOLF_RECORDED(ConvertedMap, levels, colours, flags, vocabulary, effects)
WOLF_RECORDED(MapCost, bytes, sharedBytes)
#undef WOLF_RECORDED

/// Passes values to a stream or from it, so that writing and reading cannot disagree. Numbers have this machine's byte
/// order, since a cache never leaves it. Writing changes nothing.
class MapRecord {
public:
    MapRecord(QDataStream& stream, bool reads) : m_stream(stream), m_reads(reads) {}

    template <class Value>
    void pass(Value& value) {
        if constexpr (std::is_same_v<Value, QString> || std::is_same_v<Value, QStringList>)
            m_reads ? m_stream >> value : m_stream << value;
        else if constexpr (std::is_scalar_v<Value>)
            passBytes(&value, sizeof value);
        else
            std::apply([this](auto&... members) { (this->pass(members), ...); }, recordedMembers(value));
    }

    template <class Item>
    void pass(std::vector<Item>& items) {
        items.resize(passCount(items.size()));
        if constexpr (std::is_scalar_v<Item>) {
            passBytes(items.data(), items.size() * sizeof(Item));
        } else {
            for (Item& item : items)
                pass(item);
        }
    }

    template <class Value>
    void pass(std::optional<Value>& value) {
        if (passCount(value ? 1 : 0) > 0)
            pass(m_reads ? value.emplace() : *value);
    }

    template <class Key, class Value>
    void pass(std::map<Key, Value>& entries) {
        auto next = entries.begin();
        for (std::size_t left = passCount(entries.size()); left > 0; --left) {
            Key key = m_reads ? Key() : next++->first;
            pass(key);
            pass(entries[key]);
        }
    }

private:
    void passBytes(void* bytes, std::size_t size) {
        const auto length = static_cast<int>(size);
        if (length > 0 && length != (m_reads ? m_stream.readRawData(static_cast<char*>(bytes), length)
                                             : m_stream.writeRawData(static_cast<char*>(bytes), length)))
            m_stream.setStatus(QDataStream::ReadPastEnd);
    }

    std::size_t passCount(std::size_t count) {
        pass(count);
        if (m_reads && count > static_cast<std::size_t>(m_stream.device()->bytesAvailable()))
            m_stream.setStatus(QDataStream::ReadPastEnd);
        return m_stream.status() == QDataStream::Ok ? count : 0;
    }

    QDataStream& m_stream;
    bool m_reads;
};

} // namespace

QByteArray encodeMapProduct(const Product& product) {
    auto copy = static_cast<const MapProduct&>(product);
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    MapRecord record(stream, false);
    record.pass(copy.map);
    record.pass(copy.cost);
    return bytes;
}

std::shared_ptr<Product> decodeMapProduct(const QByteArray& bytes) {
    auto product = std::make_shared<MapProduct>();
    QDataStream stream(bytes);
    MapRecord record(stream, true);
    record.pass(product->map);
    record.pass(product->cost);
    return stream.status() == QDataStream::Ok ? product : nullptr;
}

} // namespace wolf
