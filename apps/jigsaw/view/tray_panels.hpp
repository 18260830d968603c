#pragma once

#include "libpuzzle/jigsaw/table.hpp"

#include <array>
#include <optional>
#include <vector>

namespace tumblegrid::jigsaw {

/// The open trays, one above the other in a column: where their pieces are shown, and how far each is
/// scrolled. Trays count from 1, and lengths are in the canvas's units.
class TrayPanels {
public:
    static constexpr int maxOpen = 3;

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

    void layOut(const Rect& column) { m_column = column; }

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

private:
    double cellSide() const;
    Rect cellAt(int tray, int index) const;
    double hiddenHeight(int tray) const;
    double offsetOf(int tray) const;

    const Table& m_table;
    Rect m_column;
    std::vector<int> m_opened;
    std::array<double, trayCount> m_offsets{};
    mutable std::array<std::vector<PieceId>, trayCount> m_groups;
    mutable std::optional<int> m_groupsVersion;
};

} // namespace tumblegrid::jigsaw
