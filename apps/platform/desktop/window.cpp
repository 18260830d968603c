#include "apps/platform/desktop/window.hpp"

#include "apps/platform/desktop/display_lost.hpp"
#include "apps/platform/desktop/opengl.hpp"
#include "apps/platform/desktop/sfml.hpp"
#include "apps/platform/desktop/software_gl.hpp"
#include "apps/platform/desktop/window_system.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <ostream>
#include <stdexcept>
#include <tuple>
#include <utility>

namespace tumblegrid::desktop {
namespace {

template <class Number>
sf::Vector2<Number> vectorOf(Vec2 point) {
    return {static_cast<Number>(point.x), static_cast<Number>(point.y)};
}

/// Returns the default window size: 1280x720 on a common monitor, larger on a high-resolution one, and never
/// more than fits.
Vec2 sizeToSuit(Vec2 monitor, double scale) {
    constexpr Vec2 defaultSize{1280, 720};
    constexpr double maxFraction = 0.9;
    const double fitting = std::min(monitor.x / defaultSize.x, monitor.y / defaultSize.y);
    const Vec2 size = defaultSize * std::max({1.0, fitting * 2 / 3, std::min(scale, fitting * maxFraction)});
    return {std::round(std::min(size.x, monitor.x)), std::round(std::min(size.y, monitor.y))};
}

} // namespace

struct Window::Parts {
    /// Made first and destroyed last, since a bare X server resets when its last client leaves.
    std::unique_ptr<WindowSystem> system = WindowSystem::open();
    std::optional<sf::RenderWindow> window;
    Shape shape;
    bool fullscreen = false;
    bool vsync = false;
    std::optional<SoftwareGl> software;
    std::vector<sf::Vertex> vertices;
};

Window::Window(Shape shape, bool fullscreen, std::string_view icon) : m_parts(std::make_unique<Parts>()) {
    sf::err().rdbuf(nullptr); // SFML's log is for programmers; we report failures in our own words.
    WindowSystem& system = *m_parts->system;
    const Vec2 monitor = system.monitor().size();
    if (shape.size == Vec2{})
        shape.size = sizeToSuit(monitor, system.scale());
    sf::RenderWindow& window = m_parts->window.emplace(
        sfml::videoMode(vectorOf<unsigned>(fullscreen ? monitor : shape.size)), "Tumblegrid");
    if (!window.isOpen() || !window.setActive())
        throw std::runtime_error(tr("the display has no OpenGL; to play without a window, add --headless"));
    system.attach(std::bit_cast<std::uintptr_t>(sfml::handleOf(window)));
    if (sf::Image image; !icon.empty() && image.loadFromMemory(icon.data(), icon.size()))
        sfml::setIcon(window, image);
    m_parts->shape = {fullscreen ? shape.size : size(), shape.maximised};
    if (shape.maximised)
        system.maximise();
    setFullscreen(fullscreen);

    if (SoftwareGl::inUse())
        m_parts->software.emplace();
    window.setVerticalSyncEnabled(false);
}

Window::~Window() {
    m_parts->system->detach();
    if (DisplayLost::happened())
        std::ignore = m_parts.release(); // Leaked, since the destructors would use the lost display.
}

Vec2 Window::size() const {
    const sf::Vector2u size = m_parts->window->getSize();
    return {1.0 * size.x, 1.0 * size.y};
}

Window::Shape Window::shape() const {
    return m_parts->shape;
}

// SFML's own full screen spans all monitors, makes the window anew, and crashes if X lists no video modes.
void Window::setFullscreen(bool on) {
    if (std::exchange(m_parts->fullscreen, on) == on)
        return;
    WindowSystem& system = *m_parts->system;
    system.setFullscreen(on);
    if (!system.hasWindowManager()) {
        m_parts->window->setPosition(vectorOf<int>(system.monitor().min));
        m_parts->window->setSize(vectorOf<unsigned>(on ? system.monitor().size() : m_parts->shape.size));
    } else if (!on && !m_parts->shape.maximised) {
        // A window that began as full screen has no earlier size to go back to.
        m_parts->window->setSize(vectorOf<unsigned>(m_parts->shape.size));
    }
}

void Window::postponeScreensaver() const {
    m_parts->system->postponeScreensaver();
}

std::vector<DeviceEvent> Window::poll() {
    WindowSystem& system = *m_parts->system;
    const Vec2 sizeBefore = size();
    std::vector<DeviceEvent> events;
    // Each key is reported twice. The window system says which key it was, and SFML gives its order among the
    // pointer's events.
    std::deque<DeviceEvent> own = system.takeEvents();
    sfml::poll(*m_parts->window, [&](const std::optional<DeviceEvent>& event) {
        if (event)
            return events.push_back(*event);
        if (own.empty())
            own = system.takeEvents();
        for (bool key = false; !key && !own.empty(); own.pop_front())
            key = std::holds_alternative<KeyChange>(events.emplace_back(own.front()));
    });
    events.insert(events.end(), own.begin(), own.end());

    if (size() != sizeBefore && !m_parts->fullscreen && !system.fullscreen()) {
        m_parts->shape.maximised = system.maximised();
        if (!m_parts->shape.maximised)
            m_parts->shape.size = size();
    }
    return events;
}

void Window::wait(double seconds) {
    if (seconds > 0)
        m_parts->system->wait(seconds);
}

const KeyCaps& Window::layout() const {
    return m_parts->system->layout();
}

void Window::askForClipboard() {
    m_parts->system->askForClipboard();
}

void Window::setClipboard(std::string text) {
    m_parts->system->setClipboard(std::move(text));
}

void Window::handOverClipboard() {
    m_parts->system->handOverClipboard();
}

bool Window::drawsInSoftware() const {
    return m_parts->software.has_value();
}

void Window::clear(std::array<std::uint8_t, 3> colour) {
    m_parts->window->clear({colour[0], colour[1], colour[2]});
}

void Window::clip(const Rect& box) {
    const Vec2 extent{std::max(box.width(), 1.0), std::max(box.height(), 1.0)};
    const auto fractionOf = [whole = size()](Vec2 part) {
        return vectorOf<float>({part.x / whole.x, part.y / whole.y});
    };
    sf::View view(sf::FloatRect(vectorOf<float>(box.min), vectorOf<float>(extent)));
    view.setViewport({fractionOf(box.min), fractionOf(extent)});
    m_parts->window->setView(view);
}

void Window::draw(std::span<const Vertex> triangles, const Texture* texture, bool blended) {
    using Factor = sf::BlendMode::Factor;
    std::vector<sf::Vertex>& vertices = m_parts->vertices;
    vertices.clear();
    for (const auto& [position, texel, colour] : triangles)
        vertices.push_back({vectorOf<float>(position),
                            {colour[0], colour[1], colour[2], colour[3]},
                            vectorOf<float>(texel)});
    sf::RenderStates states(blended ? sf::BlendMode(Factor::One, Factor::OneMinusSrcAlpha) : sf::BlendNone);
    states.texture = texture != nullptr ? texture->m_texture.get() : nullptr;
    if (m_parts->software)
        states.shader = m_parts->software->prepare(vertices, texture != nullptr && !blended);
    m_parts->window->draw(vertices.data(), vertices.size(), sf::PrimitiveType::Triangles, states);
}

void Window::copy(const Texture& texture, const Rect& from, const Rect& to, bool blended) {
    const Vertex first{to.min, from.min};
    const Vertex opposite{to.max, from.max};
    // In this order software OpenGL sees a rectangle, which it draws faster.
    draw(std::array{first, Vertex{{to.max.x, to.min.y}, {from.max.x, from.min.y}}, opposite, first, opposite,
                    Vertex{{to.min.x, to.max.y}, {from.min.x, from.max.y}}},
         &texture, blended);
}

void Window::setVsync(bool on) {
    if (std::exchange(m_parts->vsync, on) != on)
        m_parts->window->setVerticalSyncEnabled(on);
}

void Window::finishDrawing() {
    if (m_parts->vsync)
        callGl("glFinish");
}

void Window::display() {
    m_parts->window->display();
    finishDrawing();
    if (m_parts->software)
        m_parts->software->endFrame();
}

Texture Window::readBuffer() const {
    const auto [width, height] = vectorOf<int>(size());
    Texture copy(width, height);
    copy.m_texture->update(*m_parts->window);
    return copy;
}

Texture Window::frontBuffer() const {
    // Mesa's software renderer has no front buffer to read, and leaves the frame in the back one.
    callGl("glReadBuffer", drawsInSoftware() ? Gl::Back : Gl::Front);
    Texture copy = readBuffer();
    callGl("glReadBuffer", Gl::Back);
    return copy;
}

std::vector<std::uint8_t> Window::pixels() const {
    const auto [width, height] = vectorOf<int>(size());
    const sf::Image image = readBuffer().m_texture->copyToImage();
    return {image.getPixelsPtr(), image.getPixelsPtr() + std::size_t{4} * width * height};
}

} // namespace tumblegrid::desktop
