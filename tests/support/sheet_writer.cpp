#include "tests/support/sheet_writer.h"

#include <QStringList>

namespace wolf::test {
namespace {

QString rectJson(int x, int y, Size size) {
    return QString(R"({ "x": %1, "y": %2, "w": %3, "h": %4 })").arg(x).arg(y).arg(size.width).arg(size.height);
}

QString quoted(QString text) {
    return '"' + text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n") + '"';
}

} // namespace

QByteArray sheetJson(const Sheet& sheet, SheetForm form) {
    QStringList frames;
    for (const SheetFrame& frame : sheet.frames) {
        frames +=
            QString(form == SheetForm::Hash ? R"("hero %1.aseprite": { )" : R"({ "filename": "hero %1.aseprite", )")
                .arg(frames.size()) +
            QString(R"("frame": %1, "rotated": false, "spriteSourceSize": %2, "sourceSize": { "w": %3, "h": %4 }, )"
                    R"("duration": %5 })")
                .arg(rectJson(frame.area.x, frame.area.y, frame.area.size()),
                     rectJson(frame.offset.x, frame.offset.y, frame.area.size()))
                .arg(sheet.frameSize.width)
                .arg(sheet.frameSize.height)
                .arg(frame.milliseconds);
    }
    const QStringList directions = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    QStringList tags;
    for (const Tag& tag : sheet.tags) {
        tags += QString(R"({ "name": %1, "from": %2, "to": %3, "direction": "%4"%5 })")
                    .arg(quoted(tag.name), QString::number(tag.from), QString::number(tag.to),
                         directions[static_cast<int>(tag.direction)],
                         tag.repeat == 0 ? QString() : QString(R"(, "repeat": "%1")").arg(tag.repeat));
    }
    return QString("{ \"frames\": %1,\n\"meta\": { \"image\": %2, \"frameTags\": [\n%3] } }\n")
        .arg(QString(form == SheetForm::Hash ? "{\n%1}" : "[\n%1]").arg(frames.join(",\n")), quoted(sheet.image),
             tags.join(",\n"))
        .toUtf8();
}

Sheet stripSheet(const QString& image, Size frame, int count, const std::vector<Tag>& tags) {
    Sheet sheet{image, frame, {}, tags};
    for (int number = 0; number < count; ++number)
        sheet.frames.push_back({{number * frame.width, 0, frame.width, frame.height}});
    return sheet;
}

} // namespace wolf::test
