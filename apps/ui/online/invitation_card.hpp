#pragma once

#include "apps/net/link.hpp"
#include "apps/ui/widgets/control_set.hpp"
#include "apps/ui/widgets/page_parts.hpp"
#include "apps/ui/widgets/shell.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace tumblegrid::inline ui {

/// A host's invitation, to read out or copy, with a choice among the machine's addresses.
class InvitationCard {
public:
    static constexpr double height = 204;

    explicit InvitationCard(const net::Link& host);

    void copy(Shell& shell) const;
    /// The card must outlive the frame and its callbacks.
    Widget widget(Shell& shell);
    /// LEGACY: use widget().
    void draw(Canvas& canvas, Shell& shell, ControlSet& controls, const Rect& rect);

private:
    std::vector<std::string> m_lines;
    std::size_t m_shown = 0;
    int m_port;
};

/// The round-trip time, after a dot whose colour says how good it is.
Widget pingLabel(int milliseconds);

/// LEGACY: use pingLabel(). Draws the round-trip time, after a dot whose colour says how good it is. `at` is
/// the middle of the left edge.
void drawPing(Canvas& canvas, const Theme& theme, Vec2 at, int milliseconds);

} // namespace tumblegrid::inline ui
