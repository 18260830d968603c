#pragma once

#include "libpuzzle/jigsaw/table.hpp"

#include <array>
#include <optional>
#include <utility>
#include <vector>

namespace tumblegrid::jigsaw {

/// The open trays, one above the other in a column: where their pieces are shown, and how far each is
/// scrolled. Trays count from 1, and lengths are in the canvas's units.
class TrayPanels {
public:
    static constexpr int maxOpen = 3;
    static constexpr double usualWidth = 276;
    static constexpr double usualCell = 84;
    static constexpr double smallestCell = 42;
    static constexpr double largestCell = 252;

    struct Panel {
        int tray;
        Rect head;
        Rect body;
        Rect gutter; ///< The scroll bar, beside the body.
        Rect foot;

        Rect whole() const { return head.including(foot); }
    };

    struct Cell {
        PieceId group;
        Rect place;
    };

    /// The table must outlive this.
    explicit TrayPanels(const Table& table) : m_table(table) {}

    /// Each tray keeps its first piece in sight, however the rows change.
    void layOut(const Rect& column, double cellSide = usualCell);

    /// The open trays, in the order in which they were opened.
    const std::vector<int>& opened() const { return m_opened; }
    bool isOpen(int tray) const;
    /// Returns the tray that was opened last, or 0 if none is open.
    int current() const { return m_opened.empty() ? 0 : m_opened.back(); }
    /// With more than maxOpen open, the one that was opened first closes.
    void open(int tray);
    void close(int tray) { std::erase(m_opened, tray); }

    const std::vector<PieceId>& groupsIn(int tray) const;
    int piecesIn(int tray) const;

    /// The next four functions need an open tray.
    Panel panelOf(int tray) const;
    /// Returns the cells that can be seen, if only in part.
    std::vector<Cell> cellsOf(int tray) const;
    /// Returns the scroll bar's handle, or nothing if all the cells can be seen.
    std::optional<Rect> thumbOf(int tray) const;
    void scroll(int tray, double by);

    std::optional<Panel> panelAt(Vec2 point) const;
    std::optional<PieceId> groupAt(Vec2 point) const;
    /// Scrolls so that the middle of the handle is at `y`.
    void dragThumb(int tray, double y);
    /// Scrolls an open tray to show one of its groups, and returns the group's cell.
    Rect reveal(PieceId group);

    /// Starts a selection rectangle in an open tray. Its first corner scrolls with the pieces.
    void beginBand(int tray, Vec2 point) { m_band = {tray, point + Vec2{0, offsetOf(tray)}}; }
    void cancelBand() { m_band.reset(); }
    /// Returns the rectangle, if there is one in that tray, with its other corner at `point`.
    std::optional<Rect> bandIn(int tray, Vec2 point) const;
    /// Ends the rectangle, and returns the groups whose cells it touches, in sight or not.
    std::vector<PieceId> endBand(Vec2 point);

private:
    int columns() const;
    Rect cellAt(int tray, int index) const;
    double hiddenHeight(int tray) const;
    double offsetOf(int tray) const;

    const Table& m_table;
    Rect m_column;
    double m_cellSide = usualCell;
    std::optional<std::pair<int, Vec2>>
        m_band; ///< The tray, and the first corner as if it were not scrolled.
    std::vector<int> m_opened;
    std::array<double, trayCount> m_offsets{};
    mutable std::array<std::vector<PieceId>, trayCount> m_groups;
    mutable std::optional<int> m_groupsVersion;
};

} // namespace tumblegrid::jigsaw
