#include "core/pipeline/build_record.h"

#include <cstring>

namespace wolf {
namespace {

/// A record's bytes as they lie in memory. QDataStream would take several times as long for so many small values.
struct RecordStream {
    QByteArray bytes;
    std::size_t position = 0;
    bool ok = true;

    std::size_t left() const { return static_cast<std::size_t>(bytes.size()) - position; }
    void transfer(const void* data, std::size_t count) {
        bytes.append(static_cast<const char*>(data), static_cast<qsizetype>(count));
    }
    void transfer(void* data, std::size_t count) {
        ok = ok && count <= left();
        if (ok && count > 0)
            std::memcpy(data, bytes.constData() + std::exchange(position, position + count), count);
    }
};

/// Writes a constant value, and reads into any other. With structured bindings, a member that is added to one of
/// these types and not here is a compile error.
template <typename Value>
void transfer(RecordStream& stream, Value& value) {
    using T = std::remove_const_t<Value>;
    const auto all = [&](auto&... members) { (transfer(stream, members), ...); };
    const auto raw = [&](auto* data, std::size_t count) { stream.transfer(data, count * sizeof *data); };
    if constexpr (std::is_trivially_copyable_v<T>) {
        raw(&value, 1);
    } else if constexpr (requires { value.capacity(); }) {
        std::conditional_t<std::is_const_v<Value>, const std::size_t, std::size_t> count = value.size();
        transfer(stream, count);
        if constexpr (!std::is_const_v<Value>)
            value.resize(stream.ok ? count : 0);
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
    RecordStream stream;
    transfer(stream, *built.converted);
    transfer(stream, built.problems);
    return stream.bytes;
}

QByteArray encodeProduct(const BuiltAsset& built, const Kind& kind) {
    RecordStream stream;
    const QByteArray own = kind.encode(*built.product);
    transfer(stream, own);
    const auto& [size, pixels, indices] = built.product->thumbnail;
    transfer(stream, size);
    transfer(stream, pixels);
    transfer(stream, built.problems);
    return stream.bytes;
}

std::optional<BuiltAsset> decodeProduct(const QByteArray& bytes, const Kind& kind) {
    RecordStream stream{bytes};
    QByteArray own;
    transfer(stream, own);
    Picture thumbnail;
    BuiltAsset built;
    transfer(stream, thumbnail.size);
    transfer(stream, thumbnail.pixels);
    transfer(stream, built.problems);
    const std::shared_ptr<Product> product = stream.ok ? kind.decode(own) : nullptr;
    if (!product)
        return std::nullopt;
    product->thumbnail = std::move(thumbnail);
    built.product = product;
    return built;
}

std::optional<BuiltAsset> decodeBuilt(const QByteArray& bytes) {
    RecordStream stream{bytes};
    const auto converted = std::make_shared<ConvertedAsset>();
    BuiltAsset built{{}, converted};
    transfer(stream, *converted);
    transfer(stream, built.problems);
    return stream.ok ? std::optional(std::move(built)) : std::nullopt;
}

} // namespace wolf
