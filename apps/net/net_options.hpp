#pragma once

#include "apps/net/link.hpp"
#include "apps/options/options.hpp"

#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::net {

/// The options of the modes that can be played between machines. An empty string is an option not given.
struct NetOptions {
    std::string host;
    std::string invitation;
    std::string join;
    std::string name;

    static const SettingGroup& settings();

    /// Reads these options. Throws InputError if they conflict.
    static NetOptions of(const Options& options);
    bool wanted() const { return !host.empty() || !join.empty(); }
};

/// The value that a menu gives to --host: the default port, or any free port if that one is in use.
inline constexpr std::string_view autoAddress = "auto";

/// Listens as --host says, and writes --invitation. Throws std::runtime_error, naming the option.
std::unique_ptr<Link> listen(const NetOptions& options, GameType gameType, int maxGuests);

/// Writes the file of --invitation, if one is named. Throws std::runtime_error.
void writeInvitation(const NetOptions& options, const Link& host);

/// Returns an invitation for each address at which guests may reach the host, the likeliest first.
std::vector<std::string> invitationsTo(const Link& host);

/// Whether the host has admitted this guest. Throws std::runtime_error if it never will, or if the host plays
/// a game other than `wanted`.
bool isAdmitted(const Link& guest, std::optional<GameType> wanted);

/// Connects to the host of --join, and waits to be admitted. Throws as isAdmitted() does, and also if
/// interrupted.
std::unique_ptr<Link> joinAndWait(const NetOptions& options, GameType wanted,
                                  const std::atomic<bool>& interrupted);

} // namespace tumblegrid::net
