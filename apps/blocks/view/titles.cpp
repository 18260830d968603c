#include "apps/blocks/view/titles.hpp"

#include "apps/ui/widgets/page_parts.hpp"
#include "libgrid/match/names.hpp"

#include <fmt/core.h>

namespace tumblegrid::blocks {

std::string titleOf(const BoardChoice& board) {
    if (!board.isPhysics())
        return "Grid";
    return board.stageText.empty() ? capitalised(styleNames.of(board.style)) + " physics" : "Tower";
}

std::string engineOf(const BoardChoice& board) {
    if (!board.isPhysics())
        return {};
    return board.backend == "box2d"     ? "Box2D"
           : board.backend == "builtin" ? "Built-in"
                                        : capitalised(board.backend);
}

std::string titleOf(const GameCard::Category& category) {
    const std::size_t colon = category.board.find(':');
    const std::string board =
        colon == std::string::npos ? category.board : category.board.substr(colon + 1) + " physics";
    std::string title =
        category.goal == "tower" && colon != std::string::npos
            ? fmt::format("Tower · {}", capitalised(category.rules))
            : fmt::format("{} · {} {}", capitalised(board), capitalised(category.rules), category.goal);
    return category.variant.empty() ? title : title + " · " + capitalised(category.variant);
}

std::string goalTitleOf(const MatchSetup& setup) {
    if (setup.game.goal == Goal::Tower)
        return "Stage: " + setup.sides.front().board.stage;
    return fmt::format("{} {}", capitalised(rulesetNames.of(setup.game.rules.ruleset)),
                       goalNames.of(setup.game.goal));
}

std::string resultOf(const GameCard& card) {
    return card.category.timed() ? formatDuration(1.0 * card.ticks / ticksPerSecond, true)
                                 : formatCount(card.score);
}

std::string_view titleOf(Ending ending, Goal goal) {
    if (ending == Ending::Limit)
        return "Limit reached";
    if (ending == Ending::ToppedOut)
        return goal == Goal::Tower ? "Out of lives" : "Topped out";
    return goal == Goal::Ultra ? "Time is up" : goal == Goal::Tower ? "It stands!" : "Finished!";
}

std::vector<std::string> calloutsOf(const Award& award) {
    static constexpr std::array<std::string_view, 5> sizes{"", "Single", "Double", "Triple", "Quad"};
    const std::string rows =
        award.rows < std::ssize(sizes) ? std::string(sizes[award.rows]) : fmt::format("{} rows", award.rows);
    std::vector<std::string> lines;
    if (award.perfect)
        lines.emplace_back("Perfect clear");
    if (award.chain > 0)
        lines.push_back(fmt::format("Chain ×{}", award.chain + 1));
    if (award.spin != Spin::None)
        lines.push_back((award.spin == Spin::Mini ? "Mini T-spin" : "T-spin") +
                        (rows.empty() ? "" : " " + rows));
    else if (award.rows > 1)
        lines.push_back(rows);
    if (award.backToBack)
        lines.emplace_back("Back-to-back");
    if (award.combo > 0)
        lines.push_back(fmt::format("Combo {}", award.combo));
    return lines;
}

} // namespace tumblegrid::blocks
