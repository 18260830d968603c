#pragma once

#include "libpuzzle/base/random.hpp"

#include <iterator>
#include <utility>

namespace tumblegrid::inline puzzle {

/// The Fisher-Yates shuffle: every order is equally likely, including those in which an item keeps its place.
template <class Items>
void shuffle(Items& items, Random& random) {
    const int count = static_cast<int>(std::size(items));
    for (int i = 0; i + 1 < count; ++i)
        std::swap(items[i], items[i + random.below(count - i)]);
}

} // namespace tumblegrid::inline puzzle
