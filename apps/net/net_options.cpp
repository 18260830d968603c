#include "apps/net/net_options.hpp"

#include "apps/net/session.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "libpuzzle/base/translate.hpp"

namespace tumblegrid::net {
namespace {

std::string checkedAddress(std::string_view typed) {
    return typed == autoAddress ? std::string(typed) : Address::parse(typed).text();
}

std::string checkedInvitation(std::string_view typed) {
    return Invitation::parse(typed).text();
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
        {&S::openPort, {.name = "open-port", .value = ValueSpec::flag(), .help = "With --host, ask the router to let in guests from the internet"}},
        {&S::publicAddress, {.name = "public-address", .value = checked("NAME", parseHost), .help = "Begin the invitation with this name or address of your router", .scope = Scope::Both}},
        {&S::keepInvitation, {.name = "keep-invitation", .value = ValueSpec::flag(), .help = "With --host, use the invitation that lasts from one day to the next", .scope = Scope::Both}},
        {&S::newInvitation, {.name = "new-invitation", .value = ValueSpec::flag(), .help = "With --host, revoke the lasting invitation"}},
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
    if (given.openPort && given.host.starts_with("127."))
        throw InputError(tr("--open-port: no router can reach {}; try --host auto", given.host));
    return given;
}

void filterHostOptions(OptionFilter& filter) {
    using S = NetOptions;
    if (filter.options().as<S>().host.empty())
        filter.reject("it is for --host", &S::openPort, &S::publicAddress, &S::keepInvitation,
                      &S::newInvitation);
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
