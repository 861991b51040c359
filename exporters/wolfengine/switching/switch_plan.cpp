#include "exporters/wolfengine/switching/switch_plan.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "exporters/wolfengine/switching/build_file.h"
#include "exporters/wolfengine/switching/line_diff.h"

#include <algorithm>
#include <iterator>

namespace wolf {
namespace {

/// A file that is missing is made. Throws Failure for one that is to be left alone.
void planBuildFile(SwitchPlan& plan, const BuildFile& file) {
    const QString path = plan.read.paths.absolute(file.path);
    const bool exists = entryExists(path);
    TextFile content;
    if (exists) {
        const QByteArray bytes = readFile(path);
        plan.read.files[file.path].bytes = bytes;
        plan.runsConverter |= namesConverter(decodeLossily(bytes));
        content = decodeText(bytes);
    }
    const QString before = QString(content.text).replace("\r\n", "\n");
    if (before.contains('\r'))
        throw Failure("a line ends with CR alone; save it with LF or CRLF and switch again");
    if (before.count('\n') > mostComparedLines)
        throw Failure(QString("it has more than %1 lines").arg(mostComparedLines));
    const std::optional<QString> after = file.edit(before);
    if (!after)
        throw Failure("it is not laid out as expected");
    if (*after == before)
        return;
    content.text = withLineEndsOf(content.text, *after);
    plan.changes[file.path] = encodeText(content);
    plan.diff += "--- " + (exists ? "a/" + file.path : QString("/dev/null")) + "\n+++ b/" + file.path + '\n' +
                 diffHunks(before, *after);
}

} // namespace

SwitchPlan planSwitch(const QString& root, SwitchScope scope) {
    SwitchPlan plan;
    plan.read.paths = projectAt(root);
    const bool withDesktop = scope == SwitchScope::WithDesktop;
    std::vector<BuildFile> files = {topCmakeFile(),
                                    componentCmakeFile(),
                                    desktopCmakeFile(withDesktop),
                                    platformioFile(),
                                    launcherFile(),
                                    watcherFile(),
                                    gitignoreFile(),
                                    hookFile()};
    if (withDesktop)
        std::ranges::move(desktopFiles(plan.read.paths.root), std::back_inserter(files));
    const auto exists = [&](const QString& path) {
        return !path.isEmpty() && entryExists(plan.read.paths.absolute(path));
    };
    for (const BuildFile& file : files) {
        if (!exists(file.path) && !exists(file.madeWith))
            continue;
        try {
            planBuildFile(plan, file);
        } catch (const Failure& failure) {
            plan.instructions.push_back(file.path + " is left alone: " + failure.diagnostic().message + ".\n" +
                                        file.instructions);
        }
    }
    return plan;
}

bool hasDesktopBuild(const SwitchPlan& plan) {
    return plan.read.contains(desktopCmakeFile(false).path);
}

} // namespace wolf
