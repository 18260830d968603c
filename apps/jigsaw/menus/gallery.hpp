#pragma once

#include "apps/jigsaw/menus/jigsaw_screens.hpp"
#include "apps/jigsaw/table/thumbnails.hpp"

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace tumblegrid::jigsaw {

/// The picker's first page: the puzzle of the day, a surprise, and the built-in pictures in their sets.
class Gallery {
public:
    /// The thumbnails must outlive this. `openOwn` goes to the player's own pictures.
    Gallery(Shell& shell, HostingMode hostingMode, Thumbnails& thumbnails, Callback openOwn);

    /// Reads again what has been solved.
    void load();
    void update();
    bool isBusy() const { return m_surprise.pending(); }
    int streak() const { return streakOf(m_days, today()); }
    /// The most pieces in which a picture has been solved, or 0.
    int solvedIn(const std::string& picture) const { return largestSolved(m_times, picture); }

    Widget widget();
    /// The picture's thumbnail, marked if it has been solved.
    Widget markedPicture(const std::string& picture);

private:
    Widget offers();
    Widget setRow(const std::vector<std::string>& names);
    void startDaily();
    void findSurprise();

    Shell& m_shell;
    HostingMode m_hostingMode;
    Thumbnails& m_thumbnails;
    Callback m_openOwn;
    std::vector<SolvedTime> m_times;
    std::set<Day> m_days;
    Task<std::optional<std::string>> m_surprise;
};

} // namespace tumblegrid::jigsaw
