#include "libgrid/records/tower_stages.hpp"

#include "assets/assets.hpp"
#include "libphysics/scene/file/scene_file.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tumblegrid::blocks {

std::string TowerStage::variant() const {
    return variantOfStage(stage.name, kind);
}

std::string TowerStage::demandOf(Medal medal) const {
    const bool wins = medal <= Medal::Bronze || !marks;
    const int mark = wins ? bronze : (*marks)[medal == Medal::Gold ? 1 : 0];
    if (kind == TowerKind::Race)
        return wins ? fmt::format("reach {}", mark) : fmt::format("within {}:{:02}", mark / 60, mark % 60);
    if (kind == TowerKind::Survive)
        return wins ? fmt::format("last {} pieces", mark) : fmt::format("keep {} lives", mark);
    return fmt::format("fit {} pieces", mark);
}

Medal TowerStage::aimIn(const Snapshot& now) const {
    const auto [silver, gold] = marks.value();
    const TowerView& tower = now.board.tower.value();
    if (kind == TowerKind::Fit)
        return tower.fitted >= silver ? Medal::Gold : tower.fitted >= bronze ? Medal::Silver : Medal::Bronze;
    const auto inReach = [&](int mark) {
        return kind == TowerKind::Race ? now.tally.ticks <= mark * ticksPerSecond : tower.lives >= mark;
    };
    return inReach(gold) ? Medal::Gold : inReach(silver) ? Medal::Silver : Medal::Bronze;
}

const std::vector<TowerStage>& towerStages() {
    static const std::vector<TowerStage> stages = [] {
        std::vector<TowerStage> all;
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
    return stages;
}

const TowerStage* towerStageOf(const BoardChoice::Stage& stage) {
    const auto found = std::ranges::find(towerStages(), stage, &TowerStage::stage);
    return found == towerStages().end() ? nullptr : &*found;
}

const TowerStage* towerStageOf(const GameRecord::Category& category) {
    if (!category.towerKind())
        return nullptr;
    const auto found = std::ranges::find(towerStages(), category.variant, &TowerStage::variant);
    return found == towerStages().end() ? nullptr : &*found;
}

const TowerStage* towerStageAfter(const TowerStage& towerStage) {
    return towerStage.number > 0 ? &towerStages().at(towerStage.number) : nullptr;
}

Medal medalOf(const GameRecord& record) {
    const TowerStage* towerStage = towerStageOf(record.category);
    if (towerStage == nullptr || !towerStage->marks || !record.ranked())
        return Medal::None;
    const auto meets = [&](int mark) {
        return towerStage->kind == TowerKind::Race ? record.ticks <= mark * ticksPerSecond
                                                   : record.score >= mark;
    };
    return meets((*towerStage->marks)[1])   ? Medal::Gold
           : meets((*towerStage->marks)[0]) ? Medal::Silver
                                            : Medal::Bronze;
}

std::optional<GameRecord> bestOn(const TowerStage& towerStage, const std::vector<GameRecord>& games) {
    std::optional<GameRecord> best;
    for (const GameRecord& game : games)
        if (towerStageOf(game.category) == &towerStage && game.ranked() && (!best || game.beats(*best)))
            best = game;
    return best;
}

} // namespace tumblegrid::blocks
