#include "core/formats/jpeg/jpeg.h"
#include "tests/fuzz/fuzz.h"

namespace wolf::fuzz {
namespace {

void check(const QByteArray& bytes) {
    if (const Size size = jpegSize(bytes); worthDrawing(size))
        requireWellFormed({{{readJpeg(bytes)}}}, size);
}

} // namespace
} // namespace wolf::fuzz

FUZZ_WITH(wolf::fuzz::check)
