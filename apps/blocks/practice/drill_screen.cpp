#include "apps/blocks/practice/drill_screen.hpp"

#include "apps/blocks/play/play_controls.hpp"
#include "apps/blocks/play/stores.hpp"
#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/view/pressed_keys.hpp"
#include "apps/blocks/view/well.hpp"
#include "libgrid/practice/drill_checker.hpp"
#include "libgrid/practice/solver.hpp"
#include "libgrid/report/summary.hpp"
#include "libpuzzle/base/lines.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <array>

namespace tumblegrid::blocks {
namespace {

class DrillScreen : public Screen {
public:
    DrillScreen(Shell& shell, const Drill& drill) : Screen(shell), m_drill(drill), m_checker(drill.aim) {
        start(false);
    }

    void handle(const ui::Event& event) override {
        using enum Bindings::Command;
        const std::optional<Bindings::Command> command = m_controls->commandOf(event);
        if (ui::pressed(event) == Key("escape") ||
            (command == Pause && m_controls->device() == Device::Pad) || (judged() && ui::meansBack(event)))
            shell().pop();
        else if (command == Restart || command == Hint)
            start(command == Hint);
        else if (std::holds_alternative<ui::FocusLost>(event))
            m_controls->releaseAll();
        else
            play(m_controls->inputsOf(event));
    }

    void update(double seconds) override {
        m_idleSeconds += seconds;
        m_live->update(seconds, true);
    }

    double secondsUntilChange() const override {
        return m_idleSeconds > 10 && !m_live->moving() && m_controls->held().empty() ? never : 0;
    }

    std::string summary() const override {
        nlohmann::ordered_json json = matchJson(m_live->match().setup(), m_live->match().outcome());
        json["drill"] = m_drill.name;
        json["passed"] = judged() ? nlohmann::ordered_json(passed()) : nullptr;
        return json.dump();
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas;
        constexpr double panelWidth = 330;
        const Rect page = Rect::around(canvas.area().centre(),
                                       {std::min(canvas.area().width(), 1160.0), canvas.area().height()});
        const Rect stage{page.min + Vec2{panelWidth + 12, 0}, page.max};
        m_live->draw(ui, stage,
                     {.ghost = shell().settings().current().as<BlockOptions>().ghost, .bare = true});
        const SideView& view = m_live->view().side(0);
        std::vector<Body> guide = m_checker.shapeBuilt() ? std::vector<Body>{} : m_drill.aim.shape;
        std::erase_if(guide, [&](const Body& cell) {
            return view.now.board.occupancy.filled(Cell::holding(cell.pose.position));
        });
        drawGuide(canvas, view.cells(), guide);
        drawBrief(ui, Rect::at(page.min + Vec2{12, 12}, {panelWidth, page.height() - 24}));
        controls().add({.rect = view.holdPanel,
                        .press = [this] { play(PlayControls::tapOf(0, Action::Hold)); },
                        .focusable = false});
    }

private:
    using Grade = DrillChecker::Grade;

    bool judged() const { return m_checker.grade() != Grade::Open; }
    bool passed() const { return m_checker.grade() == Grade::Passed && !m_solving; }

    void start(bool solving) {
        m_solving = solving;
        m_idleSeconds = 0;
        m_checker = DrillChecker(m_drill.aim);
        Drill own = m_drill;
        if (BoardChoice& board = own.setup.sides.front().board; board.isPhysics())
            board.backend = EngineOptions{}.engine().name;
        if (!solving)
            own.setup.game.handling = shell().settings().current().as(own.setup.game.handling);
        m_live.emplace(shell(), solving ? solutionOf(own, makeBoard)
                                        : Match(own.setup, makeBoard, {.keepsTrack = false}));
        m_controls.emplace(shell(), *m_live);
        m_live->listener = [this](const GameEvents& gameEvents) { onEvents(gameEvents); };
        controls().focus(0);
    }

    /// Undo restarts the drill, since a drill must be passed in one go.
    void play(const PlayControls::Inputs& inputs) {
        for (const auto& [side, input] : inputs) {
            m_idleSeconds = 0;
            if (input.presses(Action::Undo))
                return start(false);
            if (!judged() || input.kind == Input::Kind::Release)
                m_live->apply(side, input);
        }
    }

