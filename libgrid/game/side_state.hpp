#pragma once

#include "libgrid/board/input.hpp"
#include "libgrid/game/game_events.hpp"
#include "libgrid/game/snapshot.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::inline grid {

/// What a match needs of one side, whether it is simulated here, as a Game, or on another machine.
class SideState {
public:
    virtual ~SideState() = default;

    /// Whether an input could change anything. A release of a key that is not held cannot, nor can a move of
    /// the pointer within one cell of the grid. Recordings leave such inputs out.
    virtual bool respondsTo(const Input& input) const = 0;
    /// Applies an input now, so that the next frame shows it.
    virtual void apply(const Input& input) = 0;
    /// Ends the game from outside, replacing any ending that it had.
    virtual void end(Ending ending) = 0;

    virtual const Tally& tally() const = 0;
    virtual std::optional<Ending> ending() const = 0;
    virtual const PieceHistory& history() const = 0;
    /// The stack's height plus the waiting garbage lines, as of the last lock.
    virtual int load() const = 0;
    virtual void describe(Snapshot& snapshot) const = 0;
    virtual std::uint64_t checksum() const = 0;
    /// See Board::fingerprint().
    virtual std::string fingerprint() const = 0;

    /// The events since the last call. None are collected until this has been called once.
    GameEvents takeEvents() { return std::exchange(m_newEvents, GameEvents{}).value_or(GameEvents{}); }

protected:
    SideState() = default;
    SideState(const SideState&) = default;
    SideState& operator=(const SideState&) = default;
    SideState(SideState&&) = default;
    SideState& operator=(SideState&&) = default;

    /// Where to add events. Null while nobody takes them.
    GameEvents* newEvents() { return m_newEvents ? &*m_newEvents : nullptr; }

private:
    std::optional<GameEvents> m_newEvents;
};

} // namespace tumblegrid::inline grid
