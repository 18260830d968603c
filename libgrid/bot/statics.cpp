#include "libgrid/bot/statics.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace tumblegrid::inline grid {

Statics::Statics(const Skyline& ground) : m_heights(ground.heights()), m_topmost(m_heights.size(), firm) {}

void Statics::add(const Body& body) {
    const Silhouette piece(body.form, body.pose.angle);
    const Vec2 at = body.pose.position;
    const auto first = static_cast<int>(std::lround((at.x + piece.left) * stripsPerCell));
    m_blocks.push_back(blockOf(piece, first, at.y, static_cast<double>(body.form->size())));
    for (int strip = std::max(0, -first); strip < piece.strips() && first + strip < std::ssize(m_heights);
         ++strip)
        if (const double top = at.y + piece.top[strip]; top > m_heights[first + strip]) {
            m_heights[first + strip] = top;
            m_topmost[first + strip] = static_cast<int>(m_blocks.size()) - 1;
        }
}

Statics::Block Statics::blockOf(const Silhouette& piece, int first, double y, double weight) const {
    constexpr double touching = 0.12;
    constexpr double width = 1.0 / stripsPerCell;
    Block block;
    block.own.add(weight, Vec2{first * width - piece.left, y} + piece.centre);
    for (int strip = std::max(0, -first); strip < piece.strips() && first + strip < std::ssize(m_heights);
         ++strip) {
        const int place = first + strip;
        if (std::abs(y + piece.bottom[strip] - m_heights[place]) > touching)
            continue;
        if (block.contacts.empty() || block.contacts.back().support != m_topmost[place])
            block.contacts.push_back({m_topmost[place], place * width, 0, m_heights[place]});
        block.contacts.back().right = (place + 1) * width;
    }
    return block;
}

/// Divides a block's load among the blocks that bear it, each taking its part as near as possible to its own
/// middle. Returns the block's strain.
double Statics::passDown(const Block& block, const Load& load, std::vector<Load>& loads) const {
    constexpr double safeMargin = 0.3;
    constexpr double sway = 0.08; // Wind and knocks shift a load by this much for each cell of its height.
    if (block.contacts.empty())
        return 0;
    const Vec2 centre = load.moment / load.weight;
    struct Prop {
        int support;
        double x;
    };
    std::optional<Prop> left;
    std::optional<Prop> right;
    for (const Contact& contact : block.contacts) {
        const std::vector<Contact>* under =
            contact.support == firm ? nullptr : &m_blocks[contact.support].contacts;
        const double best =
            under == nullptr || under->empty() ? centre.x : (under->front().left + under->back().right) / 2;
        const Prop prop{contact.support, std::clamp(best, contact.left, contact.right)};
        if (prop.x <= centre.x)
            left = prop;
        else if (!right)
            right = prop;
    }
    const auto press = [&](const Prop& prop, double fraction) {
        if (prop.support != firm)
            loads[prop.support].add(fraction * load.weight, {prop.x, centre.y});
    };
    if (left && right) {
        const double fraction = (centre.x - left->x) / (right->x - left->x);
        press(*left, 1 - fraction);
        press(*right, fraction);
    } else {
        const Contact& outermost = left ? block.contacts.back() : block.contacts.front();
        press({outermost.support, std::clamp(centre.x, outermost.left, outermost.right)}, 1);
    }

    const double margin =
        std::min(centre.x - block.contacts.front().left, block.contacts.back().right - centre.x);
    const double wanted = safeMargin + sway * (centre.y - block.contacts.front().y);
    return margin < 0.05 ? 2 - margin : std::max(0.0, wanted - margin);
}

double Statics::strainWith(const Silhouette& piece, int first, double y, double weight) const {
    std::vector<Load> loads;
    loads.reserve(m_blocks.size());
    for (const Block& block : m_blocks)
        loads.push_back(block.own);
    const Block added = blockOf(piece, first, y, weight);
    double strain = passDown(added, added.own, loads);
    for (std::size_t index = m_blocks.size(); index-- > 0;)
        strain += passDown(m_blocks[index], loads[index], loads);
    return strain;
}

} // namespace tumblegrid::inline grid
