#include "core/model/target.h"

namespace wolf {

std::optional<Diagnostic> Target::symbolProblem(const QString& symbol, const Location& location,
                                                const QString& cure) const {
    return reservedSymbolProblem(symbol, reservationOfSymbol(symbol), location, cure);
}

QString Target::inCode(const QString& symbol, SymbolGroup group) const {
    return prefixOf(group) + symbol;
}

QString Target::inMessage(const QString& symbol, SymbolGroup group) const {
    const QString common = prefixOf(SymbolGroup::Asset);
    const QString name = inCode(symbol, group);
    return name.startsWith(common) ? name.mid(common.size()) : name;
}

} // namespace wolf
