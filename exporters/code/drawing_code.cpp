#include "exporters/code/drawing_code.h"

#include "core/base/files.h"
#include "exporters/code/generated_text.h"

#include <QDir>

namespace wolf {

const QStringList& drawingCodeFiles() {
    static const QStringList names = QDir(":/runtime").entryList(QDir::Files, QDir::Name);
    return names;
}

std::string drawingCodeText(const QString& name, const QString& resources) {
    // Git may have checked our sources out with CRLF.
    return generatedBanner("WolfAsset's drawing code") +
           readFile(resources + '/' + name).replace("\r\n", "\n").toStdString();
}

bool isDrawingCodeName(const QString& name) {
    return name == u"wa" || name.startsWith(u"wa_") || name.startsWith(u"WA_");
}

} // namespace wolf
