#include "core/pipeline/build_record.h"

#include <QDataStream>

namespace wolf {
namespace {

/// Writes a constant value, and reads into any other. With structured bindings, a member that is added to one of
/// these types and not here is a compile error.
template <typename Value>
void transfer(QDataStream& stream, Value& value) {
    using T = std::remove_const_t<Value>;
    const auto all = [&](auto&... members) { (transfer(stream, members), ...); };
    const auto raw = [&](auto* data, std::size_t count) {
        const auto bytes = static_cast<int>(count * sizeof *data);
        if constexpr (std::is_const_v<Value>)
            stream.writeRawData(reinterpret_cast<const char*>(data), bytes);
        else if (stream.readRawData(reinterpret_cast<char*>(data), bytes) != bytes)
            stream.setStatus(QDataStream::ReadPastEnd);
    };
    if constexpr (std::is_trivially_copyable_v<T>) {
        raw(&value, 1);
    } else if constexpr (std::is_same_v<Value, const QString>) {
        stream << value;
    } else if constexpr (std::is_same_v<Value, QString>) {
        stream >> value;
    } else if constexpr (requires { value.capacity(); }) {
        std::conditional_t<std::is_const_v<Value>, const std::size_t, std::size_t> count = value.size();
        transfer(stream, count);
        if constexpr (!std::is_const_v<Value>)
            value.resize(stream.status() == QDataStream::Ok ? count : 0);
        if constexpr (std::is_trivially_copyable_v<typename T::value_type>) {
            raw(value.data(), value.size());
        } else {
            for (auto& item : value)
                transfer(stream, item);
        }
    } else if constexpr (std::is_same_v<T, Location>) {
        auto& [file, line, column, setting] = value;
        all(file, line, column, setting);
    } else if constexpr (std::is_same_v<T, Fix>) {
        auto& [kind, table, key, text] = value;
        all(kind, table, key, text);
    } else if constexpr (std::is_same_v<T, Diagnostic>) {
        auto& [severity, code, location, message, symbol, slot, fixes] = value;
        all(severity, code, location, message, symbol, slot, fixes);
    } else if constexpr (std::is_same_v<T, Clip>) {
        auto& [symbol, tag, steps, timedSteps, ticksPerStep, looping] = value;
        all(symbol, tag, steps, timedSteps, ticksPerStep, looping);
    } else if constexpr (std::is_same_v<T, HitBox>) {
        auto& [name, changes, areas] = value;
        all(name, changes, areas);
    } else if constexpr (std::is_same_v<T, EffectColours>) {
        auto& [name, symbol, steps, ticksPerStep, cycles, variant] = value;
        all(name, symbol, steps, ticksPerStep, cycles, variant);
    } else {
        auto& [kind, size, anchor, images, imageOfFrame, frameMs, clips, origin, cellPalettes, paletteOfFrame, boxes,
               artSlots, colours, palette, sharesColours, effects, variants, mirror, variantEffects] = value;
        all(kind, size, anchor, images, imageOfFrame, frameMs, clips, origin, cellPalettes, paletteOfFrame, boxes,
            artSlots, colours, palette, sharesColours, effects, variants, mirror, variantEffects);
    }
}

} // namespace

QByteArray encodeBuilt(const BuiltAsset& built) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    transfer(stream, *built.converted);
    transfer(stream, built.problems);
    return bytes;
}

QByteArray encodeProduct(const BuiltAsset& built, const Kind& kind) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << kind.encode(*built.product);
    const auto& [size, pixels, indices] = built.product->thumbnail;
    transfer(stream, size);
    transfer(stream, pixels);
    transfer(stream, built.problems);
    return bytes;
}

std::optional<BuiltAsset> decodeProduct(const QByteArray& bytes, const Kind& kind) {
    QDataStream stream(bytes);
    QByteArray own;
    stream >> own;
    Picture thumbnail;
    BuiltAsset built;
    transfer(stream, thumbnail.size);
    transfer(stream, thumbnail.pixels);
    transfer(stream, built.problems);
    const std::shared_ptr<Product> product = stream.status() == QDataStream::Ok ? kind.decode(own) : nullptr;
    if (!product)
        return std::nullopt;
    product->thumbnail = std::move(thumbnail);
    built.product = product;
    return built;
}

std::optional<BuiltAsset> decodeBuilt(const QByteArray& bytes) {
    QDataStream stream(bytes);
    const auto converted = std::make_shared<ConvertedAsset>();
    BuiltAsset built{{}, converted};
    transfer(stream, *converted);
    transfer(stream, built.problems);
    return stream.status() == QDataStream::Ok ? std::optional(std::move(built)) : std::nullopt;
}

} // namespace wolf
