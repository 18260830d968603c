#include "apps/jigsaw/session.hpp"

#include <ctime>

namespace tumblegrid::jigsaw {

JigsawSession::JigsawSession(const SavedJigsaw& saved, Cut cut, Pyramid picture)
    : m_terms(saved.terms), m_picture(std::move(picture)), m_cut(std::move(cut)),
      m_table(m_cut, saved.first, saved.states, saved.progress.seconds), m_progress(saved.progress) {
    m_table.setHistory(saved.progress.history);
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

void JigsawSession::keepCopy(const Shelf& shelf) {
    m_table.putBack();
    store(m_progress.view, true);
    m_copy->states = m_table.layout().states();
    m_copy->progress = m_progress;
    keepOn(shelf, *std::exchange(m_copy, std::nullopt), std::nullopt);
}

void JigsawSession::store(const Rect& view, bool always) {
    const std::vector<PieceChange> changes = m_table.takeUnsaved();
    const double seconds = m_table.seconds();
    const bool helped = m_company && !m_company->sharer().others().empty();
    // Only a restart sets the clock back.
    m_progress.timeKept = helped || (m_progress.timeKept && seconds >= m_progress.seconds);
    const bool newlySolved = m_table.isSolved() && !m_progress.timeKept;
    if (changes.empty() && !always && !newlySolved)
        return;
    m_progress.placed = m_table.layout().placedCount();
    m_progress.seconds = seconds;
    m_progress.view = view;
    m_progress.joins = m_table.joins();
    m_progress.history = m_table.history();
    m_progress.untouched =
        m_progress.untouched && m_progress.history.steps.empty() && !(helped && !changes.empty());
    m_progress.timeKept = m_progress.timeKept || newlySolved;
    // Taking back a restart solves nothing.
    if (newlySolved && !m_table.canRedo()) {
        m_progress.best = m_progress.best > 0 ? std::min(m_progress.best, seconds) : seconds;
        if (m_autosave)
            m_autosave->record(solvedTimeOf(m_terms, m_cut.count(), seconds, std::time(nullptr)));
    }
    if (m_autosave)
        m_autosave->record(changes, m_progress);
}

} // namespace tumblegrid::jigsaw
