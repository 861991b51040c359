#include "app/workspace/workspace.h"
#include "core/changes/palettes/palette_files.h"
#include "core/edit/slot_ops.h"
#include "core/pipeline/build.h"
#include "core/project/scan.h"
#include "tests/app/crossing/crossing.h"
#include "tests/driver/editor.h"
#include "tests/support/disk_state.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

/// The project of one source kind, open in the editor's document.
struct Crossing {
    Scratch scratch;
    QTemporaryDir home;
    QRandomGenerator random;
    std::optional<Workspace> workspace;
    QString subject;
    QString failure;

    Crossing(const SourceKind& kind, quint32 seed) : random(seed), subject(subjectFolder + '/' + kind.file) {
        qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
        const std::vector<NamedColour> colours{
            {{255, 0, 0}, "A"}, {{0, 255, 0}, "B"}, {{0, 0, 255}, "C"}, {{255, 255, 255}, "D"}};
        const Palette recoloured = recolourSlot(
            recolourSlot(makePalette("PALETTE_P", colours, {}, defaultTarget()), 1, {255, 128, 0}), 4, {200, 200, 255});
        scratch.write("game/tools/palettes/p.toml", "# ours\n" + paletteText(recoloured));
        scratch.write("game/tools/palettes/q.toml",
                      paletteText(makePalette("PALETTE_Q", colours, {}, defaultTarget())));
        scratch.write("shared/readme.txt", "not ours");
        QString inks = "rgb";
        while (inks.size() < 8) {
            const qsizetype place = random.bounded(inks.size());
            inks.insert(place, "rgb"[random.bounded(3)]);
        }
        kind.write(scratch, drawing({inks.left(4), inks.right(4)}));
        scratch.write("game/" + subjectFolder + "/hero_friend.png", drawing({"yk"}));
        scratch.write("game/Images/mate.png", drawing({"rgbw"}));
        scratch.write("game/Images/own.png", drawing({"by"}));
        scratch.write("game/Images/assets.toml", "[cast_hero] # him\npalette = 'PALETTE_P'\n" + kind.settings +
                                                     "\n[mate]\npalette = 'PALETTE_P'\n\n[stray]\ndither = 'none'\n");
        for (const auto& file : scratch.contents())
            QFile::setPermissions(scratch.path(file.first), QFile::ReadOwner | QFile::WriteOwner | QFile::WriteGroup);
        workspace.emplace(home.path());
        QObject::connect(&document(), &Document::failed,
                         [this](const Diagnostic& problem) { failure = problem.message; });
        document().open(paths());
    }

    ProjectPaths paths() const { return projectAt(scratch.path("game")); }
    Document& document() { return workspace->document(); }
    DiskState disk() const { return diskState(scratch.root()); }

    /// False when it refuses.
    bool run(const EditingCommand& command, Renames* renames = nullptr) {
        Edit made;
        const bool done = document().edit(command.name, test::anyChange, [&](const Project& project) {
            return made = command.edit({project, *project.find(subject), random});
        });
        if (const auto renamed = made.renames.assets.find(subject); renamed != made.renames.assets.end())
            subject = renamed->second;
        if (renames)
            *renames = made.renames;
        return done;
    }

    /// Saves, and says what is wrong then.
    QString save() {
        const auto shown = document().project().snapshot.files;
        if (!document().save())
            return failure;
        auto found = scanProject(paths(), ScanDepth::Full).files;
        // A far picture is listed only while a sheet names it.
        if (shown.contains("art/far.png"))
            found.emplace("art/far.png", shown.at("art/far.png"));
        return found == shown ? QString() : "the disk differs from what the editor showed";
    }

    /// The tables, patterns and sources that name no file. The project starts with one, [stray].
    QStringList looseEnds() {
        QStringList messages;
        for (const Diagnostic& problem : document().project().problems) {
            if ((problem.code == Code::OrphanKey || problem.code == Code::MissingFile) &&
                !problem.message.contains("stray"))
                messages << problem.message;
        }
        return messages;
    }

