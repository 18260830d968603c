#include "apps/jigsaw/session.hpp"

#include "apps/jigsaw/joinings.hpp"
#include "libpuzzle/base/translate.hpp"
#include "libpuzzle/jigsaw/joining.hpp"

#include <ctime>
#include <tuple>

namespace tumblegrid::jigsaw {
namespace {

/// A guest's copy goes by the jigsaw that it is a copy of, so friends who take turns to host keep one each.
std::uint64_t sharedIdentityOf(const JigsawStamp& stamp, std::uint64_t origin) {
    return origin != 0 ? origin : stamp.identity;
}

/// Returns the shelf's copy of the same jigsaw from an earlier join, unless it is open or cannot be read.
std::optional<std::pair<SavedJigsaw, FileLock>> earlierCopyOf(const SavedJigsaw& puzzleData, const Cut& cut,
                                                              const Shelf& shelf) {
    const auto isSamePuzzle = [&](const auto& own) {
        return sharedIdentityOf(own.stamp, own.origin) == puzzleData.origin &&
               own.setup.rotate == puzzleData.setup.rotate && !own.setup.solid;
    };
    for (const ShelfEntry& entry : shelf.list(false).entries) {
        std::optional<FileLock> claim = isSamePuzzle(entry) ? FileLock::tryFor(entry.file) : std::nullopt;
        if (!claim)
            continue;
        try {
            SavedJigsaw copy = JigsawFile(entry.file).read();
            const Layout valid(cut, copy.first.table, copy.states);
            if (isSamePuzzle(copy) && copy.cut == puzzleData.cut &&
                copy.first.table == puzzleData.first.table)
                return std::pair(std::move(copy), std::move(*claim));
        } catch (const std::runtime_error&) {
            continue; // The error is shown if the player opens it from the shelf.
        }
    }
    return std::nullopt;
}

} // namespace

JigsawSession::JigsawSession(const SavedJigsaw& saved, Cut cut, Pyramid picture)
    : m_setup(saved.setup), m_identity(sharedIdentityOf(saved.stamp, saved.origin)),
      m_picture(std::move(picture)), m_cut(std::move(cut)),
      m_table(m_cut, saved.first, saved.states, saved.progress.seconds), m_progress(saved.progress) {
    m_table.setHistory(saved.progress.history);
    m_table.setTurnStep(m_setup.turnStep());
    skipJoinings();
}

std::vector<PieceColour> JigsawSession::pieceColours() const {
    constexpr int reach = 2;
    constexpr double samples = (2 * reach + 1) * (2 * reach + 1);
    // At six pixels to a piece, the samples cover all of it but the rim.
    const Picture& small = m_picture.atLeast(6 * m_cut.frame().width() / m_cut.pieceSide());
    const double scale = small.width / m_cut.frame().width();
    std::vector<PieceColour> colours(m_cut.count());
    for (PieceId piece = 0; piece < m_cut.count(); ++piece) {
        for (int row = -reach; row <= reach; ++row) {
            for (int column = -reach; column <= reach; ++column) {
                const Vec2 at =
                    (m_cut.shape(piece).grip + Vec2{1.0 * column, 1.0 * row} * (m_cut.pieceSide() / 6)) *
                    scale;
                const Pixel pixel = small.at(std::clamp(static_cast<int>(at.x), 0, small.width - 1),
                                             std::clamp(static_cast<int>(at.y), 0, small.height - 1));
                colours[piece][0] += pixel.red / samples;
                colours[piece][1] += pixel.green / samples;
                colours[piece][2] += pixel.blue / samples;
            }
        }
    }
    return colours;
}

void JigsawSession::keepOn(const Shelf& shelf, SavedJigsaw saved, std::optional<FileLock> claim) {
    m_autosave.emplace(shelf, std::move(saved), std::move(claim)).flush();
}

bool JigsawSession::keepCopy(const Shelf& shelf) {
    SavedJigsaw saved = *std::exchange(m_puzzleData, std::nullopt);
    const std::vector<PieceState>& shared = m_table.layout().states();
    std::optional<FileLock> claim;
    bool playedAlone = false;
    if (auto earlier = earlierCopyOf(saved, m_cut, shelf)) {
        std::tie(saved, claim) = std::move(*earlier);
        m_progress = saved.progress;
        playedAlone = saved.progress.ownWork && saved.states != shared;
    } else {
        saved.states = shared;
    }
    const bool isAhead = withJoinsOf(m_table.layout(), saved.states) != shared;
    if (playedAlone || isAhead)
        addCheckpoint(tr(playedAlone ? "Your own table" : "Your last visit"), saved.states);
    if (playedAlone && isAhead)
        m_ownTable = saved.states;
    m_progress.ownWork = !m_ownTable.empty();
    m_autosave.emplace(shelf, std::move(saved), std::move(claim));
    m_table.takeUnsaved();
    skipJoinings();
    m_wasSolved = m_table.isSolved();
    store(changesToAll(shared), m_progress.view, true);
    m_autosave->flush();
    return playedAlone;
}

void JigsawSession::leaveNetSession() {
    // Moves that never reached the host are the guest's own.
    m_progress.ownWork = m_progress.ownWork || (isGuest() && !m_netSession->client().isSettled());
    store(m_progress.view, true);
    m_netSession.reset();
    if (!m_ownTable.empty()) {
        m_table.putBack();
        m_table.restore(withJoinsOf(m_table.layout(), std::exchange(m_ownTable, {})));
        skipJoinings();
    }
}

void JigsawSession::addCheckpoint(std::string name, std::vector<PieceState> states) {
    m_progress.checkpoints.push_back(std::make_shared<const TableCheckpoint>(
        TableCheckpoint{std::move(name), std::time(nullptr), std::move(states)}));
}

void JigsawSession::store(const Rect& view, bool always) {
    store(m_table.takeUnsaved(), view, always);
}

void JigsawSession::store(const std::vector<PieceChange>& changes, const Rect& view, bool always) {
    const double seconds = m_table.seconds();
    const bool restarted = seconds < m_progress.seconds && m_table.joins() == 0;
    // Undoing a restart brings back an attempt that guests may have helped with.
    const MoveHistory& history = m_table.history();
    const bool helpIsBack =
        !m_progress.checkpoints.empty() && m_table.canRedo() && history.steps[history.done]->seconds;
    if (!changes.empty())
        logJoinings();
    const bool firstSolved = m_table.isSolved() && !m_wasSolved && !m_table.canRedo();
    m_wasSolved = m_table.isSolved() || (m_wasSolved && !restarted);
    m_progress.timeKept =
        std::exchange(m_helped, false) || helpIsBack || isGuest() || (m_progress.timeKept && !restarted);
    const bool newlySolved = m_table.isSolved() && !m_progress.timeKept;
    if (changes.empty() && !always && !newlySolved)
        return;
    if (isGuest() && !changes.empty())
        checkpointIfTakenApart();
    m_progress.placed = m_table.layout().placedCount();
    m_progress.seconds = seconds;
    m_progress.view = view;
    m_progress.joins = m_table.joins();
    m_progress.history = m_table.history();
    m_progress.untouched = m_progress.untouched && m_progress.history.steps.empty();
    m_progress.ownWork = m_progress.ownWork || (!changes.empty() && !isGuest());
    m_progress.timeKept = m_progress.timeKept || newlySolved;
    // Undoing a restart back to a solved table is not a new solve.
    if (newlySolved && !m_table.canRedo()) {
        m_progress.best = m_progress.best > 0 ? std::min(m_progress.best, seconds) : seconds;
        keepTime({});
    } else if (firstSolved) {
        keepTimeTogether();
    }
    if (m_autosave)
        record(changes);
}

void JigsawSession::skipJoinings() {
    m_single.resize(m_cut.count());
    for (PieceId piece = 0; piece < m_cut.count(); ++piece)
        m_single[piece] = m_table.layout().isSingle(piece);
    m_logged.assign(m_cut.count(), false);
    for (const Joining& joining : m_progress.joinings)
        m_logged[joining.piece] = true;
}

/// A join that an undo or a redo brings back stays with whoever made it.
void JigsawSession::logJoinings() {
    const bool rewound = std::exchange(m_rewinds, m_table.rewinds()) != m_table.rewinds();
    const auto theirs = m_netSession ? m_netSession->takeJoins() : std::map<PieceId, TableClient::Joiner>();
    for (PieceId piece = 0; piece < m_cut.count(); ++piece) {
        const bool wasSingle = m_single[piece];
        m_single[piece] = m_table.layout().isSingle(piece);
        const auto other = theirs.find(piece);
        if (m_single[piece] || (!wasSingle && other == theirs.end()))
            continue;
        const TableClient::Joiner joiner =
            other != theirs.end() ? other->second : TableClient::Joiner{"", !rewound};
        if (joiner.byHand || !m_logged[piece])
            m_progress.joinings.push_back({piece, joiner.name});
        m_logged[piece] = true;
    }
}

void JigsawSession::keepTime(std::string together) {
    m_latestTime = solvedTimeOf(m_setup, m_cut.count(), m_table.seconds(), std::time(nullptr));
    m_latestTime->together = std::move(together);
    if (m_autosave)
        m_autosave->record(*m_latestTime);
}

/// A guest who has only looked on gets no time. Others may have helped without joining anything, as by
/// sorting.
void JigsawSession::keepTimeTogether() {
    const std::vector<Credit> credits = creditsOf(m_progress.joinings, m_cut.count());
    if (isGuest() && std::ranges::count(credits, "", &Credit::player) == 0)
        return;
    const std::string helpers = helpersOf(m_progress.joinings, m_cut.count());
    if (!helpers.empty() || isGuest() || !m_progress.checkpoints.empty())
        keepTime(helpers.empty() ? tr("others") : helpers);
}

/// A host's restart, or return to an earlier table, must not cost a guest their copy.
void JigsawSession::checkpointIfTakenApart() {
    std::vector<PieceState> before = std::exchange(m_lastSeen, m_table.layout().states());
    if (const int lost = m_progress.joins - m_table.joins();
        !before.empty() && lost >= 2 && lost >= m_table.joins())
        addCheckpoint(tr("Before the host took it apart"), std::move(before));
}

void JigsawSession::record(const std::vector<PieceChange>& changes) {
    if (m_ownTable.empty())
        return m_autosave->record(changes, m_progress);
    const Table both(m_cut, m_table.firstDeal(), withJoinsOf(m_table.layout(), m_ownTable));
    JigsawProgress progress = m_progress;
    progress.placed = both.layout().placedCount();
    progress.joins = both.joins();
    progress.history = {};
    m_autosave->record(changesToAll(both.layout().states()), progress);
}

std::string JigsawSession::finishSaving() {
    if (m_autosave)
        m_autosave->flush();
    const std::string problem = storageProblem();
    return problem.empty() ? "" : tr("the jigsaw could not be saved: {}", problem);
}

} // namespace tumblegrid::jigsaw
