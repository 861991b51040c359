// Plays long random sequences of everything that the window can do, and compares the export after each step with the
// one before. WOLFASSET_SEEDS=200 tries more runs than the usual few.
#include "app/workspace/edit_check.h"
#include "core/project/scan.h"
#include "tests/app/random_use/random_user.h"
#include "tests/app/random_use/whole_game.h"
#include "tests/support/suite.h"

#include <QDesktopServices>
#include <QRegularExpression>

using namespace wolf;
using namespace wolf::test;

namespace {

constexpr int stepsPerRun = 600;

/// A change that no edit can avoid, because the user asks for two things that exclude each other.
struct Unavoidable {
    const char* labels; ///< of the edits, as a regular expression
    const char* changes;
};

const Unavoidable unavoidables[] = {
    // A tile that a map shows is deleted, or all tiles get another size.
    {"^(Delete frame|Paste|Trim|Crop|Canvas size|Rotate)", "^CAVE would (look different|give the game other data)"},
    // What a scene shows is deleted, or is no longer exported.
    {"^(Delete [0-9]+ sprite|Edit task|Remove mirror|Change (runtime|mirror|source))",
     "in the scene .* would be missing"},
    {"^Delete frame", "^TILES.* in the scene .* would (lose tiles|be missing)"},
    // WolfEngine draws a turned sprite by its canvas, and the scene turns the flag.
    {"^(Trim|Crop|Canvas size|Change trim)", "^FLAG.* in the scene .* would look different"},
    // The new file has the name of a sprite that is still to draw.
    {"^New (font|map)", "would become a (font|map)"},
    // A clip loses its only frame.
    {"^Delete frame", "would no longer be exported as it is"},
    // A table cannot drop the box of a pattern that the sprite moves under.
    {"^(Move|Rename)$", "would gain a box"},
    // A pixel lies equally near two slots. The flag's pixels don't, and its `map` must follow.
    {"^Move slot", "^(?!.*FLAG).* would have other colours"},
    // A palette that is made from the flag parts the colours that its `map` had merged, so a cycle gets longer.
    {"^(New|Build) palette", "FLAG.* would look different under"},
    // Pixels are sent to another slot, where other effects reach them.
    {"^(Clear slot|Add slot|Change colour|Paste|Fill ramp)", "would look different under"},
};

/// These errors come of what the user has typed or chosen. All else in their question follows from them.
const QRegularExpression
    askedForErrors("give the same symbol|a background (has one|is at most)|a cycle takes two slots");

/// A palette of one or two colours cannot keep apart all that the effects tell apart.
bool lacksColours(const QString& label, const UnmeantChange& change) {
    std::set<Rgb> colours;
    for (const Rgba pixel : change.after.pixels) {
        if (pixel.visible())
            colours.insert(pixel.rgb());
    }
    return label.endsWith(" palette") && change.text.contains("different under") && colours.size() <= 2;
}

bool isUnavoidable(const QString& label, const UnmeantChange& change) {
    if (lacksColours(label, change))
        return true;
    return std::ranges::any_of(unavoidables, [&](const Unavoidable& known) {
        return label.contains(QRegularExpression(known.labels)) &&
               change.text.contains(QRegularExpression(known.changes));
    });
}

/// The window also converts the frames that no clip shows, for its timeline.
ConvertedAsset exportedPartOf(ConvertedAsset asset) {
    std::vector<int> imageOfFrame(asset.imageOfFrame.size());
    int images = 0;
    for (const int frame : exportedFrames(asset)) {
        imageOfFrame[frame] = asset.imageOfFrame[frame];
        images = std::max(images, imageOfFrame[frame] + 1);
    }
    asset.imageOfFrame = imageOfFrame;
    asset.images.resize(images);
    return asset;
}

/// One run. Each step is judged by a comparison of whole projects, which takes none of the window's short cuts.
class RandomRun {
public:
    RandomRun(const Scratch& game, unsigned seed) : m_game(game), m_editor(game), m_user(m_editor, seed) {
        m_before = resolveProject(m_editor.workspace().project().snapshot);
        QObject::connect(&document(), &Document::edited,
                         [this](const QString& label, const Intent& intent, const Renames& renames) {
                             m_deed += " (" + label + ')';
                             m_intent |= intent;
                             m_renames = renames;
                             ++m_edits;
                         });
        // The user refuses, so every step must end with nothing changed that was not meant.
        document().check().setAsker([this](const Question& question) {
            const auto isAskedFor = [](const UnmeantChange& change) { return change.text.contains(askedForErrors); };
            if (std::ranges::any_of(question.changes, isAskedFor))
                return false;
            for (const UnmeantChange& change : question.changes) {
                if (!isUnavoidable(question.label, change))
                    m_faults << QString("%1 asks: %2").arg(question.label, change.text);
            }
            return false;
        });
    }

