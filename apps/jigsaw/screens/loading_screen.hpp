#pragma once

#include "apps/jigsaw/opening.hpp"
#include "apps/ui/widgets/screen.hpp"

#include <atomic>
#include <future>
#include <string>

namespace tumblegrid::jigsaw {

/// Shows progress while another thread opens a jigsaw, and then gives way to its table.
class LoadingScreen : public Screen {
public:
    LoadingScreen(Shell& shell, JigsawOrder order);

    void handle(const ui::Event& event) override;
    void update(double seconds) override;
    void draw(Canvas& canvas) override;
    double secondsUntilChange() const override { return 0; }
    std::string summary() const override { return R"({"mode":"jigsaw","screen":"loading"})"; }
    bool loading() const override { return true; }
    void leave() override { m_cancelled = true; }

private:
    std::string m_title;
    std::atomic<double> m_share = 0;
    std::atomic<bool> m_cancelled = false;
    std::future<OpenedJigsaw> m_opened; ///< Last, so that its thread ends before the rest is destroyed.
};

} // namespace tumblegrid::jigsaw
