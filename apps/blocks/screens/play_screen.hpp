#pragma once

#include "apps/blocks/online/versus_session.hpp"
#include "apps/blocks/screens/game_saver.hpp"
#include "apps/blocks/screens/play_controls.hpp"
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
        Options options; ///< Those that started it, over the settings.
        GameSlot saved;  ///< Of the unfinished game that it goes on from. It then starts paused.
        std::shared_ptr<VersusSession> session; ///< If the rival is on another machine.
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

    /// With two players the key lies among the keys of play, so it must be held.
    struct RestartKey {
        static constexpr double holdSeconds = 0.8;

        Key place;
        double seconds = 0;
    };

    const Match& match() const { return m_live.match(); }
    /// A person plays against the clock or a rival, so a pause must give no time to think, and take none to
    /// get going.
    bool isRace() const;
    /// Over all rounds.
    Tally ownTotal();
    Handling handlingBySettings() const;
    void enter(Stage stage);
    void obey(Bindings::Command command, const ui::KeyDown& down);
    void send(const PlayControls::Inputs& inputs);
    /// Those that went down during a countdown.
    void sendHeldKeys();
    void countDown(double before);
    void endIfOver();
    void pause();
    void resume();
    void giveUp(int side);
    void endRace();

    void remember();
    /// With a new seed.
    void restart(MatchSetup setup);
    void restart() { restart(match().setup()); }

    double resultsArrival() const;
    void drawCountdowns(Canvas& canvas);

    // In play_menus.cpp.
    struct Offer {
        std::string label;
        Widgets::Action press;
    };
    /// The ways to end a match of two sides early.
    std::vector<Offer> waysOut();
    /// The next stage or level, if this one has been won.
    std::optional<Offer> wayUp();
    void copyField();
    void drawTouchButtons(Canvas& canvas);
    void drawRestartBar(Canvas& canvas) const;
    void drawPauseMenu(Canvas& canvas, const MatchView::Extras& extras);
    void drawResultsPage(Canvas& canvas);

    // In play_online.cpp. The game never stands still, so a pause is only a question over it.
    void followSession();
    void tellNews();
    void drawConnection(Canvas& canvas);
    void drawGiveUpQuestion(Canvas& canvas);
    std::string rematchLabel() const;

    Options m_options;
    Options m_settingsAtStart;
    std::shared_ptr<VersusSession> m_session;
    LiveMatch m_live;
    PlayControls m_controls;
    GameSaver m_saver;
    Tutorial m_tutorial;
    std::string m_learned = m_tutorial.learned(); ///< As last stored.
    Particles m_confetti;

    Stage m_stage = Stage::Playing;
    double m_stageSeconds = 0;
    std::optional<MatchResult> m_result;
    std::string m_record;
    std::optional<RecordRun> m_recordRun;
    Handling m_settingsHandling;              ///< As last seen. The command line's may differ.
    const TowerStage* m_towerStage = nullptr; ///< Whose medals are at stake.
    std::optional<RestartKey> m_restartKey;
    std::map<std::pair<int, Action>, double> m_pressedAt; ///< By side, on the clock of m_live.
    bool m_restarting = false;
    bool m_inBreak = false;
};

} // namespace tumblegrid::blocks
