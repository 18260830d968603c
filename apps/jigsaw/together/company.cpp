#include "apps/jigsaw/together/company.hpp"

#include "libpuzzle/base/input_error.hpp"

namespace tumblegrid::jigsaw {

Company::Company(std::unique_ptr<net::Link> link, Table& table)
    : m_link(std::move(link)), m_sharer(table, [this](const std::string& note) { sendNote(note); }) {}

void Company::poll(std::optional<Vec2> pointer) {
    constexpr std::chrono::milliseconds betweenPointers{33};
    m_sharer.tell();
    if (pointer && Steady::now() - m_pointed >= betweenPointers) {
        m_pointed = Steady::now();
        m_sharer.point(*pointer);
    }
    try {
        m_sharer.hear(exchange());
    } catch (const InputError&) {
        m_link->drop(net::theHost, net::Parting::Nonsense);
        throw std::runtime_error(m_link->failure());
    }
}

Sharer::News Company::takeNews() {
    Sharer::News news = m_sharer.takeNews();
    // The host has the link's fuller word of who is gone.
    if (m_link->hosts())
        news.lines = std::exchange(m_lines, {});
    return news;
}

} // namespace tumblegrid::jigsaw
