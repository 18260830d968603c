#include "apps/blocks/menus/openers.hpp"

#include "apps/blocks/compare/lesson_screen.hpp"
#include "apps/blocks/history/replay_screen.hpp"
#include "apps/blocks/history/resume_screen.hpp"
#include "apps/blocks/play/play_screen.hpp"
#include "apps/blocks/play/stores.hpp"
#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/lessons.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "apps/blocks/setup/players.hpp"
#include "apps/blocks/store/daily_log.hpp"
#include "apps/blocks/store/replay_files.hpp"
#include "apps/blocks/versus/lobby_screen.hpp"
#include "apps/net/net_options.hpp"
#include "apps/ui/online/connecting_screen.hpp"
#include "libgrid/replay/file/container.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "libpuzzle/base/translate.hpp"

#include <fstream>

namespace tumblegrid::blocks {

ScreenFactory prepareBlocks(const Options& options) {
    for (const Setting& row : StudyRunOptions::settings().rows)
        if (options.has(row))
            throw InputError(tr("--{} is for a study, which needs --headless", row.name));
    if (const std::optional<Lesson> lesson = lessonOf(options))
        return [=](Shell& shell) { return openLesson(shell, *lesson, options); };
    const auto match = std::make_shared<Match>(liveMatchOf(matchSetupOf(options)));
    return [=](Shell& shell) -> std::unique_ptr<Screen> {
        // A first try that was begun goes on, or the game could be rehearsed.
        if (const MatchSetup& setup = match->setup();
            const std::optional<Day> day = setup.personPlays() ? parseDay(setup.game.daily) : std::nullopt)
            if (const auto first = DailyLog(gameStoreOf(shell)).firstTry(dailyKindOf(setup), *day);
                first && first->unfinished)
                return openSavedGame(shell, *first);
        return std::make_unique<PlayScreen>(shell, std::move(*match),
                                            PlayScreen::Launch{replayViewer, options});
    };
}

ScreenFactory prepareVersus(const Options& options) {
    const auto online = net::NetOptions::of(options);
    if (!online.wanted())
        return prepareBlocks(options);
    if (!online.host.empty()) {
        // The session is moved out of a holder that all copies of the factory share. Otherwise a copy would
        // keep it listening after the lobby has closed.
        const auto session = std::make_shared<std::shared_ptr<VersusSession>>(
            VersusSession::host(options, Folders::of(options).data, ClockMode::Runs));
        return [=](Shell& shell) { return openLobby(shell, std::move(*session)); };
    }
    checkGuestOptions(options);
    return [=](Shell& shell) {
        return openConnecting(shell, online.join, nameOnline(options, 1), net::GameType::Versus,
                              [&shell, options](std::unique_ptr<net::Link> link) {
                                  return openLobbyAsGuest(shell, std::move(link), options);
                              });
    };
}

bool isReplayFile(const std::filesystem::path& file) {
    constexpr int firstBytes = 4096;
    std::string start(firstBytes, '\n');
    if (std::error_code ignored; is_regular_file(file, ignored))
        std::ifstream(file, std::ios::binary).read(start.data(), firstBytes);
    return lowerCase(file.extension().string()) == replayExtension || looksLikeReplay(decodeText(start));
}

ScreenFactory prepareReplay(const Options& options) {
    const auto replay = std::make_shared<Replay>(readReplay(options.argument));
    return [=](Shell& shell) { return openReplay(shell, std::move(*replay)); };
}

} // namespace tumblegrid::blocks