    void onEvents(const GameEvents& gameEvents) {
        m_idleSeconds = gameEvents.events.empty() ? m_idleSeconds : 0;
        if (judged())
            return;
        m_checker.watch(m_live->match().game(), gameEvents);
        if (judged() && !m_solving)
            shell().audio().play(passed() ? Sound::Victory : Sound::LifeLost);
        if (passed())
            shell().attemptSave("The pass cannot be saved: ",
                                [&] { practiceStoreOf(shell()).pass(m_drill.name); });
    }

    std::string statusText() const {
        constexpr std::array verdicts{"", "Passed!", "That piece is off the shape.",
                                      "That took a press too many.", "Out of pieces."};
        if (m_solving)
            return judged() ? "Now you." : "The solution";
        const Game& game = m_live->match().game();
        const int left = game.setup().maxPieces.value() - game.tally().pieces;
        return judged() ? verdicts.at(static_cast<std::size_t>(m_checker.grade()))
                        : counted(left, "piece") + " left";
    }

    void drawBrief(Ui& ui, const Rect& rect) {
        Canvas& canvas = ui.canvas;
        drawPanel(canvas, theme(), rect);
        const Rect box = rect.grown(-20);
        drawCaption(canvas, theme(), m_drill.group, box.min + Vec2{0, 6});
        canvas.text(m_drill.title, box.min + Vec2{0, 36},
                    {.size = 24, .colour = theme().text, .bold = true, .width = box.width()});
        canvas.text(m_drill.about, box.min + Vec2{0, 72},
                    {.size = 16, .colour = theme().text, .width = box.width(), .lines = 7});
        const Rgba ink = passed() ? theme().good : judged() && !m_solving ? theme().bad : theme().accent;
        canvas.text(statusText(), box.min + Vec2{0, 232},
                    {.size = 20, .colour = ink, .bold = true, .width = box.width()});

        std::vector<std::pair<const char*, Callback>> buttons{
            {m_solving ? "Try it" : "Try again", [this] { start(false); }},
            {"Solution", [this] { start(true); }},
            {"All drills", [this] { shell().pop(); }}};
        if (&m_drill != &allDrills().back())
            buttons.insert(passed() ? buttons.begin() : buttons.end() - 1,
                           {"Next drill", [this] {
                                shell().attempt([&] { shell().replace(openDrill(shell(), (&m_drill)[1])); });
                            }});
        else if (passed())
            std::swap(buttons.front(), buttons.back());
        const Rect first = Rect::at(box.min + Vec2{0, 260}, {box.width() / 2 - 4, 42});
        for (int index = 0; const auto& [label, press] : buttons) {
            controls().button(canvas, first.moved({index % 2 * (first.width() + 8), index < 2 ? 0.0 : 50}),
                              label, press,
                              {.primary = index == 0 && judged(), .focusable = judged(), .textSize = 17});
            ++index;
        }
        drawKeys(ui, {box.min + Vec2{0, 370}, box.max});
    }

    void drawKeys(Ui& ui, const Rect& rect) const {
        if (m_solving) {
            const Match& match = m_live->match();
            ui.show(pressedKeysRow(keysPressedAt(match.inputs(), 0, match.ticks()), theme().accent).top(),
                    rect);
            return;
        }
        const Bindings& bindings = m_controls->bindings();
        const bool pad = m_controls->device() == Device::Pad;
        std::vector<KeyHint> keys = bindings.steeringHints(0, pad);
        for (KeyHint& hint : keys)
            hint.meaning = hint.meaning == "Undo" ? "Try again" : hint.meaning;
        keys.push_back({bindings.labelsOf(Bindings::Command::Hint, pad), "Solution"});
        ui.show(keyCard(keys), rect);
    }

    const Drill& m_drill;
    DrillChecker m_checker;
    bool m_solving = false;
    double m_idleSeconds = 0;
    std::optional<LiveMatch> m_live;
    std::optional<PlayControls> m_controls;
};

} // namespace

std::unique_ptr<Screen> openDrill(Shell& shell, const Drill& drill) {
    return std::make_unique<DrillScreen>(shell, drill);
}

} // namespace tumblegrid::blocks
