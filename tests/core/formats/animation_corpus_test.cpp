#include "core/base/files.h"
#include "core/formats/aseprite/aseprite.h"
#include "core/formats/gif/gif.h"
#include "core/formats/png/png.h"
#include "core/formats/sheet/sheet.h"
#include "tests/core/formats/reader_checks.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QSettings>
#include <QTest>

#include <cstring>

using namespace wolf;
using namespace wolf::test;

namespace {

QByteArray corpusFile(const QString& relative) {
    return readFile(corpusPath(relative));
}

QString inventoryText(const std::vector<Tag>& tags) {
    const QStringList directions = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    QStringList parts;
    for (const Tag& tag : tags) {
        parts += tag.name + QString(":%1-%2:").arg(tag.from).arg(tag.to) + directions[static_cast<int>(tag.direction)] +
                 (tag.repeat == 0 ? QString() : QString(":x%1").arg(tag.repeat));
    }
    return parts.join(',');
}

Picture rawPicture(const QByteArray& rgba, Size size) {
    Picture picture = blankPicture(size);
    std::memcpy(static_cast<void*>(picture.pixels.data()), rgba.data(),
                std::min<std::size_t>(rgba.size(), size.area() * 4));
    return picture;
}

} // namespace

class AnimationCorpusTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { SKIP_WITHOUT_CORPUS(); }

    void asepriteMatchesItsOwnRendering_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<int>("frame");
        QTest::addColumn<QString>("png");
        for (const auto& row : readTable(corpusPath("aseprite/cases.tsv")))
            QTest::newRow(qPrintable(row.at("png"))) << row.at("aseprite") << row.at("frame").toInt() << row.at("png");
    }

    void asepriteMatchesItsOwnRendering() {
        QFETCH(QString, source);
        QFETCH(int, frame);
        QFETCH(QString, png);
        const Artwork artwork = readAseprite(corpusFile("aseprite/" + source));
        QCOMPARE(differingPixels(artwork.frames.at(frame).picture, readPng(corpusFile("aseprite/" + png))), 0);
    }

    void asepriteFilesAgreeWithTheInventory() {
        const auto rows = readTable(corpusPath("aseprite/inventory.tsv"));
        QVERIFY(!rows.empty());
        for (const auto& row : rows) {
            const QByteArray bytes = corpusFile("aseprite/" + row.at("aseprite"));
            QCOMPARE(row.at("aseprite") + refusal(readAseprite, bytes, QStringList()), row.at("aseprite") + "accepted");
            const Artwork artwork = readAseprite(bytes);
            QCOMPARE(artwork.size(), (Size{row.at("width").toInt(), row.at("height").toInt()}));
            QCOMPARE(asepriteSize(bytes), artwork.size());
            QCOMPARE(std::ssize(artwork.frames), row.at("frames").toInt());
            QCOMPARE(artwork.frames[0].picture.indexed(), row.at("mode") == "indexed");
            QCOMPARE(inventoryText(artwork.tags), row.at("tags"));
        }
    }

    void gifMatches_data() {
        QTest::addColumn<QString>("name");
        for (const QString& name : QString(corpusFile("gif/TESTS")).simplified().split(' '))
            QTest::newRow(qPrintable(name)) << name;
    }

    void gifMatches() {
        // The suite merges an image that has no delay with the next. These images end each of its frames.
        const std::map<QString, std::vector<int>> merged = {
            {"images-combine", {3}},
            {"images-overlap", {1}},
            {"high-color", {3}},
            {"dispose-restore-previous", {1, 2, 3, 4}},
            {"animation-multi-image", {0, 2, 4, 6}},
            {"animation-multi-image-explicit-zero-delay", {0, 2, 4, 6}},
        };
        QFETCH(QString, name);
        const QSettings conf(corpusPath("gif/" + name + ".conf"), QSettings::IniFormat);
        const Artwork artwork = readGif(corpusFile("gif/" + conf.value("config/input").toString()));
        const Size size{conf.value("config/width").toInt(), conf.value("config/height").toInt()};
        const QStringList frames = conf.value("config/frames").toStringList();
        QCOMPARE(artwork.loops, conf.value("config/loop-count").toString() != "0");
        QCOMPARE(std::ssize(artwork.frames), merged.contains(name) ? merged.at(name).back() + 1 : frames.size());
        for (int number = 0; number < frames.size(); ++number) {
            const Frame& frame = artwork.frames[merged.contains(name) ? merged.at(name).at(number) : number];
            const QByteArray rgba = corpusFile("gif/" + conf.value(frames[number] + "/pixels").toString());
            QCOMPARE(differingPixels(frame.picture, rawPicture(rgba, size)), 0);
            const int delay = conf.value(frames[number] + "/delay").toInt();
            QCOMPARE(frame.milliseconds, delay <= 1 ? 100 : delay * 10);
        }
    }

    void sheetEqualsTheFileItCameFrom_data() {
        QTest::addColumn<QString>("name");
        for (const QString& name : QDir(corpusPath("sheets")).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            QTest::newRow(qPrintable(name)) << name;
    }

    void sheetEqualsTheFileItCameFrom() {
        QFETCH(QString, name);
        const QDir folder(corpusPath("sheets/" + name));
        const auto file = [&](const QString& pattern) {
            return readFile(folder.filePath(folder.entryList(QStringList{pattern}).value(0)));
        };
        const Artwork cut = cutSheet(readSheet(file("*.json")).value(), readPng(file("*.png")));
        const Artwork drawn = readAseprite(file("*.aseprite"));
        QCOMPARE(cut.frames.size(), drawn.frames.size());
        for (std::size_t number = 0; number < cut.frames.size(); ++number) {
            QCOMPARE(differingPixels(cut.frames[number].picture, drawn.frames[number].picture), 0);
            QCOMPARE(cut.frames[number].milliseconds, drawn.frames[number].milliseconds);
        }
        QCOMPARE(inventoryText(cut.tags), inventoryText(drawn.tags));
        QCOMPARE(cut.slices, drawn.slices);
        QCOMPARE(cut.problems, Diagnostics());
    }
};

WOLF_TEST(AnimationCorpusTest)
#include "animation_corpus_test.moc"
