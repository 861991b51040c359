#pragma once

#include "core/model/aspect.h"
#include "core/model/settings.h"

#include <QStringList>

#include <functional>

namespace wolf {

class TomlEditor;
class TomlFields;
struct Kind;

/// A table's settings as they count, before and after an edit, and what patterns give without that table.
struct SettingsChange {
    const AssetSettings& before;
    const AssetSettings& after;
    const AssetSettings& inherited;
};

/// One key of an asset's table: all that reading, writing, copying, the input key and the inspector know of it.
struct Setting {
    enum class Control { Choice, Text, Switch };
    /// Whether a copy of the art gets this setting too. Settings that describe the file or the task are not copied.
    enum class Copies { No, Yes };
    /// The kinds that it applies to. Ask Kind::takes().
    enum class Scope {
        AnyKind,
        Sprites, ///< the kinds that give sprites or entries, and those that borrow it
        Playing, ///< those of them that play
        OwnKind, ///< the kind that defines it, and those that borrow it
    };
    /// The consequences of giving the setting a value other than its default. Ask hasSettingThat().
    enum Trait : unsigned {
        Cuts = 1 << 0,    ///< the frames are no longer the source's own pixels in a plain grid
        Resizes = 1 << 1, ///< the frames may come out in another size than they are cut
        Shapes = 1 << 2,  ///< the artist has said what the file holds, so `suggest` leaves it alone
    };

    QString key;
    QString label;
    QString tip;
    Copies copies = Copies::No;
    Aspects changes = cuttingAspects; ///< what a user who sets it means to change
    unsigned traits = 0;
    Scope scope = Scope::Sprites;
    Control control = Control::Text;
    QStringList choices;         ///< those of `palette` and `source` depend on the project; this has their default
    QString placeholder;         ///< what an empty text means
    bool isTable = false;        ///< it is written as [asset.KEY]
    bool reachesEntries = true;  ///< false: on an atlas it describes the file, and the entries do not inherit it
    bool converts = true;        ///< false: refreshed() follows it, so it is no part of the input key
    const Kind* owner = nullptr; ///< with Scope::OwnKind; allSettings() fills it in

    std::function<void(TomlFields&, AssetSettings&)> read;
    /// As TOML spells the value; empty for the default.
    std::function<QString(const AssetSettings&)> toml;
    std::function<void(TomlEditor&, const QString& table, const SettingsChange&)> write;
    std::function<void(const AssetSettings& from, AssetSettings& to)> copy;
    /// Lays a table's value over an inherited one: as `copy`, but sub-tables merge by name.
    std::function<void(const AssetSettings& from, AssetSettings& to)> overlay;
    /// As a field shows it: a choice is its label, and a switch "true" or "false".
    std::function<QString(const AssetSettings&)> text;
    /// The inverse of `text`; false when the text is no such value.
    std::function<bool(AssetSettings&, const QString&)> parse;
    /// The files and patterns that the value names, from the project's root. They become inputs. Optional.
    QStringList (*filesNamed)(const AssetSettings&) = nullptr;
    /// For a value that may ask for nothing although it is written. Optional.
    bool (*asksForSomething)(const AssetSettings&) = nullptr;

    bool isSet(const AssetSettings& settings) const {
        return asksForSomething ? asksForSomething(settings) : !toml(settings).isEmpty();
    }
};

/// In the order of the inspector, and of new keys. Those of Kind::ownSettings come last.
const std::vector<Setting>& allSettings();

/// None for an unknown key.
const Setting* findSetting(const QString& key);

/// Whether a setting with this trait is set.
bool hasSettingThat(Setting::Trait trait, const AssetSettings& settings);

/// Writes the keys that differ. A value that the table would inherit anyway removes its key.
void writeSettings(TomlEditor& editor, const QString& table, const AssetSettings& before, const AssetSettings& after,
                   const AssetSettings& inherited = {});

/// The defaults, with those settings that a copy of the art takes along.
AssetSettings settingsForCopy(const AssetSettings& original);

/// How lists of palettes call "auto".
QString ownPaletteName();

} // namespace wolf
