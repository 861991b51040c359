#pragma once

#include "core/formats/toml/toml_outline.h"

namespace wolf {

/// A header with its keys, or one `key = value` above the first header. It is TOML by itself.
struct TomlSection {
    QString key;   ///< the first part of its key, without quotes
    TextSpan span; ///< whole lines, without the comments and blank lines that follow
    int line = 0;  ///< from 1
};

/// Splits the text into sections, which is far quicker than parsing it. For text that is not TOML the result means
/// nothing.
std::vector<TomlSection> tomlSections(QStringView text);

/// A TOML file's text with its sections.
struct SectionedToml {
    /// Throws Failure when the bytes are not text.
    explicit SectionedToml(const QByteArray& bytes);

    QStringView textOf(const TomlSection& section) const;

    QString text;
    std::vector<TomlSection> sections;
};

/// The lines that an edit of one table of the root can touch: its own, and the section before. For a table that
/// is not there, the end of the text; for one that is scattered or has no header, all of it.
TextSpan surroundingsOf(QStringView text, const QString& table);

} // namespace wolf
