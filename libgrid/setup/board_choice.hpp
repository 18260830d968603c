#pragma once

#include "libgrid/board/board.hpp"
#include "libgrid/board/challenge.hpp"
#include "libgrid/board/traits.hpp"
#include "libgrid/board/world_overrides.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace tumblegrid::inline grid {

/// Which board to play on, as plain data that options, menus and replays can hold.
struct BoardChoice {
    enum class Kind : std::uint8_t { Grid, Physics };

    /// A tower's scene, as JSON, so that a replay needs no other file.
    struct Stage {
        std::string name;
        std::string text;

        bool operator==(const Stage&) const = default;
    };

    Kind kind = Kind::Grid;

    // The remaining members are for physics boards.
    PhysicsStyle style = PhysicsStyle::Snap;
    std::string backend;             ///< Empty: the build's default.
    std::optional<Steering> control; ///< Empty: the style's default.
    Challenge challenge = Challenge::Normal;
    std::optional<double> clearAt; ///< Empty: the challenge's default.
    WorldOverrides world;
    /// With a stage the board is a tower, and the style only sets the default steering.
    std::optional<Stage> stage;

    static const SettingGroup& settings();

    bool isPhysics() const { return kind == Kind::Physics; }
    /// See BoardTraits::pileLives.
    bool pileLives() const { return isPhysics() && (stage || style == PhysicsStyle::Free); }
    Steering resolvedControl() const { return control.value_or(defaultSteering(style)); }

    bool operator==(const BoardChoice&) const = default;
};

inline const Names<BoardChoice::Kind> boardNames{"board", {{"grid"}, {"physics"}}};

/// Reads `grid` or `physics[:STYLE[:BACKEND]]`, in any letter case. Throws InputError with the cause, to
/// which the caller adds the option or line. Whether the backend exists is for the BoardMaker to say.
BoardChoice parseBoardChoice(std::string_view text);

/// `grid`, or `physics:STYLE` and the backend if one is named.
std::string nameOf(const BoardChoice& choice);

/// Makes the concrete board, or throws InputError if this build cannot. A study calls it from several threads
/// at once.
using BoardMaker = std::function<std::unique_ptr<Board>(const BoardChoice&, const Rules&)>;

} // namespace tumblegrid::inline grid
