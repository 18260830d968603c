#pragma once

#include "apps/net/invitation.hpp"

#include <filesystem>
#include <string>
#include <vector>

/// The two files of the data folder that hold invitations. Only the user can read them. These functions throw
/// std::runtime_error, naming the file and the cause.
namespace tumblegrid::net {

/// Returns the secret of this folder's lasting invitation. If there is none yet, `fresh` becomes that.
std::string lastingSecret(const std::filesystem::path& dataFolder, const std::string& fresh);
void storeLastingSecret(const std::filesystem::path& dataFolder, const std::string& secret);
void forgetLastingSecret(const std::filesystem::path& dataFolder);

/// A host that has admitted this player.
struct KnownHost {
    std::string name;
    std::string invitation;

    bool operator==(const KnownHost&) const = default;
};

/// The latest first.
std::vector<KnownHost> knownHosts(const std::filesystem::path& dataFolder);
/// Puts the host first, in place of an earlier entry for it. Only the last few are kept.
void rememberHost(const std::filesystem::path& dataFolder, const KnownHost& host);
void forgetHost(const std::filesystem::path& dataFolder, const KnownHost& host);

} // namespace tumblegrid::net
