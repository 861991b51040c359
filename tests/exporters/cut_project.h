#pragma once

#include "core/pipeline/build.h"
#include "core/project/scan.h"
#include "tests/support/scratch.h"

#include <stdexcept>

namespace wolf::test {

inline const QString cutSettings = "Images/assets.toml";

struct CutProject {
    explicit CutProject(const Scratch& scratch)
        : project(resolveProject(scanProject(projectAt(scratch.root()), ScanDepth::Settings))),
          build(buildProject(project)) {}

    /// Throws when it is not exported.
    const ConvertedAsset& operator[](const QString& symbol) const {
        const Asset* asset = project.findBySymbol(symbol);
        if (!asset || !build.assets[asset - project.assets.data()].converted)
            throw std::runtime_error((symbol + " is not exported: " + problems(Severity::Note)).toStdString());
        return *build.assets[asset - project.assets.data()].converted;
    }

    /// "code@line:column" for each.
    QString problems(Severity least = Severity::Warning) const {
        QStringList texts;
        for (const Diagnostic& one : build.problems) {
            if (one.severity >= least)
                texts << QString("%1@%2:%3").arg(codeName(one.code)).arg(one.location.line).arg(one.location.column);
        }
        return texts.join(' ');
    }

    Project project;
    ProjectBuild build;
};

/// As for drawing(), with `/` between rows; `?` is any other colour.
inline QString lettersOf(Size size, const SlotMap& pixels, const DeviceColours& colours) {
    const std::map<Rgb565, char> letters{{0x0020, 'k'}, {0xFFFF, 'w'}, {0xF800, 'r'},
                                         {0x07E0, 'g'}, {0x001F, 'b'}, {0xFFE0, 'y'}};
    QString text;
    for (std::size_t at = 0; at < pixels.size(); ++at) {
        text += at > 0 && at % size.width == 0 ? "/" : "";
        text += pixels[at] == 0 ? '.' : letters.contains(colours[pixels[at]]) ? letters.at(colours[pixels[at]]) : '?';
    }
    return text;
}

inline QString lettersOf(const ConvertedAsset& asset) {
    QStringList frames;
    for (int frame = 0; frame < std::ssize(asset.imageOfFrame); ++frame)
        frames << lettersOf(asset.size, asset.frame(frame), asset.coloursOf(frame));
    return frames.join(' ');
}

} // namespace wolf::test
