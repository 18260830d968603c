// The functions that open the practice room.

#include "apps/blocks/play/stores.hpp"
#include "apps/blocks/practice/room_screen.hpp"
#include "apps/blocks/setup/applicable_options.hpp"
#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/match_options.hpp"

#include <algorithm>
#include <utility>

namespace tumblegrid::blocks {
namespace {

Options roomOptions(Shell& shell) {
    const Mode room{.name = "practice", .filter = filterBlockOptions};
    return room.resolve({}, shell.settings().current()).options();
}

std::unique_ptr<Screen> resumeRoom(Shell& shell, const Options& options) {
    std::unique_ptr<Screen> room;
    shell.attempt([&] {
        if (const std::optional<MatchSetup> left = practiceStoreOf(shell).setUp(""))
            room = std::make_unique<RoomScreen>(shell, *left, Timeline::Step::startOf(left->game), options);
    });
    if (room)
        return room;
    const MatchSetup setup = matchSetupOf(options);
    return std::make_unique<RoomScreen>(shell, setup, Timeline::Step::startOf(setup.game), options);
}

} // namespace

std::unique_ptr<Screen> openRoom(Shell& shell, const Mode& /*mode*/) {
    return resumeRoom(shell, roomOptions(shell));
}

ScreenFactory prepareRoom(const Options& options) {
    const auto given = [&](const Setting& row) { return options.has(row); };
    const MatchSetup setup = matchSetupOf(options);
    if (std::ranges::none_of(StartOptions::settings().rows, given) &&
        std::ranges::none_of(RulesChoice::settings().rows, given) && !options.as<RunOptions>().seed)
        return [=](Shell& shell) { return resumeRoom(shell, options); };
    const Timeline::Step first{
        Checkpoint::atStartOf(setup.game),
        std::make_shared<const Timeline::Origin>(Timeline::Origin{setup.game, pagesOf(options)}),
        static_cast<std::size_t>(options.as<StartOptions>().page - 1)};
    return [=](Shell& shell) { return std::make_unique<RoomScreen>(shell, setup, first, options); };
}

std::unique_ptr<Screen> openRoomAt(Shell& shell, const MatchSetup& setup, Checkpoint checkpoint) {
    Timeline::Step first = Timeline::Step::startOf(setup.game);
    first.checkpoint = std::move(checkpoint);
    // A player who comes from a replay wants time to think, so pieces neither fall nor lock.
    MatchSetup frozen = setup;
    frozen.game.rules.falls = frozen.game.rules.locksAlone = false;
    return std::make_unique<RoomScreen>(shell, frozen, std::move(first), roomOptions(shell));
}

bool openPastedFumen(Shell& shell, const ui::Event& event) {
    const auto* pasted = std::get_if<ui::Pasted>(&event);
    if (pasted == nullptr || !looksLikeFumen(pasted->text))
        return false;
    shell.attempt([&] {
        parseFumen(pasted->text); // Parsed here first, so that an error names no option.
        Options options = roomOptions(shell);
        options.set(&StartOptions::fumen, pasted->text);
        shell.push(prepareRoom(options)(shell));
    });
    return true;
}

} // namespace tumblegrid::blocks
