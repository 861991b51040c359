#pragma once

#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/model/artwork.h"

#include <cstdio>
#include <cstdlib>

namespace wolf::fuzz {

inline void require(bool holds, const char* promise) {
    if (!holds) {
        std::fprintf(stderr, "broken promise: %s\n", promise);
        std::abort();
    }
}

/// Pictures between these sizes are allowed, slow, and show nothing that a small one does not.
inline bool worthDrawing(Size size) {
    return size.area() <= std::size_t{64} * 64 || size.area() > limits::pixels;
}

inline void requireWellFormed(const Artwork& artwork, Size size) {
    require(!artwork.frames.empty(), "artwork has a frame");
    for (const Frame& frame : artwork.frames) {
        const Picture& picture = frame.picture;
        require(picture.size == size && picture.pixels.size() == size.area(), "every frame has the stated size");
        require(picture.indices.size() == (artwork.frames[0].picture.indexed() ? size.area() : 0),
                "all frames have indices, or none");
    }
}

} // namespace wolf::fuzz

/// Defines libFuzzer's entry point. Input may be refused with a Failure, and in no other way.
#define FUZZ_WITH(function)                                                                                            \
    extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {                                \
        try {                                                                                                          \
            function(QByteArray::fromRawData(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));      \
        } catch (const wolf::Failure& failure) {                                                                       \
            wolf::fuzz::require(!failure.diagnostic().message.isEmpty(), "a refusal says why");                        \
        }                                                                                                              \
        return 0;                                                                                                      \
    }
