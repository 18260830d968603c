#include "apps/blocks/play/exercise_screen.hpp"

#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/view/pressed_keys.hpp"
#include "apps/blocks/view/well.hpp"
#include "apps/ui/widgets/page.hpp"
#include "libgrid/practice/solver.hpp"

#include <array>
#include <utility>

namespace tumblegrid::blocks {

ExerciseScreen::ExerciseScreen(Shell& shell, Options options)
    : Screen(shell), m_options(std::move(options)) {}

void ExerciseScreen::start(Exercise exercise, bool solving) {
    m_solving = solving;
    m_idleSeconds = 0;
    if (!solving)
        exercise.setup.game.handling = m_options.as(exercise.setup.game.handling);
    const bool keepsTrack = !m_options.as<BlockOptions>().record.empty();
    m_live.emplace(shell(), solving ? solutionOf(exercise, makeBoard, keepsTrack)
                                    : Match(exercise.setup, makeBoard, {.keepsTrack = keepsTrack}));
    m_controls.emplace(shell(), *m_live);
    m_live->listener = [this](const GameEvents& gameEvents) {
        m_idleSeconds = gameEvents.events.empty() ? m_idleSeconds : 0;
        if (!judged())
            judge(gameEvents);
    };
    controls().focus(0);
    controls().awaitLayout();
}

void ExerciseScreen::handle(const ui::Event& event) {
    using enum Bindings::Command;
    const std::optional<Bindings::Command> command = m_controls->commandOf(event);
    if (ui::pressed(event) == Key("escape") || (command == Pause && m_controls->device() == Device::Pad) ||
        (judged() && ui::meansBack(event)))
        shell().pop();
    else if (command == Restart || command == Hint)
        restart(command == Hint);
    else if (std::holds_alternative<ui::FocusLost>(event))
        m_controls->releaseAll();
    else
        play(m_controls->inputsOf(event));
}

/// Undo begins again, since an exercise must be done in one go.
void ExerciseScreen::play(const PlayControls::Inputs& inputs) {
    for (const auto& [side, input] : inputs) {
        m_idleSeconds = 0;
        if (input.presses(Action::Undo))
            return restart(false);
        if (input.presses(Action::Equalise)) // It would wipe out what a lesson is there to show.
            continue;
        if (!judged() || input.kind == Input::Kind::Release)
            m_live->apply(side, input);
    }
}

void ExerciseScreen::update(double seconds) {
    m_idleSeconds += seconds;
    m_live->update(seconds, true);
}

double ExerciseScreen::secondsUntilChange() const {
    return m_idleSeconds > 10 && !m_live->moving() && m_controls->held().empty() ? never : 0;
}

void ExerciseScreen::draw(Ui& ui) {
    const Widget boards = painted([this](Ui& frame, const Rect& rect) { drawBoards(frame, rect); });
    ui.show(row({briefPanel().width(330).padded({12, 12}, {0, 12}), boards.grow()}, 0)
                .width(match().sides() > 1 ? 1400 : 1160)
                .centredX());
}

void ExerciseScreen::drawBoards(Ui& ui, const Rect& rect) {
    m_live->draw(ui, rect, {.ghost = m_options.as<BlockOptions>().ghost, .bare = true});
    for (int side = 0; side < match().sides(); ++side)
        drawGuide(ui.canvas, m_live->view().side(side).cells(), guide(m_live->view().side(side)));
    if (lastPieceMissed() && !match().game().history().empty())
        drawCellOutline(ui.canvas, m_live->view().side(0).cells(), match().game().history().back().cells,
                        ui.theme.bad);
    const Callback hold = [this] { play(PlayControls::tapOf(0, Action::Hold)); };
    if (match().setup().game.rules.hold)
        ui.show(hotspot({.label = tr("Hold"), .press = hold, .focusable = false}),
                m_live->view().side(0).holdPanel);
}

Widget ExerciseScreen::briefPanel() {
    const Brief shown = brief();
    const Ink ink = shown.succeeded ? &Theme::good : judged() && !m_solving ? &Theme::bad : &Theme::accent;
    const Widget about = textArea([words = shown.about] { return words; }, shown.aboutStyle.wrapped(7));
    return panel(column({column({caption(shown.caption), text(shown.title, style::heading)}), about,
                         text(shown.status, style::lead.strong().in(ink)).padded({0, 8}, {}), buttons(shown),
                         keys(shown).grow()},
                        13)
                     .padded(20, 18));
}

/// The button that a player most likely wants next comes first.
Widget ExerciseScreen::buttons(const Brief& shown) {
    std::vector<Link> links{{m_solving ? tr("Try it") : tr(shown.again), [this] { restart(false); }},
                            {tr(shown.watch), [this] { restart(true); }},
                            shown.list};
    const bool movesOn = shown.succeeded && !shown.repeats;
    if (shown.next.open)
        links.insert(movesOn ? links.begin() : links.end() - 1, shown.next);
    else if (movesOn)
        std::swap(links.front(), links.back());
    Widgets all;
    for (const Link& link : links)
        all.push_back(
            button(link.label, [this, open = link.open] { shell().attempt(open); },
                   {.primary = all.empty() && judged(), .focusable = judged(), .size = ButtonSize::Small})
                .minHeight(42));
    all.resize(4, filler());
    return column({evenRow({all[0], all[1]}), evenRow({all[2], all[3]})});
}

Widget ExerciseScreen::keys(const Brief& shown) const {
    if (m_solving)
        return pressedKeysRow(keysPressedAt(match().inputs(), 0, match().ticks()), &Theme::accent)
            .top()
            .padded({0, 20}, {});
    const Bindings& bindings = m_controls->bindings();
    const bool pad = m_controls->device() == Device::Pad;
    std::vector<KeyHint> hints = bindings.steeringHints(0, pad);
    for (KeyHint& hint : hints)
        hint.meaning = hint.meaning == "Undo" ? "Try again" : hint.meaning;
    hints.push_back({bindings.labelsOf(Bindings::Command::Hint, pad), shown.watch});
    return keyCard(hints);
}

void drawDoneMark(Ui& ui, const Rect& card) {
    const Vec2 centre{card.max.x - 15, card.min.y + 15};
    ui.canvas.disc(centre, 11, ui.theme.good);
    ui.canvas.path(std::array{centre + Vec2{-5, 0}, centre + Vec2{-1, 4}, centre + Vec2{5, -4}},
                   ui.theme.well, 2.4);
}

} // namespace tumblegrid::blocks
