#pragma once

#include "apps/blocks/view/match_view.hpp"
#include "libgrid/bot/planner.hpp"
#include "libgrid/match/pacer.hpp"

#include <functional>
#include <optional>

namespace tumblegrid::blocks {

/// A new match whose bots think beside the clock. Throws InputError if a board or a player cannot be had.
Match liveMatchOf(const MatchSetup& setup);

/// A match that runs in real time, and is seen and heard as it does.
class LiveMatch {
public:
    LiveMatch(Shell& shell, Match match);

    const Match& match() const { return m_match; }
    MatchView& view() { return m_view; }
    bool moving() const { return m_view.moving(); }

    /// The real time that has passed.
    double seconds() const { return m_seconds; }

    /// Real time passes, and with `runs` the match's time too.
    void update(double seconds, bool runs);

    /// Takes effect now.
    void apply(int side, const Input& input);
    /// A press whose key has been down for that long, so that its auto-shift has begun to charge.
    void applyHeld(int side, const Input& press, double seconds);
    void releaseAll() { m_match.releaseAll(); }
    /// See Match::stop().
    void stop(int side);

    /// See Match::goTo().
    void goTo(const Checkpoint& checkpoint);
    /// Whatever differs between the two holds for each person, from now on.
    void retune(const Handling& before, const Handling& now);

    /// For whoever must reach the match itself, as to end it.
    void change(const std::function<void(Match&)>& work);

    /// Hears the first side's news after every change.
    std::function<void(const GameEvents&)> listener;

    /// One game of practice, which can undo. On the grid the bot also gives hints.
    bool offersHelp() const { return m_match.sides() == 1 && m_match.game().undoable(); }
    void toggleHints();
    void toggleDiagnostics() { m_diagnoses = !m_diagnoses; }

    /// Fills in the extras that come from the match.
    void draw(Canvas& canvas, const Rect& rect, MatchView::Extras extras);

private:
    Pacer::Time now() const;
    void advance();
    void show();

    Shell& m_shell;
    Match m_match;
    MatchView m_view;
    Pacer m_pacer;
    double m_seconds = 0;
    std::optional<Plan> m_hint;
    std::optional<int> m_hintedSpawn;
    bool m_hints = false;
    bool m_diagnoses = false;
};

} // namespace tumblegrid::blocks
