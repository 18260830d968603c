#include "apps/ui/window/screen_stack.hpp"

#include "apps/platform/system/process.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tumblegrid::inline ui {

ScreenStack::ScreenStack(Setup setup, Audio& audio, Announcer announce, Waiter wait)
    : m_setup(std::move(setup)), m_audio(audio), m_announce(std::move(announce)), m_wait(std::move(wait)),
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
        m_leaving = std::max(m_leaving, m_aboveCaller) + 1;
    else
        m_arriving.pop_back();
}

void ScreenStack::closeDialogs() {
    m_leaving = std::max(m_leaving, shown().size() - 1);
}

void ScreenStack::home() {
    m_arriving.clear();
    m_leaving = m_screens.size();
}

bool ScreenStack::settle() {
    m_aboveCaller = 0;
    bool changed = false;
    // A screen may ask for more changes when it is told of these.
    for (; m_leaving > 0 || !m_arriving.empty(); changed = true)
        applyChanges();
    if (m_screens.empty() && !m_menu)
        m_menu = m_setup.menu(*this);
    if (changed)
        top().controls().clear();
    return changed;
}

void ScreenStack::applyChanges() {
    for (std::size_t count = std::exchange(m_leaving, 0); count > 0 && !m_screens.empty(); --count)
        leaveTop();
    const auto hasTop = [this] { return m_menu || !m_screens.empty(); };
    if (m_arriving.empty() && hasTop())
        return top().uncovered();
    for (std::unique_ptr<Screen>& screen : std::exchange(m_arriving, {})) {
        if (hasTop()) {
            top().controls().releasePointer();
            top().covered();
        }
        m_screens.emplace_back(std::move(screen))->opened();
    }
}

std::vector<Screen*> ScreenStack::shown() {
    std::vector<Screen*> screens;
    for (const std::unique_ptr<Screen>& each : m_screens) {
        if (!each->isDialog())
            screens.clear();
        screens.push_back(each.get());
    }
    if (screens.empty() || screens.front()->isDialog())
        screens.insert(screens.begin(), m_menu.get());
    return screens;
}

void ScreenStack::update(double seconds) {
    const std::vector<Screen*> screens = shown();
    for (std::size_t index = 0; index < screens.size() && m_leaving == 0; ++index) {
        m_aboveCaller = screens.size() - 1 - index;
        screens[index]->update(seconds);
    }
}

bool ScreenStack::handle(const ui::Event& event) {
    if (m_setup.openInvitation && std::ranges::none_of(shown(), &Screen::blocksInvitations)) {
        if (const auto* pasted = std::get_if<Pasted>(&event);
            pasted != nullptr && m_setup.openInvitation(*this, *pasted))
            return true;
        if (meansPaste(event))
            paste();
    }
    if (top().controls().handle(event))
        return true;
    top().handle(event);
    return top().controls().awaitsLayout();
}

void ScreenStack::draw(Canvas& canvas) {
    for (Screen* each : shown()) {
        Ui frame{canvas, m_theme, each->controls(), *this};
        each->controls().clear();
        each->layOut(canvas);
        each->draw(frame);
    }
}

double ScreenStack::secondsUntilChange() {
    double seconds = Screen::never;
    for (const Screen* each : shown())
        seconds = std::min(seconds, each->secondsUntilChange());
    return seconds;
}

Music ScreenStack::music() {
    Music music;
    for (const std::unique_ptr<Screen>& each : m_screens)
        if (const std::optional<Music> own = each->music()) {
            music = *own;
            music.muffled = top().isDialog();
        }
    return music;
}

std::string ScreenStack::summary(double pixelsPerUnit) {
    nlohmann::json buttons = nlohmann::json::object();
    for (const auto& [label, at] : top().controls().buttons())
        buttons[label] = {std::round(at.x * pixelsPerUnit), std::round(at.y * pixelsPerUnit)};
    // The key is added to the text, because a huge jigsaw's summary takes too long to parse.
    std::string json = screen().summary();
    return json.insert(json.rfind('}'),
                       R"(,"buttons":)" +
                           buttons.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

void ScreenStack::leaveTop() {
    const std::unique_ptr<Screen> screen = std::move(m_screens.back());
    m_screens.pop_back();
    attemptSave({}, [&] { screen->leave(); });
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
