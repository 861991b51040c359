#include "core/watch/watcher.h"

#include "core/base/disk.h"
#include "core/base/post.h"
#include "core/project/scan.h"

#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

// The system's notices are only hints: a watch ends when its file is saved by rename, a folder's watch misses
// writes in place, and the number of watches is limited. So we also poll: the files' times and sizes, which is cheap,
// and more rarely their content. Only content decides what is reported.

namespace wolf {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto settleTime = 60ms;
constexpr auto pollInterval = 500ms;
constexpr auto longestPollInterval = 5s;
// Times as long as the work took, so that both kinds of polling together stay under a hundredth of a core.
constexpr int restPerGlance = 200;
constexpr int restPerScan = 500;
constexpr qsizetype mostWatches = 8000;
constexpr qsizetype watchesPerTurn = 200;

/// Changes with the time or size of any file or folder that the snapshot lists.
std::size_t glanceAt(const ProjectSnapshot& snapshot) {
    std::size_t digest = 0;
    const auto add = [&](const QString& path) {
        digest = qHashMulti(digest, timeAndSizeHash(snapshot.paths.absolute(path)));
    };
    add(".");
    std::ranges::for_each(snapshot.folders, add);
    for (const auto& [path, file] : snapshot.files)
        add(path);
    return digest;
}

} // namespace

struct ProjectWatcher::State {
    ProjectPaths paths;
    std::function<void(ProjectSnapshot)> changed;
    QFileSystemWatcher system;
    QTimer timer;
    QStringList toWatch;
    std::thread scanner;
    std::shared_ptr<const ProjectSnapshot> last;
    int generation = 0;
    bool hinted = false;
    std::size_t glance = 0; ///< from just before the last scan
    Clock::time_point scanDue;

    struct Scan {
        std::shared_ptr<const ProjectSnapshot> snapshot; ///< none when nothing has changed
        QStringList unwatched;
        std::optional<Clock::duration> took; ///< none when a glance was enough
        std::size_t glance = 0;
        Clock::duration glanceTook{};
    };

    static Scan scan(const ProjectPaths& paths, const ProjectSnapshot* previous, const QStringList& watched) {
        const auto start = Clock::now();
        ProjectSnapshot snapshot = scanProject(paths, ScanDepth::Full);
        Scan result;
        const QSet<QString> known(watched.begin(), watched.end());
        const auto want = [&](const QString& path) {
            const QString absolute = paths.absolute(path);
            if (!known.contains(absolute) && known.size() + result.unwatched.size() < mostWatches)
                result.unwatched << absolute;
        };
        std::ranges::for_each(snapshot.folders, want);
        for (auto& [path, file] : snapshot.files) {
#ifdef Q_OS_LINUX // Elsewhere a file's watch costs a descriptor or a handle, and the polling has to do.
            want(path);
#endif
            // Unchanged files keep their buffer, which saves memory and makes later comparisons instant.
            if (previous != nullptr && previous->contains(path) && previous->files.at(path) == file)
                file = previous->files.at(path);
        }
        if (previous == nullptr || snapshot != *previous)
            result.snapshot = std::make_shared<const ProjectSnapshot>(std::move(snapshot));
        result.took = Clock::now() - start;
        return result;
    }

    static Scan look(const ProjectPaths& paths, const ProjectSnapshot* previous, std::optional<std::size_t> trusted,
                     const QStringList& watched) {
        const auto start = Clock::now();
        const std::size_t glance = previous ? glanceAt(*previous) : 0;
        const auto glanceTook = Clock::now() - start;
        Scan result = glance == trusted ? Scan{} : scan(paths, previous, watched);
        result.glance = glance;
        result.glanceTook = glanceTook;
        return result;
    }

    void hint() {
        if (!hinted && !scanner.joinable())
            timer.start(settleTime);
        hinted = true;
    }

    void start() {
        const bool trustsGlance = !std::exchange(hinted, false) && last && Clock::now() < scanDue;
        scanner = std::thread([this, previous = last, started = generation,
                               trusted = trustsGlance ? std::optional(glance) : std::nullopt,
                               watched = system.files() + system.directories()] {
            postTo(timer, [this, started, result = look(paths, previous.get(), trusted, watched)] {
                finish(result, started);
            });
        });
    }

    void finish(const Scan& result, int started) {
        scanner.join();
        if (started != generation) {
            start();
            return;
        }
        glance = result.glance;
        if (result.took) {
            scanDue = Clock::now() + *result.took * restPerScan;
            toWatch = result.unwatched;
            watchSome();
        }
        const auto rest = std::chrono::duration_cast<std::chrono::milliseconds>(result.glanceTook * restPerGlance);
        timer.start(hinted ? settleTime
                           : std::clamp<std::chrono::milliseconds>(rest, pollInterval, longestPollInterval));
        if (result.snapshot) {
            last = result.snapshot;
            // The receiver may destroy this watcher.
            const auto report = changed;
            report(*result.snapshot);
        }
    }

    /// A few at a time, to keep the caller's thread responsive.
    void watchSome() {
        const qsizetype count = std::min(toWatch.size(), watchesPerTurn);
        if (count == 0)
            return;
        system.addPaths(toWatch.first(count));
        toWatch.remove(0, count);
        QTimer::singleShot(0, &timer, [this] { watchSome(); });
    }
};

ProjectWatcher::ProjectWatcher(ProjectPaths paths, std::function<void(ProjectSnapshot)> changed)
    : m_state(std::make_unique<State>()) {
    State* state = m_state.get();
    state->paths = std::move(paths);
    state->changed = std::move(changed);
    state->timer.setSingleShot(true);
    QObject::connect(&state->timer, &QTimer::timeout, [state] { state->start(); });
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        QObject::connect(&state->system, signal, &state->timer, [state] { state->hint(); });
    state->start();
}

ProjectWatcher::~ProjectWatcher() {
    if (m_state->scanner.joinable())
        m_state->scanner.join();
}

void ProjectWatcher::rescan() {
    ++m_state->generation;
    m_state->last.reset();
    m_state->timer.stop();
    if (!m_state->scanner.joinable())
        m_state->start();
}

} // namespace wolf
