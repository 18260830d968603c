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

} // namespace tumblegrid::blocks
