#include "apps/blocks/ladder.hpp"

#include "assets/assets.hpp"
#include "libphysics/scene/file/scene_file.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tumblegrid::blocks {

std::string Rung::variant() const {
    return variantOfStage(stage.name, kind);
}

std::string Rung::demandOf(Medal medal) const {
    const bool wins = medal <= Medal::Bronze || !marks;
    const int mark = wins ? bronze : (*marks)[medal == Medal::Gold ? 1 : 0];
    if (kind == TowerKind::Race)
        return wins ? fmt::format("reach {}", mark) : fmt::format("within {}:{:02}", mark / 60, mark % 60);
    if (kind == TowerKind::Survive)
        return wins ? fmt::format("last {} pieces", mark) : fmt::format("keep {} lives", mark);
    return fmt::format("fit {} pieces", mark);
}

Medal Rung::aimIn(const Snapshot& now) const {
    const auto [silver, gold] = marks.value();
    const TowerView& tower = now.board.tower.value();
    if (kind == TowerKind::Fit)
        return tower.fitted >= silver ? Medal::Gold : tower.fitted >= bronze ? Medal::Silver : Medal::Bronze;
    const auto inReach = [&](int mark) {
        return kind == TowerKind::Race ? now.tally.ticks <= mark * ticksPerSecond : tower.lives >= mark;
    };
    return inReach(gold) ? Medal::Gold : inReach(silver) ? Medal::Silver : Medal::Bronze;
}

const std::vector<Rung>& ladder() {
    static const std::vector<Rung> rungs = [] {
        std::vector<Rung> all;
        for (const std::string_view name : stageNames) {
            const std::string_view text = assets::find(fmt::format("stages/{}.json", name)).value();
            const physics::Scene scene = physics::parseScene(text, name);
            const physics::TowerRules& rules = scene.tower.value();
            all.push_back({.stage = {std::string(name), std::string(text)},
                           .number = rules.kind == TowerKind::Climb ? 0 : static_cast<int>(all.size()) + 1,
                           .title = scene.title,
                           .about = scene.about,
                           .kind = rules.kind,
                           .bronze = rules.kind == TowerKind::Race ? TowerView::wholeCells(rules.finishLine)
                                                                   : rules.pieces,
                           .marks = rules.medals});
        }
        return all;
    }();
    return rungs;
}

const Rung* rungOf(const BoardChoice::Stage& stage) {
    const auto found = std::ranges::find(ladder(), stage, &Rung::stage);
    return found == ladder().end() ? nullptr : &*found;
}

const Rung* rungOf(const GameCard::Category& category) {
    if (!category.towerKind())
        return nullptr;
    const auto found = std::ranges::find(ladder(), category.variant, &Rung::variant);
    return found == ladder().end() ? nullptr : &*found;
}

const Rung* rungAfter(const Rung& rung) {
    return rung.number > 0 ? &ladder().at(rung.number) : nullptr;
}

Medal medalOf(const GameCard& card) {
    const Rung* rung = rungOf(card.category);
    if (rung == nullptr || !rung->marks || !card.ranked())
        return Medal::None;
    const auto meets = [&](int mark) {
        return rung->kind == TowerKind::Race ? card.ticks <= mark * ticksPerSecond : card.score >= mark;
    };
    return meets((*rung->marks)[1]) ? Medal::Gold : meets((*rung->marks)[0]) ? Medal::Silver : Medal::Bronze;
}

std::optional<GameCard> bestOn(const Rung& rung, const std::vector<GameCard>& games) {
    std::optional<GameCard> best;
    for (const GameCard& game : games)
        if (rungOf(game.category) == &rung && game.ranked() && (!best || game.beats(*best)))
            best = game;
    return best;
}

} // namespace tumblegrid::blocks
