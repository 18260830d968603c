#include "tests/support/grid/grid_player.hpp"

#include "libgrid/board/block_files.hpp"
#include "libgrid/grid/grid_board.hpp"
#include "libpuzzle/base/lines.hpp"

#include <climits>
#include <ostream>

namespace tumblegrid {
namespace {

class StandIn final : public Board {
public:
    StandIn(const Rules& rules, int differsFrom) : m_grid(rules), m_differsFrom(differsFrom) {}

    BoardTraits traits() const override { return m_grid.traits(); }
    Phase phase() const override { return m_settling > 0 ? Phase::Settling : m_grid.phase(); }
    bool atRest() const override { return m_settling == 0 && m_grid.atRest(); }
    void spawn(const Shape& shape, int turns, Events& events) override { m_grid.spawn(shape, turns, events); }
    void withdraw() override { m_grid.withdraw(); }
    void raise(std::span<const int> holes, Events& events) override { m_grid.raise(holes, events); }
    void setPile(const std::vector<Body>& bodies) override { m_grid.setPile(bodies); }
    void restore(const BoardResumeState& memory, const Shape* piece) override {
        m_grid.restore(memory, piece);
    }
    std::optional<Piece> piece() const override { return m_grid.piece(); }
    std::uint64_t checksum() const override { return m_grid.checksum() + (m_ticks > m_differsFrom ? 1 : 0); }

    void steer(const Intent& intent, Events& events) override {
        settleAfterLock([&] { m_grid.steer(intent, events); });
    }
    void step(const Controls& controls, Events& events) override {
        ++m_ticks;
        m_settling = std::max(0, m_settling - 1);
        settleAfterLock([&] { m_grid.step(controls, events); });
    }
    void describe(BoardView& view) const override {
        m_grid.describe(view);
        view.phase = phase();
    }

private:
    template <class Change>
    void settleAfterLock(Change change) {
        const bool wasFalling = m_grid.phase() == Phase::Falling;
        change();
        if (wasFalling && m_grid.phase() != Phase::Falling)
            m_settling = standInSettleTicks;
    }

    GridBoard m_grid;
    int m_differsFrom;
    int m_ticks = 0;
    int m_settling = 0;
};

} // namespace

GameSetup setupOf(Ruleset ruleset, std::string_view queue, std::string_view field) {
    GameSetup setup{.rules = Rules::of(ruleset),
                    .shapes = standardShapes(),
                    .seed = 1,
                    .handling = Handling::of(ruleset),
                    .queue = std::string(queue)};
    if (!field.empty()) {
        setup.rules.width = static_cast<int>(linesOf(field, {}).front().text.size());
        setup.field = parseField(field, "field", setup.rules.width, Occupancy::maxRows);
    }
    return setup;
}

GridPlayer::GridPlayer(const GameSetup& setup) : game(setup, std::make_unique<GridBoard>(setup.rules)) {}

GridPlayer& GridPlayer::play(std::string_view words) {
    for (const std::string_view word : wordsOf(words)) {
        if (const std::optional<int> ticks = toNumber<int>(word)) {
            for (int i = 0; i < *ticks; ++i)
                game.tick();
            continue;
        }
        const bool marked = word[0] == '+' || word[0] == '-';
        const auto* const named = std::ranges::find(actionNames, word.substr(marked ? 1 : 0));
        if (named == actionNames.end())
            throw std::invalid_argument("no such action: " + std::string(word));
        const auto action = static_cast<Action>(named - actionNames.begin());
        if (word[0] != '-')
            game.apply(Input::press(action));
        if (word[0] != '+')
            game.apply(Input::release(action));
    }
    return *this;
}

Snapshot GridPlayer::snapshot() const {
    Snapshot described;
    game.describe(described);
    return described;
}

Cells GridPlayer::cells() const {
    return cellsAt(*findShape(game.setup().shapes, letter()), at());
}

MatchSetup matchOf(const GameSetup& game, std::initializer_list<std::string_view> boards, PlayerKind player) {
    MatchSetup setup{.game = game, .sides = {}};
    for (const std::string_view board : boards)
        setup.sides.push_back({parseBoardChoice(board), player});
    return setup;
}

void playToEnd(Match& match) {
    while (!match.over())
        match.tick();
}

void pass(Match& match, int ticks) {
    for (int i = 0; i < ticks; ++i)
        match.tick();
}

BoardMaker makerDifferingFrom(int tick) {
    return [tick](const BoardChoice& choice, const Rules& rules) -> std::unique_ptr<Board> {
        if (choice.isPhysics())
            return std::make_unique<StandIn>(rules, tick);
        return std::make_unique<GridBoard>(rules);
    };
}

std::unique_ptr<Board> makeTestBoard(const BoardChoice& choice, const Rules& rules) {
    return makerDifferingFrom(INT_MAX)(choice, rules);
}

void PrintTo(Cell cell, std::ostream* out) {
    *out << '(' << cell.x << ", " << cell.y << ')';
}

void PrintTo(Placement at, std::ostream* out) {
    PrintTo(at.box, out);
    *out << " turned " << at.turns;
}

} // namespace tumblegrid
