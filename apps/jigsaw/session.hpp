#pragma once

#include "apps/jigsaw/online/net_session.hpp"
#include "apps/jigsaw/shelf/autosave.hpp"
#include "libphysics/solid_jigsaw/solid_pieces.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::jigsaw {

/// An open jigsaw: its picture, its pieces, and what keeps it on the shelf.
class JigsawSession {
public:
    /// `cut` and `picture` are those of `saved`, made ready for use. Throws InputError if the pieces'
    /// places are not valid.
    JigsawSession(const SavedJigsaw& saved, Cut cut, Pyramid picture);
    JigsawSession(const JigsawSession&) = delete;
    JigsawSession& operator=(const JigsawSession&) = delete;

    const JigsawSetup& setup() const { return m_setup; }
    std::uint64_t identity() const { return m_identity; }
    const Pyramid& picture() const { return m_picture; }
    Table& table() { return m_table; }
    const Table& table() const { return m_table; }

    /// A mystery shows neither its picture nor its title until it is solved.
    bool hidesPicture() const { return m_setup.mystery && !m_table.isSolved(); }
    std::string title() const { return m_setup.shownTitle(m_table.isSolved()); }

    /// The progress as last stored.
    const JigsawProgress& progress() const { return m_progress; }

    /// It is stored by the next `store`.
    void setViewState(std::string viewState) { m_progress.viewState = std::move(viewState); }
    /// It gets a card on the shelf with the next `store`, though no piece has moved.
    void touch() { m_progress.untouched = false; }
    void addCheckpoint(std::string name, std::vector<PieceState> states);
    /// A guest has made a move, or a checkpoint is restored, so this round sets no record.
    void noteHelp() { m_helped = true; }

    /// The mean colour of the middle of each piece.
    std::vector<PieceColour> pieceColours() const;

    /// From now on `store` writes to the shelf. Returns once the jigsaw is there, or has failed to be.
    void keepOn(const Shelf& shelf, SavedJigsaw saved, std::optional<FileLock> claim);

    /// What the host has sent, for `keepCopy`.
    void setPuzzleData(SavedJigsaw saved) { m_puzzleData = std::move(saved); }
    /// As `keepOn`, for a guest who has been seated. The copy of an earlier visit is taken up again. If the
    /// guest has played on it alone, that table becomes a checkpoint and its joins stay in the copy, though
    /// the host's table does not get them. Gives whether that is so.
    bool keepCopy(const Shelf& shelf);

    /// Null if nobody else can play at it.
    NetSession* netSession() const { return m_netSession.get(); }
    void setNetSession(std::unique_ptr<NetSession> netSession) { m_netSession = std::move(netSession); }
    /// Play goes on alone, for a guest on the table that their copy holds.
    void leaveNetSession();
    bool isGuest() const { return m_netSession && !m_netSession->link().hosts(); }

    /// Stores finished moves, if there are any or if `always`. It does not wait for the disk. The time in
    /// which it is solved goes to the ledger, once for each time that it is begun, unless others have helped.
    void store(const Rect& view, bool always);

    /// Waits for all that was stored to reach the disk. Gives the words for a failure, or nothing.
    std::string finishSaving();

    /// Why moves are not being stored. Empty if they are.
    std::string storageProblem() const { return m_autosave ? m_autosave->problem() : ""; }
    std::string takeStorageNotice() { return m_autosave ? m_autosave->takeNotice() : ""; }

    /// Null if only the player moves pieces.
    std::unique_ptr<physics::SolidPieces> motion;

private:
    void store(const std::vector<PieceChange>& changes, const Rect& view, bool always);
    void record(const std::vector<PieceChange>& changes);

    JigsawSetup m_setup;
    std::uint64_t m_identity;
    Pyramid m_picture;
    Cut m_cut;
    Table m_table;
    JigsawProgress m_progress;
    std::optional<Autosave> m_autosave;
    std::optional<SavedJigsaw> m_puzzleData;
    std::vector<PieceState> m_ownTable; ///< A guest's, while it has joins that the host's lacks. Or empty.
    bool m_helped = false;              ///< Since the last `store`.
    std::unique_ptr<NetSession> m_netSession; ///< Last, since it uses the table and the picture.
};

} // namespace tumblegrid::jigsaw
