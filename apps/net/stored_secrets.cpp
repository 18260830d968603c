#include "apps/net/stored_secrets.hpp"

#include "apps/platform/system/write_file.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <sstream>

namespace tumblegrid::net {
namespace {

namespace fs = std::filesystem;

constexpr const char* secretFile = "invitation.secret";
constexpr const char* hostsFile = "hosts.secret";
constexpr std::size_t maxKnownHosts = 4;

std::string textOf(const fs::path& file) {
    constexpr std::size_t maxBytes = 64 << 10;
    return exists(file) ? readText(file, maxBytes) : "";
}

void store(const fs::path& file, const std::string& text) {
    create_directories(file.parent_path());
    writeSecret(file, text);
}

void storeHosts(const fs::path& dataFolder, const std::vector<KnownHost>& hosts) {
    std::string text;
    for (const KnownHost& host : hosts)
        text += host.invitation + ' ' + host.name + '\n';
    store(dataFolder / hostsFile, text);
}

} // namespace

std::string lastingSecret(const fs::path& dataFolder, const std::string& fresh) {
    const fs::path file = dataFolder / secretFile;
    if (!exists(file))
        storeLastingSecret(dataFolder, fresh);
    try {
        return parseSecret(textOf(file));
    } catch (const InputError&) {
        throw InputError(tr("{} holds no secret that can be read; delete it to make a new invitation",
                            printable(file.string())));
    }
}

void storeLastingSecret(const fs::path& dataFolder, const std::string& secret) {
    store(dataFolder / secretFile, secret + '\n');
}

void forgetLastingSecret(const fs::path& dataFolder) {
    remove(dataFolder / secretFile);
}

std::vector<KnownHost> knownHosts(const fs::path& dataFolder) {
    std::vector<KnownHost> hosts;
    std::istringstream lines(textOf(dataFolder / hostsFile));
    for (std::string line; hosts.size() < maxKnownHosts && std::getline(lines, line);)
        if (const std::size_t space = line.find(' '); space != std::string::npos)
            hosts.push_back({shortName(line.substr(space + 1)), printable(line.substr(0, space))});
    return hosts;
}

void rememberHost(const fs::path& dataFolder, const KnownHost& host) {
    const auto machineOf = [](const KnownHost& each) {
        return each.invitation.substr(0, each.invitation.find(':'));
    };
    std::vector<KnownHost> hosts = knownHosts(dataFolder);
    std::erase_if(hosts, [&](const KnownHost& old) {
        return old.name == host.name && machineOf(old) == machineOf(host);
    });
    hosts.insert(hosts.begin(), host);
    hosts.resize(std::min(hosts.size(), maxKnownHosts));
    storeHosts(dataFolder, hosts);
}

void forgetHost(const fs::path& dataFolder, const KnownHost& host) {
    std::vector<KnownHost> hosts = knownHosts(dataFolder);
    std::erase(hosts, host);
    storeHosts(dataFolder, hosts);
}

} // namespace tumblegrid::net
