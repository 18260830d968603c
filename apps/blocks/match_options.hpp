#pragma once

#include "apps/options/options.hpp"
#include "libgrid/fumen/fumen.hpp"
#include "libgrid/match/match_setup.hpp"
#include "libpuzzle/base/input_error.hpp"

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <vector>

/// From options to what the libraries take. These read the files that the options name, and throw
/// InputError for whatever is wrong with them or does not go together.
namespace tumblegrid::blocks {

/// Puts the option's name before the cause.
template <class Read>
auto blaming(std::string_view option, Read read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw InputError(fmt::format("--{}: {}", option, error.what()));
    }
}

/// `options` has the mode, which is grid, physics, compare, versus or practice.
MatchSetup matchSetupOf(const Options& options);
/// Its one or two boards, without their stage. This reads no file. Not for practice.
std::vector<BoardChoice> boardsOf(const Options& options);

/// A tower has no wall to stop a piece, so there a held key repeats no faster than this, in ticks.
inline constexpr double quickestTowerRepeat = Handling::of(Ruleset::Modern).repeat;
Handling handlingOf(const Options& options, const GameSetup& game);

// Between two machines.
std::string nameOnline(const Options& options, int side);
/// Gives the right side of the host's set-up to the guest's own player.
void seatGuest(MatchSetup& setup, const Options& options);
/// Refuses what can be seen to be wrong before the host is called.
void checkGuestOptions(const Options& options);

std::vector<TimedInput> scriptOf(const std::string& file);
/// Those of --fumen, if it is given.
std::vector<FumenPage> pagesOf(const Options& options);
std::vector<Body> fieldOf(const std::string& file, const Rules& rules);
/// Its error names no option.
std::string queueOf(std::string_view typed, const ShapeSet& shapes);

} // namespace tumblegrid::blocks
