#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/formats/aseprite/aseprite.h"
#include "tests/core/layers/layered_files.h"
#include "tests/fuzz/random_layer_edit.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QStandardPaths>
#include <QTest>
#include <QtEndian>

#include <set>

using namespace wolf;
using namespace wolf::aseprite;
using namespace wolf::test;

namespace {

int wordAt(const QByteArray& bytes, qsizetype at) {
    return qFromLittleEndian<quint16>(bytes.constData() + at);
}

/// Every chunk of a file whose type `wanted` accepts, found without our parser.
QByteArrayList chunksOf(const QByteArray& file, const std::function<bool(int type, const QByteArray& chunk)>& wanted) {
    const auto lengthAt = [&](qsizetype at) { return qFromLittleEndian<quint32>(file.constData() + at); };
    QByteArrayList chunks;
    for (qsizetype frame = 128; frame < file.size(); frame += lengthAt(frame)) {
        for (qsizetype at = frame + 16; at < frame + lengthAt(frame); at += lengthAt(at)) {
            if (const QByteArray chunk = file.mid(at, lengthAt(at)); wanted(wordAt(chunk, 4), chunk))
                chunks << chunk;
        }
    }
    return chunks;
}

/// The chunks that the edit has no business with.
QByteArrayList untouchedChunks(const QByteArray& file, const fuzz::LayerEditMade& made) {
    const std::set<int> palettes{0x0004, 0x2019};
    const std::set<int> ofCels{0x2005, 0x2006, 0x2020};
    const std::map<QString, std::set<int>> touched{{"tag", {0x2018, 0x2020}},
                                                   {"timing", {0x2018, 0x2020}},
                                                   {"slice", {0x2022}},
                                                   {"frames", {0x2005, 0x2006, 0x2020, 0x2018, 0x2022, 0x7778}}};
    int layer = -1;
    bool isOfPainted = false;
    return chunksOf(file, [&](int type, const QByteArray& chunk) {
        if (touched.contains(made.name))
            return !touched.at(made.name).contains(type);
        if (type == 0x2004 || type == 0x2005)
            isOfPainted = !made.paintedLayer || (type == 0x2004 ? ++layer : wordAt(chunk, 6)) == *made.paintedLayer;
        else if (!ofCels.contains(type))
            isOfPainted = type == 0x2022 && (made.name == "turn" || made.name == "crop" || made.name == "canvas");
        return !isOfPainted && !palettes.contains(type);
    });
}

QString md5Of(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
}

/// The edited sprite as describe_aseprite.js must find its file.
QStringList factsOf(const Sprite& sprite, qsizetype fileSize) {
    QStringList lines;
    const auto add = [&](const auto&... parts) {
        QString line;
        (QTextStream(&line) << ... << parts);
        lines << line;
    };
    const auto addData = [&](const QString& owner, const Chunks& chunk) {
        if (!chunk.isEmpty() && wordAt(chunk, 6) != 0)
            add("data ", owner, ' ', md5Of(chunk.mid(6)));
    };
    add("file ", fileSize, ' ', sprite.size.width, 'x', sprite.size.height, ' ', 8 * static_cast<int>(sprite.mode));
    for (int number = 0; number < sprite.layerCount(); ++number) {
        const Layer& layer = sprite.layers[number];
        add("layer ", number, ' ', layer.name, ' ', static_cast<int>(layer.kind), ' ', layer.level, ' ',
            static_cast<int>(layer.mode), ' ', layer.opacity, ' ', layer.has(Layer::Visible),
            layer.has(Layer::Editable), layer.has(Layer::Background), layer.has(Layer::Reference));
        addData(QString("layer %1").arg(number), layer.userData);
        std::set<const CelImage*> seen;
        for (const auto& [frame, cel] : layer.cels) {
            const bool isOwn = seen.insert(cel.image.get()).second;
            const std::size_t pixelBytes =
                layer.kind == Layer::Kind::Tilemap ? 4 : static_cast<std::size_t>(sprite.mode);
            add("cel ", number, ' ', frame, ' ', cel.position.x, ',', cel.position.y, ' ', cel.opacity,
                isOwn ? " own " : " link ", md5Of(unpack(cel.image->content, cel.bounds().size().area() * pixelBytes)));
            addData(QString("cel %1 %2").arg(number).arg(frame), isOwn ? cel.image->userData : cel.linkUserData);
        }
    }
    for (int frame = 0; frame < sprite.frameCount(); ++frame)
        add("frame ", frame, ' ', sprite.frames[frame].milliseconds);
    for (int number = 0; number < std::ssize(sprite.tags); ++number) {
        const Tag& tag = sprite.tags[number].tag;
        add("tag ", number, ' ', tag.name, ' ', tag.from, ' ', tag.to, ' ', static_cast<int>(tag.direction), ' ',
            tag.repeat);
        addData(QString("tag %1").arg(number), sprite.tags[number].userData);
    }
    for (int number = 0; number < std::ssize(sprite.slices); ++number) {
        const StoredSlice& slice = sprite.slices[number];
        for (const StoredSliceKey& entry : slice.keys) {
            const auto [x, y, width, height] = entry.key.bounds;
            add("slice ", number, ' ', slice.name, ' ', entry.key.frame, ' ', x, ',', y, ' ', width, 'x', height);
        }
        addData(QString("slice %1").arg(number), slice.userData);
    }
    lines.sort();
    return lines;
}

std::map<QString, QByteArray> corpusSprites() {
    std::map<QString, QByteArray> files;
    for (QDirIterator found(corpusPath(), {"*.ase", "*.aseprite"}, QDir::Files, QDirIterator::Subdirectories);
         !corpusPath().isEmpty() && found.hasNext();) {
        if (const QByteArray bytes = readFile(found.next()); !isAdobeSwatches(bytes))
            files[found.filePath()] = bytes;
    }
    return files;
}

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT

