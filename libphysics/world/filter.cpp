#include "libphysics/world/filter.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>

namespace tumblegrid::physics {

int CollisionMatrix::add(std::string_view name) {
    if (const auto group = find(name))
        return *group;
    if (m_names.size() == groupCount)
        throw InputError(tr("there can be at most 32 collision groups, counting \"default\""));
    m_names.emplace_back(name);
    m_masks.push_back(allGroups);
    return static_cast<int>(m_names.size()) - 1;
}

std::optional<int> CollisionMatrix::find(std::string_view name) const {
    const auto found = std::ranges::find(m_names, name);
    return found == m_names.end() ? std::nullopt : std::optional(static_cast<int>(found - m_names.begin()));
}

void CollisionMatrix::setCollides(int first, int second, bool meet) {
    const auto set = [meet](GroupMask& mask, int group) {
        mask = meet ? mask | maskOf(group) : mask & ~maskOf(group);
    };
    set(m_masks.at(first), second);
    set(m_masks.at(second), first);
}

} // namespace tumblegrid::physics
