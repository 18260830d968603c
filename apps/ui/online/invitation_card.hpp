#pragma once

#include "apps/net/link.hpp"
#include "apps/ui/widgets/widget.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace tumblegrid::inline ui {

/// A host's invitation, to read out or copy, with a choice among the machine's addresses.
class InvitationCard {
public:
    explicit InvitationCard(const net::Link& host);

    void copy(Shell& shell) const;
    /// The card must outlive the frame and its callbacks.
    Widget widget(Shell& shell);

private:
    std::vector<std::string> m_lines;
    std::size_t m_shown = 0;
    int m_port;
};

/// The round-trip time, after a dot whose colour says how good it is.
Widget pingLabel(int milliseconds);

} // namespace tumblegrid::inline ui
