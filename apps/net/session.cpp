#include "apps/net/session.hpp"

#include <chrono>
#include <optional>
#include <thread>

namespace tumblegrid::net {

void Session::pump() {
    constexpr int maxEventsAtOnce = 512;
    if (m_hosting)
        for (std::string& problem : m_hosting->poll())
            notify(std::move(problem));
    std::optional<Event> event;
    for (int count = 0; count < maxEventsAtOnce && wantsEvents() && (event = m_link->next()); ++count) {
        const std::string& text = event->text;
        if (event->kind == Event::Kind::Arrived)
            onArrived(*event);
        else if (event->kind == Event::Kind::Gone)
            onGone(event->peer, text);
        else if (event->kind == Event::Kind::TurnedAway)
            notify(text);
        else if (!onMessage(event->peer, text.front(), std::string_view(text).substr(1)))
            m_link->drop(event->peer, DisconnectReason::Nonsense);
    }
}

bool pollUntil(const std::atomic<bool>& interrupted, const std::function<bool()>& poll) {
    for (; !poll(); sleepBetweenPolls())
        if (interrupted)
            return false;
    return true;
}

void sleepBetweenPolls() {
    std::this_thread::sleep_for(std::chrono::milliseconds(4));
}

} // namespace tumblegrid::net
