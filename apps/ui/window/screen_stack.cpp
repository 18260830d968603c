#include "apps/ui/window/screen_stack.hpp"

#include "apps/platform/system/process.hpp"

#include <utility>

namespace tumblegrid::inline ui {

ScreenStack::ScreenStack(Setup setup, Audio& audio, Announcer announce)
    : m_setup(std::move(setup)), m_audio(audio), m_announce(std::move(announce)),
      m_folders(Folders::of(m_setup.settings.current())) {
    followSettings();
}

void ScreenStack::warn(std::string text) {
    printMessage(text);
    m_announce(std::move(text), true);
}

void ScreenStack::fail(std::string text) {
    if (!m_failure.empty() && m_failure != text)
        printMessage(m_failure);
    m_failure = text;
    m_announce(std::move(text), true);
}

void ScreenStack::push(std::unique_ptr<Screen> screen) {
    m_arriving.push_back(std::move(screen));
}

void ScreenStack::pop() {
    if (m_arriving.empty())
        ++m_leaving;
    else
        m_arriving.pop_back();
}

void ScreenStack::home() {
    m_arriving.clear();
    m_leaving = m_screens.size();
}

bool ScreenStack::settle() {
    const bool changes = m_leaving > 0 || !m_arriving.empty();
    for (std::size_t count = std::exchange(m_leaving, 0); count > 0 && !m_screens.empty(); --count)
        leaveTop();
    const bool uncovers = changes && m_arriving.empty();
    for (std::unique_ptr<Screen>& screen : std::exchange(m_arriving, {}))
        m_screens.push_back(std::move(screen));

    if (m_screens.empty() && !m_menu)
        m_menu = m_setup.menu(*this);
    else if (uncovers)
        top().uncovered();
    if (changes)
        top().widgets().clear();
    return changes;
}

void ScreenStack::leaveTop() {
    const std::unique_ptr<Screen> screen = std::move(m_screens.back());
    m_screens.pop_back();
    try {
        screen->leave();
    } catch (const std::runtime_error& error) {
        fail(error.what());
    }
}

void ScreenStack::leaveAll() {
    while (!m_screens.empty())
        leaveTop();
}

std::string ScreenStack::failure() const {
    return m_failure.empty() && m_setup.settings.hasUnsavedChanges() ? "the settings were not saved"
                                                                     : m_failure;
}

void ScreenStack::followSettings() {
    const DisplayOptions display = settings().display();
    m_theme = Theme::named(display.theme, display.colourBlind);
    m_audio.setEffectVolume(display.volume / 100.0);
    m_audio.setMusicVolume(display.music / 100.0);
    for (std::string& notice : settings().takeNotices())
        warn(std::move(notice));
}

} // namespace tumblegrid::inline ui
