#include "core/formats/xml/xml_reader.h"

#include "core/base/failure.h"
#include "core/formats/xml/xml_text.h"

namespace wolf {
namespace {

/// XML allows nothing before its declaration, but people leave a blank line there, and Free Texture Packer a comment.
QString withBlankDeclaration(const QString& text) {
    const QStringView declaration = xmlDeclarationOf(text);
    if (declaration.isEmpty())
        return text;
    return QString(text).replace(declaration.begin() - text.begin(), declaration.size(),
                                 QString(declaration.size(), ' '));
}

} // namespace

XmlReader::XmlReader(const QString& text, const QString& subject) : QXmlStreamReader(withBlankDeclaration(text)) {
    // Entities can make a small file endless.
    if (const qsizetype at = text.indexOf(u"<!ENTITY"); at >= 0) {
        throw Failure(subject + " may not declare entities; remove this one",
                      static_cast<int>(QStringView(text).left(at).count('\n') + 1));
    }
    setNamespaceProcessing(false);
}

void XmlReader::requireValid(const QString& cure) const {
    if (hasError()) {
        throw Failure("the XML is broken or cut short (" + errorString() + "); mend it, or " + cure,
                      static_cast<int>(lineNumber()), static_cast<int>(columnNumber()));
    }
}

} // namespace wolf
