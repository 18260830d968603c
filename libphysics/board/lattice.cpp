#include "libphysics/board/lattice.hpp"

#include "libgrid/board/moves.hpp"
#include "libphysics/board/slicing.hpp"
#include "libpuzzle/puzzle/snap.hpp"

#include <algorithm>
#include <bit>
#include <map>

namespace tumblegrid::physics {
namespace {

Vec2 meanTileCentre(const Body& body) {
    Vec2 sum;
    for (const Tile& tile : *body.form)
        sum += tile.centre;
    return sum / static_cast<double>(body.form->size());
}

/// The poses on the lattice, at each quarter turn, up to `reach` cells each way from the nearest.
std::vector<Pose> latticePosesAround(const Body& body, Cell reach) {
    const Vec2 middle = meanTileCentre(body);
    const Vec2 anchor = body.form->front().centre;
    const double nearestQuarter = std::round(body.pose.angle / quarterTurn);
    std::vector<Pose> poses;
    for (const int quarters : {0, 1, -1, 2}) {
        const double angle = std::remainder(nearestQuarter + quarters, 4) * quarterTurn;
        const Rotation turn = Rotation::of(angle);
        const Cell nearest = Cell::holding(body.pose.toWorld(middle) + turn(anchor - middle));
        for (int y = -reach.y; y <= reach.y; ++y)
            for (int x = -reach.x; x <= reach.x; ++x)
                poses.push_back({(nearest + Cell{x, y}).centre() - turn(anchor), angle});
    }
    return poses;
}

bool restsOn(const Occupancy& ground, std::span<const Cell> cells) {
    return std::ranges::any_of(cells, [&](Cell cell) { return ground.filled(cell + oneDown); });
}

bool isFree(const Occupancy& taken, std::span<const Cell> cells) {
    return std::ranges::none_of(cells, [&](Cell cell) { return taken.filled(cell); });
}

/// Whether the body can get to the pose without rising, and with no tile's centre passing through a filled
/// cell.
bool canSlideTo(const Body& body, const Pose& pose, const Occupancy& taken) {
    constexpr double maxRise = 0.25;
    constexpr int stages = 8;
    const Vec2 middle = meanTileCentre(body);
    if (pose.toWorld(middle).y > body.pose.toWorld(middle).y + maxRise)
        return false;
    for (int stage = 1; stage <= stages; ++stage)
        if (!isFree(taken,
                    cellsUnder({.pose = lerp(body.pose, pose, 1.0 * stage / stages), .form = body.form})))
            return false;
    return true;
}

bool isLoneCell(const Body& body) {
    return body.form->size() == 1 && body.pose.angle == 0 && body.area() == 1 &&
           body.pose.toWorld(body.form->front().centre) == cellsUnder(body).front().centre();
}

} // namespace

void occupy(Occupancy& occupancy, const Body& body) {
    for (const Cell cell : cellsUnder(body))
        occupancy.fill(cell);
}

double displacement(const Body& body, const Pose& pose) {
    constexpr double squareInertia = 1.0 / 6; // Of a unit square about its centre.
    const Rotation from = Rotation::of(body.pose.angle);
    const Rotation to = Rotation::of(pose.angle);
    const Vec2 swing = to({1, 0}) - from({1, 0});
    double sum = 0;
    for (const Tile& tile : *body.form) {
        const Vec2 move = pose.position + to(tile.centre) - body.pose.position - from(tile.centre);
        sum += dot(move, move) + squareInertia * dot(swing, swing);
    }
    return std::sqrt(sum / static_cast<double>(body.form->size()));
}

Pose nearestLegalPose(const Body& body, const Occupancy& taken, Support support) {
    const auto away = [&](const Pose& pose) { return displacement(body, pose); };
    const auto legal = [&](const Pose& pose) {
        const std::vector<Cell> cells = cellsUnder({.pose = pose, .form = body.form});
        return isFree(taken, cells) && (support == Support::Optional || restsOn(taken, cells));
    };
    // Any pose outside the small search is at least this far away.
    constexpr double nearby = 1.5;
    if (const auto pose = snap(latticePosesAround(body, {1, 1}), nearby, away, legal))
        return *pose;
    const Cell wholeField{taken.width(), Occupancy::maxRows + Shape::maxSide};
    return snap(latticePosesAround(body, wholeField), anyDistance, away, legal).value();
}

bool hasTipped(const Body& body, const Pose& upright) {
    return std::abs(angleBetween(body.pose.angle, upright.angle)) >= 5 * quarterTurn / 90;
}

std::optional<Pose> slidePose(const Body& body, const Occupancy& taken, const Stands& stands) {
    constexpr double longestSlide = 2.5;
    return snap(
        latticePosesAround(body, {3, 3}), longestSlide,
        [&](const Pose& pose) { return displacement(body, pose); },
        [&](const Pose& pose) {
            const std::vector<Cell> cells = cellsUnder({.pose = pose, .form = body.form});
            return restsOn(taken, cells) && canSlideTo(body, pose, taken) && stands(cells);
        });
}

std::optional<Pose> slideOrRollPose(const Body& body, const Occupancy& taken, const Stands& stands) {
    constexpr double maxRise = 1;
    if (const std::optional<Pose> slid = slidePose(body, taken, stands))
        return slid;
    const Vec2 middle = meanTileCentre(body);
    const int top = taken.stackHeight();
    const auto isOpen = [&](Cell cell) {
        while (!taken.filled(cell) && cell.y < top)
            ++cell.y;
        return !taken.filled(cell);
    };
    return snap(
        latticePosesAround(body, {4, 8}), anyDistance,
        [&](const Pose& pose) { return displacement(body, pose); },
        [&](const Pose& pose) {
            const std::vector<Cell> cells = cellsUnder({.pose = pose, .form = body.form});
            return pose.toWorld(middle).y <= body.pose.toWorld(middle).y + maxRise && restsOn(taken, cells) &&
                   std::ranges::all_of(cells, isOpen) && stands(cells);
        });
}

std::vector<bool> findSupported(std::span<const Body> bodies, Occupancy ground) {
    std::vector<std::vector<Cell>> cells;
    std::ranges::transform(bodies, std::back_inserter(cells), cellsUnder);
    std::vector<bool> supported(bodies.size());
    for (bool grew = true; grew;) {
        grew = false;
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            if (supported[i] || !restsOn(ground, cells[i]))
                continue;
            supported[i] = grew = true;
            for (const Cell cell : cells[i])
                ground.fill(cell);
        }
    }
    return supported;
}

