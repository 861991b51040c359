#pragma once

#include <algorithm>
#include <vector>

/// For settings that are lists of named items, which an asset inherits one by one.
namespace wolf::spelling {

constexpr int mostNames = 256; ///< of boxes, and of variants

/// The items of `over` replace those of the same name.
template <class Item>
void layOverByName(std::vector<Item>& items, const std::vector<Item>& over) {
    for (const Item& item : over) {
        std::erase_if(items, [&](const Item& other) { return other.name == item.name; });
        items.push_back(item);
    }
}

template <class Item>
std::vector<Item> notInherited(std::vector<Item> items, const std::vector<Item>& inherited) {
    std::erase_if(items, [&](const Item& item) { return std::ranges::count(inherited, item) > 0; });
    return items;
}

} // namespace wolf::spelling