    struct Written {
        QString story;
        QByteArray bytes;
        QStringList facts;
    };
    std::vector<Written> m_written;
    std::set<QString> m_kindsMade;

    void editSeveralTimes(const QString& name, QByteArray bytes, unsigned seed) {
        std::mt19937 random(seed);
        QString story = name + " seed " + QString::number(seed);
        for (int step = 0; step < 12; ++step) {
            Sprite sprite = openAseprite(bytes);
            const Strip before = fuzz::stripOf(sprite);
            fuzz::LayerEditMade made;
            try {
                made = fuzz::editAtRandom(sprite, random);
            } catch (const Failure&) {
                continue;
            }
            story += ", " + made.name;
            m_kindsMade.insert(made.name);
            const QByteArray written = write(sprite);
            const Sprite read = parse(written);
            const Strip after = fuzz::stripOf(read);
            QVERIFY2(fuzz::holdTheSame(sprite, read) && after == fuzz::stripOf(sprite), qPrintable(story));
            QVERIFY2(!made.looks || after.frames == made.looks(before).frames, qPrintable(story));
            QVERIFY2(untouchedChunks(written, made) == untouchedChunks(bytes, made), qPrintable(story));
            m_written.push_back({story, bytes = written, factsOf(sprite, written.size())});
        }
    }

private slots:
    void everyCorpusFileIsWrittenAsItWasRead() {
        SKIP_WITHOUT_CORPUS();
        const auto files = corpusSprites();
        QVERIFY(files.size() > 60);
        for (const auto& [name, bytes] : files)
            QVERIFY2(write(parse(bytes)) == bytes, qPrintable(name));
        qInfo("%zu files", files.size());
    }

    void editsChangeOnlyWhatTheyMean() {
        for (unsigned seed = 0; seed < 90 && !QTest::currentTestFailed(); ++seed)
            editSeveralTimes("rich", richAsepriteFile(8 << seed % 3), seed);
        QCOMPARE(m_kindsMade.size(), 23U);
        unsigned seed = 0;
        for (const auto& [name, bytes] : corpusSprites()) {
            // ase-parser reads only the newer of a frame's two counts of chunks.
            const Sprite sprite = parse(bytes);
            if (sprite.size.area() * sprite.frames.size() <= Size{128, 128}.area() && wordAt(bytes, 128 + 12) != 0)
                editSeveralTimes(name, bytes, ++seed);
        }
    }

    void anIndependentReaderFindsTheSame() {
        const QString package = sourcePath("build/node/node_modules/ase-parser");
        const QString node = QStandardPaths::findExecutable("node");
        if (node.isEmpty() || !QFileInfo::exists(package))
            QSKIP("ase-parser is not installed; tools/test installs it where there is npm");
        const Scratch folder;
        QStringList arguments{sourcePath("tests/core/layers/describe_aseprite.js"), package};
        for (const Written& file : m_written) {
            arguments << QString::number(arguments.size());
            folder.write(arguments.back(), file.bytes);
        }
        const Outcome outcome = run(node, arguments, folder.root());
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        const QStringList found = outcome.out.split("\nend\n", Qt::SkipEmptyParts);
        QVERIFY(found.size() > 500);
        QCOMPARE(found.size(), std::ssize(m_written));
        for (qsizetype at = 0; at < found.size(); ++at) {
            QStringList facts = found[at].split('\n');
            facts.sort();
            if (facts != m_written[at].facts)
                qWarning("%s", qPrintable(m_written[at].story));
            QCOMPARE(facts, m_written[at].facts);
        }
        qInfo("%zu files", m_written.size());
    }
};

WOLF_TEST(RandomEditsTest)
#include "random_edits_test.moc"
