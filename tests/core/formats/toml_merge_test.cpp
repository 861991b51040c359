#include "core/base/text.h"
#include "core/formats/toml/line_merge.h"
#include "core/formats/toml/toml_edit.h"
#include "core/formats/toml/toml_merge.h"
#include "tests/support/suite.h"

#include <QTest>

#include <rapidcheck.h>

using namespace wolf;

namespace {

TomlKeys clashesOf(const TomlMerge& merge) {
    return merge.clashes([](const TomlPath& table) { return table.size() == 3 && table[1] == u"clips"; });
}

/// In the rows below, a slash ends a line and a tilde starts a comment.
QByteArray tomlOfRow(const char* row) {
    return QByteArray(row).replace('/', '\n').replace('~', '#');
}

} // namespace

class TomlMergeTest : public QObject {
    Q_OBJECT

private slots:
    void merges_data() {
        QTest::addColumn<QByteArrayList>("versions");
        QTest::addColumn<QString>("clashing");
        const auto row = [](const char* name, const char* clashing, std::initializer_list<const char*> versions) {
            QByteArrayList texts;
            std::ranges::transform(versions, std::back_inserter(texts), tomlOfRow);
            QTest::newRow(name) << texts << QString(clashing);
        };
        // The base, mine, theirs, the merge that keeps mine, and where it differs the one that takes theirs.
        row("neighbouring lines", "",
            {"[a]/x = 1 ~ one/y = 1/", "[a]/x = 2 ~ one/y = 1/", "[a]/x = 1 ~ one/y = 3 ~ new/",
             "[a]/x = 2 ~ one/y = 3 ~ new/"});
        row("one line", "",
            {"a = { x = 1, y = 1 }", "a = { x = 2, y = 1 }", "a = { x = 1, y = 3 }", "a = { x = 2, y = 3 }"});
        row("a key and a table at the end", "", {"[a]/", "[a]/x = 1/", "[a]//[b]/y = 2/", "[a]/x = 1//[b]/y = 2/"});
        row("one new table on both sides", "", {"", "[a]/x = 1/", "~ hi/[a]/y = 2/", "~ hi/[a]/y = 2/x = 1/"});
        row("a renamed table keeps its place", "",
            {"~ first/[a]/x = 1 ~ why/[b]/y = 1/", "~ first/[c]/x = 1 ~ why/[b]/y = 1/",
             "~ first/[a]/x = 1 ~ why/[b]/y = 2/", "~ first/[c]/x = 1 ~ why/[b]/y = 2/"});
        row("the last key goes, and another comes", "", {"[a]/x = 1/", "", "[a]/x = 1/y = 2/", "[a]/y = 2/"});
        row("another spelling is no change", "",
            {"[a]/x = 'p'/y = 16/", "[a]/x = 'q'/y = 16/", "a.x = \"p\"/a.y = 0x10/", "a.x = 'q'/a.y = 0x10/"});
        row("the same change", "", {"[a]/x = 1/", "[a]/x = 2/y = 1/", "[a]/x = 2/", "[a]/x = 2/y = 1/"});
        row("slots go by their index", "",
            {"[[color]]/index = 2/n = 1/", "[[color]]/index = 2/n = 5/",
             "color = [{ index = 1 }, { index = 2, n = 1 }]/", "color = [{ index = 1 }, { index = 2, n = 5 }]/"});
        row("one key", "a.x",
            {"[a]/x = 1/y = 1/z = 1/", "[a]/x = 2/y = 2/z = 1/", "[a]/x = 3 ~ c/y = 1/z = 3/",
             "[a]/x = 2 ~ c/y = 2/z = 3/", "[a]/x = 3 ~ c/y = 2/z = 3/"});
        row("a removed record", "a.clips.w",
            {"[a.clips.w]/f = [0]/", "", "[a.clips.w]/f = [0]/ms = 5/", "", "[a.clips.w]/f = [0]/ms = 5/"});
        row("a value against a table", "a.p", {"[a]/", "[a]/p = 1/", "[a]/p.q = 2/", "[a]/p = 1/", "[a]/p.q = 2/"});
        row("one new slot on both sides", "color[2] color[2].n",
            {"[[color]]/index = 1/", "[[color]]/index = 1/[[color]]/index = 2/n = 1/",
             "[[color]]/index = 1/[[color]]/index = 2/n = 2/m = 2/", "[[color]]/index = 1/[[color]]/index = 2/n = 1/",
             "[[color]]/index = 1/[[color]]/index = 2/n = 2/m = 2/"});
    }

