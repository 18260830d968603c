#include "apps/platform/system/progress_bar.hpp"

#include "apps/platform/system/process.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <utility>

namespace tumblegrid::inline platform {
namespace {

/// Enough spaces to cover the bar. A Windows console may not know the escape code that clears a line.
constexpr int lineWidth = 70;

} // namespace

ProgressBar::ProgressBar(std::string things)
    : m_things(std::move(things)), m_isTerminal(standardErrorIsTerminal()) {}

ProgressBar::~ProgressBar() {
    if (m_isTerminal)
        std::fprintf(stderr, "\r%*s\r", lineWidth, "");
}

void ProgressBar::operator()(int finished, int total) const {
    constexpr int width = 30;
    if (m_isTerminal)
        fmt::print(stderr, "\r[{:<{}}] {} of {} {}", std::string(finished * width / total, '#'), width,
                   finished, total, m_things);
}

} // namespace tumblegrid::inline platform
