#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

/// Tumblegrid's falling-block game without its window. Needs C++17.
///
///     find_package(tumblegrid 1 REQUIRED)
///     target_link_libraries(my_program PRIVATE tumblegrid::tumblegrid)
namespace tumblegrid {
inline namespace v1 {

/// One game on the grid or the physics board. Given the same options, and the same keys before the same
/// ticks, it plays exactly as the tumblegrid program does. Different games may run on different threads.
class __attribute__((visibility("default"))) BlockGame {
public:
    static constexpr int ticksPerSecond = 60;

    /// The command line's options that shape a game, without their dashes:
    /// {{"rules", "modern"}, {"seed", "7"}, {"bot", "on"}}. `tumblegrid physics --help` lists them.
    using Options = std::map<std::string, std::string>;

    enum class Key { Left, Right, Clockwise, Anticlockwise, Flip, SoftDrop, HardDrop, Hold };
    enum class Status { Playing, ToppedOut, GoalReached, LimitReached };

    /// A position in cells from the well's inner bottom-left corner, y up.
    struct Point {
        double x = 0;
        double y = 0;
    };

    /// One square of a piece, or what slicing has left of it.
    struct Block {
        std::vector<Point> outline; ///< Convex and anticlockwise.
        int colour = 0;             ///< The same for all pieces of one shape.
        bool inPlay = false;        ///< Part of the piece that the keys steer.
    };

    /// `board` is "grid" or "physics[:STYLE[:BACKEND]]". The first piece is in play at once.
    /// Throws std::invalid_argument, with the cause, for a bad board or option.
    explicit BlockGame(const std::string& board, const Options& options = {});
    BlockGame(BlockGame&& other) noexcept;
    BlockGame& operator=(BlockGame&& other) noexcept;
    ~BlockGame();

    /// A held key repeats, as on a keyboard. Keys are ignored while the bot or a script plays.
    void press(Key key);
    void release(Key key);

    /// Does nothing once the game has ended.
    void tick();

    Status status() const;
    int width() const;
    int height() const;
    int ticks() const;
    int pieces() const; ///< How many pieces have landed.
    int lines() const;
    int level() const;
    std::int64_t score() const;
    std::string next() const; ///< The letters of the previews, the soonest first.
    std::uint64_t checksum() const;

    /// Every block that there is to draw: the pile's, and those of the piece in play.
    std::vector<Block> blocks() const;

    /// The settled cells as '#' and '.', top first, from the highest row in use.
    std::vector<std::string> rows() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace v1
} // namespace tumblegrid
