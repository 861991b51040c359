#include "core/base/files.h"
#include "core/settings/settings_table.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

QStringList firstCaptures(const QString& pattern, const QString& text) {
    QStringList captures;
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : expression.globalMatch(text))
        captures << match.captured(1);
    return captures;
}

/// A page without its blocks of code, in which a comment can look like a heading.
QString proseOf(const QString& page) {
    static const QRegularExpression code("```.*?```", QRegularExpression::DotMatchesEverythingOption);
    return QString::fromUtf8(readFile(sourcePath(page))).remove('\r').remove(code);
}

QStringList filesUnder(const QString& folder, const QString& pattern) {
    QStringList files = QDir(sourcePath(folder)).entryList({pattern}, QDir::Files);
    for (QString& file : files)
        file.prepend(folder + '/');
    return files;
}

QStringList manualPages() {
    return QStringList{"README.md", "CONTRIBUTING.md"} + filesUnder("docs", "*.md");
}

/// The headings of a page, as links name them.
QStringList anchorsOf(const QString& page) {
    static const QRegularExpression punctuation("[^\\w -]");
    QStringList anchors = firstCaptures("^#+ (.*)", proseOf(page));
    for (QString& anchor : anchors)
        anchor = anchor.toLower().remove(punctuation).replace(' ', '-');
    return anchors;
}

struct ManualLink {
    QString file; ///< from the checkout's root
    QString anchor;
};

/// The links and pictures of a page that stay within the checkout.
std::vector<ManualLink> linksOf(const QString& page) {
    std::vector<ManualLink> links;
    for (const QString& target : firstCaptures("(?:\\]\\(|src=\")([^)\"]+)", proseOf(page))) {
        if (target.contains("://"))
            continue;
        const QString file = target.section('#', 0, 0);
        links.push_back(
            {file.isEmpty() ? page : QDir::cleanPath(QFileInfo(page).path() + '/' + file), target.section('#', 1)});
    }
    return links;
}

/// The keys in the first column of the tables under these headings of the reference, sorted.
QStringList documentedKeys(const QStringList& headings) {
    QStringList keys;
    for (const QString& section : proseOf("docs/settings.md").split("\n### ")) {
        if (headings.contains(section.section('\n', 0, 0)))
            keys += firstCaptures("`([^`]+)`", firstCaptures("^\\|([^|]*)", section).join(' '));
    }
    keys.sort();
    return keys;
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void everyLinkAndPictureResolves() {
        QStringList broken;
        for (const QString& page : manualPages()) {
            for (const auto& [file, anchor] : linksOf(page)) {
                if (!QFileInfo::exists(sourcePath(file)) || (!anchor.isEmpty() && !anchorsOf(file).contains(anchor)))
                    broken << page + " links to " + file + '#' + anchor;
            }
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join('\n')));
    }

    void theReadmeLeadsToEveryPageAndEveryPictureIsShown() {
        QStringList unused = filesUnder("docs", "*.md") + filesUnder("docs/images", "*");
        QVERIFY(unused.contains("docs/settings.md"));
        for (const QString& page : manualPages()) {
            for (const ManualLink& link : linksOf(page)) {
                if (page == "README.md" || !link.file.endsWith(".md"))
                    unused.removeAll(link.file);
            }
        }
        QVERIFY2(unused.isEmpty(), qPrintable(unused.join(", ")));
    }

    void theReferenceListsEverySettingOfAnAssetAndNoOther() {
        QStringList keys;
        for (const Setting& setting : allSettings())
            keys << setting.key;
        keys.sort();
        QCOMPARE(documentedKeys({"Any asset", "Cutting", "Colours", "Motion", "Maps", "Fonts"}).join(' '),
                 keys.join(' '));
    }

    void theReferenceListsEveryKeyOfTheOtherTablesAndNoOther_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        const auto row = [](const char* heading, const QString& file, const QString& text) {
            QTest::newRow(heading) << file << text;
        };
        const QString palette = "[meta]\nname = 'PALETTE_SEA'\n";
        row("A clip", "Images/assets.toml", "[a.clips.walk]\nframes = [0]\nqqqqqq = 1");
        row("An effect", "Images/assets.toml", "[a.effects.hit]\nqqqqqq = 1");
        row("The engine", "wolfasset.toml", "[engine]\nqqqqqq = 1");
        row("A scene", "wolfasset.toml", "[scenes.glade]\nqqqqqq = 1");
        row("A sprite in a scene", "wolfasset.toml", "[[scenes.glade.items]]\nsprite = 'A'\nqqqqqq = 1");
        row("A text in a scene", "wolfasset.toml", "[[scenes.glade.items]]\ntext = 'Hi'\nfont = 'A'\nqqqqqq = 1");
        row("The palette", "tools/palettes/sea.toml", palette + "qqqqqq = 1");
        row("A slot", "tools/palettes/sea.toml", palette + "[[color]]\nindex = 1\nrgb = [0, 0, 99]\nqqqqqq = 1");
    }

    /// The warning about an unknown key lists the keys that the table's reader asks for.
    void theReferenceListsEveryKeyOfTheOtherTablesAndNoOther() {
        QFETCH(QString, file);
        QFETCH(QString, text);
        const Scratch project;
        project.write("Images/a.png", drawing({"r"}));
        project.write(file, text.toUtf8());
        const QString said = project.exporter().err;
        const QStringList offered = firstCaptures("this table takes (\\w+(?:, \\w+)*)", said);
        QVERIFY2(offered.size() == 1, qPrintable(said));
        QStringList keys = offered.front().split(", ");
        keys.sort();
        QCOMPARE(documentedKeys({QTest::currentDataTag()}).join(' '), keys.join(' '));
    }
};

WOLF_TEST(ManualTest)
#include "manual_test.moc"
