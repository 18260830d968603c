#include "libgrid/remote/dispatch.hpp"

#include "libgrid/replay/file/sections.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/numbers.hpp"

namespace tumblegrid::inline grid {
namespace {

constexpr int mostShotsABeat = 64;

Beat takeBeat(std::string_view& bytes) {
    Beat beat{.checksum = static_cast<std::uint64_t>(takeNumber(bytes)),
              .last = takeNumber(bytes, 0, 1) == 1};
    for (const RecordedInput& each : unpackInputs(takeCounted(bytes), MatchSetup::maxSides, 0)) {
        if (each.side != 0 || each.input.kind == Input::Kind::Step)
            throw InputError("an input is not the sender's to give");
        beat.inputs.push_back(each.input);
    }
    beat.shots.resize(takeNumber(bytes, 0, mostShotsABeat));
    for (Shot& shot : beat.shots)
        shot = {static_cast<int>(takeNumber(bytes, 1, INT16_MAX)),
                static_cast<int>(takeNumber(bytes, 0, maxFieldWidth - 1)),
                static_cast<int>(takeNumber(bytes, 0, INT32_MAX))};
    return beat;
}

} // namespace

std::string packDispatch(const Dispatch& dispatch) {
    std::string bytes;
    appendNumber(bytes, std::ssize(dispatch.beats));
    for (const Beat& beat : dispatch.beats) {
        appendNumber(bytes, static_cast<std::int64_t>(beat.checksum));
        appendNumber(bytes, beat.last ? 1 : 0);
        std::vector<RecordedInput> inputs;
        inputs.reserve(beat.inputs.size());
        for (const Input& input : beat.inputs)
            inputs.push_back({.input = input});
        appendCounted(bytes, packInputs(inputs));
        appendNumber(bytes, std::ssize(beat.shots));
        for (const Shot& shot : beat.shots)
            for (const int number : {shot.lines, shot.hole, shot.seen})
                appendNumber(bytes, number);
    }
    return bytes + dispatch.track;
}

Dispatch unpackDispatch(std::string_view bytes) {
    Dispatch dispatch;
    dispatch.beats.resize(takeNumber(bytes, 1, Dispatch::mostBeats));
    for (Beat& beat : dispatch.beats)
        beat = takeBeat(bytes);
    dispatch.track = bytes;
    return dispatch;
}

} // namespace tumblegrid::inline grid
