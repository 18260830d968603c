#include "libpuzzle/jigsaw/history.hpp"

namespace tumblegrid::inline puzzle {
namespace {

constexpr std::size_t mostRememberedChanges = 400'000;

} // namespace

void History::record(Reversal reversal) {
    for (const Reversal& lost : m_future)
        m_changes -= lost.changes.size();
    m_future.clear();
    m_changes += reversal.changes.size();
    m_past.push_back(std::move(reversal));
    while (m_changes > mostRememberedChanges) {
        m_changes -= m_past.front().changes.size();
        m_past.pop_front();
    }
}

void History::step(std::deque<Reversal>& from, std::deque<Reversal>& to, const Reverse& reverse) {
    if (from.empty())
        return;
    to.push_back(reverse(from.back()));
    from.pop_back();
}

} // namespace tumblegrid::inline puzzle
