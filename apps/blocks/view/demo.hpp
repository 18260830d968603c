#pragma once

#include "apps/blocks/view/side_view.hpp"
#include "libgrid/match/match.hpp"
#include "libgrid/match/pacer.hpp"

#include <optional>
#include <vector>

namespace tumblegrid::blocks {

/// The bot playing silently beside a game's options. Left alone it comes to rest, so that an open menu costs
/// nothing.
class Demo {
public:
    /// Throws InputError if this build cannot play the setup.
    Demo(Shell& shell, MatchSetup setup);

    /// The player is there: play on for a while.
    void rouse();
    void update(double seconds);
    void draw(Canvas& canvas, const Rect& rect);
    double secondsUntilChange() const;

    /// With the players for whom the bot stands in.
    const MatchSetup& asked() const { return m_asked; }
    /// As last drawn.
    Rect walls(int side) const { return m_sides[side].walls(); }

private:
    void start();
    bool awake() const;

    Shell& m_shell;
    MatchSetup m_asked;
    MatchSetup m_setup;
    std::optional<Match> m_match;
    std::vector<SideView> m_sides;
    Pacer m_pacer;
    double m_clock = 0;
    double m_secondsLeft = 0;
};

} // namespace tumblegrid::blocks
