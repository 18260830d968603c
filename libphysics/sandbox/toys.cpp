#include "libphysics/sandbox/toys.hpp"

#include "libgrid/board/block_files.hpp"
#include "libphysics/scene/file/scene_file.hpp"

namespace tumblegrid::physics {
namespace {

template <class Radius>
Polygon wheelOf(int corners, Radius radiusOf) {
    Polygon points;
    for (int i = 0; i < corners; ++i)
        points.push_back(Rotation::of(4 * quarterTurn * i / corners)({0, radiusOf(i)}));
    return points;
}

SceneBody toyOf(Collider collider, Random& random) {
    return {.def = {.colliders = {std::move(collider)}}, .colour = random.below(pieceColours)};
}

SceneBody plainToy(Toy toy, Random& random) {
    switch (toy) {
    case Toy::Box:
        return toyOf({Box{{1.6, 1.6}}}, random);
    case Toy::Ball:
        return toyOf({Circle{0.8}, Material{.restitution = 0.8}}, random);
    case Toy::Capsule:
        return toyOf({Capsule{{-0.9, 0}, {0.9, 0}}}, random);
    case Toy::Gem:
        return toyOf({Convex{wheelOf(5 + random.below(3), [&](int) { return random.between(0.8, 1.25); })}},
                     random);
    case Toy::Star:
        return toyOf({Outline{wheelOf(10, [](int i) { return i % 2 == 0 ? 1.4 : 0.62; })}}, random);
    case Toy::Cup:
        return toyOf({Outline{{{-1.1, -1},
                               {1.1, -1},
                               {1.6, 1},
                               {1.25, 1},
                               {0.85, -0.65},
                               {-0.85, -0.65},
                               {-1.25, 1},
                               {-1.6, 1}}}},
                     random);
    case Toy::Anvil: {
        const Outline anvil{{{-0.9, -0.8},
                             {1.1, -0.8},
                             {0.5, -0.2},
                             {0.6, 0.2},
                             {1.3, 0.4},
                             {1.3, 0.8},
                             {-1.7, 0.8},
                             {-1.1, 0.3},
                             {-0.4, 0.2},
                             {-0.3, -0.2}}};
        return {.def = {.colliders = {{anvil}}, .mass = 30}, .colour = garbageColour};
    }
    case Toy::Piece:
        break;
    }
    const Shape& shape = standardShapes()[random.below(static_cast<int>(standardShapes().size()))];
    return {.def = {.colliders = pieceColliders(shape)}, .colour = shape.colour(), .piece = shape.letter()};
}

} // namespace

SceneBody makeToy(Toy toy, Random& random) {
    SceneBody body = plainToy(toy, random);
    body.def.damping = {0.05, 0.3};
    body.def.reportsCollisions = true;
    return body;
}

} // namespace tumblegrid::physics
