#include "libgrid/report/summary.hpp"

#include "libgrid/board/tower_kinds.hpp"
#include "libgrid/fumen/diagrams.hpp"
#include "libgrid/report/study_report.hpp"
#include "libgrid/report/versus_report.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace tumblegrid::inline grid {
namespace {

using Json = nlohmann::ordered_json;

Json pieceJson(const ShapeSet& shapes, const std::optional<Piece>& piece) {
    if (!piece)
        return nullptr;
    Json cells = Json::array();
    const Shape& shape = *findShape(shapes, piece->letter);
    const bool giant = piece->body.form->size() > shape.cells().size();
    for (const Cell cell : giant ? cellsUnder(piece->body) : cellsAt(shape, piece->placement))
        cells.push_back({cell.x, cell.y});
    return {{"kind", std::string(1, piece->letter)}, {"cells", std::move(cells)}};
}

Json bodiesJson(const std::vector<Body>& bodies) {
    Json all = Json::array();
    for (const Body& body : bodies) {
        Json parts = Json::array();
        for (const Polygon& part : body.parts()) {
            Json& outline = parts.emplace_back(Json::array());
            for (const Vec2 corner : part)
                outline.push_back({corner.x, corner.y});
        }
        all.push_back({{"parts", std::move(parts)}});
    }
    return all;
}

void addSettings(Json& json, const MatchSetup& setup, const Side& side) {
    json["mode"] = boardNames.of(side.board.kind);
    json["board"] = nameOf(side.board);
    if (side.board.isPhysics()) {
        json["style"] = styleNames.of(side.board.style);
        json["backend"] = side.board.backend;
        json["control"] = controlNames.of(side.board.resolvedControl());
        json["challenge"] = challengeNames.of(side.board.challenge);
    }
    json["rules"] = rulesetNames.of(setup.game.rules.ruleset);
    json["goal"] = goalNames().of(setup.game.goal);
    json["player"] = playerNames.of(side.player);
    if (side.bot.level)
        json["bot_level"] = *side.bot.level;
    json["seed"] = setup.game.seed;
    json["daily"] = setup.game.daily.empty() ? Json() : Json(setup.game.daily);
    json["width"] = setup.game.rules.width;
    json["height"] = setup.game.rules.height;
}

void addFigures(Json& json, const Snapshot& snapshot) {
    json.update(measuresJson(measure::inGameJson, {snapshot}));
    json["rows_to_goal"] = snapshot.rowsToGoal ? Json(*snapshot.rowsToGoal) : Json();
    json["next"] = snapshot.next;
    json["held"] = snapshot.held != 0 ? Json(std::string(1, snapshot.held)) : Json();
}

std::string gameText(const MatchSetup& setup, int side, const SideOutcome& outcome) {
    const GameSetup& game = setup.game;
    const Snapshot& snapshot = outcome.snapshot;
    const Tally& tally = snapshot.tally;
    std::string text = fmt::format("{}, {} {}, {}x{}, seed {}\n", nameOf(setup.sides[side].board),
                                   rulesetNames.of(game.rules.ruleset), goalNames().of(game.goal),
                                   game.rules.width, game.rules.height, game.seed);
    text += fmt::format("ended     {}\n", snapshot.ending ? endingNames.of(*snapshot.ending) : "not yet");
    text += fmt::format("score     {} (level {})\nlines     {}\n", tally.score, snapshot.level, tally.lines);
    if (!snapshot.board.tower)
        text += fmt::format("attack    {} ({:.2f} a piece)\n", tally.attack, tally.attackPerPiece());
    text += fmt::format("pieces    {} ({:.2f} a second, {:.2f} keys each)\n", tally.pieces,
                        tally.piecesPerSecond(), tally.keysPerPiece());
    text += fmt::format("ticks     {} ({:.2f} s)\nchecksum  {:016x}\n", tally.ticks, tally.seconds(),
                        outcome.checksum);
    if (const std::optional<TowerView>& tower = snapshot.board.tower)
        return text + fmt::format("tower     {}, lives left: {}\n", rulesOf(tower->kind).summary(*tower),
                                  tower->lives);
    for (const std::string& row : snapshot.board.occupancy.text())
        text += fmt::format("|{}|\n", row);
    return text;
}

} // namespace

