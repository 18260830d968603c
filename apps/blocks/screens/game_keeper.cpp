#include "apps/blocks/screens/game_keeper.hpp"

#include "apps/ui/widgets/shell.hpp"

#include <algorithm>
#include <utility>

namespace tumblegrid::blocks {
namespace {

bool worthKeeping(const Match& match) {
    const Tally& tally = match.game().tally();
    return tally.keys > 0 || tally.pieces > 0 || std::max(tally.ticks, match.ticks()) > ticksPerSecond;
}

} // namespace

GameStore gameStoreOf(Shell& shell) {
    return {shell.folders().data, [&shell](const std::string& notice) { shell.warn(notice); }};
}

PracticeStore practiceStoreOf(Shell& shell) {
    return {shell.folders().data, [&shell](const std::string& notice) { shell.warn(notice + "."); }};
}

bool attempt(Shell& shell, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::runtime_error& error) {
        shell.warn(error.what());
        return false;
    }
}

GameKeeper::GameKeeper(Shell& shell, std::string recordFile, GameSlot slot)
    : m_shell(&shell), m_recordFile(std::move(recordFile)), m_slot(std::move(slot)) {}

std::optional<GameCard> GameKeeper::recordFor(const Match& match) const {
    try {
        const GameCard::Category category = GameCard::of(match.setup(), match.outcome()).category;
        return bestOf(gameStoreOf(*m_shell).historyOf(category), category);
    } catch (const std::runtime_error& error) {
        m_shell->warn(error.what());
        return std::nullopt;
    }
}

void GameKeeper::save(const Match& match) {
    if (!match.setup().personPlays() || match.setup().remoteSide() || !worthKeeping(match))
        return;
    awaitSave();
    m_savedTicks = match.ticks();
    m_saving =
        std::async(std::launch::async, [folder = m_shell->folders().data, replay = match.replay(),
                                        card = GameCard::of(match.setup(), match.outcome()), slot = m_slot] {
            Saved saved{slot, {}};
            try {
                GameStore(folder, [&](const std::string& notice) {
                    saved.notice = notice;
                }).keep(card, replay, saved.slot);
            } catch (const std::runtime_error& error) {
                saved.notice = std::string("This game cannot be saved: ") + error.what();
            }
            return saved;
        });
}

void GameKeeper::awaitSave() {
    if (!m_saving.valid())
        return;
    const Saved saved = m_saving.get();
    m_slot = saved.slot;
    if (std::exchange(m_lastNotice, saved.notice) != saved.notice && !saved.notice.empty())
        m_shell->warn(saved.notice);
}

void GameKeeper::update(const Match& match) {
    constexpr int interval = 10 * ticksPerSecond;
    if (m_saving.valid() && m_saving.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        awaitSave();
    if (!m_savedTicks)
        m_savedTicks = match.ticks();
    if (!m_saving.valid() && !match.over() && match.ticks() >= *m_savedTicks + interval)
        save(match);
}

void GameKeeper::writeRecordFile(const Replay& replay) {
    try {
        if (m_recordFile.empty() || m_recorded == std::pair(replay.ticks(), replay.inputs.size()))
            return;
        writeReplay(m_recordFile, replay);
        m_recorded.emplace(replay.ticks(), replay.inputs.size());
    } catch (const std::runtime_error& error) {
        m_shell->fail(std::string("--record: ") + error.what());
    }
}

MatchResult GameKeeper::finish(const Match& match) {
    awaitSave();
    MatchResult result{.outcome = match.outcome(), .rowTicks = match.game().rowTicks()};
    result.card = GameCard::of(match.setup(), result.outcome);
    const Replay replay = match.replay();
    writeRecordFile(replay);
    try {
        GameStore store = gameStoreOf(*m_shell);
        result.card = store.finish(result.card, replay, m_slot);
        std::vector<GameCard> others = store.historyOf(result.card.category);
        std::erase_if(others, [&](const GameCard& card) { return card.id == result.card.id; });
        result.formerBest = bestOf(others, result.card.category);
    } catch (const std::runtime_error& error) {
        m_shell->warn(std::string("This game cannot be added to the records: ") + error.what());
    }
    return result;
}

void GameKeeper::leave(const Match& match, bool toGoOn) {
    const bool staysInMenu = toGoOn && match.setup().personPlays();
    const bool begun = GameCard::of(match.setup(), match.outcome()).pieces > 0;
    if (!staysInMenu && (begun || m_slot.id != 0 || m_saving.valid())) {
        finish(match);
        return;
    }
    writeRecordFile(match.replay());
    if (staysInMenu)
        save(match);
    awaitSave();
}

} // namespace tumblegrid::blocks
