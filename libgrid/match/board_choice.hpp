#pragma once

#include "libgrid/board/board.hpp"

#include <functional>
#include <string>

namespace tumblegrid::inline grid {

/// Which board to play on, as plain data that options, menus and replays can hold.
struct BoardChoice {
    enum class Kind : std::uint8_t { Grid, Physics };
    enum class Style : std::uint8_t { Snap, Free };
    enum class Control : std::uint8_t { Steps, Force };

    /// What the player has asked of the world. What is empty stays as the board has it.
    struct World {
        std::optional<double> gravity; ///< Downwards, in cells a second squared.
        std::optional<int> stepRate;
        std::optional<bool> sleeping;
        std::optional<double> friction;
        std::optional<double> restitution;

        bool operator==(const World&) const = default;
    };

    Kind kind = Kind::Grid;

    // The rest is for physics.
    Style style = Style::Snap;
    std::string backend;            ///< Empty: the build's default.
    std::optional<Control> control; ///< Empty: the style's own.
    std::optional<double> clearAt;  ///< The covered share at which the free style cuts a row.
    World world;
    std::string stage;     ///< The name of a tower's stage.
    std::string stageText; ///< Its JSON, so that a replay needs no other file.

    bool isPhysics() const { return kind == Kind::Physics; }
    Control resolvedControl() const {
        return control.value_or(style == Style::Free ? Control::Force : Control::Steps);
    }

    bool operator==(const BoardChoice&) const = default;
};

/// Reads `grid` or `physics[:STYLE[:BACKEND]]`, in any letter case. Throws InputError with the cause, to
/// which the caller adds the option or line. Whether the backend exists is for the BoardMaker to say.
BoardChoice parseBoardChoice(std::string_view text);

/// `grid`, or `physics:STYLE` and the backend if one is named.
std::string nameOf(const BoardChoice& choice);

/// Makes the concrete board, or throws InputError if this build cannot. Replays bring their own choices,
/// so it must check every value. A study calls it from several threads at once.
using BoardMaker = std::function<std::unique_ptr<Board>(const BoardChoice&, const Rules&)>;

} // namespace tumblegrid::inline grid
