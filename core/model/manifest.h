#pragma once

#include "core/base/diagnostic.h"
#include "core/model/artwork.h"
#include "core/model/declaration.h"

#include <functional>

namespace wolf {

enum class EntryType { Image, Art, Animation, Audio, Music, Sound, Speech, Sfx, Voice };
enum class Medium { Still, Animation, Sound };
enum class TaskState { ToDo, Uploaded, Done };

/// The values of `type`, in the order of EntryType.
const std::vector<QString>& entryTypeNames();
QString entryTypeName(EntryType type);
Medium mediumOf(EntryType type);

struct TaskColour {
    QString name;
    Rgb rgb;
};

/// One asset of an index.json or of a project.
struct ManifestEntry {
    EntryType type = EntryType::Image;
    QString dir;
    QString name;
    Declaration declared;
    int maxLoopCount = 0;
    QString text; ///< the line to record
    bool localized = false;

    Location location;
    Location framesLocation;
    bool valid = true; ///< false: a key is missing or wrong, so its files were not looked for

    // The members below are filled in once the entry's files have been looked for.
    QString id;
    std::vector<QString> targets; ///< where the finished files go, from the repository's root
    QString inbox;                ///< where to leave raw files, if the project has such a place
    TaskState state = TaskState::ToDo;
    bool hasFile = false;
    QString palette;
    std::vector<TaskColour> swatches;
    std::function<Artwork()> loadArtwork; ///< empty when there is nothing to show; throws Failure

    /// The folder that the game asks for.
    QString runtimeFolder() const;
    /// The picture or the sound, and then an animation's .anim file.
    std::vector<QString> fileNames() const;
    bool loadedByGame() const { return declared.runtime && type != EntryType::Voice; }
};

struct Manifest {
    QString file;
    QString title;
    QString prefix;
    Location prefixLocation;
    QString assetsRoot;   ///< as the manifest has it
    QString assetsFolder; ///< where that is on this machine
    QString referenceLocale = QStringLiteral("it_IT");
    bool taskByDefault = true;
    Size screen{800, 600};
    std::vector<ManifestEntry> entries; ///< every one of the list, in its order
};

struct TaskGroup {
    QString name;
    std::vector<const ManifestEntry*> tasks;
};

/// The tasks by `group`, in order of first mention. The result points into the manifest.
std::vector<TaskGroup> taskGroups(const Manifest& manifest);

/// Upper case, with `_` for every character outside A-Za-z0-9.
QString macroPart(const QString& text);

/// The parts that are not empty, joined by slashes.
QString joinPath(std::initializer_list<QString> parts);

} // namespace wolf
