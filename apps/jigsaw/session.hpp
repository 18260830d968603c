#pragma once

#include "apps/jigsaw/shelf/autosave.hpp"
#include "apps/jigsaw/together/company.hpp"
#include "libphysics/solid_jigsaw/solid_pieces.hpp"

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

    /// The mean colour of the middle of each piece.
    std::vector<PieceColour> pieceColours() const;

    /// From now on `store` writes to the shelf. Returns once the jigsaw is there, or has failed to be.
    void keepOn(const Shelf& shelf, SavedJigsaw saved, std::optional<FileLock> claim);

    /// A guest's jigsaw is on no shelf, until they ask for a copy.
    void offerCopy(SavedJigsaw saved) { m_copy = std::move(saved); }
    bool canKeepCopy() const { return m_copy.has_value(); }
    void keepCopy(const Shelf& shelf);

    /// Null if nobody else can play at it.
    Company* company() const { return m_company.get(); }
    void setCompany(std::unique_ptr<Company> company) { m_company = std::move(company); }

    /// Stores finished moves, if there are any or if `always`. It does not wait for the disk. The time in
    /// which it is solved goes to the ledger, once for each time that it is begun, unless others have helped.
    void store(const Rect& view, bool always);

    /// Why moves are not being stored. Empty if they are.
    std::string storageProblem() const { return m_autosave ? m_autosave->problem() : ""; }
    std::string takeStorageNotice() { return m_autosave ? m_autosave->takeNotice() : ""; }

    /// Null if only the player moves pieces.
    std::unique_ptr<physics::SolidPieces> motion;

private:
    JigsawTerms m_terms;
    Pyramid m_picture;
    Cut m_cut;
    Table m_table;
    JigsawProgress m_progress;
    std::optional<Autosave> m_autosave;
    std::optional<SavedJigsaw> m_copy;
    std::unique_ptr<Company> m_company; ///< Last, since it uses the table and the picture.
};

} // namespace tumblegrid::jigsaw