    /// What the device would show of each asset on disk, by id.
    std::map<QString, std::pair<std::vector<Picture>, Point>> exports() const {
        const Project project = resolveProject(scanProject(paths(), ScanDepth::Settings));
        const ProjectBuild build = buildProject(project, {.jobs = 1});
        std::map<QString, std::pair<std::vector<Picture>, Point>> shown;
        for (std::size_t at = 0; at < project.assets.size(); ++at) {
            if (!project.assets[at].isForTheGame())
                continue;
            auto& [frames, anchor] = shown[project.assets[at].id];
            const auto& converted = build.assets[at].converted;
            for (int frame = 0; converted && frame < std::ssize(converted->imageOfFrame); ++frame) {
                frames.push_back(devicePicture(*converted, frame));
                anchor = converted->anchor;
            }
        }
        return shown;
    }
};

/// Files outside the project may be renamed in their folder, but never get fewer.
int countOutside(const DiskState& disk) {
    return static_cast<int>(
        std::ranges::count_if(disk, [](const auto& file) { return file.first.startsWith("shared/"); }));
}

} // namespace

class CrossingTest : public QObject {
    Q_OBJECT

private slots:
    void aCommandChangesNothingElseAndIsUndoneWhole_data() {
        QTest::addColumn<int>("kind");
        QTest::addColumn<int>("command");
        for (int kind = 0; kind < std::ssize(sourceKinds()); ++kind) {
            for (int command = 0; command < std::ssize(editingCommands()); ++command)
                QTest::addRow("%s: %s", sourceKinds()[kind].name, editingCommands()[command].name) << kind << command;
        }
    }

    void aCommandChangesNothingElseAndIsUndoneWhole() {
        QFETCH(const int, kind);
        QFETCH(const int, command);
        const EditingCommand& tried = editingCommands()[command];
        Crossing crossing(sourceKinds()[kind], 1000 * kind + command);
        const QString subject = crossing.subject;
        const DiskState before = crossing.disk();
        const auto exportedBefore = crossing.exports();

        Renames renames;
        const bool takesIt = (sourceKinds()[kind].traits & tried.needs) == tried.needs;
        QVERIFY2(crossing.run(tried, &renames) == takesIt, qPrintable(crossing.failure));
        QCOMPARE(crossing.document().isModified(), takesIt);
        QCOMPARE(differences(crossing.disk(), before), QStringList());
        if (!takesIt)
            return;

        QCOMPARE(crossing.looseEnds().join('\n'), "");
        QCOMPARE(crossing.save(), "");
        const DiskState after = crossing.disk();
        for (const QString& path : differences(before, after)) {
            const auto isIt = [name = path.section('/', -1)](const QString& start) { return name.startsWith(start); };
            QVERIFY2(!before.contains(path) || std::ranges::any_of(tried.touches, isIt), qPrintable(path));
            if (before.contains(path) && after.contains(path))
                QCOMPARE(after.at(path).section(", ", 0, 2), before.at(path).section(", ", 0, 2));
        }
        QVERIFY(countOutside(after) >= countOutside(before));
        for (const auto& [from, to] : renames.files) {
            if (before.contains("game/" + from))
                QCOMPARE(after.at("game/" + to).left(8), before.at("game/" + from).left(8));
        }

        const auto exported = crossing.exports();
        for (const auto& [id, shown] : exported)
            QVERIFY2(!shown.first.empty(), qPrintable(id));
        for (const auto& [id, shown] : exportedBefore) {
            const auto now = exported.find(renames.assets.contains(id) ? renames.assets.at(id) : id);
            const bool deleted =
                now == exported.end() && tried.touches.contains("cast") && id.startsWith(subjectFolder);
            const bool isUser = id == "Images/mate.png" || id.endsWith("/cast_hero_a");
            const bool reached =
                id == subject ? tried.reach != Reach::Nobody : isUser && tried.reach == Reach::PaletteUsers;
            QVERIFY2(reached || (deleted && tried.reach != Reach::Nobody) ||
                         (now != exported.end() && now->second == shown),
                     qPrintable(id));
        }

        for (const bool undo : {true, false, true}) {
            undo ? crossing.document().undo() : crossing.document().redo();
            QCOMPARE(crossing.save(), "");
            QCOMPARE(differences(crossing.disk(), undo ? before : after), QStringList());
        }
    }

