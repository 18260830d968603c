#pragma once

#include "libpuzzle/sharing/commons.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <utility>

namespace tumblegrid::inline puzzle {

/// The one table that counts. It takes the players' notes in the order in which they come, so the first to
/// grab or move a piece has it, and tells everyone what came of them.
class Keeper {
public:
    using Send = std::function<void(Seat to, const std::string& note)>;

    /// No piece of the layout may be in a hand.
    Keeper(Layout layout, Send send) : m_commons(std::move(layout)), m_send(std::move(send)) {}

    /// There must be a free seat.
    Seat freeSeat() const;
    void admit(Seat seat, const std::string& name);
    void dismiss(Seat seat);

    /// Throws InputError if no player could have meant it.
    void hear(Seat from, std::string_view bytes);
    void tellTime(double seconds) { tellAllBut(0, {0, note::Clock{seconds}}); }

    const Layout& layout() const { return m_commons.layout; }

private:
    void tellAllBut(Seat seat, const Note& note) const;
    void judge(Seat from, const note::Moved& moved);

    Commons m_commons;
    Send m_send;
};

} // namespace tumblegrid::inline puzzle
