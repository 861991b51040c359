#include "app/widgets/form_dialog.h"
#include "app/widgets/swatch_view.h"
#include "core/base/failure.h"
#include "tests/driver/editor.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QSpinBox>

using namespace wolf;
using namespace wolf::test;

class KitTest : public QObject {
    Q_OBJECT

private slots:
    void aFormTakesNoFaultAndNoNumberInPart() {
        Editor editor;
        FormDialog form(&editor.shell(), "Size");
        QSpinBox* width = form.addNumber("width", "&Width:", 16, 1, 96);
        editor.onDialog([&](QDialog&) {
            typeInto(width, "13");
            QCOMPARE(form.message().text(), "It is odd.");
            QVERIFY(!form.acceptButton().isEnabled());
            typeInto(width, "128");
            QCOMPARE(form.message().text(), "Type a number from 1 to 96.");
            QTest::keyClick(width, Qt::Key_Return);
            QVERIFY(form.isVisible());
            QCOMPARE(form.message().text(), "Even");
            QTest::keyClick(width, Qt::Key_Return);
        });
        QVERIFY(form.ask([width] {
            if (width->value() % 2 == 1)
                throw Failure("it is odd");
            return Verdict{.note = "Even"};
        }));
        QCOMPARE(width->value(), 96);
    }

    void aFormThatIsNeverShownTakesItsButtonsAlong() {
        auto form = std::make_unique<FormDialog>(nullptr, "Size");
        const QPointer<QPushButton> button(&form->acceptButton());
        form.reset();
        QVERIFY(!button);
    }

    void swatchesAreSwitchedByKeysButNotWhenEmpty() {
        SwatchView view("colours", "Colours", SwatchView::Choice::Keep, 2, {20, 20});
        const SwatchCell red{Rgba{255, 0, 0, 255}};
        view.setCells({red, {}, red, red});
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Space, Qt::Key_Down, Qt::Key_Down, Qt::Key_Space})
            QTest::keyClick(&view, key);
        QCOMPARE(view.selection(), QList{3});
        QTest::keyClick(&view, Qt::Key_Space);
        QVERIFY(view.selection().isEmpty());
    }
};

WOLF_TEST(KitTest)
#include "kit_test.moc"
