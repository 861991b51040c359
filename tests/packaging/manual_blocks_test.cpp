// Does what the fenced blocks of the README and of the pages for newcomers say, in their order.
#include "core/base/files.h"
#include "core/edit/pixel_ops.h"
#include "tests/support/desktop_checkout.h"
#include "tests/support/sample_art.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

/// The commands that are not run here, each with its reason.
const std::map<QString, QString> commandsNotRun = {
    {"tools/run", "It installs packages and builds this project."},
    {"tools/test", "It runs this test."},
    {"cmake --install build/release --prefix ~/.local", "It needs the editor, which a build may leave out."},
    {"cmake -P my-game/play.cmake", "It opens a window. The example's own test plays the game without one."},
    {"wolfasset my-game", "It opens a window. The editor's own tests open projects."},
};

struct ManualBlock {
    QString place; ///< "README.md:12"
    QString lead;  ///< the paragraph before it, in one line
    QString language;
    QString text;
};

std::vector<ManualBlock> blocksOfPage(const QString& page) {
    static const QRegularExpression fenced("^ *```(.*)\n([\\s\\S]*?)^ *```$", QRegularExpression::MultilineOption);
    const QString text = QString::fromUtf8(readFile(sourcePath(page)));
    std::vector<ManualBlock> blocks;
    for (const QRegularExpressionMatch& match : fenced.globalMatch(text)) {
        const QString before = text.left(match.capturedStart());
        blocks.push_back({page + ':' + QString::number(before.count('\n') + 1),
                          before.trimmed().section("\n\n", -1).simplified(), match.captured(1), match.captured(2)});
    }
    return blocks;
}

QString capturedIn(const QString& text, const QString& pattern) {
    return QRegularExpression(pattern).match(text).captured(1);
}

/// Someone who follows a page, in a folder of their home.
class ManualReader {
public:
    /// Deals with a block that is neither commands nor their output, and says whether it did.
    using Handler = std::function<bool(const ManualBlock&)>;

    const Scratch home;

    explicit ManualReader(const QString& folder = ".") : m_folder(folder) {}

    /// The first thing that went wrong, with its place; empty when all went well.
    QString follow(const QString& page, const Handler& handle = {}) {
        const std::vector<ManualBlock> blocks = blocksOfPage(page);
        for (const ManualBlock& block : blocks) {
            QString fault;
            if (block.language == u"sh")
                fault = typeLines(block.text);
            else if (block.language == u"text")
                fault = m_printed == block.text ? "" : "the last command printed this instead:\n" + m_printed;
            else if (!handle || !handle(block))
                fault = "this block is wrong, or the test does not know what to do with it";
            if (!fault.isEmpty())
                return block.place + ": " + fault;
        }
        return blocks.empty() ? page + " has no blocks" : QString();
    }

    /// Runs a line in the reader's shell.
    Outcome type(const QString& line) const {
        return run("bash",
                   {"-c", "export HOME=$1 PATH=$2:$PATH WolfAsset_DIR=$3 CXX=$4; " + line, "bash", home.root(),
                    QFileInfo(exporterPath()).path(), buildPath("package"), cxxCompiler()},
                   home.path(m_folder));
    }

    QByteArray read(const QString& path) const { return home.read(m_folder + '/' + path); }
    void write(const QString& path, const QByteArray& text) const { home.write(m_folder + '/' + path, text); }
    const QString& printed() const { return m_printed; }

private:
    QString typeLines(const QString& lines) {
        static const QRegularExpression harmless("^(wolfasset-export|cp|cmake (-S|--build)|desktop/build/\\w+)( |$)");
        for (const QString& line : lines.split('\n', Qt::SkipEmptyParts)) {
            const QString command = line.section(" #", 0, 0).trimmed();
            if (commandsNotRun.contains(command))
                continue;
            if (!command.contains(harmless))
                return "let the test run this, or list it in commandsNotRun: " + command;
            const Outcome outcome = type(command);
            if (outcome.status != 0 || !outcome.err.isEmpty())
                return command + " failed:\n" + outcome.out + outcome.err;
            m_printed = outcome.out;
        }
        return {};
    }

    QString m_folder;
    QString m_printed;
};

/// Sheets that are laid out like the pack's, in which each column is one direction.
void drawNinjaPack(const Scratch& home) {
    std::vector<Picture> poses(28);
    for (int cell = 0; cell < std::ssize(poses); ++cell) {
        const Picture pose = walker({16, 16}, cell / 4);
        poses[cell] = cell % 2 == 0 ? flipped(pose, Flip::LeftRight) : pose;
    }
    home.write("ninja-adventure/characters/1.png", sheetOf(poses, 4));
    home.write("ninja-adventure/items/coin-2.png", sheetOf(walkerPoses({10, 10}, 4), 4));
}

