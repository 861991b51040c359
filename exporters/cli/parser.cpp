#include "exporters/cli/parser.h"

#include "core/base/failure.h"
#include "core/base/folder_lock.h"
#include "core/base/text.h"
#include "core/base/version.h"
#include "exporters/cli/console.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <cmath>

namespace wolf::cli {
namespace {

using Type = Option::Type;

/// CLI11 takes "[a,b]" for a list, and cannot be told not to. This byte, which no UTF-8 text has, hides the bracket.
constexpr char bracketShield = '\xFF';

std::string shielded(const QString& argument) {
    return argument.endsWith(']') ? argument.toStdString() + bracketShield : argument.toStdString();
}

QString unshielded(std::string text) {
    std::erase(text, bracketShield);
    return QString::fromStdString(text);
}

std::string faultIn(const Option& option, const std::string& typed) {
    const QString text = unshielded(typed);
    bool valid = false;
    const double value =
        option.type == Type::Integer ? static_cast<double>(text.toLongLong(&valid)) : text.toDouble(&valid);
    if (valid && std::isfinite(value) && value >= option.minimum)
        return {};
    return QString("\"%1\" is not a %2 of at least %3")
        .arg(text, option.type == Type::Integer ? "whole number" : "number", QString::number(option.minimum))
        .toStdString();
}

void declare(CLI::App& app, const Option& option) {
    if (option.type == Type::Flag) {
        app.add_flag(option.name.toStdString())->description(option.help.toStdString())->disable_flag_override();
        return;
    }
    CLI::Option* declared = app.add_option(option.name.toStdString())->description(option.help.toStdString());
    declared->type_name(option.valueName.toStdString())->required(option.required);
    if (option.type != Type::Texts)
        declared->take_last();
    else if (option.name.startsWith('-'))
        declared->take_all();
    else
        declared->expected(1, -1)->allow_extra_args();
    if (option.type == Type::Integer || option.type == Type::Number)
        declared->check([option](const std::string& typed) { return faultIn(option, typed); });
    // A variable that a script forgot to set would mean the current folder.
    if (QStringList{"DIR", "FILE", "HEADER", "PAGE"}.contains(option.valueName) || option.name == "DIR")
        declared->check([](const std::string& typed) { return std::string(typed.empty() ? "the path is empty" : ""); });
}

std::vector<Option> optionsOf(const Command& command) {
    std::vector<Option> options = command.options;
    options.insert(options.end(), commonOptions().begin(), commonOptions().end());
    return options;
}

void declare(CLI::App& app, const Command& command) {
    for (const Option& option : optionsOf(command))
        declare(app, option);
    app.require_subcommand(command.run ? 0 : 1, 1);
    for (const Command& child : command.subcommands)
        declare(*app.add_subcommand(child.name.toStdString(), child.help.toStdString()), child);
}

/// Gathers what was typed, and returns the innermost command. Throws for an option of an outer one.
const Command& collect(const CLI::App& app, const Command& command, Arguments& arguments) {
    const auto chosen = std::ranges::find_if(
        command.subcommands, [&](const Command& child) { return app.got_subcommand(child.name.toStdString()); });
    const bool innermost = chosen == command.subcommands.end();
    for (const Option& option : optionsOf(command)) {
        const std::vector<std::string>& results = app.get_option(option.name.toStdString())->results();
        if (!results.empty() && !innermost && std::ranges::count(command.options, option.name, &Option::name) > 0) {
            throw CLI::ValidationError(option.name.toStdString(),
                                       "only the export takes this before a command; put the options of \"" +
                                           chosen->name.toStdString() + "\" after it");
        }
        for (const std::string& result : results)
            arguments.values[option.name].push_back(unshielded(result));
    }
    return innermost ? command : collect(*app.get_subcommand(chosen->name.toStdString()), *chosen, arguments);
}

CommonOptions commonFrom(const Arguments& arguments) {
    CommonOptions common{projectAt(arguments.text("--project", ".")), arguments.has("--quiet"),
                         arguments.has("--verbose"), arguments.has("--absolute-paths")};
    if (arguments.has("--images"))
        common.paths.images = projectInput(common.paths, arguments.text("--images"));
    if (arguments.has("--palettes"))
        common.paths.palettes = projectInput(common.paths, arguments.text("--palettes"));
    return common;
}

void addNames(const Command& command, std::vector<QString>& names) {
    for (const Option& option : optionsOf(command))
        names.push_back(option.name);
    for (const Command& child : command.subcommands) {
        names.push_back(child.name);
        addNames(child, names);
    }
}

QString suggestionFor(const CLI::App& app, const Command& root) {
    const std::vector<std::string> extras = app.remaining(true);
    if (extras.empty())
        return {};
    std::vector<QString> names;
    addNames(root, names);
    const QString typed = unshielded(extras.front());
    const QString nearest = nearestName(typed, names);
    return didYouMean(nearest == typed ? QString() : nearest);
}

} // namespace

int runCommandLine(const Command& root, const std::vector<QString>& arguments) {
    CLI::App app(root.help.toStdString(), root.name.toStdString());
    app.set_version_flag("--version", root.name.toStdString() + ' ' + version());
    app.allow_windows_style_options(false);
    declare(app, root);
    Arguments parsed;
    try {
        std::vector<std::string> lastFirst;
        for (auto argument = arguments.rbegin(); argument != arguments.rend(); ++argument)
            lastFirst.push_back(shielded(*argument));
        app.parse(lastFirst);
        const Command& command = collect(app, root, parsed);
        parsed.common = commonFrom(parsed);
        FolderLock::setDefaultWaiting([quiet = parsed.common.quiet](const QString& folder, int turn) {
            if (turn == 0 && !quiet)
                printErrorLine("Waiting for another export or save in " + folder);
        });
        return command.run(parsed);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& fault) {
        return usageError(unshielded(fault.what()) + suggestionFor(app, root));
    } catch (const Failure& failure) {
        printProblems({failure.diagnostic()}, parsed.common);
        return failed;
    }
}

} // namespace wolf::cli
