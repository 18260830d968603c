#include "tests/support/jigsaw/random_play.hpp"

namespace tumblegrid {

DropResult putPiece(Table& table, PieceId piece, Vec2 shift) {
    const Vec2 pointer = table.layout().grip(piece) + Vec2{9, -6};
    table.lift(piece, pointer);
    table.carry(pointer + shift - table.layout().state(piece).at.shift);
    return table.drop(testSnapRadius);
}

void makeAnyMove(Table& table, Random& random) {
    const Cut& cut = table.cut();
    const Layout& layout = table.layout();
    const PieceId piece = random.below(cut.count());
    const Rect wide = layout.table().grown(300);
    const Vec2 anywhere{random.between(wide.min.x, wide.max.x), random.between(wide.min.y, wide.max.y)};
    const PieceId neighbour = cut.shape(piece).neighbours.front();
    switch (random.below(12)) {
    case 0:
        return table.selectWithin(Rect::around(anywhere, {700, 500}));
    case 1:
        return random.below(3) == 0 ? table.emptyTray(1, anywhere) : table.sendToTray(1 + random.below(2));
    case 2:
        return table.setFilter({random.below(4) == 0});
    case 3:
        return table.tidy();
    case 4:
        return table.reshuffle(random);
    case 5:
        putPiece(table, piece, anywhere - cut.shape(piece).grip);
        return;
    case 6:
        table.lift(piece, layout.grip(piece));
        table.turnHeld(-layout.state(piece).at.turns);
        table.drop(testSnapRadius);
        return;
    case 7:
        putPiece(table, piece, {5, 5});
        return;
    default:
        putPiece(table, piece, layout.state(neighbour).at.shift + Vec2{3, -4});
    }
}

void doAnything(Table& table, Random& random) {
    const PieceId piece = random.below(table.cut().count());
    const Vec2 nearby = table.layout().grip(piece) + Vec2{random.between(-99, 99), random.between(-99, 99)};
    // Without most moves going nowhere in particular, the jigsaw would soon be solved.
    const int choice = random.below(20);
    if (choice < 2) {
        makeAnyMove(table, random);
    } else if (choice < 4) {
        table.undo();
    } else if (choice < 5) {
        table.redo();
    } else if (choice < 6) {
        table.turnHeld(1);
    } else if (table.held().empty()) {
        table.lift(piece, nearby);
    } else {
        table.carry(nearby);
        table.drop(testSnapRadius);
    }
}

} // namespace tumblegrid
