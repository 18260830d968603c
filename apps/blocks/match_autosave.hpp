#pragma once

#include "apps/blocks/game_record.hpp"
#include "apps/storage/background_writer.hpp"
#include "libgrid/match/match.hpp"

#include <functional>
#include <optional>
#include <string>
#include <utility>

namespace tumblegrid::blocks {

/// Keeps a stored copy of a match about a second behind play, in case the program is killed. The first save
/// is whole, and each later one adds only what is new.
class MatchAutosave {
public:
    using Listener = BackgroundWriter::Listener;

    /// Where the copy goes. Both are called on another thread.
    struct Destination {
        std::function<void(const GameRecord&, const Replay&, const Listener&)> write;
        std::function<void(const GameRecord&, const Continuation&, const Listener&)> extend;
    };

    MatchAutosave(Destination destination, Listener warn)
        : m_destination(std::move(destination)), m_writer("This game cannot be saved: ", std::move(warn)) {}

    /// Call it between ticks, as often as you like.
    void update(const Match& match);

    /// Saves what is new without waiting for the second to pass.
    void saveNow(const Match& match);

    /// Waits for the save in progress, so that the caller may write the copy itself. The next save is whole.
    void stop();

private:
    Destination m_destination;
    std::optional<ReplayMark> m_saved;
    int m_continuations = 0;
    BackgroundWriter m_writer; ///< Last, so that its thread has ended before the destination goes.
};

/// The destination for the file of --record, which cannot be a stream.
MatchAutosave::Destination recordFileAt(const std::string& file);

} // namespace tumblegrid::blocks
