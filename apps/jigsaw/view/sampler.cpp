#include "apps/jigsaw/view/sampler.hpp"

namespace tumblegrid::jigsaw {

Sampler::Sampler(const Pyramid& picture, Vec2 frameSize, double scale)
    : m_level(picture.atLeast(0.9 * frameSize.x * scale)),
      m_texelsPerUnit{m_level.width / frameSize.x, m_level.height / frameSize.y}, m_scale(scale) {}

void Sampler::aim(const PiecePose& pose, const PixelBox& box) {
    m_tilted = pose.slant() != 0;
    if (m_tilted) {
        m_firstHome = pose.toHome(Vec2{0.5, 0.5} / m_scale);
        m_homeStep = pose.toHome(pose.shift + Vec2{1 / m_scale, 0});
        return;
    }
    m_box = box;
    m_columns.clear();
    m_rows.clear();
    const bool upright = pose.turns % 2 == 0;
    for (int x = box.left; x < box.right; ++x)
        m_columns.push_back(tapAt(pose.toHome({(x + 0.5) / m_scale, 0}), upright));
    for (int y = box.top; y < box.bottom; ++y)
        m_rows.push_back(tapAt(pose.toHome({0, (y + 0.5) / m_scale}), !upright));
}

Pixel Sampler::tiltedAt(int x, int y) const {
    const Vec2 home = m_firstHome + m_homeStep * x + perpendicular(m_homeStep) * y;
    return filtered(tapAt(home, true), tapAt(home, false));
}

Sampler::Tap Sampler::tapAt(Vec2 home, bool across) const {
    const int last = (across ? m_level.width : m_level.height) - 1;
    const int stride = across ? 1 : m_level.width;
    const double texel =
        std::clamp((across ? home.x * m_texelsPerUnit.x : home.y * m_texelsPerUnit.y) - 0.5, 0.0, 1.0 * last);
    const int first = static_cast<int>(texel);
    return {first * stride, std::min(first + 1, last) * stride,
            static_cast<std::uint32_t>((texel - first) * 256)};
}

} // namespace tumblegrid::jigsaw
