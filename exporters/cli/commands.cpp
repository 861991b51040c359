#include "exporters/cli/commands.h"

#include "exporters/cli/manifest_commands.h"
#include "exporters/cli/move_command.h"
#include "exporters/cli/palette_command.h"
#include "exporters/cli/preview_command.h"
#include "exporters/cli/project_commands.h"
#include "exporters/cli/suggest_command.h"
#include "exporters/cli/switch_command.h"

namespace wolf::cli {

Command rootCommand() {
    Command root = exportCommand();
    root.subcommands.push_back(initCommand());
    root.subcommands.push_back(switchCommand());
    root.subcommands.push_back(suggestCommand());
    root.subcommands.push_back(moveCommand());
    root.subcommands.push_back(reportCommand());
    root.subcommands.push_back(manifestCommand());
    root.subcommands.push_back(todoCommand());
    root.subcommands.push_back(costCommand());
    root.subcommands.push_back(paletteCommand());
    root.subcommands.push_back(previewCommand());
    root.subcommands.push_back(outputsCommand());
    return root;
}

} // namespace wolf::cli
