#pragma once

#include "apps/jigsaw/session.hpp"
#include "apps/net/net_options.hpp"

namespace tumblegrid::jigsaw {

inline constexpr const char* solidIsNotShared =
    "A solid jigsaw cannot be shared: its pieces slide by one machine's physics";

/// Listens at the address of --host, and gives `session` its NetSession. Throws std::runtime_error, naming
/// the cause.
void hostJigsaw(JigsawSession& session, net::NetOptions options);

} // namespace tumblegrid::jigsaw
