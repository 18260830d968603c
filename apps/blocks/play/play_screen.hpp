#pragma once

#include "apps/blocks/play/game_saver.hpp"
#include "apps/blocks/play/launch.hpp"
#include "apps/blocks/play/play_controls.hpp"
#include "apps/blocks/play/play_session.hpp"
#include "apps/options/common_options.hpp"
#include "apps/ui/render/particles.hpp"
#include "apps/ui/widgets/screen.hpp"
#include "libgrid/practice/splits.hpp"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>

namespace tumblegrid::blocks {

/// Takes a match through its stages, from the countdown to the results. A pause and the results are dialogs
/// over it: see game_dialogs.hpp.
class PlayScreen : public Screen {
public:
    struct Launch {
        ReplayViewer viewer;
        Options options; ///< The settings, under the command line's options if that started the match.
        GameSlot saved;  ///< The slot of the unfinished game to resume, if any. A resumed game starts paused.
        std::shared_ptr<PlaySession> session = localSession(options.as<RunOptions>().seed);
    };

    PlayScreen(Shell& shell, Match match, Launch launch);

    void handle(const ui::Event& event) override;
    void update(double seconds) override;
    void draw(Ui& ui) override;
    double secondsUntilChange() const override;
    std::string summary() const override;
    std::optional<Music> music() const override { return m_live.music(); }
    bool blocksInvitations() const override { return !hasDialog() || !m_session->canPause(); }
    void opened() override;
    void uncovered() override;
    void leave() override;

    // The rest is for the game's dialogs.

    const Match& match() const { return m_live.match(); }
    LiveMatch& live() { return m_live; }
    PlaySession& session() const { return *m_session; }
    const PlayControls& playControls() const { return m_controls; }

    /// Carries out the keys that work at every stage, such as pause and restart. Returns false for any other
    /// event.
    bool handleCommand(const ui::Event& event);
    /// Gives an event to the game. Once that has ended, only an undo does anything.
    void steer(const ui::Event& event) { send(m_controls.inputsOf(event)); }
    /// Takes up whatever the player has changed in the settings.
    void followSettings();
    /// Draws what lies over the dialogs too.
    void drawForeground(Ui& ui);

    /// Whether a key of play that would also press a button, such as Enter, is still being hit after the end.
    bool keysStillBusy() const { return m_busySeconds > 0; }

    void resume();
    void giveUp(int side);
    void endRace();
    bool canUndo() const { return m_live.offersHelp() && match().game().canUndo(); }
    void undo() { send(PlayControls::tapOf(0, Action::Undo)); }
    /// Asks the session for a new match.
    void restart(MatchSetup setup);
    void restart() { restart(match().setup()); }
    void copyField();

private:
    /// A match that cannot be paused runs on in Paused, under the question whether to give up. Ending is a
    /// short wait before the results, to see the last move. Keys that are still being hit do nothing in it.
    enum class Stage { Countdown, Playing, Paused, Ending, Results };

    /// The restart key while it is down. With two players it lies among the keys of play, so it must be held.
    struct RestartKey {
        static constexpr double holdSeconds = 0.8;

        Key place;
        double seconds = 0;
    };

    const MatchTraits& traits() const { return match().setup().traits(); }
    int ownSide() const { return match().setup().ownSide(); }
    /// Whether a person plays against the clock or a rival. A pause then hides the board, and play resumes
    /// with a countdown.
    bool isRace() const;
    bool hasDialog() const { return m_stage == Stage::Paused || m_stage == Stage::Results; }
    bool isFrozen() const { return m_stage == Stage::Paused && m_session->canPause(); }
    /// Returns the own side's tally over all rounds.
    Tally ownTotal() { return totalOf(m_live.view().side(ownSide()).now); }
    Handling handlingBySettings() const;

    void findRecord();
    void tuneRightPlayer();
    /// Opens the stage's dialog, if it has one, in place of any other.
    void enter(Stage stage);
    void runCommand(Bindings::Command command, const ui::KeyDown& down);
    void send(const PlayControls::Inputs& inputs);
    /// Applies the keys that went down during a countdown.
    void sendHeldKeys();
    void countDown(double before);
    void endIfOver();
    void pause();
    void goOnTo(Match next);
    void saveTutorial();

    void drawCountdowns(Canvas& canvas);
    void drawTouchButtons(Ui& ui);

    ReplayViewer m_viewer;
    Options m_options;
    Options m_settingsAtStart;
    std::shared_ptr<PlaySession> m_session;
    LiveMatch m_live;
    PlayControls m_controls;
    GameSaver m_saver;
    Tutorial m_tutorial;
    std::string m_learned = m_tutorial.learned(); ///< What the tutorial had learned when it was last stored.
    Particles m_confetti;

    Stage m_stage = Stage::Playing;
    double m_stageSeconds = 0;
    double m_busySeconds = 0;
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
