#pragma once

#include "libgrid/fumen/fumen.hpp"
#include "libgrid/game/game.hpp"

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace tumblegrid::inline grid {

/// The undo history of the practice room: the set-ups that were made, and the pieces played from them. After
/// each change, the caller should take the game to now().
class Timeline {
public:
    static constexpr std::size_t maxSteps = 1000;

    /// The game or fumen that a run of steps began with.
    struct Origin {
        GameSetup game;
        std::vector<FumenPage> pages; ///< Empty unless it is a fumen.
    };

    struct Step {
        Checkpoint checkpoint;
        std::shared_ptr<const Origin> origin;
        std::size_t page = 0;
        bool setUp = true; ///< The step was set up by the player, not reached by play.
        /// How play stands to the fumen's page. A piece that Missed was not put where the page has it.
        enum class Guide : std::uint8_t { Shown, Missed, Left };
        Guide guide = Guide::Shown;

        /// The piece that the page shows, unless play has left the fumen.
        std::optional<FumenPage::Piece> guidePiece() const;

        static Step startOf(const GameSetup& game);
        /// Throws what startFromPage() throws.
        static Step ofPage(std::shared_ptr<const Origin> origin, std::size_t page);
    };

    explicit Timeline(Step first) : m_steps{std::move(first)} {}

    const Step& now() const { return m_steps[m_at]; }

    /// Adds a step, and drops any steps that could be redone.
    void add(Step step);
    /// Changes the current step instead of adding one, as when a paint stroke continues.
    void amend(Checkpoint checkpoint) { m_steps[m_at].checkpoint = std::move(checkpoint); }

    /// Adds a step if a piece has landed, once the next piece is in play. A piece that landed where the fumen
    /// has it turns the page. Returns whether the game must go to now(), because that page has a field of its
    /// own.
    bool follow(const Game& game);

    bool canUndo(const Game& game) const { return m_at > 0 || hasLeft(game); }
    bool canRedo() const { return m_at + 1 < m_steps.size(); }
    void undo(const Game& game);
    void redo() { m_at += canRedo() ? 1 : 0; }
    /// Goes back to the latest set-up.
    void restart() { m_at = latestSetUpIndex(); }
    const Step& latestSetUp() const { return m_steps[latestSetUpIndex()]; }

private:
    /// Whether the game has moved past the current step: the step's piece is no longer in play.
    bool hasLeft(const Game& game) const;
    std::size_t latestSetUpIndex() const;

    std::deque<Step> m_steps;
    std::size_t m_at = 0;
};

} // namespace tumblegrid::inline grid
