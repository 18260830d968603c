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

/// Watches a player learn. It fades the key card once its keys are known, and takes a first free-style game
/// through a few tips.
class Tutorial {
public:
    /// What there is to learn in one game.
    struct Course {
        bool alone =
            true; ///< One person plays. Otherwise the card just has its time, and nothing is learned.
        bool force = false;
        bool free = false;
        bool tower = false; ///< A tap moves half a column there.
        bool hold = false;
        bool undo = false;
    };

    /// `learned` is what learned() gave after the last game.
    Tutorial(std::string_view learned, Course course);

    void see(const Input& input, Device device);

    /// Time of play has passed.
    void update(double seconds, const Tally& tally);

    /// From 0 to 1.
    double cardOpacity() const { return m_cardOpacity; }

    /// Empty if there is none.
    std::string_view tip() const;

    /// Words, for the settings file.
    std::string learned() const;

private:
    struct Tip;
    struct Habits {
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
    std::map<Device, Habits> m_habits;
    Tally m_tally;
    std::optional<int> m_firstPiece;
    std::optional<double> m_heldSeconds; ///< Of the key that moves or turns, while it is down.
    bool m_pushed = false;
    double m_tipSeconds = 0;
    int m_tipPieces = 0;
    double m_cardOpacity = 1;
};

} // namespace tumblegrid::blocks
