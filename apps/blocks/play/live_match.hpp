#pragma once

#include "apps/blocks/view/match_view.hpp"
#include "libgrid/bot/planner.hpp"
#include "libgrid/match/pacer.hpp"

#include <functional>
#include <optional>

namespace tumblegrid::blocks {

/// Returns a new match whose bots think while the clock runs on. Throws InputError if a board or a player
/// cannot be created.
Match liveMatchOf(const MatchSetup& setup);

/// A match that runs in real time, with its view and its sounds.
class LiveMatch {
public:
    LiveMatch(Shell& shell, Match match);

    const Match& match() const { return m_match; }
    MatchView& view() { return m_view; }
    bool moving() const { return m_view.moving(); }
    Music music() const { return m_view.music(); }

    /// The real time since this object was created.
    double seconds() const { return m_seconds; }

    /// Advances real time and the animations. With `runs`, the match advances too, and
    /// slowly for a moment after a parting, unless it is a race.
    void update(double seconds, bool runs);

    /// Applies an input at once.
    void apply(int side, const Input& input);
    /// Applies the press of a key that has already been down for `seconds`, with its auto-shift charged by
    /// that much.
    void applyHeld(int side, const Input& press, double seconds);
    void releaseAll() { m_match.releaseAll(); }
    /// See Match::stop().
    void stop(int side);

    /// See Match::goTo().
    void goTo(const Checkpoint& checkpoint);
    /// Applies the handling settings that differ between `before` and `now` to each person's side, from now
    /// on.
    void changeHandling(const Handling& before, const Handling& now);
    /// Gives one side this handling from now on.
    void tune(int side, const Handling& handling);

    /// Lets `work` change the match directly, such as to end it, and then updates the view.
    void change(const std::function<void(Match&)>& work);

    /// Called with the first side's events after every change.
    std::function<void(const GameEvents&)> listener;

    /// Whether this is a single practice game, which allows undo. On the grid the bot also gives hints.
    bool offersHelp() const { return m_match.setup().traits().isSingle() && m_match.game().undoable(); }
    void toggleHints();
    void toggleDiagnostics() { m_diagnoses = !m_diagnoses; }

    /// Draws the match, after filling in the fields of `extras` that come from the match.
    void draw(Ui& ui, const Rect& rect, MatchView::Extras extras);

private:
    Pacer::Time now() const;
    void advance();
    void show();

    Shell& m_shell;
    Match m_match;
    MatchView m_view;
    Pacer m_pacer;
    double m_seconds = 0;
    double m_matchSeconds = 0; ///< The clock that paces the ticks. It lags behind by the slow motion.
    std::optional<Plan> m_hint;
    std::optional<int> m_hintedSpawn;
    bool m_hints = false;
    bool m_diagnoses = false;
};

} // namespace tumblegrid::blocks
