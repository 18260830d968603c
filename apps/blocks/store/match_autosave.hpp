#pragma once

#include "apps/storage/background_writer.hpp"
#include "libgrid/match/match.hpp"
#include "libgrid/records/game_record.hpp"
#include "libpuzzle/base/translate.hpp"

#include <functional>
#include <optional>
#include <string>
#include <utility>

namespace tumblegrid::blocks {

/// Keeps a stored copy of a match about a second behind play, in case the program is killed. The first save
/// writes the whole replay, and each later one appends only what is new.
class MatchAutosave {
public:
    using Listener = BackgroundWriter::Listener;

    /// The functions that write the copy and append to it. Both are called on another thread.
    struct Destination {
        std::function<void(const GameRecord&, const Replay&, const Listener&)> write;
        std::function<void(const GameRecord&, const Continuation&, const Listener&)> extend;
    };

    MatchAutosave(Destination destination, Listener warn)
        : m_destination(std::move(destination)),
          m_writer(tr("This game cannot be saved: "), std::move(warn)) {}

    /// Saves if a second of play has passed since the last save. Call it between ticks, as often as you like.
    void update(const Match& match);

    /// Saves what is new without waiting for the second to pass.
    void saveNow(const Match& match);

    /// Waits for the save in progress, so that the caller may write the copy itself. The next save writes the
    /// whole replay.
    void stop();

private:
    Destination m_destination;
    std::optional<ReplayMark> m_saved;
    int m_continuations = 0;
    BackgroundWriter m_writer; ///< Declared last, so that its thread ends before m_destination is destroyed.
};

/// Returns a destination that writes the file of --record, which must not be a stream.
MatchAutosave::Destination recordFileAt(const std::string& file);

} // namespace tumblegrid::blocks
