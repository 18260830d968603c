#include "apps/blocks/store/match_autosave.hpp"

#include "apps/blocks/store/game_store.hpp"
#include "apps/blocks/store/replay_files.hpp"

namespace tumblegrid::blocks {

void MatchAutosave::update(const Match& match) {
    if (!m_writer.busy() && (!m_saved || match.ticks() >= m_saved->ticks + ticksPerSecond))
        saveNow(match);
}

void MatchAutosave::saveNow(const Match& match) {
    // Ten hours of appended saves. Rewriting the whole file after that keeps it far within the limits of a
    // replay.
    constexpr int maxContinuations = 36'000;
    if (match.over())
        return;
    m_writer.wait();
    const GameRecord record = recordOf(match);
    if (m_saved && !m_writer.failed() && ++m_continuations < maxContinuations) {
        m_writer.start([this, record, part = match.since(*m_saved)](const Listener& notify) {
            m_destination.extend(record, part, notify);
        });
    } else {
        m_continuations = 0;
        m_writer.start([this, record, replay = match.savedGame()](const Listener& notify) {
            m_destination.write(record, replay, notify);
        });
    }
    m_saved = match.mark();
}

void MatchAutosave::stop() {
    m_writer.wait();
    m_saved.reset();
}

MatchAutosave::Destination recordFileAt(const std::string& file) {
    using Listener = MatchAutosave::Listener;
    return {
        [file](const GameRecord&, const Replay& replay, const Listener&) { writeReplay(file, replay); },
        [file](const GameRecord&, const Continuation& part, const Listener&) { extendReplay(file, part); }};
}

} // namespace tumblegrid::blocks
