#include "apps/blocks/history/resume_screen.hpp"

#include "apps/blocks/history/replay_screen.hpp"
#include "apps/blocks/play/play_screen.hpp"
#include "apps/blocks/play/stores.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "apps/blocks/setup/players.hpp"
#include "apps/blocks/view/titles.hpp"
#include "apps/ui/widgets/dialogs.hpp"
#include "apps/ui/widgets/progress_screen.hpp"
#include "libgrid/match/playback.hpp"

#include <optional>
#include <string>
#include <utility>

namespace tumblegrid::blocks {
namespace {

struct SavedGame {
    GameRecord record;
    GameSlot slot;
    Replay replay;
};

/// Plays a saved game up to where it was left, and hands it to the PlayScreen.
class ResumeScreen : public ProgressScreen<Match> {
public:
    ResumeScreen(Shell& shell, const SavedGame& saved, Players players)
        : ProgressScreen(shell, [replay = saved.replay](TaskState& state) { return catchUp(replay, state); }),
          m_title(titleOf(saved.record.category)), m_slot(saved.slot), m_players(std::move(players)) {}

    std::string summary() const override { return menuSummary("resuming"); }

private:
    static Match catchUp(const Replay& replay, TaskState& state) {
        return resume(replay, makeBoard, [&](double fraction) {
            if (!state.report(fraction))
                throw Cancelled();
        });
    }

    std::string title() const override { return m_title; }

    void finish(Match match) override {
        if (task().cancelled())
            return shell().pop();
        match.seat(std::move(m_players));
        shell().replace(std::make_unique<PlayScreen>(
            shell(), std::move(match),
            PlayScreen::Launch{replayViewer, shell().settings().current(), m_slot}));
    }

    std::string m_title;
    GameSlot m_slot;
    Players m_players;
};

std::unique_ptr<Screen> findPlayers(Shell& shell, const SavedGame& saved, int firstSide);

/// Asks for the path of one side's script or program, until it gets one that works.
class RivalPathScreen : public Screen {
public:
    RivalPathScreen(Shell& shell, SavedGame saved, int side)
        : Screen(shell), m_saved(std::move(saved)), m_side(side) {}

    void opened() override { ask(rival().program); }

    void uncovered() override {
        const std::optional<std::string> path = std::exchange(m_answer, std::nullopt);
        if (!path)
            shell().pop();
        else if (path->empty() || !shell().attempt([&] { goOnWith(*path); }))
            ask(*path);
    }

    void draw(Ui& /*ui*/) override {}
    std::string summary() const override { return menuSummary("rival-path"); }

private:
    Side& rival() { return m_saved.replay.setup.sides[m_side]; }

    void ask(const std::string& offered) {
        const std::string why =
            offered.empty()
                ? tr("The saved match does not say where its rival is, and cannot go on without it.")
                : tr("The match goes on against this program, which OK starts.");
        prompt(shell(),
               {.question = rival().player == PlayerKind::Script ? tr("The path of the rival's script")
                                                                 : tr("The path of the rival's program"),
                .text = offered,
                .maxLetters = Prompt::pathLetters,
                .extraRow = [why](TextField&) { return text(why, style::detail.wrapped(2)); }},
               [this](const std::string& path) { m_answer = path; });
    }

    void goOnWith(const std::string& path) {
        if (rival().player == PlayerKind::Script)
            rival().script = scriptOf(path);
        else
            rival().program = path;
        shell().replace(findPlayers(shell(), m_saved, m_side + 1));
    }

    SavedGame m_saved;
    int m_side;
    std::optional<std::string> m_answer; ///< It stays empty if the question is cancelled.
};

/// The path of a program is always shown first, so that no stored file can start one unasked.
std::unique_ptr<Screen> findPlayers(Shell& shell, const SavedGame& saved, int firstSide) {
    const MatchSetup& setup = saved.replay.setup;
    for (int index = firstSide; index < setup.sideCount(); ++index) {
        const Side& side = setup.sides[index];
        if (side.player == PlayerKind::Outside || (side.player == PlayerKind::Script && side.script.empty()))
            return std::make_unique<RivalPathScreen>(shell, saved, index);
    }
    return std::make_unique<ResumeScreen>(shell, saved, playersFor(setup, ClockMode::Runs));
}

} // namespace

std::unique_ptr<Screen> openSavedGame(Shell& shell, const GameRecord& record) {
    return findPlayers(shell, {record, gameStoreOf(shell).claim(record), shell.await([&] {
                                   return gameStoreOf(shell).replayOf(record);
                               })},
                       0);
}

} // namespace tumblegrid::blocks
