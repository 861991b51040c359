#pragma once

#include <QString>

namespace wolf {

/// This file lies in the project's root, and its name may be in any letter case.
inline const QString engineTomlName = QStringLiteral("wolfasset.toml");

/// Returns the extension in lower case, without the dot.
inline QString extensionOf(const QString& path) {
    const qsizetype dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') ? path.mid(dot + 1).toLower() : QString();
}

/// Equal for two paths that Windows or macOS would take for one.
inline QString foldedPath(const QString& path) {
    return path.normalized(QString::NormalizationForm_C).toCaseFolded();
}

} // namespace wolf
