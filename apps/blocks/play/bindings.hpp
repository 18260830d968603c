#pragma once

#include "apps/options/options.hpp"
#include "apps/ui/widgets/key_hints.hpp"
#include "apps/ui/widgets/ui_event.hpp"
#include "libgrid/board/input.hpp"
#include "libgrid/setup/match_setup.hpp"

#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::blocks {

/// Turns keys and buttons into inputs for a match's sides, according to the settings. Every Key here is a
/// physical position on the keyboard or pad, whatever the layout.
class Bindings {
public:
    /// What a key does for the screen rather than for the game.
    enum class Command { Pause, Restart, Hint, Inspect, Redo };

    struct SideInput {
        int side = 0;
        Input input;
    };

    /// With `offersHelp`, the key hints include undo and, on the grid, the bot's hint. `caps` must outlive
    /// this object.
    Bindings(const Options& settings, const MatchSetup& setup, const KeyCaps& caps, bool offersHelp = false);

    /// Returns the inputs for a key press. An action is held for as long as any of its keys is, and each
    /// fresh press counts. A d-pad hard drops only when it is pushed straight.
    std::vector<SideInput> press(Key key, int pad);
    std::vector<SideInput> release(Key key, int pad);
    void releaseAll() { m_held.clear(); }

    /// Returns a press for each held action but hard drop, to apply the keys that went down during a
    /// countdown.
    std::vector<SideInput> held() const;

    bool binds(Key key) const;

    /// Returns the key's command. A key that is bound to a game action has none.
    std::optional<Command> commandOf(Key key) const;

    /// These two return the key hints to show. `onPad` picks the gamepad's buttons.
    std::vector<KeyHint> steeringHints(int side, bool onPad) const;
    std::vector<KeyHint> commandHints(bool onPad) const;

    /// Returns the label of the command's first key, or an empty list if it has none.
    std::vector<std::string> labelsOf(Command command, bool onPad) const;
    std::vector<std::string> labelsOf(std::initializer_list<Action> actions, int side, bool onPad) const;

    bool twoPlayers() const { return m_twoPlayers; }

private:
    struct Binding {
        Key key;
        int side = 0; ///< With two players, a gamepad's side is decided by the pad's number instead.
        Action action = Action::Left;
    };
    struct CommandBinding {
        Key key;
        Command command;
    };
    struct BoardControls {
        bool force = false;
        bool staged = false;
        bool nudges = false;
    };
    struct Held {
        Binding binding;
        int pad = ui::keyboard;
    };

    bool holds(int side, Action action) const;

    const KeyCaps* m_caps;
    bool m_twoPlayers;
    bool m_offersHold;
    bool m_offersHelp;
    bool m_hasPhysics;
    bool m_online;
    std::vector<BoardControls> m_boards;
    std::vector<Binding> m_bindings;
    std::vector<CommandBinding> m_commands;
    std::vector<Held> m_held;
};

} // namespace tumblegrid::blocks