    void merges() {
        QFETCH(QByteArrayList, versions);
        QFETCH(QString, clashing);
        const TomlMerge merge(versions[0], versions[1], versions[2]);
        const TomlKeys clashes = clashesOf(merge);
        QStringList names;
        std::ranges::transform(clashes, std::back_inserter(names), keyText);
        QCOMPARE(names.join(' '), clashing);
        QCOMPARE(merge.merged(clashes, Version::Mine), versions[3]);
        QCOMPARE(merge.merged(clashes, Version::Theirs), versions.last());
    }

    void theirEncodingAndLineEndsStay() {
        const auto saved = [](const QString& text) { return encodeText({text, TextEncoding::Utf16LeWithMark}); };
        const TomlMerge merge("[a]\nx = 1\n", "[a]\nx = 1\n\n[b]\ny = [\n  2,\n]\n", saved("[a]\r\nx = 3"));
        QCOMPARE(merge.merged({}, Version::Mine), saved("[a]\r\nx = 3\r\n\r\n[b]\r\ny = [\r\n  2,\r\n]"));
    }

    void linesThatOneSideChangedAreTakenAsTheyAre() {
        QVERIFY(rc::check([](const std::vector<std::uint8_t>& one, const std::vector<std::uint8_t>& other) {
            const auto textOf = [](const std::vector<std::uint8_t>& numbers) {
                QString text;
                for (const int number : numbers)
                    text += QString::number(number % 4) + '\n';
                return text;
            };
            RC_ASSERT(bool(mergedLines(textOf(one), textOf(other), textOf(one)) == textOf(other)));
            RC_ASSERT(bool(mergedLines(textOf(one), textOf(one), textOf(other)) == textOf(other)));
        }));
    }

    void eachKeyEndsAsTheSideThatChangedItHasIt() {
        using Edits = std::array<std::pair<std::uint8_t, std::uint8_t>, 4>;
        const QByteArray base =
            tomlOfRow("~ top/t2.k0 = 0/t3 = { k0 = 0, k1 = 0 }//[t0] ~ note/k0 = 0/k1 = 0//[t1]/k2 = 0/");
        const auto edited = [&base](const Edits& edits) {
            QByteArray bytes = base;
            for (const auto& [where, what] : edits) {
                const TomlPath key{QString("t%1").arg(where % 6), QString("k%1").arg(where / 6 % 3)};
                TomlEditor editor(bytes);
                if (what % 4 == 0)
                    editor.remove(key);
                else
                    editor.set(key, QString::number(what % 4));
                editor.removeIfEmpty(key.first(1));
                bytes = editor.finish();
            }
            return bytes;
        };
        QVERIFY(rc::check([&](const Edits& mine, const Edits& theirs, bool keepsMine) {
            const TomlMerge merge(base, edited(mine), edited(theirs));
            const QByteArray merged = merge.merged(clashesOf(merge), keepsMine ? Version::Mine : Version::Theirs);
            RC_ASSERT(merged.contains("# top") && merged.contains("# note"));
            const TomlValues result = tomlValues(merged);
            for (int where = 0; where < 18; ++where) {
                const TomlPath key{QString("t%1").arg(where % 6), QString("k%1").arg(where / 6)};
                const auto in = [&key](const TomlValues& values) {
                    return values.contains(key) ? values.at(key).meaning.toStdString() : std::string();
                };
                const std::string was = in(merge.values(Version::Base));
                const std::string winner = in(merge.values(keepsMine ? Version::Mine : Version::Theirs));
                const std::string loser = in(merge.values(keepsMine ? Version::Theirs : Version::Mine));
                RC_ASSERT(in(result) == (winner == was ? loser : winner));
            }
        }));
    }
};

WOLF_TEST(TomlMergeTest)
#include "toml_merge_test.moc"
