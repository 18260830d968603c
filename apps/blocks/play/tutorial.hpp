#pragma once

#include "libgrid/board/input.hpp"
#include "libgrid/game/setup.hpp"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace tumblegrid::blocks {

enum class Device { Keyboard, Pad, Pointer };

/// Tracks what a player has learned. It fades out the key card (the on-screen list of keys) once its keys are
/// known, and shows a few tips in a first free-style game.
class Tutorial {
public:
    /// What there is to learn in one game.
    struct Course {
        /// Exactly one person plays. Otherwise the key card just fades after a while, and nothing is
        /// learned.
        bool alone = true;
        bool force = false;
        bool free = false;
        bool tower = false; ///< On a tower, a tap moves half a column.
        bool hold = false;
        bool undo = false;
        bool nudge = false;
    };

    /// `learned` is what learned() returned after the last game.
    Tutorial(std::string_view learned, Course course);

    void see(const Input& input, Device device);

    /// Call it while the game is being played, with the time since the last call.
    void update(double seconds, const Tally& tally);

    /// The opacity of the key card, from 0 to 1.
    double cardOpacity() const { return m_cardOpacity; }

    /// Returns the tip to show, or an empty string.
    std::string_view tip() const;

    /// Returns the learned topics, separated by spaces, for the settings file.
    std::string learned() const;

private:
    struct Tip;
    struct UsedControls {
        bool moves = false;
        bool turns = false;
        bool drops = false;
    };

    std::set<std::string> cardTopics() const;
    bool knowsCard() const;
    std::optional<Tip> nextTip() const;

    Course m_course;
    std::set<std::string> m_learned;
    Device m_device = Device::Keyboard;
    std::map<Device, UsedControls> m_usedControls;
    Tally m_tally;
    std::optional<int> m_firstPiece;
    /// How long a key that moves or turns has been down. Empty while none is.
    std::optional<double> m_heldSeconds;
    bool m_pushed = false;
    double m_tipSeconds = 0;
    int m_tipPieces = 0;
    double m_cardOpacity = 1;
};

} // namespace tumblegrid::blocks
