#pragma once

#include "apps/blocks/screens/bindings.hpp"
#include "apps/blocks/screens/game_keeper.hpp"
#include "apps/blocks/view/match_view.hpp"
#include "apps/ui/widgets/screen.hpp"
#include "libgrid/bot/planner.hpp"
#include "libgrid/match/pacer.hpp"

namespace tumblegrid::blocks {

/// A match being played, on one board or two, from its countdown to its results.
class PlayScreen : public Screen {
public:
    struct Launch {
        Options options; ///< Those that started it, over the settings.
        GameSlot saved;  ///< Of the unfinished game that it goes on from. It then starts paused.
    };

    PlayScreen(Shell& shell, Match match, Launch launch);

    void handle(const ui::Event& event) override;
    void update(double seconds) override;
    void draw(Canvas& canvas) override;
    double secondsUntilChange() const override;
    std::string summary() const override;
    bool wantsMusic() const override { return m_stage == Stage::Playing; }
    void uncovered() override;
    void leave() override;

private:
    /// Ending is a moment to take in the last move, in which keys still being hit do nothing.
    enum class Stage { Countdown, Playing, Paused, Ending, Results };

    static constexpr int countdownBeats = 3;
    static constexpr double countdownBeatSeconds = 0.5;

    void enter(Stage stage);
    void handleKey(const ui::KeyDown& down);
    void handlePointer(const ui::Event& event);
    void obey(Bindings::Command command);
    void send(const std::vector<Bindings::SideInput>& inputs);
    void countDown(double seconds);
    void advance();
    void showMatch();
    void end();
    void pause();
    void restart();
    void undoTopOut();
    Pacer::Time now() const;

    MatchView::Extras extras() const;
    void drawOverlays(Canvas& canvas);
    void drawCountdown(Canvas& canvas) const;
    void drawPauseMenu(Canvas& canvas);
    void drawResultsPage(Canvas& canvas);

    Match m_match;
    Launch m_launch;
    Options m_settingsAtStart;
    MatchView m_view;
    Bindings m_bindings;
    GameKeeper m_keeper;
    Pacer m_pacer;
    Particles m_confetti;
    Stage m_stage = Stage::Playing;
    double m_clock = 0;
    double m_stageSeconds = 0;
    std::optional<MatchResult> m_result;
    std::string m_record;
    std::optional<int> m_draggedSide;
    std::optional<Plan> m_hint;
    std::optional<int> m_hintedSpawn;
    Rect m_area;
    bool m_showsHints = false;
    bool m_inspecting = false;
    bool m_onPad = false;
    bool m_restarting = false;
};

} // namespace tumblegrid::blocks
