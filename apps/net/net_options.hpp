#pragma once

#include "apps/net/link.hpp"
#include "apps/options/option_filter.hpp"
#include "apps/options/options.hpp"

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace tumblegrid::net {

/// The options of the modes that can be played between machines. An empty string is an option not given.
struct NetOptions {
    std::string host;
    bool openPort = false;
    std::string publicAddress;
    bool keepInvitation = false;
    bool newInvitation = false;
    std::string invitation;
    std::string join;
    std::string name;

    static const SettingGroup& settings();

    /// Reads these options. Throws InputError if they conflict.
    static NetOptions of(const Options& options);
    bool wanted() const { return !host.empty() || !join.empty(); }
};

/// Refuses the options of a host in a run that does not host.
void filterHostOptions(OptionFilter& filter);

inline constexpr std::uint16_t defaultPort = 47711;

/// The value that a menu gives to --host: the default port, or any free port if that one is in use.
inline constexpr std::string_view autoAddress = "auto";

/// Whether the host has admitted this guest. Throws std::runtime_error if it never will, or if the host plays
/// a game other than `wanted`.
bool isAdmitted(const Link& guest, std::optional<GameType> wanted);

/// Connects to the host of --join, and waits to be admitted. Throws as isAdmitted() does, and also if
/// interrupted.
std::unique_ptr<Link> joinAndWait(const NetOptions& options, GameType wanted,
                                  const std::atomic<bool>& interrupted);

} // namespace tumblegrid::net
