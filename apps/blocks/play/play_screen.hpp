#pragma once

#include "apps/blocks/online/versus_session.hpp"
#include "apps/blocks/play/game_saver.hpp"
#include "apps/blocks/play/launch.hpp"
#include "apps/blocks/play/play_controls.hpp"
#include "apps/ui/render/particles.hpp"
#include "apps/ui/widgets/screen.hpp"
#include "libgrid/practice/splits.hpp"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::blocks {

/// Takes a match through its stages, from the countdown to the results, and offers each stage's choices.
class PlayScreen : public Screen {
public:
    struct Launch {
        ReplayViewer viewer;
        Options options; ///< The options that started the match, laid over the settings.
        GameSlot saved;  ///< The slot of the unfinished game to resume, if any. A resumed game starts paused.
        std::shared_ptr<VersusSession> session; ///< Null unless the rival is on another machine.
    };

    PlayScreen(Shell& shell, Match match, Launch launch);

    void handle(const ui::Event& event) override;
    void update(double seconds) override;
    void draw(Ui& ui) override;
    double secondsUntilChange() const override;
    std::string summary() const override;
    bool wantsMusic() const override { return m_stage == Stage::Playing; }
    void uncovered() override;
    void leave() override;

private:
    /// Ending is a short wait before the results, to see the last move. Keys that are still being hit do
    /// nothing in it.
    enum class Stage { Countdown, Playing, Paused, Ending, Results };

    /// The restart key while it is down. With two players it lies among the keys of play, so it must be held.
    struct RestartKey {
        static constexpr double holdSeconds = 0.8;

        Key place;
        double seconds = 0;
    };

    const Match& match() const { return m_live.match(); }
    /// Whether a person plays against the clock or a rival. A pause then hides the board, and play resumes
    /// with a countdown.
    bool isRace() const;
    /// Returns the own side's tally over all rounds.
    Tally ownTotal();
    Handling handlingBySettings() const;
    void enter(Stage stage);
    void runCommand(Bindings::Command command, const ui::KeyDown& down);
    void send(const PlayControls::Inputs& inputs);
    /// Applies the keys that went down during a countdown.
    void sendHeldKeys();
    void countDown(double before);
    void endIfOver();
    void pause();
    void resume();
    void giveUp(int side);
    void endRace();

    void saveTutorial();
    /// Starts a new match with a new seed.
    void restart(MatchSetup setup);
    void restart() { restart(match().setup()); }

    double resultsArrival() const;
    void drawCountdowns(Canvas& canvas);

    // In play_menus.cpp.
    struct MenuButton {
        std::string label;
        Callback press;
    };
    /// Returns the buttons that end a two-sided match early.
    std::vector<MenuButton> earlyEndButtons();
    /// Returns the button for the next stage or level, if this one has been won.
    std::optional<MenuButton> nextLevelButton();
    void copyField();
    void drawTouchButtons(Canvas& canvas);
    void drawRestartBar(Canvas& canvas) const;
    void drawPauseMenu(Canvas& canvas, const MatchView::Extras& extras);
    void drawResultsPage(Canvas& canvas);

    // In play_online.cpp. A network match never stops, so pausing only shows a "Give up?" question over it.
    void followSession();
    void showNotices();
    void drawConnection(Canvas& canvas);
    void drawGiveUpQuestion(Canvas& canvas);
    std::string rematchLabel() const;

    ReplayViewer m_viewer;
    Options m_options;
    Options m_settingsAtStart;
    std::shared_ptr<VersusSession> m_session;
    LiveMatch m_live;
    PlayControls m_controls;
    GameSaver m_saver;
    Tutorial m_tutorial;
    std::string m_learned = m_tutorial.learned(); ///< What the tutorial had learned when it was last stored.
    Particles m_confetti;

    Stage m_stage = Stage::Playing;
    double m_stageSeconds = 0;
    std::optional<MatchResult> m_result;
    std::string m_record;
    std::optional<RecordRun> m_recordRun;
    Handling m_settingsHandling; ///< The settings' handling as last seen. The command line's may differ.
    const TowerStage* m_towerStage = nullptr; ///< The stage whose medals can be won, if any.
    std::optional<RestartKey> m_restartKey;
    /// When each side last pressed each action, in m_live.seconds().
    std::map<std::pair<int, Action>, double> m_pressedAt;
    bool m_restarting = false;
    bool m_inBreak = false;
};

} // namespace tumblegrid::blocks
