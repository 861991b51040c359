// Writes the exporter's manual page and bash completion from its own table of commands, so that they cannot drift.

#include "core/base/files.h"
#include "core/base/version.h"
#include "exporters/cli/commands.h"

#include <cstdio>

namespace {

using namespace wolf::cli;

QString roff(QString text) {
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-") + '\n';
}

QString optionList(const std::vector<Option>& options) {
    QString text;
    for (const Option& option : options) {
        const QString usage = option.name.startsWith('-') ? option.name + ' ' + option.valueName : option.name;
        text += ".TP\n.B " + roff(usage.trimmed()) + roff(option.help + (option.required ? " (required)." : "."));
    }
    return text;
}

QString commandList(const Command& parent, const QString& prefix) {
    QString text;
    for (const Command& command : parent.subcommands) {
        text += ".SS " + roff(prefix + command.name) + roff(command.help + '.') + optionList(command.options) +
                commandList(command, prefix + command.name + ' ');
    }
    return text;
}

QString manualPage(const Command& root) {
    return QString(".TH WOLFASSET\\-EXPORT 1 \"\" \"WolfAsset %1\" \"User Commands\"\n").arg(wolf::version()) +
           ".SH NAME\nwolfasset\\-export \\- turn a WolfEngine project's art into C++\n"
           ".SH SYNOPSIS\n.B wolfasset\\-export\n.RI [ COMMAND \"] [\" OPTION ...]\n.SH DESCRIPTION\n" +
           roff(root.help) + ".SH OPTIONS OF THE EXPORT\n" + optionList(root.options) +
           ".SH OPTIONS OF EVERY COMMAND\n" + optionList(commonOptions()) + ".SH COMMANDS\n" + commandList(root, {}) +
           ".SH EXIT STATUS\n0 when done, 1 after errors, 2 for wrong usage.\n"
           ".SH SEE ALSO\n.BR wolfasset (1),\nand the manual in\n.IR share/doc/wolfasset .\n";
}

/// Entries of two bash tables, keyed by the command so far: its options and its subcommands.
void addWords(const Command& command, const QString& key, QString& options, QString& commands) {
    options += "        [\"" + key + "\"]=\"--help";
    for (const auto* list : {&command.options, &commonOptions()}) {
        for (const Option& option : *list)
            options += option.name.startsWith('-') ? ' ' + option.name : QString();
    }
    options += "\"\n";
    commands += "        [\"" + key + "\"]=\"";
    for (const Command& child : command.subcommands)
        commands += child.name + ' ';
    commands += "\"\n";
    for (const Command& child : command.subcommands)
        addWords(child, key + ' ' + child.name, options, commands);
}

QString bashCompletion(const Command& root) {
    QString options;
    QString commands;
    addWords(root, ".", options, commands);
    return QString(R"sh(_wolfasset_export() {
    local -A options=(
%1    ) commands=(
%2    )
    local key=. word typed=${COMP_WORDS[COMP_CWORD]}
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ " ${commands[$key]}" == *" $word "* ]] && key="$key $word"
    done
    COMPREPLY=()
    if [[ $typed == -* ]]; then
        mapfile -t COMPREPLY < <(compgen -W "${options[$key]}" -- "$typed")
    elif [[ ${COMP_WORDS[COMP_CWORD-1]} != -* ]]; then
        mapfile -t COMPREPLY < <(compgen -W "${commands[$key]}" -- "$typed")
    fi
}
complete -o default -F _wolfasset_export wolfasset-export
)sh")
        .arg(options, commands);
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3)
        return wrongUsage;
    try {
        wolf::writeFile(QString::fromLocal8Bit(argv[1]), manualPage(rootCommand()).toUtf8());
        wolf::writeFile(QString::fromLocal8Bit(argv[2]), bashCompletion(rootCommand()).toUtf8());
    } catch (const std::exception& fault) {
        std::fprintf(stderr, "%s\n", fault.what());
        return failed;
    }
    return done;
}