void dropOnto(const Occupancy& ground, std::span<Body> bodies) {
    for (bool moved = true; moved;) {
        moved = false;
        const std::vector<bool> supported = findSupported(bodies, ground);
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            if (!supported[i]) {
                bodies[i].pose.position.y -= 1;
                moved = true;
            }
        }
    }
}

std::vector<Rect> runsIn(const Occupancy& occupancy, int row) {
    std::vector<Rect> runs;
    for (std::uint64_t bits = occupancy.row(row); bits != 0;) {
        const int start = std::countr_zero(bits);
        const int end = start + std::countr_one(bits >> start);
        runs.push_back({{1.0 * start, 1.0 * row}, {1.0 * end, row + 1.0}});
        bits = bits >> end << end;
    }
    return runs;
}

std::vector<Body> weldCells(const std::vector<Body>& bodies) {
    std::vector<Body> welded;
    std::map<Colour, std::vector<Tile>> cells;
    for (const Body& body : bodies) {
        if (isLoneCell(body))
            cells[body.colour].push_back(Tile::whole(cellsUnder(body).front().centre()));
        else
            welded.push_back(body);
    }
    for (auto& [colour, tiles] : cells) {
        for (std::vector<Tile>& group : connectedGroups(std::move(tiles))) {
            const Vec2 origin = group.front().centre;
            for (Tile& tile : group)
                tile = Tile::whole(tile.centre - origin);
            welded.push_back(
                {0, colour, {origin}, std::make_shared<const std::vector<Tile>>(std::move(group))});
        }
    }
    return welded;
}

} // namespace tumblegrid::physics
