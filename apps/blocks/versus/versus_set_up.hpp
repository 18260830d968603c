#pragma once

#include "apps/options/mode.hpp"

#include <memory>

namespace tumblegrid::blocks {

class VersusSession;

/// Opens the set-up page of versus on one machine.
std::unique_ptr<Screen> setUpVersusPage(Shell& shell);

/// Opens the set-up page for the host of a network match.
std::unique_ptr<Screen> setUpHostedVersus(Shell& shell);
/// Opens the same page over a lobby, whose guest stays.
std::unique_ptr<Screen> setUpOtherRules(Shell& shell, std::shared_ptr<VersusSession> session);

} // namespace tumblegrid::blocks
