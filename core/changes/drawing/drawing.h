#pragma once

#include "core/edit/colouring.h"
#include "core/formats/aseprite/aseprite_render.h"
#include "core/project/project.h"

/// An asset's frames as they are drawn on, and where they lie in its files. All functions throw Failure.
namespace wolf {

/// An edit of several frames encodes the whole file again, which bounds what is pleasant to draw on.
constexpr std::size_t maxDrawingPixels = std::size_t{4} << 20;

struct DrawnFile {
    QString path;
    Picture sheet;
    QByteArray draft; ///< draftPng() of the file, once somebody has made it
};

struct FramePlace {
    std::size_t file = 0; ///< in a file with layers, the number of its frame
    Rect area;            ///< it leaves a file that is smaller than the other frames' files

    bool overlaps(const FramePlace& other) const {
        return file == other.file && intersection(area, other.area) != Rect{};
    }
    bool operator==(const FramePlace&) const = default;
};

/// What a file with layers has besides the one layer that is drawn on.
struct LayeredDrawing {
    aseprite::Sprite sprite;
    aseprite::DrawnLayers drawn;
    bool isChosenBySettings = false; ///< `drawn` comes from the setting `layers`
    int layer = 0;
    /// The drawn layers together, for each frame of the file. An edit leaves the pointers of unchanged frames alone.
    std::vector<std::shared_ptr<const Picture>> composed;

    /// The reason and its cure; empty when the layer can be painted.
    QString whyNotPaintable() const;
};

struct Drawing {
    Strip strip; ///< untrimmed, with holes where the files have `key`
    std::vector<DrawnFile> files;
    std::vector<FramePlace> places; ///< one for each frame
    std::optional<Rgb> key;
    std::optional<LayeredDrawing> layered; ///< then `strip` has the cels of one layer, and there are no `files`

    /// The frame with all of its drawn layers.
    Picture shown(std::size_t frame) const;
    /// The same if the strip had this picture for the frame.
    Picture shownWith(std::size_t frame, const Picture& picture) const;

    /// As its file now has it.
    Picture frameInFile(std::size_t frame) const;
    /// The file's pixels at the frame's place, with those that differ between the frame and `picture` changed.
    /// Refuses a pixel outside the file.
    Picture storedAs(std::size_t frame, const Picture& picture, const Picture& sheet) const;
};

/// Whether its pixels are in files that WolfAsset may rewrite. Its settings may still forbid it.
bool hasDrawableFiles(const Asset& asset);

/// Opens an asset for drawing. It refuses a source that cannot be drawn on, and frames that are not their files' own
/// pixels. With no `layer`, a file with layers opens on its usualLayer(). Frames that `earlier` has too are not decoded
/// again.
Drawing loadDrawing(const Project& project, const Asset& asset, std::optional<int> layer = {},
                    const Drawing* earlier = nullptr);

Colouring colouringOf(const Project& project, const Asset& asset);

/// The drawing's strip on the smallest canvas that holds the anchor and all that any layer shows.
Strip trimmedStrip(const Drawing& drawing);

[[noreturn]] void refuseDrawing(const QString& file, const QString& message);
void requireDrawable(const QString& file, Size sheet);

} // namespace wolf