Json measuresJson(Measures measures, const GameFacts& game) {
    Json json;
    for (const Measure& each : measures)
        std::visit([&](auto value) { json[std::string(each.key)] = value; }, each.of(game));
    return json;
}

Json gameJson(const MatchSetup& setup, int side, const SideOutcome& outcome, bool paused) {
    const Snapshot& snapshot = outcome.snapshot;
    const BoardView& board = snapshot.board;
    Json json;
    addSettings(json, setup, setup.sides[side]);
    addFigures(json, snapshot);
    json["paused"] = paused;
    json["ended"] = snapshot.ending ? Json(endingNames.of(*snapshot.ending)) : Json();
    json["checksum"] = fmt::format("{:016x}", outcome.checksum);
    json["rows"] = board.occupancy.text();
    const std::optional<std::string> fumen = fumenOfField(setup.game, board);
    json["fumen"] = fumen ? Json(*fumen) : Json();
    json["piece"] = pieceJson(setup.game.shapes, board.piece);
    if (setup.sides[side].board.isPhysics()) {
        const PowerSlot powers = snapshot.powers.value_or(PowerSlot{});
        json["bodies"] = bodiesJson(board.pile);
        json["powers"] = {{"earned", powers.earned}, {"used", powers.used}};
        json["power"] = powers.held ? Json(rulesOf(*powers.held).choice.value) : Json();
    }
    json["area"] = {{"spawned", board.area.spawned},
                    {"present", board.area.present},
                    {"cleared", board.area.cleared},
                    {"discarded", board.area.discarded}};
    if (const auto& stage = setup.sides[side].board.stage; board.tower)
        json["tower"] = {{"stage", stage ? printable(stage->name) : ""},
                         {"lives", board.tower->lives},
                         {"top", board.tower->top},
                         {"finish_line", board.tower->finishLine},
                         {"kind", towerKindNames.of(board.tower->kind)},
                         {"reached", board.tower->reached},
                         {"quota", board.tower->quota},
                         {"fitted", board.tower->fitted},
                         {"set", board.tower->set.size()}};
    return json;
}

Json matchJson(const MatchSetup& setup, const Outcome& outcome, bool paused) {
    if (setup.traits().hasRounds())
        return versusJson(setup, outcome, paused);
    return setup.traits().isSingle() ? gameJson(setup, 0, outcome[0], paused)
                                     : studyJson(studyOf(setup, outcome), paused);
}

std::string matchText(const MatchSetup& setup, const Outcome& outcome) {
    if (setup.traits().hasRounds())
        return versusText(setup, outcome);
    if (setup.traits().isSingle())
        return gameText(setup, 0, outcome[0]);
    return fmt::format("Left: {}\nRight: {}\n{}", gameText(setup, 0, outcome[0]),
                       gameText(setup, 1, outcome[1]), studyText(studyOf(setup, outcome)));
}

Json replayJson(const MatchSetup& setup, const VerifyResult& verdict, bool paused) {
    Json json = matchJson(setup, verdict.outcome, paused);
    json["verified"] = verdict.verified();
    if (verdict.firstDifference)
        json["first_difference"] = *verdict.firstDifference;
    return json;
}

std::string replayText(const MatchSetup& setup, const VerifyResult& verdict) {
    return fmt::format("{}{}\n", matchText(setup, verdict.outcome), verdictText(verdict));
}

std::string verdictText(const VerifyResult& verdict) {
    if (verdict.verified())
        return "Verified: simulated again, every tick is as recorded.";
    if (!verdict.obstacle.empty())
        return fmt::format("Not verified: this build cannot simulate it: {}", verdict.obstacle);
    return fmt::format("Not verified: simulated again, it first differs from the recording at tick {}.",
                       *verdict.firstDifference);
}

} // namespace tumblegrid::inline grid
