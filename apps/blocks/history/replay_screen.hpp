#pragma once

#include "apps/blocks/history/replay_review.hpp"
#include "apps/blocks/view/match_view.hpp"
#include "apps/ui/widgets/screen.hpp"
#include "libgrid/match/replay_player.hpp"
#include "libpuzzle/base/tick_clock.hpp"

#include <array>
#include <functional>
#include <optional>
#include <string>

namespace tumblegrid::blocks {

/// The replay viewer, with pause, speed, single step, a seek bar, the keys pressed and the bot's review.
class ReplayScreen : public Screen {
public:
    /// With `reviews`, it opens at the first placement that the bot marks.
    ReplayScreen(Shell& shell, Replay replay, bool reviews = false);

    void handle(const ui::Event& event) override;
    void update(double seconds) override;
    void draw(Ui& ui) override;
    double secondsUntilChange() const override;
    std::string summary() const override;

    /// If set, this is called several times a second, and the screen closes once it returns true.
    std::function<bool()> shouldClose;

private:
    static constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

    bool running() const { return !m_paused && !m_player.atEnd(); }
    void togglePause();
    void changeSpeed(int by);
    void stepBy(int ticks);
    void seekBy(int ticks);
    void step();
    void show(bool audible);
    /// Starts the review, or goes to its next (`way` is 1) or previous (-1) mark.
    void review(int way);
    void playFromHere();
    void copyGame();
    void copyField();

    // In replay_bar.cpp.
    void drawKeysAndTools(Ui& ui, const Rect& rect);
    void drawSeekBar(Canvas& canvas, const Rect& rect);
    void drawControls(Canvas& canvas, const Rect& rect);

    ReplayPlayer m_player;
    MatchView m_view;
    std::optional<ReplayReview> m_review;
    /// The tick to seek to. Seeking is done once a frame, however often the pointer moves.
    std::optional<int> m_seekTo;
    bool m_paused = false;
    int m_speed = 2;
    TickClock m_clock;
};

} // namespace tumblegrid::blocks
