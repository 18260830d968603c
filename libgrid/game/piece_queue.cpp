#include "libgrid/game/piece_queue.hpp"

#include "libpuzzle/puzzle/shuffle.hpp"

#include <algorithm>

namespace tumblegrid::inline grid {

PieceQueue::PieceQueue(const GameSetup& setup)
    : m_coming(setup.queue), m_random(setup.seed, Stream::Pieces), m_previews(setup.rules.previews),
      m_bags(setup.rules.bag), m_ends(setup.queueEnds) {
    for (const Shape& shape : setup.shapes)
        m_letters += shape.letter();
    refill();
}

char PieceQueue::take() {
    const char letter = m_coming.front();
    m_coming.erase(0, 1);
    refill();
    return letter;
}

std::string PieceQueue::restOfBag() const {
    const std::size_t unseen = std::min(m_coming.size() - m_previews, m_fromBags) % m_letters.size();
    std::string rest = m_coming.substr(m_coming.size() - unseen);
    std::ranges::sort(rest);
    return rest;
}

void PieceQueue::refill() {
    while (!m_ends && m_coming.size() <= m_previews) {
        if (m_bags) {
            std::string bag = m_letters;
            shuffle(bag, m_random);
            m_coming += bag;
            m_fromBags += bag.size();
        } else {
            m_coming += m_letters[m_random.below(static_cast<int>(m_letters.size()))];
        }
    }
}

} // namespace tumblegrid::inline grid
