#include "libgrid/replay/track/track_writer.hpp"

#include "libgrid/replay/track/layout.hpp"

#include <utility>

namespace tumblegrid::inline grid {

void TrackWriter::beginFrame(int tick) {
    appendNumber(m_bytes, tick - std::exchange(m_tick, tick));
}

void TrackWriter::addSide(int side, Snapshot snapshot, GameEvents gameEvents, const PieceHistory& history) {
    SideWriter& written = m_sides[side];
    TrackFrame frame;
    const auto coderOf = [&](TrackFrame::List list) { return Coder::writing(frame.lists[list]); };

    // Ids only grow, so in this order a new body goes to the end and shifts no other.
    std::ranges::stable_sort(snapshot.board.pile, {}, &Body::id);
    codeSnapshot(
        coderOf,
        [&](Coder& coder, Form& form) {
            int index = written.indexOf(form, frame.lists[TrackFrame::NewForms]);
            coder.whole(index, 0, 0);
        },
        snapshot);
    frame.lists[TrackFrame::NewRecords] = written.newRecords(history);
    if (!gameEvents.events.empty() || gameEvents.held) {
        Coder coder = coderOf(TrackFrame::NewEvents);
        codeGameEvents(coder, gameEvents);
    }

    for (std::size_t list = 0; list < frame.lists.size(); ++list)
        appendChanges(m_bytes, written.frame.lists[list], frame.lists[list]);
    written.frame = std::move(frame);
    written.frame.forgetTransients();
}

int TrackWriter::SideWriter::indexOf(const Form& form, Numbers& newForms) {
    constexpr std::size_t maxRecentForms = 4096;
    if (const auto known = recentForms.find(form); known != recentForms.end())
        return known->second;
    if (recentForms.size() == maxRecentForms)
        recentForms.clear();

    Numbers content;
    std::vector<Tile> tiles = *form;
    Coder coder = Coder::writing(content);
    codeTiles(coder, tiles);
    const auto [entry, isNew] = formsByContent.try_emplace(content, static_cast<int>(formsByContent.size()));
    if (isNew)
        newForms.insert(newForms.end(), content.begin(), content.end());
    return recentForms[form] = entry->second;
}

/// Codes the changes to the history. Records change only at its end: the last is filled in once the pile
/// rests, and an undo removes some.
Numbers TrackWriter::SideWriter::newRecords(const PieceHistory& now) {
    int kept = static_cast<int>(std::min(history.size(), now.size()));
    while (kept > 0 && history[kept - 1] != now[kept - 1])
        --kept;
    Numbers numbers;
    if (kept == std::ssize(history) && kept == std::ssize(now))
        return numbers;
    std::vector<PieceRecord> added(now.begin() + kept, now.end());
    Coder coder = Coder::writing(numbers);
    codeRecords(coder, kept, added);
    history = now;
    return numbers;
}

} // namespace tumblegrid::inline grid
