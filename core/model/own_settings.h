#pragma once

#include <map>
#include <memory>
#include <typeindex>

namespace wolf {

/// The settings that only one kind of asset has. Each kind keeps them in a struct of its own, which needs `==`.
class OwnSettings {
public:
    /// The struct's defaults when none of its settings is set.
    template <class Group>
    Group get() const {
        const auto found = m_groups.find(typeid(Group));
        return found == m_groups.end() ? Group{} : *static_cast<const Group*>(found->second.value.get());
    }

    template <class Group>
    void set(Group group) {
        const auto equal = [](const void* one, const void* other) {
            return *static_cast<const Group*>(one) == *static_cast<const Group*>(other);
        };
        if (group == Group{})
            m_groups.erase(typeid(Group));
        else
            m_groups[typeid(Group)] = {std::make_shared<const Group>(std::move(group)), equal};
    }

    bool operator==(const OwnSettings&) const = default;

private:
    struct Held {
        std::shared_ptr<const void> value;
        bool (*equal)(const void*, const void*) = nullptr;

        bool operator==(const Held& other) const { return equal(value.get(), other.value.get()); }
    };

    std::map<std::type_index, Held> m_groups;
};

} // namespace wolf
