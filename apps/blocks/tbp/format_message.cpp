#include "apps/blocks/tbp/messages.hpp"
#include "libpuzzle/base/overloaded.hpp"

#include <nlohmann/json.hpp>

namespace tumblegrid::blocks::tbp {
namespace {

using Json = nlohmann::json;

Json pieceJson(char letter) {
    return letter != 0 ? Json(std::string{letter}) : Json();
}

template <class Items, class Convert>
Json listJson(const Items& items, Convert convert) {
    Json list = Json::array();
    for (const auto& item : items)
        list.push_back(convert(item));
    return list;
}

Json moveJson(const Move& move) {
    return {{"location",
             {{"type", pieceJson(move.letter)},
              {"orientation", orientationWords[move.turns]},
              {"x", move.centre.x},
              {"y", move.centre.y}}},
            {"spin", spinWords[static_cast<int>(move.spin)]}};
}

Json startJson(const State& state) {
    Json start{{"type", "start"},
               {"queue", listJson(state.queue, pieceJson)},
               {"hold", pieceJson(state.held)},
               {"combo", state.combo},
               {"back_to_back", state.backToBack}};
    Json& board = start["board"];
    for (int y = 0; y < rows; ++y)
        for (int x = 0; x < columns; ++x)
            board[y][x] = pieceJson(state.field.filled({x, y}) ? 'G' : '\0');
    start["randomizer"] = {{"type", "unknown"}};
    if (state.bag)
        start["randomizer"] = {{"type", "seven_bag"}, {"bag_state", listJson(*state.bag, pieceJson)}};
    return start;
}

} // namespace

std::string formatMessage(const Message& message) {
    // clang-format off
    const Overloaded toJson{
        [](Info) { return Json{{"type", "info"}, {"name", "Tumblegrid"}, {"version", TUMBLEGRID_VERSION},
                               {"author", "The Tumblegrid project"}, {"features", Json::array()}}; },
        [](Ready) { return Json{{"type", "ready"}}; },
        [](const Error& error) { return Json{{"type", "error"}, {"reason", error.reason}}; },
        [](const Suggestion& best) { return Json{{"type", "suggestion"}, {"moves", listJson(best.moves, moveJson)}}; },
        [](RulesOffer offer) { return Json{{"type", "rules"}, {"randomizer", offer.sevenBag ? "seven_bag" : "unknown"}}; },
        [](const Start& start) { return startJson(start.state); },
        [](Suggest) { return Json{{"type", "suggest"}}; },
        [](const Play& play) { return Json{{"type", "play"}, {"move", moveJson(play.move)}}; },
        [](NewPiece next) { return Json{{"type", "new_piece"}, {"piece", pieceJson(next.piece)}}; },
        [](Stop) { return Json{{"type", "stop"}}; },
        [](Quit) { return Json{{"type", "quit"}}; },
        [](Unknown) { return Json{{"type", "unknown"}}; }};
    // clang-format on
    return std::visit(toJson, message).dump() + '\n';
}

} // namespace tumblegrid::blocks::tbp
