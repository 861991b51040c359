#pragma once

#include <QXmlStreamReader>

namespace wolf {

/// Reads XML as programs and people really leave it. Lines and offsets are those of the text, and a name keeps its
/// prefix.
class XmlReader : public QXmlStreamReader {
public:
    /// Throws Failure when the text declares entities. `subject` names the file's kind there, as in "an atlas".
    XmlReader(const QString& text, const QString& subject);

    /// Throws Failure when what was read is not XML. `cure` follows "mend it, or".
    void requireValid(const QString& cure) const;
};

} // namespace wolf
