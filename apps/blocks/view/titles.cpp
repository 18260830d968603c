#include "apps/blocks/view/titles.hpp"

#include "apps/ui/widgets/page_parts.hpp"
#include "libphysics/backends/backends.hpp"

#include <fmt/format.h>

namespace tumblegrid::blocks {

std::string titleOf(const BoardChoice& board) {
    if (!board.isPhysics())
        return "Grid";
    return board.stage ? "Tower" : styleNames.labelOf(board.style) + " physics";
}

std::string engineOf(const BoardChoice& board) {
    if (!board.isPhysics())
        return {};
    static const physics::BackendRegistry backends = physics::makeBackends();
    const auto known = std::ranges::find(backends.all(), board.backend, &physics::Backend::name);
    return known != backends.all().end() ? known->title : capitalised(board.backend);
}

std::string titleOf(const GameCard::Category& category) {
    const std::size_t colon = category.board.find(':');
    const std::string board =
        colon == std::string::npos ? category.board : category.board.substr(colon + 1) + " physics";
    std::string title =
        category.goalRules().staged && colon != std::string::npos
            ? fmt::format("{} · {}", capitalised(category.goal), capitalised(category.rules))
            : fmt::format("{} · {} {}", capitalised(board), capitalised(category.rules), category.goal);
    return category.variant.empty() ? title : title + " · " + capitalised(category.variant);
}

std::string goalTitleOf(const MatchSetup& setup) {
    if (const auto& stage = setup.sides.front().board.stage)
        return "Stage: " + stage->name;
    return fmt::format("{} {}", capitalised(rulesetNames.of(setup.game.rules.ruleset)),
                       goalNames().of(setup.game.goal));
}

std::string resultOf(const GameCard& card) {
    return card.category.timed() ? formatDuration(1.0 * card.ticks / ticksPerSecond, true)
                                 : formatCount(card.score);
}

std::string_view titleOf(Ending ending, Goal goal) {
    if (ending == Ending::Limit)
        return "Limit reached";
    return ending == Ending::ToppedOut ? rulesOf(goal).lost : rulesOf(goal).won;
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
