#pragma once

#include "core/sources/snapshot.h"

#include <functional>

namespace wolf::cli {

/// Exit statuses.
constexpr int done = 0;
constexpr int failed = 1;
constexpr int wrongUsage = 2;

/// Options that every command takes, before or after its name.
struct CommonOptions {
    ProjectPaths paths; ///< from --project, --images and --palettes
    bool quiet = false;
    bool verbose = false;
    bool absolutePaths = false;
};

/// An option, or a positional argument when the name has no dashes. Only parser.cpp sees CLI11, which is slow
/// to compile.
struct Option {
    enum class Type { Flag, Text, Texts, Integer, Number };

    QString name;
    Type type = Type::Flag;
    QString valueName; ///< FILE, DIR, N
    QString help;
    bool required = false;
    double minimum = 0; ///< of an Integer or a Number
};

/// The options behind CommonOptions.
const std::vector<Option>& commonOptions();

/// What was typed for a command's options, by their names, already checked against their types.
struct Arguments {
    CommonOptions common;
    std::map<QString, std::vector<QString>> values;

    bool has(const QString& name) const { return values.contains(name); }
    QString text(const QString& name, const QString& fallback = {}) const;
    std::vector<QString> texts(const QString& name) const;
    qint64 integer(const QString& name, qint64 fallback = 0) const;
    double number(const QString& name, double fallback = 0) const;
};

/// `run` returns the exit status. A Failure that it throws is printed, and gives `failed`.
struct Command {
    QString name;
    QString help;
    std::vector<Option> options;
    std::function<int(const Arguments&)> run; ///< none for a command that only groups others
    std::vector<Command> subcommands;
};

/// A path typed on the command line, which is relative to the current folder, as ProjectPaths wants it.
QString projectRelative(const ProjectPaths& paths, const QString& typed);

/// The same for what is read, in the letter case that it has on disk: that goes into the output, on every system.
QString projectInput(const ProjectPaths& paths, const QString& typed);

} // namespace wolf::cli
