#include "apps/jigsaw/table/time_lapse.hpp"

#include "apps/jigsaw/joinings.hpp"
#include "apps/jigsaw/table/picture_texture.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tumblegrid::jigsaw {
namespace {

Picture emptyFrame(Vec2 pixels) {
    return Picture::filled(static_cast<int>(std::ceil(pixels.x)), static_cast<int>(std::ceil(pixels.y)),
                           {28, 32, 44, 255});
}

} // namespace

TimeLapse::TimeLapse(const JigsawSession& session, Vec2 pixels)
    : m_order(orderOfJoining(session.progress().joinings, session.table().cut().count())),
      m_duration(std::clamp(std::log2(static_cast<double>(m_order.size())) - 1, 2.0, 9.0)),
      m_scale(fittedIn(session.table().cut().frame().size(), {{}, pixels}).width() /
              session.table().cut().frame().width()),
      m_picture(emptyFrame(session.table().cut().frame().size() * m_scale)),
      m_painter(session.table().layout(), session.picture(), m_scale,
                {0, 0, m_picture.width, m_picture.height}, m_picture),
      m_texture(textureOf(m_picture, true)) {}

void TimeLapse::update(double seconds) {
    m_seconds += seconds;
    const auto due =
        static_cast<std::size_t>(std::min(m_seconds / m_duration, 1.0) * static_cast<double>(m_order.size()));
    for (; m_shown < due; ++m_shown) {
        m_painter.paint(std::span(&m_order[m_shown], 1), {.bevel = 0.6F, .rim = 0});
        m_stale = true;
    }
}

const desktop::Texture& TimeLapse::texture() {
    if (std::exchange(m_stale, false))
        m_texture.update(m_picture.pixels.data(), m_picture.width, m_picture.height);
    return m_texture;
}

} // namespace tumblegrid::jigsaw
