#include "libgrid/records/tower_stages.hpp"

#include "assets/assets.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/translate.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace tumblegrid::inline grid {
namespace {

/// Reads only what medals and menus need. The stage's bodies are left to libphysics.
TowerStage builtInStage(std::string_view name, int number) {
    const std::string_view text = assets::find(fmt::format("stages/{}.json", name)).value();
    const auto scene = nlohmann::json::parse(text);
    const nlohmann::json& tower = scene.at("tower");
    const TowerKind kind = towerKindNames.parse(tower.at("kind").get<std::string>());
    return {.stage = {std::string(name), std::string(text)},
            .number = rulesOf(kind).endless() ? 0 : number,
            .title = scene.at("title").get<std::string>(),
            .about = scene.at("about").get<std::string>(),
            .kind = kind,
            .bronze = rulesOf(kind).target(tower.value("pieces", 0), tower.value("finish", 0.0)),
            .marks = tower.contains("medals") ? std::optional(tower.at("medals").get<std::array<int, 2>>())
                                              : std::nullopt};
}

} // namespace

std::string TowerStage::variant() const {
    return variantOfStage(stage.name, kind);
}

std::string TowerStage::demandOf(Medal medal) const {
    const TowerKindRules& rules = rulesOf(kind);
    if (medal <= Medal::Bronze || !marks)
        return tr(fmt::runtime(rules.winDemand), bronze);
    const int mark = (*marks)[medal == Medal::Gold ? 1 : 0];
    return tr(fmt::runtime(rules.medalDemand), rules.timed() ? formatDuration(mark) : std::to_string(mark));
}

Medal TowerStage::medalFor(int ticks, std::int64_t result) const {
    const auto meets = [&](int mark) {
        return rulesOf(kind).timed() ? ticks <= mark * ticksPerSecond : result >= mark;
    };
    return meets(marks.value()[1]) ? Medal::Gold : meets(marks.value()[0]) ? Medal::Silver : Medal::Bronze;
}

Medal TowerStage::aimIn(const Snapshot& now) const {
    const TowerKindRules& rules = rulesOf(kind);
    const int result = rules.timed() ? 0 : now.board.tower.value().*rules.result;
    if (rules.result == rules.progress)
        return result >= marks.value()[0] ? Medal::Gold : result >= bronze ? Medal::Silver : Medal::Bronze;
    return medalFor(now.tally.ticks, result);
}

const std::vector<TowerStage>& towerStages() {
    static const std::vector<TowerStage> stages = [] {
        std::vector<TowerStage> all;
        all.reserve(stageNames.size());
        for (const std::string_view name : stageNames)
            all.push_back(builtInStage(name, static_cast<int>(all.size()) + 1));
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
    return towerStage->medalFor(record.ticks, record.score);
}

std::optional<GameRecord> bestOn(const TowerStage& towerStage, const std::vector<GameRecord>& games) {
    std::optional<GameRecord> best;
    for (const GameRecord& game : games)
        if (towerStageOf(game.category) == &towerStage && game.ranked() && (!best || game.beats(*best)))
            best = game;
    return best;
}

} // namespace tumblegrid::inline grid
