#include "core/formats/maps/map_paths.h"
#include "tests/fuzz/fuzz.h"

namespace wolf::fuzz {
namespace {

void check(const QByteArray& bytes) {
    const auto moved = [](const MapPath& path) { return "é'\"<\\/" + path.name; };
    std::vector<MapPath> paths = pathsInMapFile(bytes);
    for (MapPath& path : paths)
        path.name = moved(path);
    require(pathsInMapFile(withMapPaths(bytes, moved)) == paths, "a spliced file names the new paths");
}

} // namespace
} // namespace wolf::fuzz

FUZZ_WITH(wolf::fuzz::check)
