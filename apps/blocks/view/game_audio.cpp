#include "apps/blocks/view/game_audio.hpp"

#include "apps/blocks/view/top_out_warning.hpp"
#include "libpuzzle/base/tick_clock.hpp"

#include <algorithm>
#include <optional>
#include <variant>

namespace tumblegrid::blocks {
namespace {

/// Returns the column of an event that says where it happened.
std::optional<double> columnOf(const grid::Event& event) {
    return std::visit(
        [](const auto& happened) -> std::optional<double> {
            if constexpr (requires { happened.power; }) {
                return std::nullopt;
            } else if constexpr (requires { happened.point; }) {
                return happened.point.x;
            } else if constexpr (requires { happened.cells; }) {
                if (!happened.cells.empty()) {
                    const auto [left, right] = std::ranges::minmax(happened.cells, {}, &Cell::x);
                    return (left.x + right.x + 1) / 2.0;
                }
            }
            return std::nullopt;
        },
        event);
}

/// How far the game has come towards its goal, or towards its greatest speed.
double paceOf(const MatchSetup& setup, const Snapshot& own) {
    constexpr double fastestLevel = 12;
    constexpr double tallTower = 60;
    if (const std::optional<TowerView>& tower = own.board.tower)
        return tower->reached / (tower->finishLine > 0 ? tower->finishLine : tallTower);
    if (setup.traits().hasRounds())
        return 1.0 * own.tally.ticks / ticksBeforePressure;
    const double byLevel = (own.level - 1) / (fastestLevel - 1);
    return own.rowsToGoal
               ? std::max(byLevel, 1.0 * own.tally.lines / std::max(own.tally.lines + *own.rowsToGoal, 1))
               : byLevel;
}

double dangerOf(const Snapshot& own) {
    if (const std::optional<TowerView>& tower = own.board.tower)
        return tower->lives == 1 && tower->fullLives > 1 ? 1 : 0;
    return threatOf(own);
}

} // namespace

double panOf(Seat seat, double across) {
    const double inWell = 2 * std::clamp(across, 0.0, 1.0) - 1;
    return seat.sides == 1 ? 0.6 * inWell : (seat.side == 0 ? -0.6 : 0.6) + 0.3 * inWell;
}

std::vector<Cue> cuesOf(const GameEvents& gameEvents, const BoardView& board, Seat seat) {
    // An event with no place of its own is heard where the piece is, or where it has just landed.
    double pieceColumn = board.piece ? board.piece->body.pose.position.x : board.width / 2.0;
    for (const grid::Event& event : gameEvents.events)
        if (std::holds_alternative<event::Locked>(event))
            pieceColumn = columnOf(event).value_or(pieceColumn);
    int combo = 0;
    for (const Award& award : gameEvents.awards)
        combo = std::max(combo, award.combo);

    std::vector<Cue> cues;
    for (const grid::Event& event : gameEvents.events) {
        const bool clears = std::holds_alternative<event::RowsCleared>(event);
        const bool wholeRows = clears || std::holds_alternative<event::Raised>(event);
        if (std::optional<Cue> cue = cueFor(event, combo)) {
            cue->pan = panOf(seat, wholeRows ? 0.5 : columnOf(event).value_or(pieceColumn) / board.width);
            cues.push_back(*cue);
        }
        if (clears && board.traits.slices)
            cues.push_back({.sound = Sound::Slice, .pan = panOf(seat)});
    }
    if (gameEvents.held)
        cues.push_back({.sound = Sound::Hold, .pan = panOf(seat, 0)});
    if (gameEvents.levelledUp)
        cues.push_back({.sound = Sound::LevelUp, .pan = panOf(seat)});
    return cues;
}

Music musicOf(const MatchSetup& setup, const Snapshot& own) {
    const char* song = own.board.tower              ? "tower"
                       : setup.traits().hasRounds() ? "versus"
                       : setup.hasPhysics()         ? "physics"
                                                    : "grid";
    if (own.ending)
        return {song};
    return {song, std::clamp(paceOf(setup, own), 0.0, 1.0), dangerOf(own)};
}

} // namespace tumblegrid::blocks
