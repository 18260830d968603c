#pragma once

#include "apps/blocks/view/attack_effects.hpp"
#include "apps/blocks/view/game_audio.hpp"
#include "apps/blocks/view/panels.hpp"
#include "apps/blocks/view/side_view.hpp"
#include "apps/blocks/view/versus_sounds.hpp"
#include "libgrid/game/parting.hpp"
#include "libgrid/setup/match_setup.hpp"

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::blocks {

/// A whole match on screen, live or replayed: one well between its panels, or two side by side.
class MatchView {
public:
    /// What the screen that owns the view must supply for each frame.
    struct Extras {
        double fraction = 1; ///< How far the frame is between the last two ticks.
        bool ghost = true;
        std::vector<KeyHint> keys;
        double keysOpacity = 1;
        std::string_view tip; ///< Advice over the well, in a single game.
        /// Each player's key hints, when two people play.
        std::array<std::vector<KeyHint>, MatchSetup::maxSides> ownKeys;
        struct PowerKeys {
            std::vector<std::string> use;
            std::vector<std::string> throwing;
        };
        std::array<PowerKeys, MatchSetup::maxSides>
            powerKeys{};          ///< The key caps on each side's power panels.
        bool diagnostics = false; ///< Also shows the engine, what a tick costs, and the pace of play.

        std::span<const Parting> partings{}; ///< Those after `tick` are not shown.
        int tick = 0;                        ///< Of the match.
        Callback equalise{};                 ///< Makes the boards equal, if the player can do that now.
        std::vector<std::string> equaliseKeys{};

        std::string record;                     ///< The record to beat, in a single game.
        const TowerStage* towerStage = nullptr; ///< The stage whose medals can be won, if any.
        std::span<const int> rowTicks;          ///< For the splits of a single game: see Game::rowTicks().
        std::span<const int> recordTicks;       ///< The rowTicks of the record game.

        /// For a screen that has its own controls. Draws a single game with only its queue, its hold and a
        /// few figures, and a comparison with only its wells.
        bool bare = false;
    };

    explicit MatchView(MatchSetup setup);

    int sides() const { return static_cast<int>(m_sides.size()); }
    SideView& side(int index) { return m_sides[index]; }

    /// Starts the effects for a side's events and, with `audible`, plays their sounds. Update the side's
    /// snapshot first.
    void onEvents(int side, const GameEvents& gameEvents, Shell& shell, bool audible);
    /// Discards the running effects. Call it after a jump in time.
    void clearEffects();

    void update(double seconds);
    bool moving() const;
    Music music() const { return musicOf(m_setup, m_sides[m_setup.ownSide()].now); }
    void draw(Ui& ui, const Rect& rect, const Extras& extras);

    /// The view's rectangle, as last drawn.
    const Rect& area() const { return m_area; }

    /// The side whose well is nearest to a point.
    int sideAt(Vec2 point) const;

private:
    MatchSetup m_setup;
    std::vector<SideView> m_sides;
    AttackEffects m_attackEffects;
    VersusSounds m_sounds;
    Rect m_area;
};

} // namespace tumblegrid::blocks
