#pragma once

#include "apps/blocks/view/callouts.hpp"
#include "apps/blocks/view/game_audio.hpp"
#include "apps/blocks/view/top_out_warning.hpp"
#include "apps/blocks/view/tower_camera.hpp"
#include "apps/blocks/view/well.hpp"
#include "apps/blocks/view/well_effects.hpp"
#include "libgrid/board/tipping.hpp"
#include "libgrid/setup/match_setup.hpp"

#include <cstddef>
#include <functional>
#include <optional>

namespace tumblegrid::inline ui {
class Shell;
} // namespace tumblegrid::inline ui

namespace tumblegrid::blocks {

/// One side of a match on screen: its last two snapshots, its camera and its effects.
class SideView {
public:
    SideView(const MatchSetup& setup, int side);

    /// The owner writes the game's or the replay's state into these: `before` just before a tick, and `now`
    /// after it.
    Snapshot before;
    Snapshot now;

    /// The hold panel's rectangle as last drawn, for tapping. Empty under rules without hold.
    Rect holdPanel;
    Rect powerPanel; ///< Likewise. Empty in a game without powers.
    Rect throwPanel; ///< Empty but in a race with powers.

    /// Starts the effects for the events and, with `audible`, plays their sounds.
    void onEvents(const GameEvents& gameEvents, Shell& shell, bool audible);
    /// Runs the board's step, and measures its duration, averaged over about the last second of play.
    void timeStep(const std::function<void()>& step);
    std::optional<double> secondsPerTick() const {
        return m_timedTicks > 0 ? std::optional(m_secondsPerTick) : std::nullopt;
    }

    /// Discards the running effects. Call it after a jump in time.
    void clearEffects();

    void update(double seconds);

    /// Returns the area that the side needs on screen, in cells.
    Rect extent() const;

    /// Draws the well, centred in `rect`, `fraction` of the way from `before` to `now`. A tower's sky
    /// fills all of `rect`.
    void draw(Canvas& canvas, const Rect& rect, double fraction, bool ghost);

    /// Call it after draw() and after drawing the panels. The callouts stay behind the piece in play.
    void drawCallouts(Canvas& canvas, const Callouts::Place& place, double fraction) const;

    /// The mapping from cells to the canvas, as last drawn.
    const CellView& cells() const { return m_cells; }
    /// The inside of the well, or all of a stage, as last drawn.
    Rect walls() const;
    bool moving() const;

private:
    void followRound(bool audible, Shell& shell);
    CellView shaken(const Canvas& canvas) const;
    WellScene sceneAt(double fraction, bool ghost) const;

    Rules m_rules;
    Seat m_seat;
    bool m_tumbles;         ///< Whether the engine lets a piece tip, which a snapshot does not tell.
    bool m_receivesGarbage; ///< Whether a rival can send garbage.
    bool m_hasMeter;        ///< Whether the garbage meter shows.
    bool m_compared;
    std::size_t m_round = 0;
    bool m_underPressure = false;
    FallForecast m_forecast;
    WellEffects m_effects;
    Callouts m_callouts;
    Siren m_siren;
    CellView m_cells;
    double m_secondsPerTick = 0;
    int m_timedTicks = 0;
    TowerCamera m_camera;
    bool m_reducedMotion = false;
};

} // namespace tumblegrid::blocks
