#include "libgrid/remote/packet.hpp"

#include "libgrid/replay/file/sections.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/numbers.hpp"

namespace tumblegrid::inline grid {
namespace {

constexpr int maxAttacksPerTick = 64;

TickInput takeTickInput(std::string_view& bytes) {
    TickInput tickInput{.checksum = static_cast<std::uint64_t>(takeNumber(bytes)),
                        .last = takeNumber(bytes, 0, 1) == 1};
    for (const RecordedInput& each : unpackInputs(takeCounted(bytes), MatchSetup::maxSides, 0)) {
        if (each.side != 0 || each.input.kind == Input::Kind::Step)
            throw InputError("an input is not the sender's to give");
        tickInput.inputs.push_back(each.input);
    }
    tickInput.attacks.resize(takeNumber(bytes, 0, maxAttacksPerTick));
    for (RemoteAttack& sent : tickInput.attacks)
        sent = {static_cast<int>(takeNumber(bytes, 1, INT16_MAX)),
                static_cast<int>(takeNumber(bytes, 0, maxFieldWidth - 1)),
                static_cast<int>(takeNumber(bytes, 0, INT32_MAX))};
    return tickInput;
}

} // namespace

std::string packPacket(const Packet& packet) {
    std::string bytes;
    appendNumber(bytes, std::ssize(packet.tickInputs));
    for (const TickInput& tickInput : packet.tickInputs) {
        appendNumber(bytes, static_cast<std::int64_t>(tickInput.checksum));
        appendNumber(bytes, tickInput.last ? 1 : 0);
        std::vector<RecordedInput> inputs;
        inputs.reserve(tickInput.inputs.size());
        for (const Input& input : tickInput.inputs)
            inputs.push_back({.input = input});
        appendCounted(bytes, packInputs(inputs));
        appendNumber(bytes, std::ssize(tickInput.attacks));
        for (const RemoteAttack& sent : tickInput.attacks)
            for (const int number : {sent.lines, sent.hole, sent.seen})
                appendNumber(bytes, number);
    }
    return bytes + packet.track;
}

Packet unpackPacket(std::string_view bytes) {
    Packet packet;
    packet.tickInputs.resize(takeNumber(bytes, 1, Packet::maxTickInputs));
    for (TickInput& tickInput : packet.tickInputs)
        tickInput = takeTickInput(bytes);
    packet.track = bytes;
    return packet;
}

} // namespace tumblegrid::inline grid
