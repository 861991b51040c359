#include "core/adventure/index_json.h"
#include "core/adventure/index_json_edits.h"
#include "core/base/failure.h"
#include "core/base/text.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;

namespace {

/// Single quotes stand for double ones.
QByteArray json(QByteArray text) {
    return text.replace('\'', '"');
}

/// A list with one image for each mark: `t` and `f` give "task", and `-` leaves it out.
QByteArray marked(const QByteArray& list, const QByteArray& marks) {
    QByteArrayList entries;
    for (const char mark : marks) {
        entries << QByteArray("{'type': 'image', 'dir': 'common/a', 'name': 'b'") + (mark == 't'   ? ", 'task': true}"
                                                                                     : mark == 'f' ? ", 'task': false}"
                                                                                                   : "}");
    }
    return json("{'adventure': 'x', '" + list + "': [" + entries.join(", ") + "]}");
}

QByteArray tasksOf(const QByteArray& bytes) {
    Diagnostics problems;
    const Manifest manifest = readIndexJson("i.json", bytes, problems).value();
    QByteArray tasks;
    for (const ManifestEntry& entry : manifest.entries)
        tasks += entry.declared.task ? 't' : 'f';
    return tasks;
}

QByteArray withEntry(const QByteArray& members) {
    return json("{'adventure': 'x', 'tasks': [\n{" + members + "}]}");
}

} // namespace

class IndexJsonTest : public QObject {
    Q_OBJECT

private slots:
    void dialectDecidesWhatIsATask() {
        QCOMPARE(tasksOf(marked("tasks", "-tf")), "ttf");
        QCOMPARE(tasksOf(marked("assets", "-tf")), "ftf");
        QCOMPARE(tasksOf(marked("assets", "--")), "ff");
        QCOMPARE(tasksOf(marked("assets", "-f")), "tf");
    }

    void defaults() {
        Diagnostics problems;
        const auto manifest =
            readIndexJson("i.json", marked("tasks", "tf").replace("\"x\"", "\"café 🦊-2\""), problems);
        QVERIFY(problems.empty());
        QCOMPARE(manifest->prefix, "CAF____2");
        QCOMPARE(manifest->referenceLocale, "it_IT");
        QCOMPARE(manifest->entries[0].runtimeFolder(), "a");
        QCOMPARE(manifest->entries[1].runtimeFolder(), "common/a");
    }

    void problems_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("end");
        const QByteArray image = "'type': 'image', 'dir': 'a', 'name': 'b', ";
        const auto row = [](const char* name, const QByteArray& bytes, const QString& start, const QString& end) {
            QTest::newRow(name) << json(bytes) << start << end;
        };
        row("broken", "{\n  'adventure' 3}", "2:15: error", "[invalid-json]");
        row("no object", "[]", "1:1: error", "[invalid-value]");
        row("no list", "{'adventure': 'x'}", "1:1: error: \"tasks\"", "[missing-key]");
        row("no id", "{'tasks': []}", "1:1: error: \"adventure\"", "[missing-key]");
        row("two lists", "{'prefix': 'X', 'tasks': [], 'assets': []}", "1:40: error", "[invalid-value]");
        row("entry", "{'prefix': 'X', 'tasks': [3]}", "1:27: error", "[invalid-value]");
        row("name", withEntry("'type': 'image', 'dir': 'a'"), "2:1: error: \"name\"", "[missing-key]");
        row("frames", withEntry("'type': 'animation', 'dir': 'a', 'name': 'b'"), "2:1: error: \"frames\"",
            "[missing-key]");
        row("type", withEntry("'type': 'imag', 'dir': 'a', 'name': 'b'"), "2:10: error",
            "mean \"image\"? [invalid-value]");
        for (const char* member : {"'style': 'once'", "'frames': '3'", "'frames': 0", "'frames': 2.5",
                                   "'frames': 4294967297", "'task': 1", "'size': 'big'", "'group': null"})
            row(member, withEntry(image + member), "2:", "[invalid-value]");
        for (const QByteArray dir : {"..", "common/../../x", "/etc", "a\\\\..\\\\..", "C:/x"})
            row(dir, withEntry("'dir': '" + dir + "', 'type': 'image', 'name': 'b'"), "2:9: error", "[outside-assets]");
        row("name leaves", withEntry("'name': '../../b', 'type': 'image', 'dir': 'a'"), "2:10: error",
            "[outside-assets]");
        row("key", withEntry(image + "'frame': 2"), "2:44: warning", "mean \"frames\"? [unknown-key]");
        row("twice", withEntry(image + "'name': 'c'"), "2:44: warning", "[duplicate-key]");
    }

    void problems() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, start);
        QFETCH(QString, end);
        Diagnostics found;
        readIndexJson("i.json", bytes, found);
        QCOMPARE(found.size(), 1U);
        const QString line = formatDiagnostic(found.front());
        QVERIFY2(line.startsWith("i.json:" + start) && line.endsWith(end), qPrintable(line));
    }

    void editsKeepTheRest() {
        const QString text =
            json("{'tasks': [\r\n\t{\r\n\t\t'name' : '\\u00e9 🦊',\r\n\t\t'frames' : 3\r\n\t}, {}\r\n] }");
        for (const TextEncoding encoding :
             {TextEncoding::Utf8, TextEncoding::Utf8WithMark, TextEncoding::Utf16LeWithMark}) {
            const QByteArray bytes = encodeText({text, encoding});
            const auto replaced = [&](const char* from, const char* to) {
                return encodeText({QString(text).replace(json(from), json(to)), encoding});
            };
            QCOMPARE(withEntryField(bytes, 0, "frames", 12), replaced(": 3", ": 12"));
            QCOMPARE(withEntryField(bytes, 0, "text", QString("\"a\\\n")),
                     replaced(": 3", ": 3,\r\n\t\t'text' : '\\'a\\\\\\n'"));
            QCOMPARE(withEntryField(bytes, 0, "frames", {}), replaced(",\r\n\t\t'frames' : 3", ""));
            QCOMPARE(withEntryField(bytes, 0, "name", {}), replaced("'name' : '\\u00e9 🦊',\r\n\t\t", ""));
            QCOMPARE(withEntryField(bytes, 1, "runtime", false), replaced("{}", "{'runtime': false}"));
            QCOMPARE(withEntryField(bytes, 0, "name", QString("é 🦊")), bytes);
            QVERIFY_THROWS_EXCEPTION(Failure, withEntryField(bytes, 2, "frames", 1));
        }
        QCOMPARE(withEntryField(withEntry("'a': 1, 'b': 2, 'a': 3"), 0, "a", {}), withEntry("'b': 2"));
    }

    void markingOneTaskTurnsNoOther() {
        const QByteArray marks = "-tf";
        for (const char* list : {"tasks", "assets"}) {
            for (int code = 0; code < 27; ++code) {
                const QByteArray bytes =
                    marked(list, QByteArray() + marks[code % 3] + marks[code / 3 % 3] + marks[code / 9]);
                for (const bool task : {false, true}) {
                    QByteArray expected = tasksOf(bytes);
                    expected[1] = task ? 't' : 'f';
                    QCOMPARE(tasksOf(withEntryTask(bytes, 1, task)), expected);
                }
            }
        }
    }
};

WOLF_TEST(IndexJsonTest)
#include "index_json_test.moc"
