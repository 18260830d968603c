#include "apps/blocks/headless.hpp"

#include "apps/blocks/block_options.hpp"
#include "apps/blocks/boards.hpp"
#include "apps/blocks/match_options.hpp"
#include "apps/options/common_options.hpp"
#include "apps/platform/system/process.hpp"
#include "apps/platform/system/write_file.hpp"
#include "libgrid/board/block_files.hpp"
#include "libgrid/bot/perft.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libgrid/replay/rerun.hpp"
#include "libgrid/study/match_summary.hpp"
#include "libgrid/study/study_report.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace tumblegrid::blocks {
namespace {

/// Gives the outcome so far if interrupted.
Outcome playOut(const MatchSetup& setup, const Options& options, const std::atomic<bool>& interrupted) {
    const std::string record = options.as<BlockOptions>().record;
    Match match(setup, makeBoard, {.keepsTrack = !record.empty()});
    while (!match.over() && !interrupted)
        match.tick();
    if (!record.empty())
        writeAtomically(record, formatReplay(match.replay()));
    return match.outcome();
}

void drawProgressBar(int finished, int games) {
    constexpr int width = 30;
    fmt::print(stderr, "\r[{:<{}}] {} of {} games", std::string(finished * width / games, '#'), width,
               finished, games);
}

Study playStudy(const MatchSetup& setup, const StudyRunOptions& asked, const std::atomic<bool>& interrupted) {
    const bool watched = standardErrorIsTerminal();
    const int games = asked.games.value_or(1);
    if (watched)
        drawProgressBar(0, games);
    Study study = runStudy(setup, makeBoard,
                           {.games = games,
                            .threads = asked.threads.value_or(0),
                            .progress = watched ? drawProgressBar : nullptr,
                            .cancelled = &interrupted});
    if (watched)
        fmt::print(stderr, "\r\033[K");
    return study;
}

} // namespace

Report runBlocks(const Options& options, const std::atomic<bool>& interrupted) {
    MatchSetup setup = matchSetupOf(options);
    if (setup.sides.front().player == PlayerKind::Bot && !setup.game.maxPieces && !setup.game.maxTicks)
        setup.game.maxPieces = endlessBotPieces;
    const Outcome outcome = playOut(setup, options, interrupted);
    return {matchJson(setup, outcome).dump(), matchText(setup, outcome)};
}

Report runCompare(const Options& options, const std::atomic<bool>& interrupted) {
    MatchSetup setup = matchSetupOf(options);
    const auto asked = options.as<StudyRunOptions>();
    const bool single = asked.games.value_or(1) == 1;
    if (options.has(settingOf(&BlockOptions::record)) && !single)
        throw InputError("--record takes one game, not --games; run game k alone with --seed plus k");
    if (!setup.game.maxPieces && setup.sides.back().player == PlayerKind::Bot)
        setup.game.maxPieces = defaultStudyPieces;

    const Study study =
        single ? studyOf(setup, playOut(setup, options, interrupted)) : playStudy(setup, asked, interrupted);
    Report report{options.as<RunOptions>().json ? studyJson(study).dump() : "", studyText(study)};
    try {
        if (!asked.csv.empty())
            writeAtomically(asked.csv, studyCsv(study));
        if (!asked.chart.empty())
            writeAtomically(asked.chart, studyChart(study));
    } catch (const std::runtime_error& error) {
        report.failure = error.what(); // The study is still printed.
    }
    return report;
}

Report runReplay(const Options& options, const std::atomic<bool>& /*interrupted*/) {
    stopAtOnceOnSignals();
    const Replay replay = parseReplay(readText(options.argument, maxReplayFileBytes), options.argument);
    const Verdict verdict = verify(replay, makeBoard);
    Report report{replayJson(replay.setup, verdict).dump(), replayText(replay.setup, verdict)};
    if (options.as<ReplayOptions>().verify && !verdict.verified())
        report.failure = options.argument + ": " + verdictText(verdict);
    return report;
}

Report runPerft(const Options& options, const std::atomic<bool>& /*interrupted*/) {
    constexpr std::size_t longestQueue = 12; // Beyond it the count can pass 64 bits.
    stopAtOnceOnSignals();
    const Rules rules = Rules::of(Ruleset::Modern);
    const auto asked = options.as<PerftOptions>();
    const std::string queue = queueOf(asked.queue, standardShapes());
    if (queue.empty() || queue.size() > longestQueue)
        throw InputError(fmt::format("--queue: perft needs 1 to {} pieces, as in --queue IOL", longestQueue));

    Occupancy field(rules.width);
    for (const Body& cell : fieldOf(asked.field, rules))
        field.fill({static_cast<int>(cell.pose.position.x), static_cast<int>(cell.pose.position.y)});
    const std::uint64_t count = perft(rules, standardShapes(), field, queue, asked.spawnRow);
    return {fmt::format(R"({{"mode":"perft","queue":"{}","count":{}}})", queue, count),
            fmt::format("{}\n", count)};
}

} // namespace tumblegrid::blocks
