#pragma once

#include "apps/options/options.hpp"
#include "libgrid/fumen/fumen.hpp"
#include "libgrid/setup/match_setup.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/translate.hpp"

#include <string>
#include <string_view>
#include <vector>

/// Converts options to the set-ups that the libraries take. These functions read the files that the options
/// name, and throw InputError for options that are wrong or do not go together.
namespace tumblegrid::blocks {

/// Returns `read()`. If that throws InputError, the option's name is put before the message.
template <class Read>
auto withOptionName(std::string_view option, Read read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw InputError(tr("--{}: {}", option, error.what()));
    }
}

/// The mode of `options` must be grid, physics, compare, versus or practice.
MatchSetup matchSetupOf(const Options& options);
/// Whether the options ask for powers, and one of the set-up's boards takes them.
bool hasPowers(const MatchSetup& setup, const Options& options);

/// Whether the options leave Compare's right board to its default, the free style.
bool comparesWithFreeByDefault(const Options& options);
/// Returns the mode's one or two boards, without their stage. It reads no file. Not for the practice mode.
std::vector<BoardChoice> boardsOf(const Options& options);

/// The shortest repeat interval of a held key on a tower, in ticks. A tower has no wall to stop a piece.
inline constexpr double quickestTowerRepeat = Handling::of(Ruleset::Modern).repeat;
Handling handlingOf(const Options& options, const GameSetup& game);
/// The handling of the right one of two people, given the left one's game.
Handling rightHandlingOf(const Options& options, const GameSetup& left);

/// Returns the pages of --fumen, or none if it is not given.
std::vector<FumenPage> pagesOf(const Options& options);
std::vector<Body> fieldOf(const std::string& file, const Rules& rules);
/// Returns the typed piece letters in upper case, without spaces and commas. The error for an unknown letter
/// names no option.
std::string queueOf(std::string_view typed, const ShapeSet& shapes);

} // namespace tumblegrid::blocks
