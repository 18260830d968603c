#include "apps/jigsaw/applicable_options.hpp"

#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/net/net_options.hpp"
#include "apps/options/common_options.hpp"

namespace tumblegrid::jigsaw {

void filterJigsawOptions(OptionFilter& filter) {
    using J = JigsawOptions;
    const auto asked = filter.options().as<J>();
    const auto online = net::NetOptions::of(filter.options());
    if (asked.resume || !online.join.empty()) {
        const char* settled =
            asked.resume ? "a saved jigsaw goes on as it was made" : "the host sets this, and a guest cannot";
        filter.reject(settled, &J::pieces, &J::cut, &J::difficulty, &J::ghost, &J::snap, &J::rotate,
                      &J::solid, &J::daily);
        filter.remark(settled, &RunOptions::seed);
        if (asked.exportPuzzle.empty()) // An exported copy may be given its own title and mystery.
            filter.reject(settled, &J::title, &J::mystery, &J::message);
    }
    if (!asked.daily.empty())
        filter.reject("the puzzle of the day is the same for everyone", &J::pieces, &J::cut, &J::difficulty,
                      &J::ghost, &J::snap, &J::rotate, &J::solid, &J::title, &J::mystery, &J::message,
                      &RunOptions::seed);
    if (asked.list)
        filter.reject("--list prints only names", &RunOptions::json, &J::pieces, &J::cut, &J::difficulty,
                      &J::ghost, &J::snap, &J::rotate, &J::solid, &J::title, &J::mystery, &J::message,
                      &J::daily, &J::resume, &J::exportPuzzle, &J::exportPicture,
                      net::NetOptions::settings());
    if (lowerCase(filter.options().argument).ends_with(".tumblejig"))
        filter.remark("a puzzle file has a cut and a deal of its own", &RunOptions::seed);
    if (!asked.solid && !asked.resume)
        filter.reject("an engine is for --solid", &EngineOptions::backend);
    net::filterHostOptions(filter);
    if (!online.wanted())
        filter.reject("it is for --host and --join", &net::NetOptions::name);
    if (filter.options().as<RunOptions>().headless)
        filter.remark("this run has no window", TableOptions::settings());
}

} // namespace tumblegrid::jigsaw
