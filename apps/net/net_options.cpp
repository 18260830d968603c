#include "apps/net/net_options.hpp"

#include "apps/net/session.hpp"
#include "apps/platform/system/own_addresses.hpp"
#include "apps/platform/system/write_file.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "libpuzzle/base/translate.hpp"

namespace tumblegrid::net {
namespace {

constexpr std::uint16_t defaultPort = 47711;

std::string checkedAddress(std::string_view typed) {
    return typed == autoAddress ? std::string(typed) : Address::parse(typed).text();
}

std::string checkedInvitation(std::string_view typed) {
    return Invitation::parse(typed).text();
}

std::unique_ptr<Link> listenAt(std::string_view place, GameType gameType, int maxGuests,
                               const std::string& name) {
    try {
        return std::make_unique<Link>(place == autoAddress ? Address{.port = defaultPort}
                                                           : Address::parse(place),
                                      gameType, maxGuests, name);
    } catch (const std::runtime_error& error) {
        if (place != autoAddress)
            throw std::runtime_error(std::string("--host: ") + error.what());
        return std::make_unique<Link>(Address{}, gameType, maxGuests, name);
    }
}

} // namespace

// clang-format off
const SettingGroup& NetOptions::settings() {
    using S = NetOptions;
    const auto checked = [](std::string_view placeholder, std::string (*spelling)(std::string_view)) {
        return ValueSpec{.kind = ValueSpec::Kind::Text, .placeholder = placeholder, .spelling = spelling};
    };
    static const auto group = SettingGroup::of<S>("Between machines", {
        {&S::host, {.name = "host", .value = checked("[ADDRESS:]PORT", checkedAddress), .help = "Wait for guests there, and show their invitation; port 0 takes any"}},
        {&S::invitation, {.name = "invitation", .value = ValueSpec::output(".txt"), .help = "Once listening, write the invitation there too"}},
        {&S::join, {.name = "join", .value = checked("INVITATION", checkedInvitation), .help = "Play as a guest"}},
        {&S::name, {.name = "name", .value = checked("NAME", shortName), .help = "What the others call you", .scope = Scope::Both, .usual = "Host, or Guest"}}});
    return group;
}
// clang-format on

NetOptions NetOptions::of(const Options& options) {
    auto given = options.as<NetOptions>();
    if (!given.host.empty() && !given.join.empty())
        throw InputError(tr("--host and --join do not go together: one machine hosts, and the others join"));
    if (given.host.empty() && !given.invitation.empty())
        throw InputError(tr("--invitation is where --host writes one; to use one, give its line to --join"));
    return given;
}

std::unique_ptr<Link> listen(const NetOptions& options, GameType gameType, int maxGuests) {
    std::unique_ptr<Link> link = listenAt(options.host, gameType, maxGuests, options.name);
    writeInvitation(options, *link);
    return link;
}

void writeInvitation(const NetOptions& options, const Link& host) {
    if (!options.invitation.empty())
        writeSecret(options.invitation, invitationsTo(host).front() + '\n');
}

std::vector<std::string> invitationsTo(const Link& host) {
    Invitation invitation = host.invitation();
    std::vector<std::string> lines =
        invitation.address.host == everyInterface ? ownAddresses() : std::vector{invitation.address.host};
    if (lines.size() > 1) // The real addresses work on this machine too.
        std::erase(lines, "127.0.0.1");
    for (std::string& line : lines) {
        invitation.address.host = line;
        line = invitation.text();
    }
    return lines;
}

bool isAdmitted(const Link& guest, std::optional<GameType> wanted) {
    const std::optional<GameType> offered = guest.gameType();
    if (const std::string failure = guest.failure(); !offered && !failure.empty())
        throw std::runtime_error(failure);
    if (offered && wanted && offered != wanted)
        throw std::runtime_error(offered == GameType::Jigsaw
                                     ? tr("that invitation is to a jigsaw; try: tumblegrid jigsaw --join")
                                     : tr("that invitation is to versus; try: tumblegrid versus --join"));
    return offered.has_value();
}

std::unique_ptr<Link> joinAndWait(const NetOptions& options, GameType wanted,
                                  const std::atomic<bool>& interrupted) {
    auto link = std::make_unique<Link>(Invitation::parse(options.join), options.name);
    if (!pollUntil(interrupted, [&] { return isAdmitted(*link, wanted); }))
        throw std::runtime_error(tr("stopped before the host answered"));
    return link;
}

} // namespace tumblegrid::net