/// Puts a block of the tutorial where the paragraph before it says.
bool placeAsTold(const ManualReader& reader, const ManualBlock& block) {
    const QByteArray text = block.text.toUtf8();
    if (const QString path = capturedIn(block.lead, "[Ss]ave this as `(.+)`:$"); !path.isEmpty()) {
        reader.write(path, text);
        return true;
    }
    if (const QString path = capturedIn(block.lead, "at the end of `(.+)`:$"); !path.isEmpty()) {
        reader.write(path, reader.read(path) + '\n' + text);
        return true;
    }
    const QByteArray after = capturedIn(block.lead, "after `(.+)` in both:$").toUtf8();
    if (after.isEmpty() && !block.lead.endsWith(u"at the top of both:"))
        return false;
    for (const char* path : {"src/main.cpp", "desktop/main_desktop.cpp"}) {
        QByteArray code = reader.read(path);
        reader.write(path, after.isEmpty() ? text + code : code.replace(after, after + '\n' + text));
    }
    return true;
}

} // namespace

class ManualBlocksTest : public QObject {
    Q_OBJECT

private slots:
    void theReadme() {
        ManualReader reader;
        const QString fault = reader.follow("README.md");
        QVERIFY2(fault.isEmpty(), qPrintable(fault));
    }

    void theTutorial() {
        ManualReader reader("engine");
        addDesktopCheckout(reader.home, "engine/");
        reader.write("Images/assets.toml", "# The engine's has no line end here.");
        if (corpusPath().isEmpty())
            drawNinjaPack(reader.home);
        else
            reader.home.copy(corpusPath("packs/ninja"), "ninja-adventure");
        const QString fault =
            reader.follow("docs/tutorial.md", [&](const ManualBlock& block) { return placeAsTold(reader, block); });
        QVERIFY2(fault.isEmpty(), qPrintable(fault));

        // The ninja reaches the coin at 40, and again at -40, and then leaves the screen.
        const QStringList frames = reader.printed().split('\n', Qt::SkipEmptyParts);
        QCOMPARE(frames.size(), 196);
        const auto lit = [&](int tick) { return frames[tick].section(' ', 0, 0).toInt(); };
        const auto isFlashing = [&](int tick) { return frames[tick].section(' ', 1).toInt() > lit(tick) / 2; };
        QVERIFY(!isFlashing(39) && isFlashing(40) && !isFlashing(129) && isFlashing(130));
        QVERIFY(lit(195) > 0 && lit(195) < lit(0) / 2);

        QVERIFY(reader.read("art.gif").startsWith("GIF"));
        const QString added = reader.type("git init -q && git add . && git ls-files").out;
        QVERIFY2(added.contains("src/GameCode/Game.hpp") && added.contains("Images/ninja.png") &&
                     added.contains("wolfasset.toml") && !added.contains("GeneratedAssets"),
                 qPrintable(added));
    }

    void theCTargetPage() {
        ManualReader reader("my-sketch");
        reader.write("my-sketch.ino", "");
        reader.home.write("art/hero.png", drawing({"r"}));
        const QString fault = reader.follow("docs/c-target.md", [&](const ManualBlock& block) {
            const QString include = block.text.section('\n', 0, 0);
            reader.write("main.cpp", (include +
                                      "\n#include \"stand_in_displays.h\"\nint main() {\n"
                                      "uint16_t pixel = 0; stand_in::AdafruitGfx tft(&pixel, 1, 1); int x = 0, y = 0;" +
                                      block.text.mid(include.size()) + "return pixel != 0xF800; }\n")
                                         .toUtf8());
            return reader
                       .type("\"$CXX\" -I'" + sourcePath("tests/exporters/runtime") +
                             "' -xc++ main.cpp src/GeneratedAssets/*.c && ./a.out")
                       .status == 0;
        });
        QVERIFY2(fault.isEmpty(), qPrintable(fault));
    }

    void theSwitchingPage() {
        ManualReader reader;
        addDesktopCheckout(reader.home);
        const QString fault = reader.follow("docs/switching.md", [&](const ManualBlock& block) {
            const QString flags = capturedIn(block.text, "\ncustom_wolfasset_flags = (.+)");
            return reader.read("platformio.ini").contains(block.text.section('\n', 0, 0).toUtf8()) &&
                   reader.type("wolfasset-export " + flags).status == 0;
        });
        QVERIFY2(fault.isEmpty(), qPrintable(fault));
    }
};

WOLF_TEST(ManualBlocksTest)
#include "manual_blocks_test.moc"
