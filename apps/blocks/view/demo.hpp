#pragma once

#include "apps/blocks/view/side_view.hpp"
#include "apps/ui/widgets/widget.hpp"
#include "libgrid/match/match.hpp"
#include "libgrid/match/pacer.hpp"
#include "libgrid/practice/exercise.hpp"

#include <optional>
#include <vector>

namespace tumblegrid::blocks {

/// Returns the match that previews a set-up: bots stand in for its players. With shared keys one bot's keys
/// go to both boards.
Match demoMatchOf(MatchSetup setup);

/// A silent game, played by the bot, that previews the options on a set-up page. Without input it comes to
/// rest, so that an open menu costs nothing.
class Demo {
public:
    /// Throws InputError if this build cannot play the setup.
    Demo(Shell& shell, MatchSetup setup);
    /// Plays an exercise's solution over and over, in place of the bot's game, from `firstTick` on.
    Demo(Shell& shell, const Exercise& exercise, int firstTick = 0);

    /// Keeps the demo playing for a while. Call it when the player does something.
    void keepAwake();
    void update(double seconds);
    void draw(Canvas& canvas, const Rect& rect);
    /// With shared keys, outlines and names a recent parting. Call it after draw().
    void markParting(Ui& ui) const;
    double secondsUntilChange() const;

    /// The set-up as it was given, with the players for whom the bot stands in.
    const MatchSetup& asked() const { return m_asked; }
    /// The rectangle of a side's well, as last drawn.
    Rect walls(int side) const { return m_sides[side].walls(); }

private:
    void start();
    bool opening() const;
    bool awake() const;

    Shell& m_shell;
    MatchSetup m_asked;
    MatchSetup m_setup;
    std::optional<Exercise> m_exercise;
    int m_firstTick = 0;
    std::optional<Match> m_match;
    std::vector<SideView> m_sides;
    Pacer m_pacer;
    double m_clock = 0;
    double m_secondsLeft = 0;
    double m_secondsOver = 0; ///< For how long the last picture of the match has been shown.
};

} // namespace tumblegrid::blocks