    void step() {
        const qsizetype faultsBefore = m_faults.size();
        m_deed.clear();
        m_intent = {};
        m_renames = {};
        const int stepsBefore = document().undoSteps();
        m_states[stepsBefore] = m_before;
        const int kind = m_user.below(30);
        // Otherwise the project would soon be ruins and blank sprites, with little left to break.
        if (std::exchange(m_hasHarmed, false) && kind > 3) {
            undoOrRedo(false);
        } else if (kind < 3) {
            undoOrRedo(kind == 0);
        } else if (kind == 3) {
            save();
        } else if (kind == 4) {
            editOutside();
        } else {
            m_deed.prepend(m_user.act());
            m_hasHarmed = document().undoSteps() > stepsBefore && harms(m_editor.workspace().project());
            if (document().undoSteps() != stepsBefore)
                m_states.erase(m_states.upper_bound(stepsBefore), m_states.end());
        }
        m_user.settle();
        if (m_editor.workspace().project().snapshot != m_before.snapshot)
            compareWith(resolveProject(m_editor.workspace().project().snapshot));
        m_history << m_deed;
        if (m_faults.size() > faultsBefore)
            m_faults << "  after: " + m_history.mid(m_history.size() - 4).join("; ");
    }

    /// The window's own builds, which it patches and reuses, must be those of an export from nothing.
    void compareWindowWithExport() {
        const ProjectBuild build = buildProject(m_before, {});
        for (std::size_t at = 0; at < m_before.assets.size(); ++at) {
            const BuiltAsset* shown = m_editor.workspace().builds().built(m_before.assets[at].id);
            const auto& exported = build.assets[at].converted;
            if (exported &&
                !(shown && shown->converted && exportedPartOf(*shown->converted) == exportedPartOf(*exported)))
                m_faults << "the window does not show the export of " + m_before.assets[at].id;
        }
        if (m_editor.workspace().builds().flashBytes() != flashBytes(build))
            m_faults << "the window's flash figure is not the export's";
    }

    Document& document() { return m_editor.workspace().document(); }
    int edits() const { return m_edits; }
    bool wasDisturbed() const { return m_disturbed; }
    QString faults() const { return m_faults.join('\n'); }
    bool outsideEdits = true;

private:
    void compareWith(Project after) {
        for (const UnmeantChange& change : unmeantChanges(m_before, wholeReach(m_before, after, m_renames), m_intent))
            m_faults << "unasked: " + change.text;
        m_before = std::move(after);
    }

    bool harms(const Project& after) const {
        const Builds& builds = m_editor.workspace().builds();
        return after.assets.size() != m_before.assets.size() ||
               std::ranges::any_of(after.assets, [&](const Asset& asset) {
                   const BuiltAsset* built = builds.built(asset.id);
                   return built && hasErrors(built->problems);
               });
    }

