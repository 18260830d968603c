#include "libgrid/records/tower_stages.hpp"

#include "assets/assets.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/translate.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace tumblegrid::inline grid {
namespace {

/// In the order of stageNames. These are not in the stages' files, because a stored game is known to be on a
/// built-in stage by that file's whole text.
constexpr std::array<int, stageNames.size()> feats{40, 32, 23, 44, 45, 21, 40, 21, 23,
                                                   40, 42, 20, 45, 55, 20, 60, 0};

Medal medalByMarks(const TowerStage& stage, int ticks, std::int64_t result) {
    const auto meets = [&](int mark) {
        return rulesOf(stage.kind).timed() ? ticks <= mark * ticksPerSecond : result >= mark;
    };
    return meets(stage.marks.value()[1])   ? Medal::Gold
           : meets(stage.marks.value()[0]) ? Medal::Silver
                                           : Medal::Bronze;
}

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
                                              : std::nullopt,
            .feat = feats.at(number - 1)};
}

} // namespace

std::string TowerStage::variant() const {
    return variantOfStage(stage.name, kind);
}

std::string TowerStage::demandOf(Medal medal) const {
    const TowerKindRules& rules = rulesOf(kind);
    if (medal <= Medal::Bronze || !marks)
        return tr(fmt::runtime(rules.winDemand), bronze);
    const int mark = medal == Medal::Silver ? (*marks)[0] : kind == TowerKind::Fit ? feat : (*marks)[1];
    return tr(fmt::runtime(rules.medalDemand), rules.timed() ? formatDuration(mark) : std::to_string(mark));
}

std::string TowerStage::featOf(Medal medal) const {
    return medal == Medal::Gold && kind != TowerKind::Fit ? tr(fmt::runtime(rulesOf(kind).featDemand), feat)
                                                          : "";
}

Medal TowerStage::aimIn(const Snapshot& now) const {
    const TowerKindRules& rules = rulesOf(kind);
    const int result = rules.timed() ? 0 : now.board.tower.value().*rules.result;
    if (rules.result == rules.progress)
        return result >= marks.value()[0] ? Medal::Gold : result >= bronze ? Medal::Silver : Medal::Bronze;
    const bool featMissed = rules.timed() && now.tally.pieces > feat;
    return std::min(medalByMarks(*this, now.tally.ticks, result), featMissed ? Medal::Silver : Medal::Gold);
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
    const auto found = std::ranges::find(towerStages(), category.pure().variant, &TowerStage::variant);
    return found == towerStages().end() ? nullptr : &*found;
}

const TowerStage* towerStageAfter(const TowerStage& towerStage) {
    return towerStage.number > 0 ? &towerStages().at(towerStage.number) : nullptr;
}

Medal medalOf(const GameRecord& record) {
    const TowerStage* towerStage = towerStageOf(record.category);
    if (towerStage == nullptr || !towerStage->marks || !record.ranked())
        return Medal::None;
    const int feat = towerStage->feat;
    const bool achieved = towerStage->kind == TowerKind::Race  ? record.pieces <= feat
                          : towerStage->kind == TowerKind::Fit ? record.score >= feat
                                                               : record.heightReached() >= feat;
    return std::min(medalByMarks(*towerStage, record.ticks, record.score),
                    achieved || record.heightReached() == 0 ? Medal::Gold : Medal::Silver);
}

Medal medalOn(const TowerStage& towerStage, const std::vector<GameRecord>& games) {
    Medal best = Medal::None;
    for (const GameRecord& game : games)
        if (towerStageOf(game.category) == &towerStage)
            best = std::max(best, medalOf(game));
    return best;
}

std::optional<GameRecord> bestOn(const TowerStage& towerStage, const std::vector<GameRecord>& games,
                                 bool powers) {
    std::optional<GameRecord> best;
    for (const GameRecord& game : games)
        if (towerStageOf(game.category) == &towerStage && game.ranked() &&
            (game.category.pure() != game.category) == powers && (!best || game.beats(*best)))
            best = game;
    return best;
}

} // namespace tumblegrid::inline grid
