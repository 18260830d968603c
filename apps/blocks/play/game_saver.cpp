#include "apps/blocks/play/game_saver.hpp"

#include "apps/blocks/store/game_store.hpp"
#include "apps/blocks/play/stores.hpp"
#include "apps/blocks/store/replay_files.hpp"
#include "apps/platform/system/write_file.hpp"
#include "apps/ui/widgets/shell.hpp"

#include <algorithm>
#include <utility>

namespace tumblegrid::blocks {
namespace {

constexpr std::string_view notInRecords = "This game cannot be added to the records: ";

} // namespace

GameSaver::GameSaver(Shell& shell, const MatchSetup& setup, std::string recordFile, GameSlot slot)
    : m_shell(&shell), m_resumable(setup.personPlays() && !setup.remoteSide()),
      m_recordFile(std::move(recordFile)), m_slot(std::move(slot)),
      m_autosave(storeAsDestination(), std::bind_front(&Shell::warn, &shell)) {
    if (setup.remoteSide() && !m_recordFile.empty() && !isStream(m_recordFile))
        m_recordAutosave.emplace(recordFileAt(m_recordFile), std::bind_front(&Shell::warn, &shell));
}

/// A game that cannot be resumed is put in the history from its start, and is extended there.
MatchAutosave::Destination GameSaver::storeAsDestination() {
    using Listener = MatchAutosave::Listener;
    const std::filesystem::path folder = m_shell->folders().data;
    return {[this, folder](const GameRecord& record, const Replay& replay, const Listener& notify) {
                GameStore store(folder, notify);
                m_resumable ? store.keep(record, replay, m_slot) : void(store.finish(record, replay, m_slot));
            },
            [this, folder](const GameRecord& record, const Continuation& part, const Listener& notify) {
                GameStore(folder, notify).extend(record, part, m_slot);
            }};
}

std::optional<GameRecord> GameSaver::recordFor(const Match& match) const {
    std::optional<GameRecord> best;
    m_shell->attempt([&] {
        const GameRecord::Category category = recordOf(match).category;
        best = bestOf(gameStoreOf(*m_shell).historyOf(category), category);
    });
    return best;
}

bool GameSaver::worthSaving(const Match& match) const {
    const Tally& tally = match.game().tally();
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
        GameStore store = gameStoreOf(*m_shell);
        result.record = store.finish(result.record, replay, m_slot);
        m_inHistory = true;
        std::vector<GameRecord> others = store.historyOf(result.record.category);
        std::erase_if(others, [&](const GameRecord& record) { return record.id == result.record.id; });
        result.formerBest = bestOf(others, result.record.category);
    } catch (const std::runtime_error& error) {
        m_shell->warn(std::string(notInRecords) + error.what());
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
    GameStore store = gameStoreOf(*m_shell);
    if (keepResumable && m_resumable && !match.over()) {
        if (worthSaving(match))
            m_shell->attemptSave("This game cannot be saved: ", [&] { store.keep(record, replay, m_slot); });
    } else if (record.pieces > 0 || match.over()) {
        m_shell->attemptSave(notInRecords, [&] { store.finish(record, replay, m_slot); });
    } else if (!m_slot.replayName.empty()) {
        m_shell->attempt([&] { store.remove(m_slot); }); // The game was given up before a piece had landed.
    }
}

} // namespace tumblegrid::blocks
