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

/// An open jigsaw: its picture, its pieces, and the autosave that keeps it on the shelf.
class JigsawSession {
public:
    /// `cut` and `picture` are built from those in `saved`. Throws InputError if the pieces' positions are
    /// not valid.
    JigsawSession(const SavedJigsaw& saved, Cut cut, Pyramid picture);
    JigsawSession(const JigsawSession&) = delete;
    JigsawSession& operator=(const JigsawSession&) = delete;

    const JigsawSetup& setup() const { return m_setup; }
    /// What the guests of this jigsaw know it by.
    std::uint64_t identity() const { return m_identity; }
    const Pyramid& picture() const { return m_picture; }
    Pyramid& picture() { return m_picture; }
    Table& table() { return m_table; }
    const Table& table() const { return m_table; }

    /// A mystery shows neither its picture nor its title until it is solved.
    bool hidesPicture() const { return m_setup.mystery && !m_table.isSolved(); }
    std::string title() const { return m_setup.shownTitle(m_table.isSolved()); }

    /// The progress as last stored.
    const JigsawProgress& progress() const { return m_progress; }

    /// The state is written by the next `store`.
    void setViewState(std::string viewState) { m_progress.viewState = std::move(viewState); }
    /// Makes the jigsaw appear on the shelf after the next `store`, even if no piece has moved.
    void touch() { m_progress.untouched = false; }
    void addCheckpoint(std::string name, std::vector<PieceState> states);
    /// Call it when a guest makes a move or a checkpoint is restored. This solve then sets no record of one's
    /// own.
    void noteHelp() { m_helped = true; }

    /// Returns the mean colour of the middle of each piece.
    std::vector<PieceColour> pieceColours() const;

    /// Makes `store` write to the shelf from now on. Returns once the first write has succeeded or failed.
    void keepOn(const Shelf& shelf, SavedJigsaw saved, std::optional<FileLock> claim);

    /// Keeps the jigsaw as the host sent it, for `keepCopy`.
    void setPuzzleData(SavedJigsaw saved) { m_puzzleData = std::move(saved); }
    /// Like `keepOn`, for a guest who has been given a seat. It reuses the copy from an earlier join, if
    /// there is one. If the guest has played on that copy alone, their table becomes a checkpoint and its
    /// joins stay in the copy, though the host's table does not get them. Returns whether the guest had
    /// played alone.
    bool keepCopy(const Shelf& shelf);

    /// Null unless the jigsaw is hosted or joined.
    NetSession* netSession() const { return m_netSession.get(); }
    void setNetSession(std::unique_ptr<NetSession> netSession) { m_netSession = std::move(netSession); }
    /// Disconnects, and play goes on alone. A guest gets the table that their own copy holds.
    void leaveNetSession();
    bool isGuest() const { return m_netSession && !m_netSession->link().hosts(); }

    /// Stores the finished moves, if there are any or if `always`. It does not wait for the disk. When the
    /// jigsaw is solved, its time goes to SolveTimes, once for each start or restart. If others have
    /// helped, it is listed as solved together.
    void store(const Rect& view, bool always);

    /// The last time that `store` has sent to SolveTimes, where it may not have arrived yet.
    const std::optional<SolvedTime>& latestTime() const { return m_latestTime; }

    /// Waits for all that was stored to reach the disk. Returns an error message, or an empty string.
    std::string finishSaving();

    /// Why moves are not being stored. Empty if they are.
    std::string storageProblem() const { return m_autosave ? m_autosave->problem() : ""; }
    std::string takeStorageNotice() { return m_autosave ? m_autosave->takeNotice() : ""; }

    /// The physics of a solid jigsaw. Null for any other.
    std::unique_ptr<physics::SolidPieces> motion;

private:
    void store(const std::vector<PieceChange>& changes, const Rect& view, bool always);
    /// Takes the table as it is for what has been logged, when it has changed by no move.
    void skipJoinings();
    void logJoinings();
    void keepTime(std::string together);
    void keepTimeTogether();
    void checkpointIfTakenApart();
    void record(const std::vector<PieceChange>& changes);

    JigsawSetup m_setup;
    std::uint64_t m_identity;
    Pyramid m_picture;
    Cut m_cut;
    Table m_table;
    JigsawProgress m_progress;
    std::optional<Autosave> m_autosave;
    std::optional<SavedJigsaw> m_puzzleData;
    /// A guest's own table, while it has joins that the host's lacks. Otherwise empty.
    std::vector<PieceState> m_ownTable;
    std::vector<PieceState> m_lastSeen;    ///< The host's table, as a guest last stored it.
    std::vector<bool> m_single;            ///< Whether each piece was single at the last `store`.
    std::vector<bool> m_logged;            ///< Whether each piece is among the joinings.
    int m_rewinds = 0;                     ///< The table's count at the last `store`.
    bool m_wasSolved = m_table.isSolved(); ///< Whether this attempt has been solved, even if that was undone.
    std::optional<SolvedTime> m_latestTime;
    bool m_helped = false;                    ///< Whether noteHelp() was called since the last `store`.
    std::unique_ptr<NetSession> m_netSession; ///< Declared last, since it uses the table and the picture.
};

} // namespace tumblegrid::jigsaw
