#pragma once

#include "libgrid/board/attack.hpp"
#include "libgrid/game/setup.hpp"

#include <optional>
#include <utility>
#include <vector>

namespace tumblegrid::inline grid {

/// The lines of one attack, waiting to enter.
struct Incoming {
    int lines = 0;
    int hole = 0; ///< The column that the garbage rows leave open.
    int due = 0;  ///< The first tick of the game at which they can enter.

    bool operator==(const Incoming&) const = default;
};

/// The waiting attacks, oldest first.
using IncomingQueue = std::vector<Incoming>;

int linesIn(const IncomingQueue& queue);

/// A game's part in versus: the lines that its clears send, and the garbage that waits to enter.
class Attacks {
public:
    struct Lines {
        int sent = 0;
        int cancelled = 0;
    };

    /// Adds a clear's attack to the tally. In versus its lines cancel waiting ones, and the rest are sent.
    Lines countClear(const Clear& clear, const std::optional<VersusRules>& versus, bool sliced, Tally& tally);
    void countLock() { m_lockedWithoutClear = true; }
    /// The attacks since the last call, after cancelling.
    std::vector<int> takeSent() { return std::exchange(m_sent, {}); }

    void receive(const Incoming& attack) { m_incoming.push_back(attack); }
    /// Queues an attack that is due after the usual delay. The tick of the clear counts as the delay's first.
    void receiveDelayed(int lines, int hole, int tick) {
        receive({lines, hole, tick - 1 + garbageDelayTicks});
    }
    /// Removes the rows that enter at `tick`, and returns the hole of each. Rows enter only after a piece has
    /// locked and cleared nothing.
    std::vector<int> takeDueRows(int tick);
    const IncomingQueue& incoming() const { return m_incoming; }

    /// The opponent's SideState::load(), which bots look at.
    std::optional<int> rivalLoad() const { return m_rivalLoad; }
    void setRivalLoad(int load) { m_rivalLoad = load; }

private:
    void dropOldestLine();

    IncomingQueue m_incoming;
    std::vector<int> m_sent;
    std::optional<int> m_rivalLoad;
    bool m_lockedWithoutClear = false;
};

} // namespace tumblegrid::inline grid
