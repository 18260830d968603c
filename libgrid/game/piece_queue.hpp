#pragma once

#include "libgrid/game/setup.hpp"
#include "libpuzzle/base/random.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace tumblegrid::inline grid {

/// The letters of the pieces to come. A copy continues with the same pieces.
class PieceQueue {
public:
    explicit PieceQueue(const GameSetup& setup);

    /// Removes and returns the next letter. coming() must not be empty.
    char take();
    void putBack(char letter) { m_coming.insert(0, 1, letter); }
    /// All the letters that are decided so far: the ones from the set-up, and the rest of the bag.
    const std::string& coming() const { return m_coming; }
    std::string_view previews() const { return std::string_view(m_coming).substr(0, m_previews); }

    /// What the bag holds after the previews, sorted, as a player who counts would know it.
    std::string restOfBag() const;

private:
    void refill();

    std::string m_letters;
    std::string m_coming;
    Random m_random;
    std::size_t m_previews;
    bool m_bags;
    bool m_ends;
    std::size_t m_fromBags = 0; ///< The letters that bags have added to m_coming so far.
};

} // namespace tumblegrid::inline grid
