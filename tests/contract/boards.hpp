#pragma once

#include "libgrid/board/board.hpp"

#include <functional>
#include <string>

namespace tumblegrid {

/// A kind of board that must keep the contract.
struct BoardUnderTest {
    std::string name; ///< Letters, digits and underscores.
    std::function<std::unique_ptr<Board>(const Rules&)> make;
    bool keepsToCells = true; ///< Landed pieces end on the lattice, and only whole rows of cells go.
    bool staged = false;      ///< A tower: no walls and no rows.
};

std::vector<BoardUnderTest> boardsUnderTest();

} // namespace tumblegrid
