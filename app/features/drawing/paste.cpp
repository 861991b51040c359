#include "app/features/drawing/paste.h"

#include "app/features/drawing/clipboard.h"
#include "app/features/drawing/studio.h"

#include <QAction>
#include <QMessageBox>
#include <QPushButton>

namespace wolf {
namespace {

/// The size that the canvas is to have for the paste; none after Cancel.
std::optional<Size> askRoomFor(Studio& studio, Size pasted) {
    const DrawingDocument& document = studio.document;
    const Size canvas = document.frame().size;
    if (pasted.width <= canvas.width && pasted.height <= canvas.height)
        return canvas;
    const int most = document.mostSide();
    const Size larger{std::max(canvas.width, std::min(pasted.width, most)),
                      std::max(canvas.height, std::min(pasted.height, most))};
    const bool grows = larger != canvas && larger.area() * document.strip().frames.size() <= maxDrawingPixels &&
                       studio.shell.workspace().view().currentAsset()->companion.isEmpty();
    QString text = "The picture is " + sizeText(pasted) + ", and the canvas " + sizeText(canvas) + ". ";
    text += grows ? "Enlarge every frame to " + sizeText(larger) + '?' : QString("The canvas cannot grow to hold it.");
    if (grows && std::max(pasted.width, pasted.height) > most)
        text += " That is the limit, so the rest is cropped.";
    QMessageBox box(QMessageBox::Question, "Paste", text, QMessageBox::Cancel, &studio.shell);
    QPushButton* enlarge = grows ? box.addButton("&Enlarge Canvas", QMessageBox::AcceptRole) : nullptr;
    const QPushButton* crop = box.addButton("C&rop", QMessageBox::AcceptRole);
    box.setDefaultButton(enlarge);
    box.exec();
    if (box.clickedButton() == crop)
        return canvas;
    return grows && box.clickedButton() == enlarge ? std::optional(larger) : std::nullopt;
}

} // namespace

void paste(Studio& studio) {
    DrawingDocument& document = studio.document;
    const QString id = document.id();
    const std::optional<Clipping> clipping = clipboardPicture(id);
    if (!clipping)
        return studio.shell.showStatus("The clipboard holds no picture that can be pasted.");
    const std::optional<Size> room = askRoomFor(studio, clipping->picture.size);
    if (!room || !document.editable() || document.id() != id)
        return;
    Document& history = studio.shell.workspace().document();
    history.beginGesture();
    if (*room == document.frame().size || document.commit("Paste", resizeCanvas(document.strip(), boundsOf(*room))))
        studio.marquee.paste(*clipping);
    history.endGesture();
    studio.shell.command("draw.marquee")->trigger();
}

} // namespace wolf
