#include "libgrid/fumen/diagrams.hpp"

#include "libgrid/board/block_files.hpp"
#include "libgrid/board/pile_cells.hpp"
#include "libgrid/fumen/quiz.hpp"
#include "libgrid/match/landings.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <array>

namespace tumblegrid::inline grid {
namespace {

/// A limit on a quiz's pieces, well within what a comment can hold.
constexpr std::size_t longestQuiz = 1000;

void checkSuitsFumen(const GameSetup& game) {
    if (game.rules.width != FumenPage::width)
        throw InputError(
            tr("a fumen has {} columns, and this field has {}", FumenPage::width, game.rules.width));
    if (game.shapes != standardShapes())
        throw InputError(tr("a fumen has only the seven standard pieces"));
}

void checkInField(Cell cell) {
    if (!FumenPage::holds(cell))
        throw InputError(tr("a fumen has {} rows, and this pile is higher", FumenPage::height));
}

FumenPage pageOf(std::span<const Body> pile) {
    if (!liesOnCells(pile))
        throw InputError(tr("a fumen has only whole cells, and this pile has tumbled"));
    FumenPage page;
    for (const Body& body : nearestCells(pile, FumenPage::width, Occupancy::maxRows)) {
        const Cell cell = Cell::holding(body.pose.position);
        checkInField(cell);
        page.cells[FumenPage::indexOf(cell)] =
            body.colour < pieceColours ? standardLetters[body.colour] : FumenPage::grey;
    }
    return page;
}

std::string quizOf(GameState state, std::size_t pieces) {
    Quiz quiz{state.held};
    while (quiz.queue.size() < std::min(pieces, longestQuiz))
        quiz.queue += state.queue.take();
    return quiz.text();
}

/// A fumen reader derives each page's quiz from the previous page, so a page needs its own quiz only where
/// the derived one is wrong or runs out.
void addQuizzes(std::span<FumenPage> pages, std::span<const GameState> state, std::size_t inSight) {
    for (std::size_t page = 0; page < pages.size(); ++page) {
        const std::string seen = quizOf(state[page], inSight);
        pages[page].comment = page > 0 ? pages[page - 1].next().comment : "";
        if (!pages[page].comment.starts_with(seen))
            pages[page].comment = quizOf(state[page], pages.size() - page + inSight);
    }
}

} // namespace

void startFromPage(GameSetup& game, std::span<const FumenPage> pages, std::size_t page) {
    checkSuitsFumen(game);
    game.field.clear();
    for (int index = FumenPage::indexOf({FumenPage::width - 1, 0}); index >= 0; --index)
        if (const char cell = pages[page].cells[index]; cell != FumenPage::empty) {
            if (const int rows = game.rules.height + game.rules.hiddenRows;
                FumenPage::cellAt(index).y >= rows)
                throw InputError(tr("the page does not fit a field {} high", rows));
            game.field.push_back(Body::ofCell(FumenPage::cellAt(index),
                                              cell == FumenPage::grey ? garbageColour : colourOf(cell)));
        }

    const std::optional<Quiz> quiz = Quiz::in(pages[page].comment);
    game.held = quiz && game.rules.hold ? quiz->held : '\0';
    game.queue = quiz ? quiz->queue : "";
    for (std::size_t later = page; !quiz && later < pages.size(); ++later)
        if (pages[later].piece &&
            (pages[later].locks || later + 1 == pages.size() || !pages[later + 1].piece ||
             pages[later + 1].piece->letter != pages[later].piece->letter))
            game.queue += pages[later].piece->letter; // Pages that only show one piece moving add it once.
}

std::string fumenOf(const GameSetup& game, const Checkpoint& checkpoint) {
    checkSuitsFumen(game);
    std::array pages{pageOf(checkpoint.pile)};
    pages[0].comment = quizOf(checkpoint.state, checkpoint.state.queue.coming().size());
    return formatFumen(pages);
}

std::optional<std::string> fumenOfField(const GameSetup& game, const BoardView& board) try {
    checkSuitsFumen(game);
    if (board.traits.staged)
        return std::nullopt;
    return formatFumen(std::array{pageOf(restingPile(board))});
} catch (const InputError&) {
    return std::nullopt;
}

std::string fumenOf(const Replay& replay, const BoardMaker& makeBoard, int side) {
    checkSuitsFumen(replay.setup.game);
    if (replay.setup.sides[side].board.isPhysics())
        throw InputError(tr("a fumen cannot show pieces that tumble"));
    std::vector<FumenPage> pages;
    std::vector<GameState> state;
    const auto setPage = [&](int number, const Checkpoint& before) -> FumenPage& {
        if (number >= maxFumenPages)
            throw InputError(tr("a fumen has up to {} pages, and this game is longer", maxFumenPages));
        pages.resize(std::min<std::size_t>(number, pages.size()));
        state.resize(pages.size(), before.state);
        state.push_back(before.state);
        return pages.emplace_back(pageOf(before.pile));
    };
    const auto add = [&](const Landing& landing) {
        const FumenPage::Piece piece{landing.played.letter, landing.played.landing};
        std::ranges::for_each(piece.cells(), checkInField);
        setPage(landing.number, landing.checkpoint).piece = piece;
    };
    Landings landings(replay, makeBoard, side);
    for (bool more = true; more;)
        more = landings.step(add);
    setPage(landings.count(), landings.game().checkpoint());
    addQuizzes(pages, state, replay.setup.game.rules.previews + 1);
    return formatFumen(pages);
}

} // namespace tumblegrid::inline grid
