#include "exporters/cli/checked_edit.h"

#include "core/base/failure.h"
#include "core/changes/check/check.h"
#include "core/changes/follow/follow.h"
#include "exporters/cli/console.h"

namespace wolf::cli {

Option forceOption() {
    return {"--force", Option::Type::Flag, {}, "Write even if that changes other parts of the game"};
}

Edit checkedEdit(const Project& project, Edit edit, const Intent& intent, const Arguments& arguments) {
    edit = followed(project, std::move(edit));
    if (edit.files.empty())
        return edit;
    const UnmeantChanges changes = unmeantChanges(project, edit, intent);
    const bool forced = arguments.has("--force");
    const Location where{project.snapshot.paths.images};
    for (const UnmeantChange& change : changes)
        printProblems({(forced ? warning : error)(Code::UnmeantChange, where, change.text)}, arguments.common);
    if (!changes.empty() && !forced)
        throw Failure(error(Code::UnmeantChange, where,
                            "nothing was written, since the command would change more than it is meant to; add "
                            "--force to accept that"));
    return edit;
}

} // namespace wolf::cli
