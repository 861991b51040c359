#include "tests/app/drawing/easel.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QLineEdit>
#include <QSpinBox>

using namespace wolf;
using namespace wolf::test;

namespace {

/// Claims every key, as a text field does with Ctrl+E on X11 but not on the platform that tests run on.
struct GreedyField : QLineEdit {
    using QLineEdit::QLineEdit;

    bool event(QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride)
            return QLineEdit::event(event);
        event->accept();
        return true;
    }
};

} // namespace

class FieldKeysTest : public QObject {
    Q_OBJECT

private slots:
    void savingAndExportingTakeWhatWasTyped() {
        for (const char* keys : {"Ctrl+S", "Ctrl+E"}) {
            const Easel easel("r");
            easel.workspace.view().selectSlot(1);
            typeInto(easel.editor.find("hexRgb"), "#FFFFFF");
            easel.press(keys);
            easel.editor.waitForIdle();
            QVERIFY(easel.project.read("tools/palettes/test.toml").contains("[255, 255, 255]"));
            QCOMPARE(easel.project.exists("src/GeneratedAssets/WE_Assets.hpp"), keys == QString("Ctrl+E"));
        }
    }

    void aFieldKeepsOnlyTheKeysThatEverybodyUsesThere() {
        const Easel easel("r");
        auto* field = new GreedyField(&easel.editor.shell());
        field->show();
        typeInto(field, "text");
        easel.press("Ctrl+A");
        QCOMPARE(field->selectedText(), "text");
        easel.press("Ctrl+E");
        easel.editor.waitForIdle();
        QVERIFY(easel.project.exists("src/GeneratedAssets/WE_Assets.hpp"));
    }

    void enterHandsTheKeysBackToTheTools() {
        const Easel easel("r");
        easel.workspace.view().selectSlot(1);
        typeInto(easel.editor.find("hexRgb"), "#FFFFFF");
        easel.press("Return");
        easel.press("G");
        QVERIFY(easel.editor.find<QAction>("draw.fill")->isChecked());
        QCOMPARE(easel.exported().colours[1], 0xFFFF);

        typeInto(easel.editor.find("draw.brushSize"), "3");
        easel.press("Enter");
        easel.press("E");
        QVERIFY(easel.editor.find<QAction>("draw.eraser")->isChecked());
        QCOMPARE(easel.editor.find<QSpinBox>("draw.brushSize")->value(), 3);
    }
};

WOLF_TEST(FieldKeysTest)
#include "field_keys_test.moc"
