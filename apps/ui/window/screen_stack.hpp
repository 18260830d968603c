#pragma once

#include "apps/ui/widgets/screen.hpp"
#include "apps/ui/window/devices.hpp"

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::inline ui {

/// The Shell of a real window: the screens, and what they share.
class ScreenStack : public Shell {
public:
    struct Setup {
        std::span<const Mode> modes;
        ScreenFactory menu;
        Settings settings;
        /// Sees what is pasted before any screen does, and returns whether it has used it. May be empty.
        std::function<bool(Shell&, const Pasted&)> openInvitation{};
    };
    using Announcer = std::function<void(std::string text, bool warning)>;

    /// Does what Shell::await() says. Without one, the work is simply called.
    using Waiter = std::function<void(const std::function<void()>& work)>;

    ScreenStack(Setup setup, Audio& audio, Announcer announce, Waiter wait = {});

    const Theme& theme() const override { return m_theme; }
    Settings& settings() override { return m_setup.settings; }
    const Folders& folders() const override { return m_folders; }
    Audio& audio() override { return m_audio; }
    const KeyCaps& keyCaps() const override { return m_devices.caps(); }
    std::span<const Mode> modes() const override { return m_setup.modes; }
    void toast(std::string text) override { m_announce(std::move(text), false); }
    void warn(std::string text) override;
    void fail(std::string text) override;
    void paste() override { m_wantsPaste = true; }
    void copy(std::string text) override { m_copied = std::move(text); }
    void push(std::unique_ptr<Screen> screen) override;
    void pop() override;
    void closeDialogs() override;
    void home() override;
    void quit() override { m_quitting = true; }

    /// Carries out the pushes and pops that were asked for. Returns true if there were any.
    bool settle();

    /// Brings the theme and the sound in line with the settings.
    void followSettings();

    // These five work on the top screen and its dialogs. Call them only after settle().

    void update(double seconds);
    void draw(Canvas& canvas);
    double secondsUntilChange();
    /// That of the highest screen that has any, or else the menu's. A dialog muffles a game's music.
    Music music();
    /// The screen's summary, with the `buttons` of the last frame, whose scale is given.
    std::string summary(double pixelsPerUnit = 1);

    /// Gives an event to the top screen or dialog. Returns true if further events should wait for a frame.
    bool handle(const ui::Event& event);

    /// The top screen that is not a dialog.
    Screen& screen() { return *shown().front(); }
    /// The screen or dialog on top.
    Screen& top() { return m_screens.empty() ? *m_menu : *m_screens.back(); }
    bool atMenu() const { return m_screens.empty(); }
    Devices& devices() { return m_devices; }
    bool takePasteRequest() { return std::exchange(m_wantsPaste, false); }
    std::optional<std::string> takeCopied() { return std::exchange(m_copied, std::nullopt); }
    bool quitting() const { return m_quitting; }

    /// Returns why the run should end with status 1, or an empty string. The reason has not gone to standard
    /// error yet.
    std::string failure() const;

    /// Closes every screen but the menu, calling leave() so that each can store its state.
    void leaveAll();

private:
    void runWithProgress(const std::function<void()>& work) override { m_wait ? m_wait(work) : work(); }
    /// The top screen, and then the dialogs over it.
    std::vector<Screen*> shown();
    void applyChanges();
    void leaveTop();

    Setup m_setup;
    Audio& m_audio;
    Announcer m_announce;
    Waiter m_wait;
    Folders m_folders;
    std::string m_failure;
    Theme m_theme;
    Devices m_devices;
    std::unique_ptr<Screen> m_menu; ///< Made when first needed.
    std::vector<std::unique_ptr<Screen>> m_screens;
    std::size_t m_leaving = 0;
    std::size_t m_aboveCaller = 0; ///< How many dialogs lie over the screen that is being updated.
    std::vector<std::unique_ptr<Screen>> m_arriving;
    bool m_quitting = false;
    bool m_wantsPaste = false;
    std::optional<std::string> m_copied;
};

} // namespace tumblegrid::inline ui
