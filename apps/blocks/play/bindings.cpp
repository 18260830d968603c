#include "apps/blocks/play/bindings.hpp"

#include "apps/options/key_settings.hpp"

namespace tumblegrid::blocks {
namespace {

constexpr std::array<std::string_view, 5> commandNames{"pause", "restart", "hint", "inspect", "redo"};

bool isDirection(Key key) {
    return key == "pad-left" || key == "pad-right" || key == "pad-up" || key == "pad-down";
}

} // namespace

Bindings::Bindings(const Options& settings, const MatchSetup& setup, const KeyCaps& caps, bool offersHelp)
    : m_caps(&caps), m_twoPlayers(!setup.traits().sharesKeys &&
                                  std::ranges::count(setup.sides, PlayerKind::Person, &Side::player) == 2),
      m_offersHold(setup.game.rules.hold), m_offersHelp(offersHelp), m_hasPhysics(setup.hasPhysics()),
      m_online(setup.traits().online) {
    for (const Side& side : setup.sides)
        m_boards.push_back({side.board.isPhysics() && side.board.resolvedControl() == Steering::Force,
                            side.board.stage.has_value(), setup.game.powers && side.board.pileLives()});

    const auto keysOf = [&](KeySection section, std::string_view action) {
        const Setting* binding = keySetting(section, action);
        return binding != nullptr ? placesOf(settings, *binding, caps) : std::vector<Key>{};
    };

    for (std::size_t index = 0; index < actionNames.size(); ++index) {
        const auto action = static_cast<Action>(index);
        if ((action == Action::Equalise && !setup.traits().sharesKeys) ||
            (needsPowers(action) && !setup.game.powers))
            continue;
        for (const Key key : keysOf(KeySection::Keys, actionNames[index]))
            if (!m_twoPlayers || key.onPad())
                m_bindings.push_back({key, setup.ownSide(), action});
        if (m_twoPlayers)
            for (const int side : {0, 1})
                for (const Key key :
                     keysOf(side == 0 ? KeySection::LeftPlayer : KeySection::RightPlayer, actionNames[index]))
                    if (!key.onPad())
                        m_bindings.push_back({key, side, action});
    }
    for (std::size_t index = 0; index < commandNames.size(); ++index)
        for (const Key key : keysOf(KeySection::Keys, commandNames[index]))
            if (std::ranges::find(m_bindings, key, &Binding::key) == m_bindings.end())
                m_commands.push_back({key, static_cast<Command>(index)});
}

bool Bindings::holds(int side, Action action) const {
    return std::ranges::any_of(
        m_held, [&](const Held& held) { return held.binding.side == side && held.binding.action == action; });
}

std::vector<Bindings::SideInput> Bindings::press(Key key, int pad) {
    std::vector<SideInput> inputs;
    // A thumb brushes a diagonal by accident, and a hard drop cannot be taken back.
    const bool diagonal = isDirection(key) && std::ranges::any_of(m_held, [&](const Held& held) {
                              return held.pad == pad && isDirection(held.binding.key);
                          });
    for (Binding binding : m_bindings) {
        if (binding.key != key || (diagonal && binding.action == Action::HardDrop))
            continue;
        if (m_twoPlayers && key.onPad())
            binding.side = pad % 2;
        if (holds(binding.side, binding.action))
            inputs.push_back({binding.side, Input::release(binding.action)});
        inputs.push_back({binding.side, Input::press(binding.action)});
        m_held.push_back({binding, pad});
    }
    return inputs;
}

std::vector<Bindings::SideInput> Bindings::release(Key key, int pad) {
    const auto isThisKey = [&](const Held& held) { return held.binding.key == key && held.pad == pad; };
    const std::vector<Held> before = m_held;
    std::erase_if(m_held, isThisKey);
    std::vector<SideInput> inputs;
    for (const Held& held : before)
        if (isThisKey(held) && !holds(held.binding.side, held.binding.action))
            inputs.push_back({held.binding.side, Input::release(held.binding.action)});
    return inputs;
}

std::vector<Bindings::SideInput> Bindings::held() const {
    std::vector<SideInput> inputs;
    for (const Held& each : m_held)
        if (each.binding.action != Action::HardDrop)
            inputs.push_back({each.binding.side, Input::press(each.binding.action)});
    return inputs;
}

bool Bindings::binds(Key key) const {
    return commandOf(key) || std::ranges::count(m_bindings, key, &Binding::key) > 0;
}

std::optional<Bindings::Command> Bindings::commandOf(Key key) const {
    const auto found = std::ranges::find(m_commands, key, &CommandBinding::key);
    return found != m_commands.end() ? std::optional(found->command) : std::nullopt;
}

std::vector<std::string> Bindings::labelsOf(std::initializer_list<Action> actions, int side,
                                            bool onPad) const {
    std::vector<std::string> labels;
    for (const Action action : actions)
        for (const Binding& binding : m_bindings)
            if (binding.action == action && binding.key.onPad() == onPad && (onPad || binding.side == side)) {
                labels.push_back(m_caps->label(binding.key));
                break;
            }
    return labels;
}

std::vector<std::string> Bindings::labelsOf(Command command, bool onPad) const {
    for (const CommandBinding& binding : m_commands)
        if (binding.command == command && binding.key.onPad() == onPad)
            return {m_caps->label(binding.key)};
    return {};
}

std::vector<KeyHint> Bindings::steeringHints(int side, bool onPad) const {
    std::vector<KeyHint> hints;
    const auto add = [&](std::initializer_list<Action> actions, const char* meaning) {
        if (std::vector<std::string> labels = labelsOf(actions, side, onPad); !labels.empty())
            hints.push_back({std::move(labels), meaning});
    };
    const auto [force, staged, nudges] = m_boards[side];
    const char* tap = staged ? "Tap: half a column" : "Tap: one column";
    add({Action::Left, Action::Right}, force ? tap : staged ? "Half a column" : "Move");
    add({Action::Anticlockwise, Action::Clockwise}, force ? "Tap: a quarter turn" : "Turn");
    if (force)
        hints.push_back({{"Held"}, "Push, twist freely"});
    add({Action::SoftDrop}, "Soft drop");
    add({Action::HardDrop}, "Hard drop");
    if (m_offersHold)
        add({Action::Hold}, "Hold");
    if (nudges)
        add({Action::NudgeLeft, Action::NudgeRight}, "Nudge");
    if (m_offersHelp)
        add({Action::Undo}, "Undo");
    add({Action::Flip}, "Half turn");
    return hints;
}

std::vector<KeyHint> Bindings::commandHints(bool onPad) const {
    std::vector<KeyHint> hints;
    const auto add = [&](Command command, const char* meaning) {
        if (std::vector<std::string> labels = labelsOf(command, onPad); !labels.empty())
            hints.push_back({std::move(labels), meaning});
    };
    if (m_offersHelp && !m_hasPhysics)
        add(Command::Hint, "Hint");
    add(Command::Pause, m_online ? "Give up…" : "Pause");
    if (!m_online)
        add(Command::Restart, m_twoPlayers ? "Hold to restart" : "Restart");
    return hints;
}

} // namespace tumblegrid::blocks