    /// Either must lead to the export that the project had at that step.
    void undoOrRedo(bool redoes) {
        m_deed = redoes ? "redo" : "undo";
        m_editor.workspace().view().holdFrame(false);
        redoes ? document().redo() : document().undo();
        const auto known = m_states.find(document().undoSteps());
        m_before = known == m_states.end() ? resolveProject(m_editor.workspace().project().snapshot) : known->second;
    }

    void save() {
        m_deed = "save";
        if (!document().save())
            return;
        compareWith(resolveProject(scanProject(projectAt(m_game.root()), ScanDepth::Full)));
    }

    /// Another program adds a table, or repaints a pixel of a picture that has no unsaved change. Only a save makes the
    /// window look at once.
    void editOutside() {
        const QString path =
            m_before.assets.empty() ? QString() : m_before.assets[m_user.below(std::ssize(m_before.assets))].path;
        if (!outsideEdits || !m_game.exists(path))
            return;
        m_disturbed = true;
        m_states.clear();
        if (m_user.below(2) == 0 || !path.endsWith("sky.png") || document().unsaved().contains(path)) {
            m_deed = "add a table outside";
            m_game.write("Images/assets.toml", m_game.read("Images/assets.toml") + "\n[planned_" +
                                                   QByteArray::number(m_history.size()) +
                                                   "]\ntask = true\nsize = \"2x2\"\n");
            m_intent = meansNewAssets();
        } else {
            m_deed = "repaint " + path + " outside";
            m_game.write(path, blankPicture({100, 6}, opaque(rgbOf(m_user.below(256), 99, 9))));
            m_intent = meansReadersOf({path}, ~Aspects(Aspect::Turn)) | meansScenes();
        }
        if (!document().save())
            m_faults << "a change of another key or file could not be merged";
    }

    const Scratch& m_game;
    Editor m_editor;
    RandomUser m_user;
    Project m_before;
    std::map<int, Project> m_states; ///< by the number of undo steps
    QString m_deed;
    Intent m_intent;
    Renames m_renames;
    int m_edits = 0;
    bool m_disturbed = false;
    bool m_hasHarmed = false;
    QStringList m_history;
    QStringList m_faults;
};

} // namespace

class RandomUseTest : public QObject {
    Q_OBJECT

public slots:
    void ignoreUrl(const QUrl& /*url*/) {}

private slots:
    void initTestCase() { QDesktopServices::setUrlHandler("file", this, "ignoreUrl"); }
    void cleanupTestCase() { QDesktopServices::unsetUrlHandler("file"); }

    void theWholeGameHasNoProblem() {
        const Scratch game;
        writeWholeGame(game);
        const Outcome outcome = game.exporter({"--strict"});
        QVERIFY2(outcome.status == 0 && outcome.err.isEmpty(), qPrintable(outcome.err));
    }

    void noStepChangesWhatItDoesNotMean_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < std::max(4, qEnvironmentVariableIntValue("WOLFASSET_SEEDS")); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void noStepChangesWhatItDoesNotMean() {
        QFETCH(int, seed);
        const Scratch game;
        writeWholeGame(game);
        const auto art = game.contents("Images");
        const auto palettes = game.contents("tools");
        const QByteArray scenes = game.read("wolfasset.toml");
        RandomRun run(game, seed);
        run.outsideEdits = seed % 2 == 1;
        for (int step = 0; step < stepsPerRun; ++step)
            run.step();
        run.compareWindowWithExport();
        QVERIFY2(run.faults().isEmpty(), qPrintable(run.faults()));
        QVERIFY2(run.edits() >= 20, "the run has hardly edited anything");
        if (run.wasDisturbed())
            return;
        while (run.document().undoSteps() > 0)
            run.document().undo();
        QVERIFY(run.document().save());
        QVERIFY(game.contents("Images") == art);
        QVERIFY(game.contents("tools") == palettes);
        QCOMPARE(game.read("wolfasset.toml"), scenes);
    }
};

WOLF_TEST(RandomUseTest)
#include "random_use_test.moc"
