#include "apps/ui/online/player_name.hpp"

#include "apps/net/net_options.hpp"
#include "apps/ui/widgets/dialogs.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <utility>

namespace tumblegrid::inline ui {

std::string playerName(Shell& shell) {
    return shell.settings().current().as<net::NetOptions>().name;
}

void askPlayerName(Shell& shell, Callback next) {
    prompt(shell, {tr("What should the others call you?"), playerName(shell), maxNameCharacters},
           [&shell, next = std::move(next)](const std::string& typed) {
               shell.settings().change(settingOf(&net::NetOptions::name), typed);
               if (next)
                   next();
           });
}

void withPlayerName(Shell& shell, const Callback& next) {
    playerName(shell).empty() ? askPlayerName(shell, next) : next();
}

} // namespace tumblegrid::inline ui
