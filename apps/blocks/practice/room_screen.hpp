#pragma once

#include "apps/blocks/play/play_controls.hpp"
#include "apps/storage/background_writer.hpp"
#include "apps/ui/widgets/screen.hpp"
#include "apps/ui/widgets/text_field.hpp"
#include "libgrid/practice/timeline.hpp"

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::blocks {

/// The practice room: a game that can be painted on, stepped back and forth, and moved to another board.
class RoomScreen : public Screen {
public:
    /// `setup` gives the board and the handling, and whether pieces fall and lock. Throws InputError if the
    /// board cannot be created.
    RoomScreen(Shell& shell, const MatchSetup& setup, Timeline::Step first, Options options);

    void handle(const ui::Event& event) override;
    void update(double seconds) override;
    void draw(Ui& ui) override;
    double secondsUntilChange() const override;
    std::string summary() const override;
    void uncovered() override;
    void leave() override;

private:
    /// A brush is a Colour, or one of these two.
    static constexpr int eraser = garbageColour + 1;
    static constexpr int hand = eraser + 1; ///< With this brush the pointer steers the piece.

    struct Stroke {
        std::optional<Colour> colour;
        Vec2 last; ///< In cells.
    };

    const Game& game() const { return m_live->match().game(); }
    const Timeline::Origin& origin() const { return *m_timeline.now().origin; }
    /// Returns the position on the screen. It may differ from the timeline's present step: a piece may have
    /// been held since, or the pile may have moved.
    Checkpoint present() const {
        return game().hasPiece() ? game().checkpoint() : m_timeline.now().checkpoint;
    }
    /// Returns the set-up that starts at `checkpoint`, with the room's board and switches.
    MatchSetup setupAt(const Checkpoint& checkpoint) const;
    /// Replaces the match with a new one that starts at `checkpoint`.
    void rebuild(const Checkpoint& checkpoint);
    void rebuild() { rebuild(m_timeline.now().checkpoint); }
    /// Brings the match to the timeline's present step.
    void show();
    /// Stores the latest set-up on another thread, at most once a second.
    void autosave(double seconds);
    void navigate(const std::function<void()>& move);
    void add(Timeline::Step step);
    void edit(const std::function<void(Checkpoint&)>& change);
    void undo() {
        navigate([this] { m_timeline.undo(game()); });
    }
    void redo() {
        navigate([this] { m_timeline.redo(); });
    }
    void restart() {
        navigate([this] { m_timeline.restart(); });
    }

    bool handleCommand(const ui::Event& event);
    bool handleShortcut(const ui::Event& event);
    bool handlePointer(const ui::Event& event);
    void paintTo(Vec2 point);
    void setButtonMode(bool on);

    void askQueue();
    void askHold();
    void toggle(bool& flag);
    void useBoard(const BoardChoice& board);
    BoardChoice physicsBoard(PhysicsStyle style) const;
    GameSetup freshGame(const Rules& rules) const;
    void switchRules();
    void clear();
    void askName();
    void keep(const std::string& name);
    void open(const MatchSetup& kept);
    void takeFumen(std::string_view text);
    void turnPage(int by);
    void copyField();

    // In room_panel.cpp.
    void drawPanel(Canvas& canvas, const Rect& rect);
    void drawBrushes(Canvas& canvas, const Rect& rect);
    void drawPages(Canvas& canvas, const Rect& rect);
    std::vector<KeyHint> keyHints() const;

    Options m_options;
    Timeline m_timeline;
    BoardChoice m_board;
    PhysicsStyle m_style; ///< The physics style that Tab switches to.
    bool m_falls;
    bool m_locksAlone;
    std::shared_ptr<const Timeline::Origin> m_built; ///< The origin that the present match was built from.
    std::optional<LiveMatch> m_live;
    std::optional<PlayControls> m_controls;

    int m_brush = garbageColour;
    std::optional<Stroke> m_stroke;
    std::optional<Cell> m_hovered;
    /// Whether the arrow keys move among the buttons, while the game is paused.
    bool m_buttonMode = false;
    /// Whether the player has edited anything. Merely viewing a replay or a fumen must not overwrite the
    /// room's saved set-up.
    bool m_changed = false;
    bool m_unsaved = false;
    double m_secondsSinceSave = 0;
    BackgroundWriter m_writer;
    double m_idleSeconds = 0;
    TextPrompt m_prompt;
    std::string m_name;
    /// The name of an existing set-up, while the player is asked whether to replace it.
    std::optional<std::string> m_replacing;
};

/// Opens the practice room at the set-up that was last made in it.
std::unique_ptr<Screen> openRoom(Shell& shell, const Mode& mode);
ScreenFactory prepareRoom(const Options& options);

/// Opens the room at `checkpoint`, with the board and rules of `setup`, which must have one side. Throws
/// InputError.
std::unique_ptr<Screen> openRoomAt(Shell& shell, const MatchSetup& setup, Checkpoint checkpoint);

/// Opens the room at a pasted fumen, or shows what is wrong with it. Returns false if the event is not a
/// pasted fumen.
bool openPastedFumen(Shell& shell, const ui::Event& event);

} // namespace tumblegrid::blocks