    void aDuplicateExportsAsItsOriginalAndOutlivesIt() {
        const auto named = [](const QString& name) {
            return *std::ranges::find(editingCommands(), name, [](const auto& row) { return QString(row.name); });
        };
        for (const SourceKind& kind : sourceKinds()) {
            Crossing crossing(kind, 1);
            const auto before = crossing.exports();
            QVERIFY2(crossing.run(named("duplicate")), qPrintable(kind.name + (": " + crossing.failure)));
            crossing.run(named("draw"));
            crossing.run(named("delete"));
            QCOMPARE(crossing.save(), "");
            auto added = crossing.exports();
            std::erase_if(added, [&before](const auto& asset) { return before.contains(asset.first); });
            QVERIFY2(added.size() == 1 && added.begin()->second == before.at(crossing.subject), kind.name);
        }
    }

    void restoredWorkStillRenames() {
        for (const SourceKind& kind : sourceKinds()) {
            const auto command = std::ranges::find(editingCommands(), QString("rename the folder"),
                                                   [](const EditingCommand& row) { return QString(row.name); });
            Crossing direct(kind, 1);
            Crossing crashed(kind, 1);
            const DiskState before = crashed.disk();
            const DiskState directBefore = direct.disk();
            QVERIFY(direct.run(*command) && crashed.run(*command));
            crashed.workspace.emplace(crashed.home.path());
            crashed.document().open(crashed.paths());
            crashed.document().recover();
            QCOMPARE(direct.save() + crashed.save(), "");
            QCOMPARE(differences(crashed.disk(), before), differences(direct.disk(), directBefore));
            crashed.document().undo();
            QCOMPARE(crashed.save(), "");
            QCOMPARE(differences(crashed.disk(), before), QStringList());
        }
    }

    void aRunOfCommandsIsUndoneWhole_data() {
        QTest::addColumn<int>("seed");
        const int rounds = std::max(4, qEnvironmentVariableIntValue("WOLFASSET_ROUNDS"));
        for (int seed = 0; seed < rounds * std::ssize(sourceKinds()); ++seed)
            QTest::addRow("%s: %d", sourceKinds()[seed % sourceKinds().size()].name, seed) << seed;
    }

    void aRunOfCommandsIsUndoneWhole() {
        QFETCH(const int, seed);
        Crossing crossing(sourceKinds()[seed % sourceKinds().size()], seed);
        const DiskState before = crossing.disk();
        QString story;
        const auto maybeSave = [&] {
            if (crossing.random.bounded(3) != 0)
                return QString();
            story += "save; ";
            return crossing.save();
        };
        for (int step = 0; step < 7 && crossing.document().project().find(crossing.subject); ++step) {
            const auto& command =
                editingCommands()[crossing.random.bounded(static_cast<int>(editingCommands().size()))];
            if (crossing.run(command))
                story += QString(command.name) + "; ";
            QString fault = maybeSave();
            fault += crossing.looseEnds().join('\n');
            QVERIFY2(fault.isEmpty(), qPrintable(story + fault));
            QVERIFY2(countOutside(crossing.disk()) >= countOutside(before), qPrintable(story));
        }
        while (crossing.document().undoSteps() > 0) {
            crossing.document().undo();
            story += "undo; ";
            const QString fault = maybeSave();
            QVERIFY2(fault.isEmpty(), qPrintable(story + fault));
        }
        QString fault = crossing.save();
        fault += differences(crossing.disk(), before).join(", ");
        QVERIFY2(fault.isEmpty(), qPrintable(story + fault));
    }
};

WOLF_TEST(CrossingTest)
#include "crossing_test.moc"
