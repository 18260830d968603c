#include "libgrid/setup/match_setup.hpp"

#include "libgrid/bot/levels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace tumblegrid::inline grid {
namespace {

std::string defaultName(const Side& side) {
    if (!side.name.empty())
        return side.name;
    return side.bot.level ? fmt::format("Level {} bot", *side.bot.level) : playerNames.labelOf(side.player);
}

} // namespace

// clang-format off
const SettingGroup& BotSetup::settings() {
    static const auto group = SettingGroup::of<BotSetup>("Bots", {
        {&BotSetup::level, {.name = "bot-level", .value = ValueSpec::integer(1, botLevels).offering({"1", "2", "3", "4", "5", "6", "7", "8", "9", "10"}),
            .help = "The bot plays to attack, from 1, which a beginner beats, to 10", .storedAs = "bot-level",
            .menu = {.label = "Bot level", .meaning = "From 1, which a beginner beats, to 10.", .unset = "Survivor"}}}});
    return group;
}

const SettingGroup& BotLimits::settings() {
    using S = BotLimits;
    static const auto group = SettingGroup::of<S>("Versus", {
        {&S::thinkMilliseconds, {.name = "think-ms", .value = ValueSpec::integer(1, 5000),
            .help = "Thinking time a move, for outside bots too", .usual = "ours counts placements, and repeats exactly", .storedAs = "think-ms"}},
        {&S::piecesPerSecond, {.name = "pps", .value = ValueSpec::number(0.1, 20),
            .help = "Both bots place this many pieces a second, if their boards can take them", .usual = "by the level", .storedAs = "pps"}}});
    return group;
}
// clang-format on

MatchKind MatchSetup::kind() const {
    const auto anyIs = [&](PlayerKind player) {
        return std::ranges::count(sides, player, &Side::player) > 0;
    };
    if (game.versus)
        return anyIs(PlayerKind::Remote) ? MatchKind::Online : MatchKind::Versus;
    if (sides.size() == 1)
        return MatchKind::Solo;
    return sharedKeys && !anyIs(PlayerKind::Bot) ? MatchKind::SharedKeys : MatchKind::Race;
}

const MatchTraits& MatchSetup::traits() const {
    using enum MatchTraits::Format;
    static constexpr std::array table{
        MatchTraits{.format = Single},                                     // Solo
        MatchTraits{.format = Comparison, .hasWinner = true},              // Race
        MatchTraits{.format = Comparison, .sharesKeys = true},             // SharedKeys
        MatchTraits{.format = Rounds, .hasWinner = true},                  // Versus
        MatchTraits{.format = Rounds, .hasWinner = true, .online = true}}; // Online
    return table[static_cast<std::size_t>(kind())];
}

int MatchSetup::ownSide() const {
    if (traits().online)
        return sides.front().player == PlayerKind::Remote ? 1 : 0;
    return sides.front().player != PlayerKind::Person && personPlays() ? 1 : 0;
}

bool MatchSetup::personPlays() const {
    return std::ranges::count(sides, PlayerKind::Person, &Side::player) > 0;
}

std::string MatchSetup::nameOf(int side) const {
    if (sides[side].name.empty() && std::ranges::count(sides, PlayerKind::Person, &Side::player) > 1)
        return side == 0 ? "Left" : "Right";
    std::string own = defaultName(sides[side]);
    if (sides.size() == 1 || own != defaultName(sides[1 - side]))
        return own;
    return own + (side == 0 ? " (left)" : " (right)");
}

bool MatchSetup::hasPhysics() const {
    return std::ranges::any_of(sides, &BoardChoice::isPhysics, &Side::board);
}

GameSetup MatchSetup::gameOf(int side) const {
    GameSetup own = game;
    if (const std::optional<CarriedOver>& carried = sides[side].carriedOver) {
        own.field = carried->field;
        own.queue = carried->queue;
        own.held = carried->held;
        own.start = carried->start;
        own.ended = carried->ended;
    }
    return own;
}

} // namespace tumblegrid::inline grid
