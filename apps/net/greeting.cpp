#include "apps/net/greeting.hpp"

#include "libpuzzle/base/coder.hpp"

namespace tumblegrid::net {
namespace {

void codeGreeting(Coder& coder, Greeting& greeting) {
    coder.maybe(greeting.framesReceived, [&](std::int64_t& frames) { coder.whole(frames, 0, INT64_MAX); });
    coder.oneOf(greeting.gameType, std::array{GameType::Versus, GameType::Jigsaw});
    coder.counted(greeting.ticket);
    coder.rest(greeting.name);
}

} // namespace

std::string Greeting::pack() const {
    return encode(*this, codeGreeting);
}

Greeting Greeting::unpack(std::string_view bytes) {
    return decode<Greeting>(bytes, codeGreeting);
}

} // namespace tumblegrid::net
