#pragma once

#include "core/base/text.h"
#include "core/formats/toml/toml_outline.h"

#include <memory>

namespace wolf {

/// A header with its keys, or one `key = value` above the first header. It is TOML by itself.
struct TomlSection {
    QString key;   ///< the first part of its key, without quotes
    TextSpan span; ///< whole lines, without the comments and blank lines that follow
    int line = 0;  ///< from 1
};

/// A TOML file's text with its sections.
struct SectionedToml : TextFile {
    std::vector<TomlSection> sections;

    QStringView textOf(const TomlSection& section) const;
};

/// Splits the file into sections, which is far quicker than parsing it. For text that is not TOML the result means
/// nothing. Throws Failure when the bytes are not text.
std::shared_ptr<const SectionedToml> sectionedToml(const QByteArray& bytes);

/// The lines that an edit of one table of the root can touch: its own, and the section before. For a table that
/// is not there, the end of the text; for one that is scattered or has no header, all of it.
TextSpan surroundingsOf(const SectionedToml& toml, const QString& table);

} // namespace wolf
