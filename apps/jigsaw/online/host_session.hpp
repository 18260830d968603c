#pragma once

#include "apps/jigsaw/session.hpp"
#include "apps/net/hosting.hpp"

#include <filesystem>
#include <memory>

namespace tumblegrid::jigsaw {

inline constexpr const char* solidIsNotShared =
    "A solid jigsaw cannot be shared: its pieces slide by one machine's physics";

/// Listens at the address of --host, and gives `session` its NetSession. Throws std::runtime_error, naming
/// the cause.
void hostJigsaw(JigsawSession& session, net::NetOptions options, const std::filesystem::path& dataFolder);
/// The same for a machine that is already listening. Its guests get this jigsaw.
void hostJigsaw(JigsawSession& session, const std::shared_ptr<net::Hosting>& hosting);

} // namespace tumblegrid::jigsaw
