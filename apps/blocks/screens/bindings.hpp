#pragma once

#include "apps/options/options.hpp"
#include "apps/ui/widgets/page_parts.hpp"
#include "apps/ui/widgets/ui_event.hpp"
#include "libgrid/board/input.hpp"
#include "libgrid/match/match_setup.hpp"

#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::blocks {

/// Turns keys and buttons into the inputs of a match's sides, by the settings. All keys here are places.
class Bindings {
public:
    /// What a key does for the screen rather than for the game.
    enum class Command { Pause, Restart, Hint, Inspect, Redo };

    struct SideInput {
        int side = 0;
        Input input;
    };

    /// With `offersHelp`, the hints name undo, and on the grid the bot's hint. `caps` must outlive it.
    Bindings(const Options& settings, const MatchSetup& setup, const KeyCaps& caps, bool offersHelp = false);

    /// An action is held for as long as any of its keys is, and each fresh press counts. A d-pad hard
    /// drops only when it is pushed straight.
    std::vector<SideInput> press(Key key, int pad);
    std::vector<SideInput> release(Key key, int pad);
    void releaseAll() { m_held.clear(); }

    /// A press for each action that is held, for keys that went down during a countdown.
    std::vector<SideInput> held() const;

    bool binds(Key key) const;

    /// A key that steers is no command.
    std::optional<Command> commandOf(Key key) const;

    /// The keys to show. `onPad` picks the gamepad's buttons.
    std::vector<KeyHint> steeringHints(int side, bool onPad) const;
    std::vector<KeyHint> commandHints(bool onPad) const;

    /// The first of its keys, if it has one.
    std::vector<std::string> labelsOf(Command command, bool onPad) const;
    std::vector<std::string> labelsOf(std::initializer_list<Action> actions, int side, bool onPad) const;

    bool twoPlayers() const { return m_twoPlayers; }

private:
    struct Binding {
        Key key;
        int side = 0; ///< For two players, a gamepad's side goes by its number instead.
        Action action = Action::Left;
    };
    struct CommandBinding {
        Key key;
        Command command;
    };
    struct Steered {
        bool force = false;
        bool staged = false;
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
    bool m_offersInspect;
    bool m_online;
    std::vector<Steered> m_boards;
    std::vector<Binding> m_bindings;
    std::vector<CommandBinding> m_commands;
    std::vector<Held> m_held;
};

} // namespace tumblegrid::blocks
