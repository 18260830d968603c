#include "apps/jigsaw/shelf/autosave.hpp"
#include "libpuzzle/base/translate.hpp"

#include <chrono>
#include <utility>

namespace tumblegrid::jigsaw {
namespace {

/// Pieces that slide on every tick are stored ten times a second, not sixty.
constexpr std::chrono::milliseconds restBetweenWrites{100};
constexpr std::chrono::seconds betweenChecks{1};

} // namespace

Autosave::Autosave(Shelf shelf, SavedJigsaw jigsaw, std::optional<FileLock> claim)
    : m_shelf(std::move(shelf)), m_jigsaw(std::move(jigsaw)), m_claim(std::move(claim)),
      m_stored(m_jigsaw.progress), m_progress(m_jigsaw.progress),
      m_thread([this](const std::stop_token& closing) { run(closing); }) {}

void Autosave::record(std::span<const PieceChange> changes, const JigsawProgress& progress) {
    const std::lock_guard lock(m_mutex);
    m_recorded.insert(m_recorded.end(), changes.begin(), changes.end());
    m_progress = progress;
    ++m_writesRequested;
    m_changed.notify_all();
}

void Autosave::record(const SolvedTime& time) {
    const std::lock_guard lock(m_mutex);
    m_recordedTimes.push_back(time);
}

void Autosave::flush() {
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [&] { return m_writesTried == m_writesRequested; });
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
    const auto hasWork = [&] { return m_writesTried != m_writesRequested; };
    for (bool last = false; !last;) {
        m_changed.wait_for(lock, closing, betweenChecks, hasWork);
        last = closing.stop_requested();
        if (!hasWork() && m_problem.empty()) {
            lock.unlock();
            const bool lost = needsNewFile();
            lock.lock();
            if (!lost && !hasWork())
                continue;
        }

        const int asked = m_writesRequested;
        for (const auto& [piece, state] : std::exchange(m_recorded, {})) {
            if (std::exchange(m_jigsaw.states[piece], state) != state)
                m_unwritten.insert(piece);
        }
        m_jigsaw.progress = m_progress;
        for (SolvedTime& time : std::exchange(m_recordedTimes, {}))
            m_unwrittenTimes.push_back(std::move(time));
        lock.unlock();
        std::string problem = tryToWrite();
        lock.lock();
        m_problem = std::move(problem);
        m_writesTried = asked;
        m_changed.notify_all();
        m_changed.wait_for(lock, closing, restBetweenWrites, [] { return false; });
    }
}

void Autosave::keepTimes() {
    std::string notice;
    try {
        for (; !m_unwrittenTimes.empty(); m_unwrittenTimes.erase(m_unwrittenTimes.begin()))
            notice += m_shelf.solveTimes().add(m_unwrittenTimes.front());
    } catch (const std::exception& error) {
        notice = tr("Your time could not be put in Records: {}", error.what());
        // The time is then added again when the jigsaw is next opened.
        m_jigsaw.progress.timeKept = false;
    }
    if (!notice.empty() && notice != m_solveTimesNotice) {
        const std::lock_guard lock(m_mutex);
        m_notice = m_solveTimesNotice = notice;
    }
}

std::string Autosave::tryToWrite() {
    keepTimes();
    try {
        write();
        m_unwritten.clear();
        m_stored = m_jigsaw.progress;
        return {};
    } catch (const std::exception& error) {
        return error.what();
    }
}

/// This only reads the file, so another jigsaw's file is not even migrated.
bool Autosave::fileIsOurs() const {
    try {
        return m_claim && exists(m_claim->file()) && JigsawFile(m_claim->file()).stamp() == m_jigsaw.stamp;
    } catch (const DamagedData&) {
        return false;
    } catch (const NewerData&) {
        return false;
    }
}

bool Autosave::needsNewFile() const {
    try {
        return !fileIsOurs();
    } catch (const std::runtime_error&) {
        // The file cannot be read just now, which matters only once there is something to write.
        return false;
    }
}

/// Returns false if the file no longer holds our last save.
bool Autosave::updateFile(std::int64_t now) {
    if (!fileIsOurs())
        return false;
    if (m_stored.untouched && !m_jigsaw.progress.untouched) {
        FileLock lasting = m_shelf.claimNewFile();
        rename(m_claim->file(), lasting.file());
        m_claim = std::move(lasting);
        m_stored.untouched = false;
    }
    std::vector<PieceChange> changes;
    changes.reserve(m_unwritten.size());
    for (const PieceId piece : m_unwritten)
        changes.push_back({piece, m_jigsaw.states[piece]});
    try {
        return JigsawFile(m_claim->file(), {.writes = true})
            .update(changes, m_jigsaw.progress, now, m_jigsaw.stamp, m_stored);
    } catch (const DamagedData&) {
        return false;
    }
}

void Autosave::write() {
    using namespace std::chrono;
    const std::int64_t now = duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
    if (updateFile(now)) {
        m_jigsaw.stamp.savedAt = now;
        return;
    }
    if (!m_claim)
        m_shelf.discardUntouched();
    FileLock claim = m_shelf.claimNewFile(m_jigsaw.progress.untouched);
    m_jigsaw.stamp.savedAt = now;
    JigsawFile::create(claim.file(), m_jigsaw);
    if (const std::optional<FileLock> old = std::exchange(m_claim, std::move(claim))) {
        const std::lock_guard lock(m_mutex);
        m_notice =
            tr("{} was replaced, removed or damaged while this jigsaw was open. It is saved in a new file.",
               old->file().string());
    }
}

} // namespace tumblegrid::jigsaw
