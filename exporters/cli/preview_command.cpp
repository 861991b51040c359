#include "exporters/cli/preview_command.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/gif/gif.h"
#include "core/formats/png/png.h"
#include "core/project/asset_lookup.h"
#include "core/project/scan.h"
#include "exporters/cli/console.h"
#include "exporters/cli/scene_preview.h"
#include "exporters/contact_sheet/contact_sheet.h"

#include <algorithm>

namespace wolf::cli {
namespace {

int preview(const Arguments& arguments) {
    const QString out = arguments.text("--out");
    const bool plays = out.endsWith(".gif", Qt::CaseInsensitive);
    if (!plays && !out.endsWith(".png", Qt::CaseInsensitive))
        return usageError("--out must end in .png or .gif");
    if (arguments.has("--scene") && !arguments.texts("SYMBOL").empty())
        return usageError("name either symbols or a --scene");
    if (arguments.has("--tick") && (plays || !arguments.has("--scene")))
        return usageError("--tick is for the PNG of a --scene");
    const Project project = resolveProject(scanProject(arguments.common.paths, ScanDepth::Settings));
    Diagnostics problems = project.problems;
    if (!project.exportable) {
        printProblems(problems, arguments.common);
        return failed;
    }
    requireNotASource(project, out);
    if (arguments.has("--scene"))
        return previewScene(project, arguments, plays);

    std::vector<const Asset*> assets = assetsNamed(project, arguments.texts("SYMBOL"));
    if (assets.empty()) {
        for (const Asset& asset : project.assets)
            assets.push_back(&asset);
    } else if (std::ranges::none_of(assets, &Asset::blocked)) {
        problems.clear(); // They are about other assets.
    }
    const std::vector<SheetItem> items = sheetItems(project, assets, problems, arguments.text("--effect"));
    sortByLocation(problems);
    printProblems(problems, arguments.common);

    const auto scale = static_cast<int>(std::min<qint64>(arguments.integer("--scale"), limits::canvasSide));
    const QByteArray sheet = plays ? playedSheet(items, project.device, scale) : writePng(contactSheet(items, scale));
    writeFile(out, sheet);
    if (!arguments.common.quiet)
        printLine(counted(std::ranges::count(items, false, &SheetItem::isVariant), "asset") + " in " + out + ", " +
                  sizeText(plays ? gifSize(sheet) : pngSize(sheet)));
    return hasErrors(problems) ? failed : done;
}

} // namespace

Command previewCommand() {
    using Type = Option::Type;
    return {
        "preview",
        "Draw a contact sheet or a scene as the device will show it",
        {{"SYMBOL", Type::Texts, "SYMBOL", "Symbols, files or folders; by default every asset"},
         {"--out", Type::Text, "FILE", "The PNG to write, or a GIF that plays the clips and the effect", true},
         {"--effect", Type::Text, "NAME", "Show the assets that have this effect, or whose palette has it, under it"},
         {"--scene", Type::Text, "NAME", "Draw this scene of wolfasset.toml in place of a sheet"},
         {"--tick", Type::Integer, "N", "The tick at which the scene's PNG is taken (default 0)"},
         {"--scale", Type::Integer, "N", "How many times to enlarge the sprites (default 3)", false, 1}},
        preview};
}

} // namespace wolf::cli
