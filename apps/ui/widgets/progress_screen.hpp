#pragma once

#include "apps/ui/widgets/page.hpp"
#include "apps/ui/widgets/screen.hpp"
#include "libpuzzle/base/task.hpp"

#include <chrono>
#include <string>
#include <utility>

namespace tumblegrid::inline ui {

/// Shows the progress of a Task, and lets the player cancel it. If the job throws Cancelled, the screen
/// closes. The job outlives the members of a derived class, so it must not use them.
template <class Result>
class ProgressScreen : public Screen {
public:
    ProgressScreen(Shell& shell, typename Task<Result>::Job job) : Screen(shell), m_task(std::move(job)) {}

    void handle(const ui::Event& event) override {
        if (ui::meansBack(event))
            m_task.cancel();
    }

    void update(double /*seconds*/) override {
        // Waiting here leaves the processor to the job, and shows its result the moment it is ready.
        if (!m_task.ready(std::chrono::milliseconds(60)))
            return;
        try {
            finish(m_task.take());
        } catch (const Cancelled&) {
            shell().pop();
        }
    }

    void draw(Ui& ui) override {
        ui.show(waitingPanel(title(), m_task.cancelled() ? tr("Stopping…") : stage(), m_task.fraction(),
                             button(cancelLabel(), [this] { m_task.cancel(); })));
    }

    double secondsUntilChange() const override { return 0; }
    bool loading() const override { return true; }

protected:
    virtual std::string title() const = 0;
    virtual std::string stage() const { return {}; }
    virtual std::string cancelLabel() const { return tr("Cancel"); }

    /// Takes the job's result, and closes or replaces this screen.
    virtual void finish(Result result) = 0;

    const Task<Result>& task() const { return m_task; }

private:
    Task<Result> m_task;
};

} // namespace tumblegrid::inline ui
