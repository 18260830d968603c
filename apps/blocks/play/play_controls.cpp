#include "apps/blocks/play/play_controls.hpp"

#include "apps/ui/widgets/shell.hpp"

namespace tumblegrid::blocks {

PlayControls::PlayControls(Shell& shell, LiveMatch& live)
    : m_live(&live),
      m_bindings(shell.settings().current(), live.match().setup(), shell.keyCaps(), live.offersHelp()),
      m_pointedSide(live.match().setup().ownSide()) {}

std::optional<Bindings::Command> PlayControls::commandOf(const ui::Event& event) const {
    const auto* down = std::get_if<ui::KeyDown>(&event);
    return down != nullptr && !down->repeat ? m_bindings.commandOf(down->place) : std::nullopt;
}

PlayControls::Inputs PlayControls::inputsOf(const ui::Event& event) {
    if (const auto* down = std::get_if<ui::KeyDown>(&event)) {
        m_device = down->key.onPad() ? Device::Pad : Device::Keyboard;
        return down->repeat ? Inputs{} : m_bindings.press(down->place, down->pad);
    }
    if (const auto* up = std::get_if<ui::KeyUp>(&event))
        return m_bindings.release(up->place, up->pad);

    if (const auto* down = std::get_if<ui::PointerDown>(&event); down != nullptr && !m_pointer.stroking()) {
        m_device = Device::Pointer;
        const MatchSetup& setup = m_live->match().setup();
        m_pointedSide =
            twoPlayers() || setup.traits().sharesKeys ? m_live->view().sideAt(down->at) : setup.ownSide();
    }
    Inputs inputs;
    for (const Input& input :
         m_pointer.handle(event, {m_live->view().side(m_pointedSide).cells(), m_live->seconds(),
                                  m_live->match().game(m_pointedSide).situation().spawns}))
        inputs.push_back({m_pointedSide, input});
    return inputs;
}

void PlayControls::releaseAll() {
    m_live->releaseAll();
    m_bindings.releaseAll();
    m_pointer = {};
}

void PlayControls::addHints(MatchView::Extras& extras) const {
    const Match& match = m_live->match();
    const bool alone = match.setup().personPlays() && !m_bindings.twoPlayers();
    if (alone && m_device == Device::Pointer) {
        extras.keys = {{{"Drag"}, "Move"}, {{"Tap"}, "Turn"}, {{"Flick ↓"}, "Drop"}};
        if (match.setup().game.rules.hold)
            extras.keys.push_back({{"Tap Hold"}, "Hold"});
        return;
    }
    extras.equaliseKeys = m_bindings.labelsOf({Action::Equalise}, 0, m_device == Device::Pad);
    for (int side = 0; side < match.sides(); ++side) {
        if (match.setup().sides[side].player != PlayerKind::Person)
            continue;
        const auto keyOf = [&](Action action) {
            return m_bindings.labelsOf({action}, side, alone && m_device == Device::Pad);
        };
        const bool shakes = !match.setup().sides[side].board.stage && !keyOf(Action::Shake).empty();
        extras.powerKeys[side] = {keyOf(shakes ? Action::Shake : Action::Power), keyOf(Action::Throw)};
    }
    for (int side = 0; side < match.sides() && m_bindings.twoPlayers(); ++side)
        extras.ownKeys[side] = m_bindings.steeringHints(side, false);
    if (alone)
        extras.keys = m_bindings.steeringHints(match.setup().ownSide(), m_device == Device::Pad);
    for (KeyHint& hint : m_bindings.commandHints(m_device == Device::Pad))
        extras.keys.push_back(std::move(hint));
    if (alone && m_device == Device::Keyboard && match.setup().traits().isSingle())
        extras.keys.push_back({{"Mouse"}, "Drag, tap, flick"});
}

} // namespace tumblegrid::blocks
