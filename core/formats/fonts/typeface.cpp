#include "core/formats/fonts/typeface.h"

#include "core/base/failure.h"
#include "core/base/limits.h"

namespace wolf {

void requireFewGlyphPixels(std::int64_t pixels) {
    if (pixels > limits::glyphPixels) {
        throw Failure(error(Code::TooLarge, {},
                            QString("the characters have more than %1 pixels together; ask for fewer, or for a "
                                    "smaller size")
                                .arg(limits::glyphPixels)));
    }
}

} // namespace wolf
