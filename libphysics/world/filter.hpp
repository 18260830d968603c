#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::physics {

inline constexpr int groupCount = 32;

/// One bit for each collision group.
using GroupMask = std::uint32_t;
inline constexpr GroupMask allGroups = ~GroupMask{0};

constexpr GroupMask maskOf(int group) {
    return GroupMask{1} << group;
}

/// A collision filter. Two bodies collide only if the mask of each has the other's group.
struct Filter {
    int group = 0; ///< From 0 to 31.
    GroupMask mask = allGroups;

    constexpr bool collidesWith(const Filter& other) const {
        return (mask & maskOf(other.group)) != 0 && (other.mask & maskOf(group)) != 0;
    }
    constexpr bool operator==(const Filter&) const = default;
};

/// Named collision groups, and which pairs of them collide. At first there is one group, "default". All
/// groups collide until setCollides() says otherwise.
class CollisionMatrix {
public:
    /// Returns the group of that name, which is made if it is new. Throws InputError past 32 groups.
    int add(std::string_view name);
    std::optional<int> find(std::string_view name) const;
    const std::vector<std::string>& names() const { return m_names; }

    void setCollides(int first, int second, bool meet);
    Filter filterOf(int group) const { return {group, m_masks.at(group)}; }

private:
    std::vector<std::string> m_names{"default"};
    std::vector<GroupMask> m_masks{allGroups};
};

} // namespace tumblegrid::physics
