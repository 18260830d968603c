#pragma once

#include "apps/options/options.hpp"
#include "libgrid/match/match.hpp"

#include <filesystem>
#include <string>
#include <vector>

/// Who plays each side. The functions that take options throw InputError for ones that are wrong.
namespace tumblegrid::blocks {

/// Seats the players of a game alone or of a comparison. --bot, --bot-level, --script and --players are short
/// for what --left-player and --right-player say in versus.
void seatPlayers(MatchSetup& setup, const Options& options);
/// Seats the players of versus, with their names and handicaps. A host's right side is left for the guest.
void seatVersusPlayers(MatchSetup& setup, const Options& options);
/// Fills in the right side of the host's set-up with the guest's own player.
void seatGuest(MatchSetup& setup, const Options& options);
/// Throws for the mistakes in a guest's options that can be found before connecting to the host.
void checkGuestOptions(const Options& options);

/// Returns --left-player or --right-player, or its default. `ownSide` is the side that --bot is for.
std::string namedPlayer(const Options& options, int side, int ownSide);
/// Returns the name under which an outside bot plays, unless it is given another.
std::string nameOfProgram(const std::filesystem::path& program);
/// Returns the name of a side's player in a network match.
std::string nameOnline(const Options& options, int side);

std::vector<TimedInput> scriptOf(const std::string& file);

/// Creates the players of a set-up. Only this function starts outside bots, and only those whose path is in
/// the set-up, which no file can supply. Throws InputError if one cannot be started.
Players playersFor(const MatchSetup& setup, ClockMode clock);

} // namespace tumblegrid::blocks
