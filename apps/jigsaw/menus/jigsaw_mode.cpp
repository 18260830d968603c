#include "apps/jigsaw/menus/jigsaw_mode.hpp"

#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/menus/jigsaw_screens.hpp"
#include "apps/jigsaw/online/headless.hpp"
#include "apps/jigsaw/picture/built_in.hpp"
#include "apps/jigsaw/summary.hpp"
#include "apps/options/common_options.hpp"
#include "apps/options/folders.hpp"
#include "apps/platform/system/process.hpp"
#include "apps/ui/online/connecting_screen.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/translate.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace tumblegrid::jigsaw {

Report runJigsawHeadless(const Options& options, const std::atomic<bool>& interrupted) {
    if (options.as<JigsawOptions>().list && !options.argument.empty())
        throw InputError(tr("--list prints the built-in pictures, so it takes none"));
    if (options.as<JigsawOptions>().list)
        return {.text = fmt::format("{}\n", fmt::join(builtInPictures(), "\n"))};
    checkJigsawOptions(options);
    const auto online = net::NetOptions::of(options);
    const Shelf shelf(Folders::of(options).data);
    const OpenedJigsaw opened = online.join.empty()
                                    ? openJigsaw({.options = options, .keep = online.wanted()}, shelf,
                                                 [&](double) { return !interrupted; })
                                    : joinHeadless(options, shelf, interrupted);
    for (const std::string& notice : opened.notices)
        printMessage(notice);
    if (!opened.session)
        throw std::runtime_error(tr("--resume: no saved jigsaw could be opened"));

    JigsawSession& session = *opened.session;
    if (!online.host.empty())
        hostUntilStopped(session, options, interrupted);
    if (session.motion && session.motion->box()) {
        constexpr int longestPour = 30 * ticksPerSecond;
        for (int tick = 0; tick < longestPour && session.motion->tick(session.table()); ++tick) {
        }
    }
    const std::string unsaved = session.finishSaving();
    const std::string_view between = unsaved.empty() || opened.exportFailure.empty() ? "" : "; ";
    const Cut& cut = session.table().cut();
    return {.json = options.as<RunOptions>().json
                        ? JigsawSummary(session).json(nlohmann::ordered_json::object())
                        : "",
            .text = fmt::format("{}: {}x{} pixels in {} pieces, {} placed (seed {})\n", session.title(),
                                cut.plan().width, cut.plan().height, cut.count(),
                                session.table().layout().placedCount(), session.setup().seed),
            .failure = fmt::format("{}{}{}", opened.exportFailure, between, unsaved)};
}

bool jigsawNeedsNoWindow(const Options& options) {
    const auto run = options.as<RunOptions>();
    if (options.as<JigsawOptions>().list)
        return true;
    return !options.as<JigsawOptions>().exportPuzzle.empty() && options.as<net::NetOptions>().host.empty() &&
           run.state.empty() && run.screenshot.empty() && !run.frames;
}

ScreenFactory prepareJigsaw(const Options& options) {
    checkJigsawOptions(options);
    if (const auto online = net::NetOptions::of(options); !online.join.empty())
        return [online](Shell& shell) {
            return openConnecting(
                shell, online.join, online.name, net::GameType::Jigsaw,
                [&shell](std::unique_ptr<net::Link> link) { return openDownload(shell, std::move(link)); });
        };
    return [options](Shell& shell) { return openLoading(shell, {options}); };
}

} // namespace tumblegrid::jigsaw
