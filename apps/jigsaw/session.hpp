#pragma once

#include "apps/jigsaw/shelf/autosave.hpp"
#include "apps/jigsaw/together/company.hpp"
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

    const JigsawTerms& terms() const { return m_terms; }
    std::uint64_t identity() const { return m_identity; }
    const Pyramid& picture() const { return m_picture; }
    Table& table() { return m_table; }
    const Table& table() const { return m_table; }

    /// A mystery shows neither its picture nor its title until it is solved.
    bool hidesPicture() const { return m_terms.mystery && !m_table.isSolved(); }
    std::string title() const { return m_terms.shownTitle(m_table.isSolved()); }

    /// The progress as last stored.
    const JigsawProgress& progress() const { return m_progress; }

    /// It is stored by the next `store`.
    void setDesk(std::string desk) { m_progress.desk = std::move(desk); }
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
    void setParcel(SavedJigsaw saved) { m_parcel = std::move(saved); }
    /// As `keepOn`, for a guest who has been seated. The copy of an earlier visit is taken up again. If the
    /// guest has played on it alone, that table becomes a checkpoint and its joins stay in the copy, though
    /// the host's table does not get them. Gives whether that is so.
    bool keepCopy(const Shelf& shelf);

    /// Null if nobody else can play at it.
    Company* company() const { return m_company.get(); }
    void setCompany(std::unique_ptr<Company> company) { m_company = std::move(company); }
    /// Play goes on alone, for a guest on the table that their copy holds.
    void leaveCompany();
    bool isGuest() const { return m_company && !m_company->link().hosts(); }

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

    JigsawTerms m_terms;
    std::uint64_t m_identity;
    Pyramid m_picture;
    Cut m_cut;
    Table m_table;
    JigsawProgress m_progress;
    std::optional<Autosave> m_autosave;
    std::optional<SavedJigsaw> m_parcel;
    std::vector<PieceState> m_ownTable; ///< A guest's, while it has joins that the host's lacks. Or empty.
    bool m_helped = false;              ///< Since the last `store`.
    std::unique_ptr<Company> m_company; ///< Last, since it uses the table and the picture.
};

} // namespace tumblegrid::jigsaw
