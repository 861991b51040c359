#pragma once

#include "core/model/geometry.h"

#include <QString>

#include <optional>

namespace wolf {

enum class PlayStyle { Loop, OneShot };

/// What a manifest promises about one asset. assets.toml and index.json share these keys.
struct Declaration {
    std::optional<int> frames;
    std::optional<Size> size; ///< of one frame
    std::optional<int> msPerFrame;
    std::optional<PlayStyle> style;
    bool runtime = true;
    bool task = false;
    QString group;
    QString description;

    bool operator==(const Declaration&) const = default;
};

/// "16x24", also with spaces, a capital X or a multiplication sign. Both sides are from 1 to limits::canvasSide.
std::optional<Size> parseSize(const QString& text);
QString sizeText(Size size);

} // namespace wolf
