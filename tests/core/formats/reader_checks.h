#pragma once

#include "core/base/failure.h"
#include "core/model/artwork.h"
#include "tests/support/scratch.h"

#include <algorithm>

namespace wolf::test {

/// The problem that `read` throws, as the user sees it for a file named "f", or "accepted".
template <typename Read, typename... Arguments>
QString refusal(Read read, const Arguments&... arguments) {
    try {
        read(arguments...);
    } catch (const Failure& failure) {
        return formatDiagnostic(failure.diagnostic("f"));
    }
    return "accepted";
}

/// The inverse of `drawing`, with `/` between rows, a space between frames and `?` for other colours.
inline QString sketch(const Artwork& artwork) {
    const QString letters = ".kwrgby";
    const Picture inks = drawing({letters});
    QString text;
    for (const Frame& frame : artwork.frames) {
        for (std::size_t at = 0; at < frame.picture.pixels.size(); ++at) {
            if (at % frame.picture.size.width == 0)
                text += at == 0 ? ' ' : '/';
            const auto ink = std::ranges::find(inks.pixels, frame.picture.pixels[at]) - inks.pixels.begin();
            text += ink < letters.size() ? letters[ink] : '?';
        }
    }
    return text.trimmed();
}

/// Pixels with no alpha are equal whatever their colour. -1 when the sizes differ.
inline int differingPixels(const Picture& one, const Picture& other) {
    if (one.size != other.size)
        return -1;
    int count = 0;
    for (std::size_t at = 0; at < one.pixels.size(); ++at)
        count += one.pixels[at] != other.pixels[at] && (one.pixels[at].a != 0 || other.pixels[at].a != 0);
    return count;
}

} // namespace wolf::test

#define VERIFY_HOLDS(text, part)                                                                                       \
    do {                                                                                                               \
        const QString searched = (text);                                                                               \
        QVERIFY2(searched.contains(part), qPrintable(searched));                                                       \
    } while (false)
