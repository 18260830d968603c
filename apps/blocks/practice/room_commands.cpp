// What the buttons and shortcuts of RoomScreen do.

#include "apps/blocks/play/copy_fumen.hpp"
#include "apps/blocks/play/stores.hpp"
#include "apps/blocks/practice/room_screen.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "libgrid/board/block_files.hpp"
#include "libgrid/board/pile_cells.hpp"
#include "libgrid/fumen/diagrams.hpp"
#include "libgrid/practice/editing.hpp"

#include <algorithm>
#include <utility>

namespace tumblegrid::blocks {

void RoomScreen::askQueue() {
    constexpr int longest = 1000;
    m_controls->releaseAll();
    const auto accept = [this](const std::string& typed) {
        shell().attempt([&] {
            const std::string letters = queueOf(typed, origin().game.shapes);
            edit([&](Checkpoint& now) { setQueue(now, freshGame(origin().game.rules), letters); });
        });
    };
    m_prompt.open("The pieces to come, such as TIO", present().state.queue.coming().substr(0, longest),
                  accept, longest);
}

void RoomScreen::askHold() {
    if (!origin().game.rules.hold)
        return;
    m_controls->releaseAll();
    const auto accept = [this](const std::string& typed) {
        shell().attempt([&] {
            const char letter = queueOf(typed, origin().game.shapes)[0];
            edit([&](Checkpoint& now) { now.state.held = letter; });
        });
    };
    const char held = present().state.held;
    m_prompt.open("The held piece, or none", std::string(held != 0 ? 1 : 0, held), accept, 1);
}

void RoomScreen::toggle(bool& flag) {
    flag = !flag;
    rebuild(present());
}

BoardChoice RoomScreen::physicsBoard(PhysicsStyle style) const {
    BoardChoice board = m_options.as(BoardChoice{.kind = BoardChoice::Kind::Physics});
    board.style = style;
    board.backend = m_options.as<EngineOptions>().backend;
    return board;
}

/// Moves the set-up to another board. The pieces played since the set-up are not carried over.
void RoomScreen::useBoard(const BoardChoice& board) {
    const BoardChoice before = std::exchange(m_board, board);
    m_timeline.restart();
    m_stroke.reset();
    if (!shell().attempt([&] {
            if (m_board.isPhysics())
                m_board.backend = EngineOptions{m_board.backend}.engine().name;
            rebuild();
        })) {
        m_board = before.isPhysics() ? BoardChoice{} : before;
        rebuild();
    }
    m_style = m_board.isPhysics() ? m_board.style : m_style;
}

GameSetup RoomScreen::freshGame(const Rules& rules) const {
    return {.rules = rules, .shapes = origin().game.shapes, .seed = RunOptions{}.seedOrRandom()};
}

/// Switches between classic and modern rules, keeping the queue and the cells that fit.
void RoomScreen::switchRules() {
    const bool classic = origin().game.rules.ruleset == Ruleset::Classic;
    GameSetup game =
        startingFrom(present(), freshGame(Rules::of(classic ? Ruleset::Modern : Ruleset::Classic)));
    game.field = nearestCells(game.field, game.rules.width, game.rules.height);
    game.held = 0;
    add(Timeline::Step::startOf(game));
}

void RoomScreen::clear() {
    add(Timeline::Step::startOf(freshGame(origin().game.rules)));
}

void RoomScreen::askName() {
    m_controls->releaseAll();
    m_prompt.open("A name for this set-up", m_name, [this](const std::string& name) {
        if (name.empty())
            return shell().toast("A set-up needs a name");
        shell().attempt([&] {
            if (std::ranges::count(practiceStoreOf(shell()).setUps(), name, &PracticeStore::Entry::name) == 0)
                return keep(name);
            m_replacing = name;
            controls().focus(0);
        });
    });
}

void RoomScreen::keep(const std::string& name) {
    m_name = name;
    if (shell().attemptSave("The set-up cannot be kept: ",
                            [&] { practiceStoreOf(shell()).keep(name, setupAt(present())); }))
        shell().toast("Kept as " + name);
}

void RoomScreen::open(const MatchSetup& kept) {
    m_falls = kept.game.rules.falls;
    m_locksAlone = kept.game.rules.locksAlone;
    m_changed = true;
    m_timeline.add(Timeline::Step::startOf(kept.game));
    useBoard(kept.sides.front().board);
}

void RoomScreen::takeFumen(std::string_view text) try {
    const GameSetup game{
        .rules = Rules::of(Ruleset::Modern), .shapes = standardShapes(), .seed = origin().game.seed};
    add(Timeline::Step::ofPage(
        std::make_shared<const Timeline::Origin>(Timeline::Origin{game, parseFumen(text)}), 0));
} catch (const InputError& error) {
    shell().warn(capitalised(error.what()));
}

void RoomScreen::turnPage(int by) {
    if (const std::size_t page = m_timeline.now().page + by; page < origin().pages.size())
        shell().attempt([&] {
            navigate([&] { m_timeline.add(Timeline::Step::ofPage(m_timeline.now().origin, page)); });
        });
}

void RoomScreen::copyField() {
    copyFumen(shell(), "The field", [&] { return fumenOf(origin().game, present()); });
}

} // namespace tumblegrid::blocks
