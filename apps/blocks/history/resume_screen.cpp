#include "apps/blocks/history/resume_screen.hpp"

#include "apps/blocks/history/replay_viewer.hpp"
#include "apps/blocks/play/play_screen.hpp"
#include "apps/blocks/play/stores.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "apps/blocks/setup/players.hpp"
#include "apps/blocks/view/titles.hpp"
#include "apps/ui/widgets/page_parts.hpp"
#include "apps/ui/widgets/text_field.hpp"
#include "libgrid/match/playback.hpp"

namespace tumblegrid::blocks {
namespace {

/// Finds the players of a saved game, plays it up to where it was left, and hands it to the PlayScreen.
class ResumeScreen : public Screen {
public:
    ResumeScreen(Shell& shell, GameRecord record)
        : Screen(shell), m_record(std::move(record)), m_slot(gameStoreOf(shell).claim(m_record)),
          m_replay(gameStoreOf(shell).replayOf(m_record)) {
        findPlayersFrom(0);
    }

    void handle(const ui::Event& event) override {
        if (!m_prompt.handle(event) && ui::meansBack(event))
            shell().pop();
    }

    void update(double /*seconds*/) override {
        if (!m_match.valid() && !m_prompt.isOpen()) // The question was cancelled.
            shell().pop();
        if (!m_match.valid() || m_match.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready)
            return;
        Match match = m_match.get();
        match.seat(std::move(m_players));
        shell().replace(std::make_unique<PlayScreen>(
            shell(), std::move(match),
            PlayScreen::Launch{replayViewer, shell().settings().current(), m_slot}));
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas;
        if (!m_match.valid())
            return m_prompt.draw(canvas, [&](const Rect& row) {
                canvas.text(m_whyAsked, row.min + Vec2{0, 12},
                            {.size = 16, .colour = theme().dim, .width = row.width(), .lines = 2});
            });
        const Rect box = drawDialogue(canvas, theme(), {520, 200}).grown(-28);
        canvas.text(
            titleOf(m_record.category), {box.centre().x, box.min.y + 16},
            {.size = 22, .colour = theme().text, .bold = true, .align = Align::Centre, .width = box.width()});
        drawProgress(canvas, theme(), Rect::at(box.min + Vec2{0, 56}, {box.width(), 8}), m_fraction,
                     theme().accent);
        controls().button(canvas, Rect::around({box.centre().x, box.max.y - 22}, {160, 44}), "Cancel",
                          [this] { shell().pop(); });
    }

    double secondsUntilChange() const override { return m_prompt.isOpen() ? never : 0.05; }
    std::string summary() const override {
        return menuSummary(m_prompt.isOpen() ? "rival-path" : "resuming");
    }
    bool loading() const override { return !m_prompt.isOpen(); }
    void leave() override { m_cancelled = true; }

private:
    /// The path of a program is always shown first, so that no stored file can start one unasked.
    void findPlayersFrom(std::size_t side) {
        for (const std::vector<Side>& sides = m_replay.setup.sides; side < sides.size(); ++side) {
            const PlayerKind player = sides[side].player;
            if (player == PlayerKind::Outside || (player == PlayerKind::Script && sides[side].script.empty()))
                return askForPath(side, sides[side].program);
        }
        m_players = playersFor(m_replay.setup, ClockMode::Runs);
        m_match = std::async(std::launch::async, [this] {
            return resume(m_replay, makeBoard, [this](double fraction) {
                m_fraction = fraction;
                if (m_cancelled)
                    throw std::runtime_error("cancelled");
            });
        });
    }

    void askForPath(std::size_t side, const std::string& offered) {
        constexpr long longestPath = 4096;
        const bool isScript = m_replay.setup.sides[side].player == PlayerKind::Script;
        m_whyAsked = offered.empty()
                         ? "The saved match does not say where its rival is, and cannot go on without it."
                         : "The match goes on against this program, which OK starts.";
        const auto accept = [=, this](const std::string& path) {
            Side& rival = m_replay.setup.sides[side];
            const bool found = !path.empty() && shell().attempt([&] {
                if (isScript)
                    rival.script = scriptOf(path);
                else
                    rival.program = path;
                findPlayersFrom(side + 1);
            });
            if (!found)
                askForPath(side, path);
        };
        m_prompt.open(isScript ? "The path of the rival's script" : "The path of the rival's program",
                      offered, accept, longestPath);
    }

    GameRecord m_record;
    GameSlot m_slot;
    Replay m_replay;
    TextPrompt m_prompt{shell(), controls()};
    std::string m_whyAsked;
    Players m_players;
    std::atomic<double> m_fraction = 0;
    std::atomic<bool> m_cancelled = false;
    /// Declared last, so that its thread ends before the other members are destroyed.
    std::future<Match> m_match;
};

} // namespace

std::unique_ptr<Screen> openSavedGame(Shell& shell, const GameRecord& record) {
    return std::make_unique<ResumeScreen>(shell, record);
}

} // namespace tumblegrid::blocks
