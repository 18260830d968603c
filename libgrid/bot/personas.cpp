#include "libgrid/bot/personas.hpp"

#include "libgrid/bot/levels.hpp"

#include <array>

namespace tumblegrid::inline grid {

const Persona& personaOf(int level) {
    using W = tactics::Weights;
    // clang-format off
    static const std::array<Persona, botLevels> personas{{
        {"Pip", "A learner, with no plan at all."},
        {"Mole", "A digger: it clears every row that it can, even one at a time.",
         [](W& w) { w.plainClear = {60, 60, 0, -143}; w.spareRows = 0; w.bulk = -20; w.readyRows = {}; }},
        {"Turtle", "A defender: it answers your attacks to cancel them.",
         [](W& w) { w.cancelled = 60; w.bulk = -15; w.peak = -18; }},
        {"Ripple", "A combo player: it saves up rows, and clears them one piece after another.",
         [](W& w) { w.combo = 150; w.streak = 200; w.plainClear = {-124, -220, -400, -450}; w.backToBack = 0; }},
        {"Mason", "A stacker: it leaves a well open, and waits for an I.",
         [](W& w) { w.plainClear = {-260, -330, -400, 100}; w.wellColumn = {80, -25, 0, 0, 0}; }},
        {"Twirl", "A spinner: it builds one T-spin double after another.",
         [](W& w) { w.spinClear = {-36, 200, 94}; w.flatSlot = {52, 220, 380}; w.wastedT = -200; w.plainClear[3] = -260; }},
        {"Broom", "A sweeper: it keeps its pile neat, and takes every perfect clear.",
         [](W& w) { w.perfectClear = 1500; w.hole = -60; w.spareRows = 30; }},
        {"Wasp", "A harrier: it attacks early, and hardest when your pile is high.",
         [](W& w) { w.pressing = 30; w.delay = -10; }},
        {"Dervish", "A spinner of triples, which it builds high and springs all at once.",
         [](W& w) { w.spinClear[2] = 260; w.uprightSlot[3] = 470; }},
        {"Sage", "It plays whatever wins."}}};
    // clang-format on
    return personas.at(level - 1);
}

} // namespace tumblegrid::inline grid
