#include "core/project/used_assets.h"

#include <algorithm>
#include <utility>

namespace wolf {
namespace {

class AssetLinker {
public:
    explicit AssetLinker(Project& project) : m_project(project) {}

    void run() {
        // Every question is asked before any asset has changed.
        for (Asset& asset : m_project.assets) {
            const auto uses = asset.kind().uses;
            if (!uses || asset.blocked)
                continue;
            for (Asset& other : m_project.assets) {
                if (&other != &asset && other.hasFile() && uses(asset, other))
                    m_waiting[&asset].push_back(&other);
            }
        }
        while (!m_waiting.empty())
            link(*m_waiting.begin()->first);
    }

private:
    void link(Asset& asset) {
        if (const auto first = std::ranges::find(m_chain, &asset); first != m_chain.end())
            return reportCircle({first, m_chain.end()});
        const auto waiting = m_waiting.extract(&asset);
        if (waiting.empty())
            return;
        m_chain.push_back(&asset);
        for (Asset* other : waiting.mapped()) {
            link(*other);
            for (const QString& input : other->inputs)
                asset.addInput(input);
            if (asset.blocked)
                continue;
            const Palette* palette = m_project.paletteOf(*other);
            asset.uses.push_back({*other, palette ? std::optional(*palette) : std::nullopt});
        }
        m_chain.pop_back();
    }

    void reportCircle(const std::vector<Asset*>& circle) {
        QString symbols;
        for (const Asset* asset : circle)
            symbols += asset->symbol + " uses ";
        for (Asset* asset : circle) {
            if (std::exchange(asset->blocked, true))
                continue;
            m_project.problems.push_back(error(Code::InvalidValue, {asset->path},
                                               symbols + circle.front()->symbol + "; remove one of these uses"));
            m_project.problems.back().symbol = asset->symbol;
        }
    }

    Project& m_project;
    std::map<Asset*, std::vector<Asset*>> m_waiting; ///< users that are not linked yet, in the project's order
    std::vector<Asset*> m_chain;                     ///< the users that are being linked; each uses the next
};

} // namespace

void linkUsedAssets(Project& project) {
    AssetLinker(project).run();
}

} // namespace wolf
