#include "apps/blocks/play/game_saver.hpp"

#include "apps/blocks/store/daily_log.hpp"
#include "apps/blocks/store/replay_files.hpp"
#include "apps/platform/system/write_file.hpp"
#include "apps/ui/widgets/shell.hpp"
#include "libgrid/records/grades.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

namespace tumblegrid::blocks {
namespace {

constexpr std::string_view notInRecords = "This game cannot be added to the records: ";

} // namespace

GameSaver::GameSaver(Shell& shell, bool canBeSaved, const MatchSetup& setup, std::string recordFile,
                     GameSlot slot)
    : m_shell(&shell), m_resumable(canBeSaved && setup.personPlays()), m_recordFile(std::move(recordFile)),
      m_notify(std::bind_front(&Shell::warn, &shell)),
      m_store(shell.folders().data, [this](const std::string& notice) { m_notify(notice); }),
      m_slot(std::move(slot)), m_autosave(storeAsDestination(), m_notify) {
    if (!canBeSaved && !m_recordFile.empty() && !isStream(m_recordFile))
        m_recordAutosave.emplace(recordFileAt(m_recordFile), m_notify);
}

/// A game that cannot be resumed is put in the history from its start, and is extended there.
MatchAutosave::Destination GameSaver::storeAsDestination() {
    using Listener = MatchAutosave::Listener;
    return {[this](const GameRecord& record, const Replay& replay, const Listener& notify) {
                m_notify = notify;
                m_resumable ? m_store.keep(record, replay, m_slot)
                            : void(m_store.finish(record, replay, m_slot));
            },
            [this](const GameRecord& record, const Continuation& part, const Listener& notify) {
                m_notify = notify;
                m_store.extend(record, part, m_slot);
            }};
}

std::optional<GameRecord> GameSaver::bestIn(const GameRecord::Category& category) const {
    std::optional<GameRecord> best;
    m_shell->attempt([&] { best = bestOf(m_store.historyOf(category), category); });
    return best;
}

bool GameSaver::worthSaving(const Match& match) const {
    const Tally& tally = match.state(0).tally();
    // The first try at a daily game is the one that was saved first, and it begins when a piece lands.
    if (!match.setup().game.daily.empty())
        return tally.pieces > 0;
    return (m_resumable && tally.keys > 0) || tally.pieces > 0 ||
           std::max(tally.ticks, match.ticks()) > ticksPerSecond;
}

void GameSaver::update(const Match& match) {
    if (match.over() || !worthSaving(match))
        return;
    m_inHistory = false;
    m_autosave.update(match);
    if (m_recordAutosave)
        m_recordAutosave->update(match);
}

void GameSaver::saveNow(const Match& match) {
    if (worthSaving(match))
        m_autosave.saveNow(match);
}

void GameSaver::stopSaving() {
    m_autosave.stop();
    if (m_recordAutosave)
        m_recordAutosave->stop();
    m_notify = std::bind_front(&Shell::warn, m_shell);
}

void GameSaver::writeRecordFile(const Replay& replay) {
    if (m_recordFile.empty() || m_recorded == std::pair(replay.ticks(), replay.inputs.size()))
        return;
    if (m_shell->attemptSave("--record: ", [&] { writeReplay(m_recordFile, replay); }))
        m_recorded.emplace(replay.ticks(), replay.inputs.size());
}

MatchResult GameSaver::finish(const Match& match) {
    stopSaving();
    MatchResult result{.outcome = match.outcome(), .rowTicks = match.game().rowTicks()};
    result.record = recordOf(match.setup(), result.outcome);
    const Replay replay = match.replay();
    writeRecordFile(replay);
    m_inHistory = false;
    try {
        result.record = m_store.finish(result.record, replay, m_slot);
        m_inHistory = true;
        std::vector<GameRecord> others = m_store.historyOf(result.record.category);
        std::erase_if(others, [&](const GameRecord& record) { return record.id == result.record.id; });
        result.formerBest = bestOf(others, result.record.category);
        if (const std::optional<Grading> grading = Grading::of(result.record.category))
            for (const GameRecord& other : others)
                if (other.player == "person")
                    result.formerGrade = std::max(result.formerGrade, grading->gradeOf(other));
        if (const std::optional<Day> day = result.record.category.day(); day && match.setup().personPlays()) {
            const DailyLog log(m_store);
            result.firstTry = log.firstTry(dailyKindOf(result.record.category), *day);
            result.streak = log.streak();
        }
    } catch (const std::runtime_error& error) {
        m_shell->warn(tr(notInRecords) + error.what());
    }
    return result;
}

void GameSaver::leave(const Match& match, bool keepResumable) {
    stopSaving();
    if (m_inHistory && match.over())
        return;
    const Replay replay = match.savedGame();
    writeRecordFile(replay);
    const GameRecord record = recordOf(match);
    if (keepResumable && m_resumable && !match.over()) {
        const auto keep = [&] { m_store.keep(record, replay, m_slot); };
        if (worthSaving(match) && m_shell->attemptSave(tr("This game cannot be saved: "), keep) &&
            record.worthContinuing())
            m_shell->attempt([&] { m_store.retireShortGames(record.category); });
    } else if (record.pieces > 0 || match.over()) {
        m_shell->attemptSave(tr(notInRecords), [&] { m_store.finish(record, replay, m_slot); });
    } else if (!m_slot.replayName.empty()) {
        m_shell->attempt([&] { m_store.remove(m_slot); }); // The game was given up before a piece had landed.
    }
}

} // namespace tumblegrid::blocks
