#pragma once

#include "apps/ui/widgets/widget.hpp"
#include "libpuzzle/base/chart.hpp"

namespace tumblegrid::inline ui {

/// A chart with labelled axes. The first series has the theme's accent, and the other its second
/// colour.
Widget lineChart(Chart chart);

} // namespace tumblegrid::inline ui
