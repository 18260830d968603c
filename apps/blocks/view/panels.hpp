#pragma once

#include "apps/ui/widgets/key_hints.hpp"
#include "libgrid/game/snapshot.hpp"
#include "libgrid/records/tower_stages.hpp"
#include "libgrid/report/measures.hpp"

#include <span>
#include <string>
#include <vector>

/// The panels beside a well. Each refers to the set-up and the snapshot that it is given until it is drawn.
namespace tumblegrid::blocks {

Widget nextPanel(const GameSetup& game, const Snapshot& now);
/// It is nothing under rules without hold.
Widget holdPanel(const GameSetup& game, const Snapshot& now);

/// The power that is held, with its `keys`, or the way to the next. With `thrown` it shows what the power
/// becomes at the rival. It is nothing in a game without powers.
Widget powerPanel(const Snapshot& now, const std::vector<std::string>& keys, bool thrown = false);

/// The goal's main figure in large type, the progress towards the goal, the record if there is one and, on a
/// stage with medals, the medal to aim for.
Widget goalPanel(const GameSetup& game, const Snapshot& now, const std::string& record,
                 const TowerStage* towerStage);

/// A column that is aligned right: the `chief` figures, and the `small` lines.
Widget figureColumn(const std::vector<Figure>& chief, const std::vector<std::string>& small = {});

/// Figures side by side.
Widget figureStrip(std::span<const Figure> figures);

/// A sprint's gap to the record, and each split so far with its own gap. The ticks are as Game::rowTicks()
/// returns them, and the record's may be empty.
Widget splitsPanel(int tick, std::span<const int> rowTicks, std::span<const int> record, int step);

/// Returns the time that each `step` rows took.
std::vector<Figure> splitFigures(std::span<const int> rowTicks, int step);

inline constexpr double keyCardPitch = 28;

/// A list of keys and their meanings, at the foot of its rectangle. The last keys are left out if they do not
/// fit.
Widget keyCard(const std::vector<KeyHint>& keys, double opacity = 1);

/// Keys and their meanings in two centred rows.
Widget keyRows(const std::vector<KeyHint>& keys, double opacity = 1);

/// Draws a few words of advice on a plate around `centre`.
void drawTip(Ui& ui, Vec2 centre, std::string tip, double opacity = 1);

} // namespace tumblegrid::blocks
