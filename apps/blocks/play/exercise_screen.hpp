#pragma once

#include "apps/blocks/play/play_controls.hpp"
#include "apps/ui/widgets/screen.hpp"
#include "libgrid/practice/exercise.hpp"

#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::blocks {

/// A drill or a lesson, to play or to watch: the boards, beside a panel with its words and buttons.
class ExerciseScreen : public Screen {
public:
    /// `options` are the settings, under the command line's options if that opened the screen. A derived
    /// class calls start() from its constructor.
    ExerciseScreen(Shell& shell, Options options);

    void handle(const ui::Event& event) override;
    void update(double seconds) override;
    double secondsUntilChange() const override;
    void draw(Ui& ui) override;
    std::optional<Music> music() const override { return m_live->music(); }
    bool blocksInvitations() const override { return true; }

protected:
    struct Link {
        std::string label;
        Callback open; ///< Empty if there is nowhere to go.
    };

    /// What the panel says now, translated.
    struct Brief {
        std::string caption;
        std::string title;
        std::string about;
        TextStyle aboutStyle = style::detail.in(&Theme::text);
        std::string status;
        bool succeeded = false;          ///< The way onward is offered first.
        bool repeats = false;            ///< Even so, another go is offered before it.
        std::string again = "Try again"; ///< What another go is called, in English.
        std::string watch;               ///< What playing the solution is called, in English.
        Link next;
        Link list;
    };

    /// Begins again, by calling start().
    virtual void restart(bool solving) = 0;
    /// Whether the attempt has its verdict. The keys then work the buttons.
    virtual bool judged() const = 0;
    /// Called after every change until the verdict, with the first side's events.
    virtual void judge(const GameEvents& gameEvents) = 0;
    virtual Brief brief() const = 0;
    /// Returns the cells to show faintly on a side's board.
    virtual std::vector<Body> guide(const SideView& view) const = 0;
    /// Whether to mark the piece that landed last as an error.
    virtual bool lastPieceMissed() const { return false; }

    /// With `solving`, the solution plays.
    void start(Exercise exercise, bool solving);

    const Options& options() const { return m_options; }
    const Match& match() const { return m_live->match(); }
    bool solving() const { return m_solving; }

private:
    void play(const PlayControls::Inputs& inputs);
    void drawBoards(Ui& ui, const Rect& rect);
    Widget briefPanel();
    Widget buttons(const Brief& shown);
    Widget keys(const Brief& shown) const;

    Options m_options;
    bool m_solving = false;
    double m_idleSeconds = 0;
    std::optional<LiveMatch> m_live;
    std::optional<PlayControls> m_controls;
};

/// Draws a tick in the top right corner of the card of an exercise that is done.
void drawDoneMark(Ui& ui, const Rect& card);

} // namespace tumblegrid::blocks
