#include "core/base/files.h"
#include "core/formats/png/png.h"
#include "tests/driver/editor.h"
#include "tests/support/suite.h"

#include <QDesktopServices>
#include <QDialog>
#include <QLabel>
#include <QTreeWidget>
#include <QUrl>

using namespace wolf;
using namespace wolf::test;

namespace {

constexpr const char* toml = "Images/assets.toml";

QStringList rowsOf(const Editor& editor) {
    const auto* list = editor.find<QTreeWidget>("tasks.list");
    QStringList rows;
    for (int row = 0; row < list->topLevelItemCount(); ++row) {
        const QTreeWidgetItem* item = list->topLevelItem(row);
        rows << QStringList{item->text(0), item->text(1), item->text(2), item->text(3)}.join('|');
    }
    return rows;
}

QWidget* panelButton(const Editor& editor, const QString& name) {
    return editor.find("inspector.tasks")->findChild<QWidget*>("tasks." + name + ".button");
}

void submit(QDialog& dialog, const std::map<QString, QString>& fields) {
    for (const auto& [name, text] : fields)
        typeInto(dialog.findChild<QWidget*>(name), text);
    QTest::keyClick(&dialog, Qt::Key_Return);
}

} // namespace

class TasksPanelTest : public QObject {
    Q_OBJECT

public slots:
    void browse(const QUrl& url) { m_page = readFile(url.toLocalFile()); }

private slots:
    void fromPlanToDone() {
        const Scratch project;
        project.write(toml, QByteArray("# Ours\n"));
        Editor editor(project);
        editor.onDialog([](QDialog& dialog) {
            submit(dialog, {{"name", "enemies/bat"},
                            {"size", "12x8"},
                            {"frames", "3"},
                            {"group", "Cave"},
                            {"description", "Flaps"}});
        });
        editor.press(QKeySequence("Ctrl+T"));
        QTRY_COMPARE(rowsOf(editor), QStringList{"ENEMIES_BAT|3 frames of 12x8|No file yet|Cave"});
        QCOMPARE(editor.find<QLabel>("tasks.estimate")->text(), "19.0 hours, 1,233 USD");
        QVERIFY(!panelButton(editor, "done")->isEnabled());

        click(panelButton(editor, "draw"));
        QCOMPARE(editor.shell().currentView().name(), "sprite");
        QTRY_COMPARE(rowsOf(editor), QStringList{"ENEMIES_BAT|3 frames of 12x8|Placeholder|Cave"});
        click(panelButton(editor, "done"));
        editor.shell().showDock("tasks");
        QTRY_VERIFY(rowsOf(editor).empty());
        QVERIFY(editor.workspace().document().save());
        QCOMPARE(pngSize(project.read("Images/enemies/bat.png")).area(), 12U * 8 * 3);
        const QByteArray text = project.read(toml);
        QVERIFY2(text.startsWith("# Ours\n") && text.contains("\"Flaps\"") && !text.contains("task"), text);
        editor.trigger("edit.undo");
        QTRY_COMPARE(rowsOf(editor).size(), 1);
    }

    void mistakesKeepTheDialogOpen() {
        const Scratch project;
        project.write("Images/hero.png", drawing({"r"}));
        Editor editor(project);
        int refusals = 0;
        editor.onDialog([&](QDialog& dialog) {
            for (const auto& [name, size] :
                 {std::pair{"", "8x8"}, {"hero", "8x8"}, {"../up", "8x8"}, {"bat", "big"}, {"bat", "97x8"}}) {
                submit(dialog, {{"name", name}, {"size", size}});
                refusals += dialog.isVisible() ? 1 : 0;
            }
            dialog.reject();
        });
        editor.trigger("tasks.plan");
        QCOMPARE(refusals, 5);
        QVERIFY(!editor.workspace().document().isModified());
    }

    void aRowSelectsItsAssetAndDrawingAsksForAMissingSize() {
        const Scratch project;
        project.write("Images/a.png", drawing({"r"}));
        project.write(toml, QByteArray("[boss]\ntask = true # soon\n"));
        Editor editor(project);
        editor.shell().showDock("tasks");
        QTRY_COMPARE(rowsOf(editor), QStringList{"BOSS||No file yet|"});
        auto* list = editor.find<QTreeWidget>("tasks.list");
        QTRY_VERIFY(list->isVisible());
        click(list->viewport(), list->visualItemRect(list->topLevelItem(0)).center());
        QCOMPARE(editor.workspace().view().currentAsset()->symbol, "BOSS");
        editor.onDialog([](QDialog& dialog) { submit(dialog, {{"group", "Last level"}}); });
        click(panelButton(editor, "edit"));
        editor.onDialog([](QDialog& dialog) { submit(dialog, {{"size", "20x30"}}); });
        click(panelButton(editor, "draw"));
        QVERIFY(editor.workspace().document().save());
        QCOMPARE(project.read(toml), "[boss]\ntask = true # soon\ngroup = \"Last level\"\nsize = \"20x30\"\n");
        QVERIFY(pngSize(project.read("Images/boss.png")) == (Size{20, 30}));
    }

    void pagesShowUnsavedWork() {
        const Scratch project;
        Editor editor(project);
        QDesktopServices::setUrlHandler("file", this, "browse");
        editor.workspace().document().apply("Plan", test::anyChange,
                                            {{toml, "[boss]\ntask = true\nsize = \"8x8\"\nframes = 5\n"}});
        editor.shell().showDock("tasks");
        click(panelButton(editor, "todo"));
        QVERIFY(m_page.contains("<h4>BOSS</h4>"));
        click(panelButton(editor, "cost"));
        QVERIFY(m_page.contains("<td class=\"count\">5</td>"));
        QDesktopServices::unsetUrlHandler("file");
    }

private:
    QByteArray m_page;
};

WOLF_TEST(TasksPanelTest)
#include "tasks_panel_test.moc"
