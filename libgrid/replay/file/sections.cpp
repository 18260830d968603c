#include "libgrid/replay/file/sections.hpp"

#include "libgrid/replay/track/layout.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <array>

namespace tumblegrid::inline grid {
namespace {

// An input's code is side * 45 + kind * 9 + action, where kind and action are indices into these lists. That
// formula must not change. Version 2 adds 90 + side for a Stop, 92 + side for a Tune, 94 + code for a press
// with a lead, and from 184 two each for Step, Receive and Halt. Version 3 adds 190 and 191 for a press and a
// release of Equalise, from 192 four for each action that needs powers (a press and a release, each for both
// sides), and 212 + side for Struck. Codes for a new action or kind follow, with a new version of the format.
constexpr std::array actionCodes{Action::Left,          Action::Right, Action::Clockwise,
                                 Action::Anticlockwise, Action::Flip,  Action::SoftDrop,
                                 Action::HardDrop,      Action::Hold,  Action::Undo};
constexpr std::array kindCodes{Input::Kind::Press, Input::Kind::Release, Input::Kind::Grab, Input::Kind::Drag,
                               Input::Kind::LetGo};
constexpr int codesPerKind = 9;
constexpr int codesPerSide = 45;
constexpr int stopCode = 90;
constexpr int tuneCode = 92;
constexpr int leadCode = 94;
constexpr int remoteCode = 184;
constexpr std::array remoteKinds{Input::Kind::Step, Input::Kind::Receive, Input::Kind::Halt};
constexpr int equaliseCode = 190;
constexpr int powerCode = 192;
constexpr std::array powerActions{Action::Power, Action::Shake, Action::Throw, Action::NudgeLeft,
                                  Action::NudgeRight};
constexpr int struckCode = 212;
static_assert(actionCodes.size() + 1 + powerActions.size() == actionNames.size(), "each action needs a code");

constexpr int maxFieldTiles = 4 * maxFieldWidth * Occupancy::maxRows;

int codeOf(int side, const Input& input) {
    if (const auto* action = std::ranges::find(powerActions, input.action); action != powerActions.end())
        return powerCode + 4 * static_cast<int>(action - powerActions.begin()) +
               (input.kind == Input::Kind::Press ? 0 : 2) + side;
    if (input.kind == Input::Kind::Struck)
        return struckCode + side;
    if (input.presses(Action::Equalise))
        return equaliseCode;
    if (input == Input::release(Action::Equalise))
        return equaliseCode + 1;
    if (input.kind == Input::Kind::Stop)
        return stopCode + side;
    if (input.kind == Input::Kind::Tune)
        return tuneCode + side;
    if (const auto* remote = std::ranges::find(remoteKinds, input.kind); remote != remoteKinds.end())
        return remoteCode + 2 * static_cast<int>(remote - remoteKinds.begin()) + side;
    const auto kind = std::ranges::find(kindCodes, input.kind) - kindCodes.begin();
    const auto action = std::ranges::find(actionCodes, input.action) - actionCodes.begin();
    return (input.lead != 0 ? leadCode : 0) + side * codesPerSide +
           static_cast<int>(kind * codesPerKind + action);
}

RecordedInput inputOf(int tick, int code) {
    if (code >= struckCode)
        return {tick, code % 2, {Input::Kind::Struck}};
    if (code >= powerCode)
        return {tick, code % 2, {kindCodes[code % 4 / 2], powerActions[(code - powerCode) / 4]}};
    if (code >= equaliseCode)
        return {tick, 0, {kindCodes[code - equaliseCode], Action::Equalise}};
    if (code >= remoteCode)
        return {tick, code % 2, {remoteKinds[(code - remoteCode) / 2]}};
    if (code >= stopCode && code < leadCode)
        return {tick, code % 2, {code < tuneCode ? Input::Kind::Stop : Input::Kind::Tune}};
    code %= leadCode;
    return {tick,
            code / codesPerSide,
            {kindCodes[code % codesPerSide / codesPerKind], actionCodes[code % codesPerKind]}};
}

bool hasNumbers(const Input& input) {
    return input.kind == Input::Kind::Tune || input.kind == Input::Kind::Receive ||
           input.kind == Input::Kind::Struck;
}

bool hasPointer(const Input& input) {
    return input.kind == Input::Kind::Grab || input.kind == Input::Kind::Drag;
}

void codeExactBodies(Coder& coder, std::vector<Body>& bodies) {
    constexpr int maxCorners = 64;
    std::int64_t tilesLeft = maxFieldTiles;
    coder.untilEnd(bodies, [&](Body& body) {
        coder.whole(body.colour, 0, garbageColour);
        coder.exact(body.pose.position);
        coder.exact(body.pose.angle);
        std::vector<Tile> tiles = coder.reads() ? std::vector<Tile>() : *body.form;
        coder.list(tiles, 1, tilesLeft, [&](Tile& tile) {
            coder.exact(tile.centre);
            coder.list(tile.outline, 3, maxCorners, [&](Vec2& corner) { coder.exact(corner); });
        });
        tilesLeft -= std::ssize(tiles);
        body.form = std::make_shared<const std::vector<Tile>>(std::move(tiles));
        if (coder.reads() && !isSound(body))
            throw InputError(tr("a body of the starting field is impossible"));
    });
}

/// Codes a pointer's coordinate as its change, which wraps around.
void codePointerMove(Coder& coder, std::int16_t& now, std::int16_t before) {
    auto change = static_cast<std::int16_t>(now - before);
    coder.whole(change, INT16_MIN, INT16_MAX);
    now = static_cast<std::int16_t>(before + change);
}

void codePartings(Coder& coder, Partings& partings, int ticks) {
    constexpr int mostParts = maxFieldWidth * Occupancy::maxRows;
    constexpr int far = 1 << 16;
    int earliest = 0;
    coder.untilEnd(partings, [&](Parting& parting) {
        if (coder.reads() && partings.size() > maxReplayPartings)
            throw InputError(tr("it has more than {} partings", maxReplayPartings));
        coder.whole(parting.piece, 1, INT32_MAX);
        coder.whole(parting.tick, earliest, ticks);
        earliest = parting.tick;
        coder.whole(parting.cause, 0, std::ssize(causes()) - 1);
        coder.whole(parting.side, 0, 1);
        for (std::vector<Cell>* cells : {&parting.cells, &parting.ownCells})
            coder.list(*cells, 0, 4 * mostParts, [&](Cell& cell) {
                coder.whole(cell.x, -far, far);
                coder.whole(cell.y, -far, far);
            });
        coder.list(parting.bodies, 0, 4 * mostParts,
                   [&](std::uint32_t& id) { coder.whole(id, 0, UINT32_MAX); });
        coder.flag(parting.fresh);
        coder.maybe(parting.mended, [&](int& tick) { coder.whole(tick, parting.tick, ticks); });
    });
}

} // namespace

void codeInputs(Coder& coder, std::vector<RecordedInput>& inputs, int sides, int ticks) {
    int tick = 0;
    Input pointer;
    coder.untilEnd(inputs, [&](RecordedInput& recorded) {
        if (coder.reads() && inputs.size() > maxReplayInputs)
            throw InputError(tr("it has more than {} inputs", maxReplayInputs));
        Input& input = recorded.input;
        int wait = recorded.tick - tick;
        int code = codeOf(recorded.side, input);
        coder.whole(wait, 0, ticks - tick);
        coder.whole(code, 0, struckCode + 1);
        tick += wait;
        if (coder.reads()) {
            recorded = inputOf(tick, code);
            if (recorded.side >= sides ||
                (sides == 1 && (input.kind == Input::Kind::Stop || code >= struckCode ||
                                (code >= remoteCode && code < equaliseCode))))
                throw InputError(tr("it has an input for a match of two sides"));
        }
        if (code >= leadCode && code < remoteCode)
            coder.whole(input.lead, 1, Input::leadSteps - 1);
        else if (needsPowers(input.action) && input.kind == Input::Kind::Press)
            coder.whole(input.lead, 0, Input::leadSteps - 1);
        if (hasNumbers(input)) {
            coder.whole(input.x, 0, INT16_MAX);
            coder.whole(input.y, 0, INT16_MAX);
        }
        if (hasPointer(input)) {
            codePointerMove(coder, input.x, pointer.x);
            codePointerMove(coder, input.y, pointer.y);
            pointer = input;
        }
    });
}

std::string packInputs(const std::vector<RecordedInput>& inputs) {
    return encode(inputs, [](Coder& coder, auto& all) { codeInputs(coder, all, 0, 0); });
}

std::vector<RecordedInput> unpackInputs(std::string_view bytes, int sides, int ticks) {
    return decode<std::vector<RecordedInput>>(
        bytes, [&](Coder& coder, auto& all) { codeInputs(coder, all, sides, ticks); });
}

std::string packBodies(const std::vector<Body>& bodies) {
    return encode(bodies, codeExactBodies);
}

std::vector<Body> unpackBodies(std::string_view bytes) {
    return decode<std::vector<Body>>(bytes, codeExactBodies);
}

std::string packPartings(const Partings& partings) {
    return encode(partings, [](Coder& coder, Partings& all) { codePartings(coder, all, 0); });
}

Partings unpackPartings(std::string_view bytes, int ticks) {
    return decode<Partings>(bytes, [&](Coder& coder, Partings& all) { codePartings(coder, all, ticks); });
}

std::string packTally(Tally tally) {
    Numbers numbers;
    Coder coder = Coder::writing(numbers);
    codeTally(coder, tally);
    std::string bytes;
    appendChanges(bytes, {}, numbers);
    return bytes;
}

Tally unpackTally(std::string_view bytes) {
    Numbers numbers;
    takeChanges(bytes, numbers);
    Coder coder = Coder::reading(numbers);
    Tally tally;
    codeTally(coder, tally);
    return tally;
}

} // namespace tumblegrid::inline grid
