#include "apps/blocks/screens/resume_screen.hpp"

#include "apps/blocks/boards.hpp"
#include "apps/blocks/players.hpp"
#include "apps/blocks/screens/play_screen.hpp"
#include "apps/blocks/view/titles.hpp"
#include "apps/ui/widgets/page_parts.hpp"
#include "libgrid/replay/rerun.hpp"

namespace tumblegrid::blocks {
namespace {

/// A saved match starts no outside bot, and what ours then does must not go under that one's name.
Replay withStandIns(Replay replay) {
    for (Side& side : replay.setup.sides)
        if (side.player == PlayerKind::Outside)
            side.name = "Level 10 stand-in";
    return replay;
}

class ResumeScreen : public Screen {
public:
    ResumeScreen(Shell& shell, GameCard card)
        : Screen(shell), m_card(std::move(card)), m_slot(gameStoreOf(shell).claim(m_card)),
          m_replay(withStandIns(gameStoreOf(shell).replayOf(m_card))),
          m_match(std::async(std::launch::async, [this] {
              return resume(m_replay, makeBoard, [this](double share) {
                  m_share = share;
                  if (m_cancelled)
                      throw std::runtime_error("cancelled");
              });
          })) {}

    void handle(const ui::Event& event) override {
        if (ui::meansBack(event))
            shell().pop();
    }

    void update(double /*seconds*/) override {
        if (m_match.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready)
            return;
        Match match = m_match.get();
        match.seat(playersFor(match.setup(), Clock::Runs));
        shell().replace(std::make_unique<PlayScreen>(
            shell(), std::move(match), PlayScreen::Launch{shell().settings().current(), m_slot}));
    }

    void draw(Canvas& canvas) override {
        const Rect box = drawDialogue(canvas, theme(), {520, 200}).grown(-28);
        canvas.text(
            titleOf(m_card.category), {box.centre().x, box.min.y + 16},
            {.size = 22, .colour = theme().text, .bold = true, .align = Align::Centre, .width = box.width()});
        drawProgress(canvas, theme(), Rect::at(box.min + Vec2{0, 56}, {box.width(), 8}), m_share,
                     theme().accent);
        widgets().button(canvas, Rect::around({box.centre().x, box.max.y - 22}, {160, 44}), "Cancel",
                         [this] { shell().pop(); });
    }

    double secondsUntilChange() const override { return 0.05; }
    std::string summary() const override { return menuSummary("resuming"); }
    bool loading() const override { return true; }
    void leave() override { m_cancelled = true; }

private:
    GameCard m_card;
    GameSlot m_slot;
    Replay m_replay;
    std::atomic<double> m_share = 0;
    std::atomic<bool> m_cancelled = false;
    std::future<Match> m_match; ///< Last, so that its thread has ended before the rest goes.
};

} // namespace

std::unique_ptr<Screen> openSavedGame(Shell& shell, const GameCard& card) {
    return std::make_unique<ResumeScreen>(shell, card);
}

} // namespace tumblegrid::blocks
