#include "libgrid/match/online/packet.hpp"

#include "libgrid/replay/file/sections.hpp"
#include "libpuzzle/base/coder.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/translate.hpp"

namespace tumblegrid::inline grid {
namespace {

constexpr int maxAttacksPerTick = 64;

void codeOwnInputs(Coder& coder, std::vector<Input>& inputs) {
    std::vector<RecordedInput> recorded;
    recorded.reserve(inputs.size());
    for (const Input& input : inputs)
        recorded.push_back({.input = input});
    codeInputs(coder, recorded, MatchSetup::maxSides, 0);
    if (!coder.reads())
        return;
    for (const RecordedInput& each : recorded) {
        if (each.side != 0 || each.input.kind == Input::Kind::Step)
            throw InputError(tr("an input is not the sender's to give"));
        inputs.push_back(each.input);
    }
}

void codePacket(Coder& coder, Packet& packet) {
    coder.list(packet.tickInputs, 1, Packet::maxTickInputs, [&](TickInput& tick) {
        coder.bits(tick.checksum);
        // Powers are thrown in few ticks, so the others do not pay a byte for the list.
        int flags = (tick.last ? 1 : 0) + (tick.thrown.empty() ? 0 : 2);
        coder.whole(flags, 0, 3);
        tick.last = flags % 2 == 1;
        coder.nested([&](Coder& inner) { codeOwnInputs(inner, tick.inputs); });
        coder.list(tick.attacks, 0, maxAttacksPerTick, [&](RemoteAttack& attack) {
            coder.whole(attack.lines, 1, INT16_MAX);
            coder.whole(attack.hole, 0, maxFieldWidth - 1);
            coder.whole(attack.seen, 0, INT32_MAX);
        });
        if (flags >= 2)
            coder.list(tick.thrown, 1, maxAttacksPerTick,
                       [&](Power& power) { coder.whole(power, 0, powerCount - 1); });
    });
    coder.rest(packet.track);
}

} // namespace

std::string packPacket(const Packet& packet) {
    return encode(packet, codePacket);
}

Packet unpackPacket(std::string_view bytes) {
    return decode<Packet>(bytes, codePacket);
}

} // namespace tumblegrid::inline grid
