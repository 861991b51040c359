#include "exporters/cli/commands.h"

#include "exporters/cli/project_commands.h"

namespace wolf::cli {

Command rootCommand() {
    Command root = exportCommand();
    root.subcommands.push_back(initCommand());
    root.subcommands.push_back(reportCommand());
    return root;
}

} // namespace wolf::cli
