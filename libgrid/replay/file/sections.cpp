#include "libgrid/replay/file/sections.hpp"

#include "libgrid/match/track/layout.hpp"
#include "libpuzzle/base/input_error.hpp"

#include <algorithm>
#include <array>

namespace tumblegrid::inline grid {
namespace {

// An input's code is side * 45 + kind * 9 + action, where kind and action are indices into these lists. That
// formula must not change. Version 2 adds 90 + side for a Stop, 92 + side for a Tune, 94 + code for a press
// with a lead, and from 184 two each for Step, Receive and Halt. Codes for a new action or kind follow, with
// a new version of the format.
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
static_assert(actionCodes.size() == actionNames.size(), "each action needs a code");

constexpr int maxFieldTiles = 4 * maxFieldWidth * Occupancy::maxRows;

int codeOf(int side, const Input& input) {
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
    return input.kind == Input::Kind::Tune || input.kind == Input::Kind::Receive;
}

bool hasPointer(const Input& input) {
    return input.kind == Input::Kind::Grab || input.kind == Input::Kind::Drag;
}

} // namespace

std::string packInputs(const std::vector<RecordedInput>& inputs) {
    std::string bytes;
    int tick = 0;
    Input pointer;
    for (const auto& [at, side, input] : inputs) {
        appendNumber(bytes, at - tick);
        appendNumber(bytes, codeOf(side, input));
        tick = at;
        if (input.lead != 0)
            appendNumber(bytes, input.lead);
        if (hasNumbers(input)) {
            appendNumber(bytes, input.x);
            appendNumber(bytes, input.y);
        }
        if (hasPointer(input)) {
            appendNumber(bytes, static_cast<std::int16_t>(input.x - pointer.x));
            appendNumber(bytes, static_cast<std::int16_t>(input.y - pointer.y));
            pointer = input;
        }
    }
    return bytes;
}

std::vector<RecordedInput> unpackInputs(std::string_view bytes, int sides, int ticks) {
    std::vector<RecordedInput> inputs;
    int tick = 0;
    Input pointer;
    while (!bytes.empty()) {
        if (inputs.size() == maxReplayInputs)
            throw InputError("it has more than " + std::to_string(maxReplayInputs) + " inputs");
        tick += static_cast<int>(takeNumber(bytes, 0, ticks - tick));
        const auto code =
            static_cast<int>(takeNumber(bytes, 0, remoteCode + 2 * std::ssize(remoteKinds) - 1));
        auto& [at, side, input] = inputs.emplace_back(inputOf(tick, code));
        if (side >= sides || (sides == 1 && (input.kind == Input::Kind::Stop || code >= remoteCode)))
            throw InputError("it has an input for a match of two sides");
        if (code >= leadCode && code < remoteCode)
            input.lead = static_cast<std::uint8_t>(takeNumber(bytes, 1, Input::leadSteps - 1));
        if (hasNumbers(input)) {
            input.x = static_cast<std::int16_t>(takeNumber(bytes, 0, INT16_MAX));
            input.y = static_cast<std::int16_t>(takeNumber(bytes, 0, INT16_MAX));
        }
        if (hasPointer(input)) {
            input.x = static_cast<std::int16_t>(pointer.x + takeNumber(bytes, INT16_MIN, INT16_MAX));
            input.y = static_cast<std::int16_t>(pointer.y + takeNumber(bytes, INT16_MIN, INT16_MAX));
            pointer = input;
        }
    }
    return inputs;
}

std::string packBodies(const std::vector<Body>& bodies) {
    std::string bytes;
    for (const Body& body : bodies) {
        appendNumber(bytes, body.colour);
        appendExact(bytes, body.pose.position);
        appendExact(bytes, body.pose.angle);
        appendNumber(bytes, std::ssize(*body.form));
        for (const Tile& tile : *body.form) {
            appendExact(bytes, tile.centre);
            appendNumber(bytes, std::ssize(tile.outline));
            for (const Vec2 corner : tile.outline)
                appendExact(bytes, corner);
        }
    }
    return bytes;
}

std::vector<Body> unpackBodies(std::string_view bytes) {
    constexpr int maxCorners = 64;
    std::vector<Body> bodies;
    for (std::int64_t room = maxFieldTiles; !bytes.empty();) {
        Body body{.colour = static_cast<Colour>(takeNumber(bytes, 0, garbageColour)),
                  .pose = {takePoint(bytes), takeExact(bytes)}};
        std::vector<Tile> tiles(takeNumber(bytes, 1, room));
        room -= std::ssize(tiles);
        for (Tile& tile : tiles) {
            tile.centre = takePoint(bytes);
            tile.outline.resize(takeNumber(bytes, 3, maxCorners));
            for (Vec2& corner : tile.outline)
                corner = takePoint(bytes);
        }
        body.form = std::make_shared<const std::vector<Tile>>(std::move(tiles));
        if (!isSound(body))
            throw InputError("a body of the starting field is impossible");
        bodies.push_back(std::move(body));
    }
    return bodies;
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
