#pragma once

#include "libgrid/bot/skyline.hpp"

#include <vector>

namespace tumblegrid::inline grid {

/// Models how the weight of a tower's loose pieces passes down through one another. A piece that balances may
/// still tip the one that it lies on, which a skyline does not show.
class Statics {
public:
    /// `ground` bears any load.
    explicit Statics(const Skyline& ground);

    /// Adds a piece. Add each one after the pieces that it lies on.
    void add(const Body& body);

    /// The sum of how near each piece would be to tipping, if one more piece were added with its first strip
    /// over the strip `first` and its origin at `y`. It is 0 if all are safe, and each piece that tips adds 1
    /// or more.
    double strainWith(const Silhouette& piece, int first, double y, double weight) const;

private:
    static constexpr int firm = -1;

    /// A stretch along which a block lies on another.
    struct Contact {
        int support = firm;
        double left = 0;
        double right = 0;
        double y = 0;
    };
    struct Load {
        double weight = 0;
        Vec2 moment;

        void add(double more, Vec2 at) {
            weight += more;
            moment += at * more;
        }
    };
    struct Block {
        Load own;
        std::vector<Contact> contacts; ///< From left to right.
    };

    Block blockOf(const Silhouette& piece, int first, double y, double weight) const;
    double passDown(const Block& block, const Load& load, std::vector<Load>& loads) const;

    std::vector<double> m_heights;
    std::vector<int> m_topmost; ///< The block that is uppermost in each strip.
    std::vector<Block> m_blocks;
};

} // namespace tumblegrid::inline grid
