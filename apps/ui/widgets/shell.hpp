#pragma once

#include "apps/options/folders.hpp"
#include "apps/options/mode.hpp"
#include "apps/options/settings.hpp"
#include "apps/platform/keys/key_caps.hpp"
#include "apps/ui/audio/audio.hpp"
#include "apps/ui/render/theme.hpp"

#include <functional>
#include <future>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace tumblegrid::net {
class Hosting;
} // namespace tumblegrid::net

namespace tumblegrid::inline ui {

/// The services that the program offers a screen. Changes of screen happen once the current call returns.
class Shell {
public:
    Shell() = default;
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;
    virtual ~Shell() = default;

    virtual const Theme& theme() const = 0;
    virtual Settings& settings() = 0;
    virtual const Folders& folders() const = 0;
    virtual Audio& audio() = 0;
    virtual const KeyCaps& keyCaps() const = 0;
    virtual std::span<const Mode> modes() const = 0;

    /// Shows a one-line message for a few seconds, over the current screen.
    virtual void toast(std::string text) = 0;
    /// Like toast(), for a problem. The message stays longer, and goes to standard error too.
    virtual void warn(std::string text) = 0;

    /// Reports that a file which the command line asked for was not written: a warning now, and exit status 1
    /// at the end.
    virtual void fail(std::string text) = 0;

    /// Runs `work`. If it throws std::runtime_error, shows the error as a warning and returns false.
    bool attempt(const std::function<void()>& work);
    /// Like attempt(), for saving what the player has made: the error goes to fail(), after `heading`.
    bool attemptSave(std::string_view heading, const std::function<void()>& work);

    /// Runs work that grows with the player's data, and returns its result or throws what it threw. If it
    /// takes longer than a frame, the window shows a moving bar meanwhile, and keeps the input for later. The
    /// work is on another thread, so it must not draw or make textures. It may use everything else, which
    /// stands still.
    template <class Work>
    auto await(Work work) {
        std::packaged_task<decltype(work())()> task(std::move(work));
        auto result = task.get_future();
        runWithProgress(std::ref(task));
        return result.get();
    }

    /// Requests the clipboard's contents, which arrive later as a Pasted event.
    virtual void paste() = 0;
    /// Puts text on the clipboard.
    virtual void copy(std::string text) = 0;

    virtual void push(std::unique_ptr<Screen> screen) = 0;
    /// Leaves the screen that calls it, with any dialogs over it. A second call leaves the screen beneath
    /// too. Below the last one is the menu.
    virtual void pop() = 0;
    /// Leaves the dialogs that lie over the top screen.
    virtual void closeDialogs() = 0;
    /// Leaves every screen but the menu.
    virtual void home() = 0;
    virtual void quit() = 0;

    void replace(std::unique_ptr<Screen> screen);

    /// Returns the mode of that name, which must exist.
    const Mode& mode(std::string_view name) const;

    bool reducedMotion() { return settings().display().reducedMotion; }

    /// The guests of the last jigsaw, while their host chooses the next one, which takes them from here.
    std::shared_ptr<net::Hosting> keptHosting;

private:
    virtual void runWithProgress(const std::function<void()>& work) = 0;
};

} // namespace tumblegrid::inline ui
