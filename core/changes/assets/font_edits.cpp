#include "core/changes/assets/font_edits.h"

#include "core/changes/assets/asset_edits.h"
#include "core/changes/assets/new_sprite.h"
#include "core/changes/follow/edited_files.h"
#include "core/changes/follow/follow.h"
#include "core/changes/toml_file_edit.h"
#include "core/formats/png/png.h"
#include "core/kinds/font/characters.h"
#include "core/kinds/font/font_product.h"
#include "core/kinds/font/starter_font.h"
#include "core/settings/settings_table.h"

namespace wolf {
namespace {

template <class Range>
QString textOfCharacters(const Range& characters) {
    return QString::fromStdU32String({characters.begin(), characters.end()});
}

Characters asciiOf(const FontLayout& font) {
    Characters ascii;
    for (const Glyph& glyph : font.glyphs) {
        if (glyph.character <= '~')
            ascii.insert(glyph.character);
    }
    return ascii;
}

} // namespace

Edit createFont(const Project& project, const QString& path, const QString& more) {
    if (const QString fault = newSpriteFault(project, path); !fault.isEmpty())
        refuseEdit(path, fault);
    const Picture starter = starterFontPicture();
    const Characters ascii = asciiOf(starterFont()->layout());
    const Characters others = lackedBy(starterFont()->layout(), more);
    const int columns = starter.size.width / starterFontCell.width;
    const int rows = (static_cast<int>(ascii.size() + others.size()) + columns - 1) / columns;
    Picture picture = blankPicture({starter.size.width, rows * starterFontCell.height});
    overwrite(picture, starter, {});

    Edit added(FileChanges{{path, writePng(picture)}});
    added.pictures.newSprites = {path};
    added = followed(project, std::move(added));
    const auto settle = [&](AssetSettings& settings) {
        // Patterns describe the files that were there.
        forgetCutting(settings);
        const AssetSettings own = starterFontSettings();
        settings.kind = own.kind;
        settings.declared.size = own.declared.size;
        auto font = settings.own.get<FontSettings>();
        font.measure = true;
        font.characters =
            others.empty() ? std::nullopt : std::optional(textOfCharacters(ascii) + textOfCharacters(others));
        settings.own.set(std::move(font));
    };
    for (auto& [file, bytes] : changeSettings(editedProject(project, added), {path}, settle))
        added.files[file] = std::move(bytes);
    return added;
}

FileChanges addCharacters(const Project& project, const Asset& font, const FontLayout& exported,
                          const Characters& more) {
    return changeSettings(project, {font.id}, [&](AssetSettings& settings) {
        auto own = settings.own.get<FontSettings>();
        own.characters = own.characters.value_or(textOfCharacters(asciiOf(exported))) + textOfCharacters(more);
        settings.own.set(std::move(own));
    });
}

} // namespace wolf
