#pragma once

#include <QByteArray>

namespace wolf::test {

inline QByteArray littleEndian(int width, std::initializer_list<std::int64_t> values) {
    QByteArray bytes;
    for (const std::int64_t value : values) {
        for (int at = 0; at < width; ++at)
            bytes += static_cast<char>(value >> 8 * at);
    }
    return bytes;
}

inline QByteArray octets(std::initializer_list<std::int64_t> values) {
    return littleEndian(1, values);
}
inline QByteArray words(std::initializer_list<std::int64_t> values) {
    return littleEndian(2, values);
}
inline QByteArray dwords(std::initializer_list<std::int64_t> values) {
    return littleEndian(4, values);
}

} // namespace wolf::test
