#include "app/workspace/problem_target.h"

namespace wolf {

ProblemTargets::ProblemTargets(const Project& project) {
    for (const Asset& asset : project.assets) {
        m_byFile[asset.path] = asset.path;
        m_bySymbol[asset.symbol] = asset.path;
        if (!asset.companion.isEmpty())
            m_byFile[asset.companion] = asset.path;
    }
}

QString ProblemTargets::assetOf(const Diagnostic& problem) const {
    return m_byFile.value(problem.location.file, m_bySymbol.value(problem.symbol));
}

} // namespace wolf
