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

/// For the modes that can be played between machines. Empty is not given.
struct NetOptions {
    std::string host;
    std::string invitation;
    std::string join;
    std::string name;

    static const SettingGroup& settings();

    /// Throws InputError if they do not go together.
    static NetOptions of(const Options& options);
    bool wanted() const { return !host.empty() || !join.empty(); }
};

/// What a menu gives as --host: the usual port, or any if that is in use.
inline constexpr std::string_view anywhere = "auto";

/// Listens as --host says, and writes --invitation. Throws std::runtime_error, naming the option.
std::unique_ptr<Link> listen(const NetOptions& options, GameType gameType, int maxGuests);

/// Writes the file of --invitation, if one is named. Throws std::runtime_error.
void writeInvitation(const NetOptions& options, const Link& host);

/// One for each address at which guests may reach the host, the likeliest first.
std::vector<std::string> invitationsTo(const Link& host);

/// Whether a guest has been let in. Throws std::runtime_error if it never will be, or if the host plays
/// something other than what is wanted.
bool isAdmitted(const Link& guest, std::optional<GameType> wanted);

/// Calls the host of --join, and waits to be let in. Throws as isAdmitted(), also if interrupted.
std::unique_ptr<Link> joinAndWait(const NetOptions& options, GameType wanted,
                                  const std::atomic<bool>& interrupted);
/// Between two looks at a link.
void nap();

} // namespace tumblegrid::net
