#include "apps/blocks/headless.hpp"

#include "apps/blocks/online/one_match.hpp"
#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/setup/lessons.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "apps/blocks/setup/players.hpp"
#include "apps/blocks/store/replay_files.hpp"
#include "apps/net/net_options.hpp"
#include "apps/options/common_options.hpp"
#include "apps/platform/system/process.hpp"
#include "apps/platform/system/progress_bar.hpp"
#include "apps/platform/system/write_file.hpp"
#include "libgrid/board/block_files.hpp"
#include "libgrid/bot/perft.hpp"
#include "libgrid/match/playback.hpp"
#include "libgrid/practice/solver.hpp"
#include "libgrid/report/parting_report.hpp"
#include "libgrid/report/study_report.hpp"
#include "libgrid/report/summary.hpp"
#include "libpuzzle/base/input_error.hpp"

#include <fmt/format.h>
#include <functional>
#include <nlohmann/json.hpp>

namespace tumblegrid::blocks {
namespace {

/// Runs `write` and adds any error to `failures`, so that one unwritable file loses neither the other files
/// nor the summary.
void attempt(std::string& failures, const std::function<void()>& write) {
    try {
        write();
    } catch (const std::runtime_error& error) {
        failures += fmt::format("{}{}", failures.empty() ? "" : "; ", error.what());
    }
}

/// Gives the game a limit if it has none, since it may never top out. A script gets one more piece for each
/// of its key inputs.
void limitPieces(MatchSetup& setup) {
    // A piece that waits to be dropped would wait for ever once the keys have run out.
    if (const Rules& rules = setup.game.rules; (!rules.falls || !rules.locksAlone) && !setup.game.maxTicks)
        for (const Side& side : setup.sides)
            if (side.player == PlayerKind::Person || side.player == PlayerKind::Script)
                setup.game.maxTicks =
                    std::max(setup.game.maxTicks.value_or(0),
                             (side.script.empty() ? 0 : side.script.back().tick) + 10 * ticksPerSecond);
    if (!setup.game.maxPieces && !setup.game.maxTicks && !setup.traits().hasRounds())
        setup.game.maxPieces = endlessGamePieces + static_cast<int>(setup.sides.front().script.size());
}

void record(const Match& match, const Options& options, std::string& failures) {
    if (const std::string file = options.as<BlockOptions>().record; !file.empty())
        attempt(failures, [&] { writeReplay(file, match.replay()); });
}

bool isRecorded(const Options& options) {
    return !options.as<BlockOptions>().record.empty();
}

Match matchOf(const MatchSetup& setup, const Options& options) {
    return {setup, makeBoard, playersFor(setup, ClockMode::Waits), {.keepsTrack = isRecorded(options)}};
}

/// Plays the match to its end. Returns the outcome so far if interrupted.
Outcome playOut(Match match, const Options& options, const std::atomic<bool>& interrupted,
                std::string& failures) {
    while (!match.over() && !interrupted)
        match.tick();
    failures = match.forfeit();
    record(match, options, failures);
    return match.outcome();
}

Study playStudy(const MatchSetup& setup, const StudyRunOptions& asked, const std::atomic<bool>& interrupted) {
    const int games = asked.games.value_or(1);
    const ProgressBar bar("games");
    bar(0, games);
    return runStudy(setup, makeBoard,
                    {.games = games,
                     .threads = asked.threads.value_or(processorCount()),
                     .progress = std::cref(bar),
                     .cancelled = &interrupted});
}

/// Writes the table and the chart, if they were asked for.
Report reportOf(const Study& study, const Options& options, std::string failures) {
    const auto asked = options.as<StudyRunOptions>();
    if (!asked.csv.empty())
        attempt(failures, [&] { writeAtomically(asked.csv, studyCsv(study)); });
    if (!asked.chart.empty())
        attempt(failures, [&] { writeAtomically(asked.chart, studyChart(study)); });
    return {options.as<RunOptions>().json ? studyJson(study).dump() : "", studyText(study), failures};
}

Report runLesson(const Lesson& lesson, const Options& options, const std::atomic<bool>& interrupted) {
    Match match = solutionOf(lesson, makeBoard, isRecorded(options));
    const MatchSetup setup = match.setup();
    std::string failures;
    const Outcome outcome = playOut(std::move(match), options, interrupted, failures);
    const Partings& partings = outcome.front().partings;
    Report report = reportOf(studyOf(setup, outcome), options, failures);
    report.text = tr(lesson.about) + '\n' + partingsText(partings);
    if (!partings.empty() && partings.front().cause == lesson.cause)
        report.text += tr(lesson.after) + '\n';
    return report;
}

} // namespace

Report runBlocks(const Options& options, const std::atomic<bool>& interrupted) {
    MatchSetup setup = matchSetupOf(options);
    limitPieces(setup);
    std::string failures;
    const Outcome outcome = playOut(matchOf(setup, options), options, interrupted, failures);
    return {matchJson(setup, outcome).dump(), matchText(setup, outcome), failures};
}

Report runVersus(const Options& options, const std::atomic<bool>& interrupted) {
    if (!net::NetOptions::of(options).wanted())
        return runBlocks(options, interrupted);
    auto [match, failures, disconnected] = playOneMatchOnline(options, interrupted);
    record(match, options, failures);
    nlohmann::ordered_json json = matchJson(match.setup(), match.outcome());
    json["disconnected"] = disconnected;
    return {json.dump(), matchText(match.setup(), match.outcome()), failures};
}

Report runPractice(const Options& options, const std::atomic<bool>& /*interrupted*/) {
    const Match match(matchSetupOf(options), makeBoard);
    return {matchJson(match.setup(), match.outcome()).dump(), matchText(match.setup(), match.outcome())};
}

Report runCompare(const Options& options, const std::atomic<bool>& interrupted) {
    if (const std::optional<Lesson> lesson = lessonOf(options))
        return runLesson(*lesson, options, interrupted);
    MatchSetup setup = matchSetupOf(options);
    const auto asked = options.as<StudyRunOptions>();
    const bool single = asked.games.value_or(1) == 1;
    if (options.has(settingOf(&BlockOptions::record)) && !single)
        throw InputError("--record takes one game, not --games; run game k alone with --seed plus k");
    if (!setup.game.maxPieces && (!single || setup.sides.back().player == PlayerKind::Bot))
        setup.game.maxPieces = defaultStudyPieces;
    limitPieces(setup);
    std::string failures;
    const Study study = single
                            ? studyOf(setup, playOut(matchOf(setup, options), options, interrupted, failures))
                            : playStudy(setup, asked, interrupted);
    return reportOf(study, options, failures);
}

Report runReplay(const Options& options, const std::atomic<bool>& /*interrupted*/) {
    stopAtOnceOnSignals();
    const Replay replay = readReplay(options.argument);
    const VerifyResult verdict = verify(replay, makeBoard);
    Report report{replayJson(replay.setup, verdict).dump(), replayText(replay.setup, verdict)};
    if (options.as<ReplayOptions>().verify && !verdict.verified())
        report.failure = options.argument + ": " + verdictText(verdict);
    return report;
}

Report runPerft(const Options& options, const std::atomic<bool>& /*interrupted*/) {
    constexpr std::size_t longestQueue = 12; // With a longer queue the count can overflow 64 bits.
    stopAtOnceOnSignals();
    const Rules rules = Rules::of(Ruleset::Modern);
    const auto asked = options.as<PerftOptions>();
    const std::string queue = withOptionName("queue", [&] { return queueOf(asked.queue, standardShapes()); });
    if (queue.empty() || queue.size() > longestQueue)
        throw InputError(fmt::format("--queue: perft needs 1 to {} pieces, as in --queue IOL", longestQueue));

    Occupancy field(rules.width);
    for (const Body& cell : fieldOf(asked.field, rules))
        field.fill({static_cast<int>(cell.pose.position.x), static_cast<int>(cell.pose.position.y)});
    const std::uint64_t count = perft(rules, standardShapes(), field, queue, asked.spawnRow);
    return {nlohmann::ordered_json{{"mode", "perft"}, {"queue", queue}, {"count", count}}.dump(),
            fmt::format("{}\n", count)};
}

} // namespace tumblegrid::blocks
