#include "apps/jigsaw/shelf/autosave.hpp"

#include <utility>

namespace tumblegrid::jigsaw {
namespace {

/// Pieces that slide on every tick are stored ten times a second, not sixty.
constexpr std::chrono::milliseconds restBetweenWrites{100};
constexpr std::chrono::seconds restAfterFailure{3};

} // namespace

Autosave::Autosave(Shelf shelf, SavedJigsaw jigsaw, std::optional<FileLock> claim)
    : m_shelf(std::move(shelf)), m_jigsaw(std::move(jigsaw)), m_claim(std::move(claim)),
      m_storedHistory(m_jigsaw.progress.history), m_progress(m_jigsaw.progress),
      m_thread([this](const std::stop_token& closing) { run(closing); }) {}

void Autosave::record(std::span<const PieceChange> changes, const JigsawProgress& progress) {
    const std::lock_guard lock(m_mutex);
    m_recorded.insert(m_recorded.end(), changes.begin(), changes.end());
    m_progress = progress;
    ++m_asked;
    m_changed.notify_all();
}

void Autosave::record(const SolvedTime& time) {
    const std::lock_guard lock(m_mutex);
    m_recordedTimes.push_back(time);
}

void Autosave::flush() {
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [&] { return m_tried == m_asked; });
}

std::string Autosave::problem() const {
    const std::lock_guard lock(m_mutex);
    return m_problem;
}

std::string Autosave::takeNotice() {
    const std::lock_guard lock(m_mutex);
    return std::exchange(m_notice, {});
}

void Autosave::run(const std::stop_token& closing) {
    std::unique_lock lock(m_mutex);
    const auto hasNews = [&] { return m_tried != m_asked; };
    for (bool last = false; !last;) {
        if (m_problem.empty())
            m_changed.wait(lock, closing, hasNews);
        else
            m_changed.wait_for(lock, closing, restAfterFailure, hasNews);
        last = closing.stop_requested();
        if (m_tried == m_asked && m_problem.empty())
            continue;

        const int asked = m_asked;
        for (const auto& [piece, state] : std::exchange(m_recorded, {})) {
            m_jigsaw.states[piece] = state;
            m_unwritten.insert(piece);
        }
        m_jigsaw.progress = m_progress;
        for (SolvedTime& time : std::exchange(m_recordedTimes, {}))
            m_unwrittenTimes.push_back(std::move(time));
        lock.unlock();
        std::string problem = tryToWrite();
        lock.lock();
        m_problem = std::move(problem);
        m_tried = asked;
        m_changed.notify_all();
        m_changed.wait_for(lock, closing, restBetweenWrites, [] { return false; });
    }
}

void Autosave::keepTimes() {
    std::string notice;
    try {
        for (; !m_unwrittenTimes.empty(); m_unwrittenTimes.pop_back())
            notice += m_shelf.ledger().add(m_unwrittenTimes.back());
    } catch (const std::exception& error) {
        notice = std::string("Your time could not be put in Records: ") + error.what();
        // The jigsaw then offers it again when it is next opened.
        m_jigsaw.progress.timeKept = false;
    }
    if (!notice.empty() && notice != m_ledgerNotice) {
        const std::lock_guard lock(m_mutex);
        m_notice = m_ledgerNotice = notice;
    }
}

std::string Autosave::tryToWrite() {
    keepTimes();
    try {
        write();
        m_unwritten.clear();
        m_storedHistory = m_jigsaw.progress.history;
        return {};
    } catch (const std::exception& error) {
        return error.what();
    }
}

void Autosave::write() {
    if (m_claim && std::filesystem::exists(m_claim->file())) {
        std::vector<PieceChange> changes;
        changes.reserve(m_unwritten.size());
        for (const PieceId piece : m_unwritten)
            changes.push_back({piece, m_jigsaw.states[piece]});
        try {
            return JigsawFile(m_claim->file(), {.writes = true})
                .update(changes, m_jigsaw.progress, m_storedHistory);
        } catch (const DamagedData&) { // NOLINT(bugprone-empty-catch): it is written anew below
        }
        if (const auto aside = JigsawFile::create(m_claim->file(), m_jigsaw)) {
            const std::lock_guard lock(m_mutex);
            m_notice =
                "This jigsaw's file was damaged, and is written anew. The old one is " + aside->string();
        }
        return;
    }
    m_claim.reset();
    m_shelf.discardUntouched();
    m_claim = m_shelf.claimNewFile();
    JigsawFile::create(m_claim->file(), m_jigsaw);
}

} // namespace tumblegrid::jigsaw
