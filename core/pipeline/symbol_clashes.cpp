#include "core/pipeline/symbol_clashes.h"

#include "core/model/exported_symbols.h"
#include "core/pipeline/effects_of_assets.h"

#include <set>

namespace wolf {
namespace {

struct SymbolOwner {
    std::optional<std::size_t> asset; ///< none: a palette
    QString part;                     ///< such as `the tag "run" of `
    QString file;
    Location setting; ///< the line that asks for the symbol, if one does
};

class SymbolClaims {
public:
    SymbolClaims(const Project& project, ProjectBuild& build) : m_project(project), m_build(build) {}

    void claimPalette(std::size_t position) {
        const PaletteFile& file = m_project.palettes[position];
        std::erase_if(m_build.paletteEffects[position], [&](const EffectColours& effect) {
            return !claimEffect(effect, {{}, {}, file.path, file.effectLocation("effects." + effect.name)});
        });
    }

    void claimAsset(std::size_t position, const ConvertedAsset& converted) {
        const Asset& asset = m_project.assets[position];
        const auto owner = [&](const QString& part, const QString& setting) {
            return SymbolOwner{position, part, asset.path,
                               setting.isEmpty() ? Location() : asset.table.locationOf(setting)};
        };
        for (const ExportedSymbol& symbol : symbolsOf(asset.symbol, converted)) {
            const QString tag =
                symbol.type == ExportedSymbol::Type::Animation ? converted.clips[symbol.clip].tag : QString();
            if (const int variant = symbol.rendition.variant; variant >= 0)
                claim(symbol.name, owner(partOf("variant", converted.variants[variant].name), "variants"));
            else if (symbol.rendition.mirrored)
                claim(symbol.name, owner("the mirror of ", "mirror"));
            else
                claim(symbol.name, owner(tag.isEmpty() ? QString() : partOf("tag", tag), {}));
        }
        for (const EffectColours& effect : converted.effects)
            claimEffect(effect, owner({}, "effects." + effect.name));
        for (const ExportedBox& box : boxSymbolsOf(asset.symbol, converted))
            claim(m_project.target().inMessage(box.symbol, SymbolGroup::Box),
                  owner(partOf("box", box.name), "boxes." + box.name));
    }

    void claimProduct(std::size_t position, const Product& product) {
        const Asset& asset = m_project.assets[position];
        for (const QString& symbol : symbolsOf(asset.symbol, product))
            claim(symbol, {position, {}, asset.path});
        for (const QString& suffix : product.effectSuffixes())
            claim("Effects::" + asset.symbol + suffix,
                  {position, partOf("effect", suffix.mid(1).toLower()), asset.path});
    }

    /// These get only the names that all else has left over.
    void claimVariantEffects(std::size_t position) {
        const Asset& asset = m_project.assets[position];
        std::shared_ptr<const ConvertedAsset>& converted = m_build.assets[position].converted;
        std::vector<EffectColours> kept;
        for (const EffectColours& effect : converted->variantEffects) {
            if (!m_owners.contains(effectName(effect.symbol)) &&
                (effect.ticksPerStep == 0 || !m_owners.contains(effectName(effect.ticksSymbol())))) {
                claimEffect(effect, {position});
                kept.push_back(effect);
                continue;
            }
            Diagnostic& problem = m_build.problems.emplace_back(withheldEffectNote(effect, m_project.target()));
            problem.location = asset.table.locationOf(problem.location.setting);
            problem.symbol = asset.symbol;
        }
        if (kept.size() == converted->variantEffects.size())
            return;
        const auto fewer = std::make_shared<ConvertedAsset>(*converted);
        fewer->variantEffects = std::move(kept);
        converted = fewer;
    }

    const std::set<std::size_t>& rejected() const { return m_rejected; }

private:
    static QString partOf(const char* kind, const QString& name) {
        return QString("the %1 \"%2\" of ").arg(kind, name);
    }

    QString effectName(const QString& symbol) const {
        return m_project.target().inMessage(symbol, SymbolGroup::Effect);
    }

    bool claimEffect(const EffectColours& effect, SymbolOwner owner) {
        owner.part = partOf("effect", effect.name);
        return claim(effectName(effect.symbol), owner) &&
               (effect.ticksPerStep == 0 || claim(effectName(effect.ticksSymbol()), owner));
    }

    bool claim(const QString& symbol, const SymbolOwner& owner) {
        const auto [found, fresh] = m_owners.emplace(symbol, owner);
        if (fresh)
            return true;
        const SymbolOwner& earlier = found->second;
        for (const SymbolOwner* one : {&earlier, &owner}) {
            if (one->asset)
                m_rejected.insert(*one->asset);
        }
        const Location place = owner.setting.line > 0     ? owner.setting
                               : earlier.setting.line > 0 ? earlier.setting
                                                          : Location{owner.file};
        m_build.problems.push_back(error(Code::SymbolConflict, place,
                                         earlier.part + earlier.file + " and " + owner.part + owner.file +
                                             " give the same symbol, " + symbol + "; rename one"));
        m_build.problems.back().symbol = owner.asset ? m_project.assets[*owner.asset].symbol : QString();
        return false;
    }

    const Project& m_project;
    ProjectBuild& m_build;
    std::map<QString, SymbolOwner> m_owners;
    std::set<std::size_t> m_rejected;
};

} // namespace

void rejectSharedSymbols(const Project& project, ProjectBuild& build) {
    SymbolClaims claims(project, build);
    for (std::size_t position = 0; position < project.palettes.size(); ++position)
        claims.claimPalette(position);
    for (std::size_t position = 0; position < build.assets.size(); ++position) {
        if (const auto& converted = build.assets[position].converted)
            claims.claimAsset(position, *converted);
        if (const auto& product = build.assets[position].product)
            claims.claimProduct(position, *product);
    }
    for (const std::size_t position : claims.rejected())
        build.assets[position].withhold();
    for (std::size_t position = 0; position < build.assets.size(); ++position) {
        if (build.assets[position].converted)
            claims.claimVariantEffects(position);
    }
}

} // namespace wolf
