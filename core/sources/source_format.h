#pragma once

#include "core/convert/cut/cut.h"
#include "core/model/artwork.h"
#include "core/sources/asset.h"
#include "core/sources/snapshot.h"

#include <QHash>
#include <QSet>
#include <QStringList>

#include <functional>

namespace wolf {

namespace aseprite {
struct Sprite;
}

/// Finds a project's files as Windows and macOS do: in any letter case.
class FileFinder {
public:
    explicit FileFinder(const ProjectSnapshot& snapshot);

    const ProjectSnapshot& snapshot() const { return m_snapshot; }
    /// The path as the project spells it, or an empty string.
    QString find(const QString& path) const;
    /// The same for the file beside `path` that has its name and this extension, which is in lower case.
    QString findBeside(const QString& path, const QString& extension) const;

private:
    const ProjectSnapshot& m_snapshot;
    QHash<QString, QString> m_byFoldedPath;
    QSet<QString> m_extensions;
};

/// One kind of file that art comes in. A format of sprites is a file of this folder and a row in
/// source_format.cpp. Any other lies with its Kind, which lists it, and needs no `load`.
struct SourceFormat {
    QString name;
    QStringList extensions;          ///< in lower case, without the dot
    QStringList companionExtensions; ///< of files that only ever accompany a source
    bool drawable = false;           ///< WolfAsset may rewrite its pixels, as one picture
    bool original = false;           ///< it gives way to a file of the same name that was exported from it
    bool tagged = false;             ///< it may give clips with symbols of their own
    bool optIn = false;              ///< it is a source only when a table or a pattern names it
    bool needsExtension = false;     ///< and a pattern names it only by spelling out its extension
    Framing framing = Framing::OwnFrames;

    /// Adds the other files that it reads to `inputs`. False when the file is no source after all. Optional.
    bool (*recognise)(Asset& asset, const FileFinder& files, Diagnostics& problems) = nullptr;
    /// Adds the inputs, or chooses the format, that the asset's settings ask for. Optional.
    void (*adapt)(Asset& asset, const FileFinder& files) = nullptr;
    /// Without decoding, for a file that has no companion. Optional; throws Failure.
    Size (*size)(const QByteArray& bytes) = nullptr;
    /// Call decodeSource() instead. Throws Failure.
    Artwork (*load)(const ProjectSnapshot& snapshot, const SourceFile& file) = nullptr;

    // For a format with layers. Both throw Failure.
    /// All that the file holds, to be edited. It refuses a file that `saveLayers` would not give back whole.
    aseprite::Sprite (*openLayers)(const QByteArray& bytes) = nullptr;
    QByteArray (*saveLayers)(const aseprite::Sprite& sprite) = nullptr;

    // For a format whose file names its pictures, which may then lie anywhere:
    /// The pictures as the file names them, each once.
    QStringList (*picturesNamed)(const QByteArray& bytes) = nullptr;
    /// The file with another name for each of them. Throws Failure.
    QByteArray (*withPicturesNamed)(const QByteArray& bytes, const QStringList& names) = nullptr;

    // For a format of a Kind, whose files refer to further files. Both are called for every file that it reads().
    /// The files as this one names them. It is also asked about files that only share an extension. May throw Failure.
    QStringList (*filesNamed)(const QString& path, const QByteArray& bytes) = nullptr;
    /// The file with each of those names replaced. Throws Failure.
    QByteArray (*withFilesNamed)(const QString& path, const QByteArray& bytes,
                                 const std::function<QString(const QString&)>& renamed) = nullptr;

    bool reads(const QString& extension) const {
        return extensions.contains(extension) || companionExtensions.contains(extension);
    }
};

/// The formats of sprites.
const std::vector<const SourceFormat*>& sourceFormats();

/// The format that a sprite of this extension has; none when no sprite has it.
const SourceFormat* sourceFormatOf(const QString& path);

/// Every Kind::formats. Several formats may share an extension, since the asset's kind chooses among them.
const std::vector<const SourceFormat*>& formatsOfKinds();

/// The kind that lists this format; none for a format of sprites.
const Kind* kindReading(const SourceFormat& format);

/// Whether a file of this name may be the source of an asset of any kind.
bool mayBeSource(const QString& path);

/// Whether a file of this name may list the frames or parts of a picture.
bool mayAccompanySprite(const QString& path);

/// Whether a file of this name may be an input of an asset.
bool mayBeInput(const QString& path);

/// "*.png" and so on, for all that mayBeInput().
QStringList inputPatterns();

/// Resolves the name of a picture, as the file at `path` writes it, to the picture's path.
QString pathOfPicture(const QString& path, QString name);

bool canBeDrawnOn(const Asset& asset);

/// The input that holds the pixels.
QString pictureOf(const Asset& asset);

/// What the asset's format reads; of a sequence, the first file.
SourceFile sourceFileOf(const Asset& asset);
/// One of the asset's files, with the layers that the asset asks for.
SourceFile withLayersOf(const Asset& asset, SourceFile file);

/// pictureOf(), to be decoded whole. Throws Failure when a sheet's picture is missing.
SourceFile pictureFileOf(const ProjectSnapshot& snapshot, const Asset& asset);
SourceFile pictureOfSheet(const ProjectSnapshot& snapshot, const SourceFile& sheet);

/// The frames that a .anim file lists. Throws Failure.
std::vector<Rect> listedFrames(const ProjectSnapshot& snapshot, const QString& path, Size picture);

/// A SourceFormat::adapt for pictures: an atlas reads the XML file beside it.
void findAtlasXml(Asset& asset, const FileFinder& files);

/// A SourceFormat::adapt for stills: findAtlasXml(), and an animated PNG plays when the settings ask for that.
void adaptStill(Asset& asset, const FileFinder& files);

/// A SourceFormat::adapt for formats with frames: `frames` cuts a file that is really a still picture.
void adaptAnimated(Asset& asset, const FileFinder& files);

/// Whether a pattern, or a file's name, spells out the extension of this path. `*` and `*.*` do not.
bool namesExtensionOf(const QString& pattern, const QString& path);

/// By its name, a picture in a format that is never read.
bool isForeignPicture(const QString& path);

} // namespace wolf
