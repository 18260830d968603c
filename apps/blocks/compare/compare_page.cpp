#include "apps/blocks/compare/compare_page.hpp"

#include "apps/blocks/compare/lesson_screen.hpp"
#include "apps/blocks/history/replay_screen.hpp"
#include "apps/blocks/play/demo_page.hpp"
#include "apps/blocks/play/exercise_screen.hpp"
#include "apps/blocks/play/stores.hpp"
#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/setup/lessons.hpp"
#include "apps/blocks/view/banners.hpp"
#include "apps/ui/widgets/lists.hpp"
#include "apps/ui/widgets/page.hpp"
#include "libgrid/practice/lesson_checker.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <utility>

namespace tumblegrid::blocks {
namespace {

/// The room that a preview leaves over its wells, for their names.
constexpr Vec2 overPreview{0, 56};

void labelPreview(Ui& ui, const Demo& demo) {
    for (const int side : {0, 1})
        drawBoardName(ui.canvas,
                      {demo.walls(side).centre().x, std::min(demo.walls(0).min.y, demo.walls(1).min.y)},
                      demo.asked(), side);
    demo.markParting(ui);
}

class CompareSetUp : public DemoPage {
public:
    explicit CompareSetUp(Shell& shell) : DemoPage(shell, shell.mode("compare")) {}

private:
    Widget tabs() const override { return modeTabs(shell(), "compare", "Your own game"); }

    SetUpRows rows(const Options& picked) const override {
        using enum CompareOptions::Seating;
        const CompareOptions::Seating seating = picked.as<CompareOptions>().players;
        return withLengthRow(
            twoBoardRows(OptionRow::of(&CompareOptions::players), seating == AgainstBot || seating == Bots),
            picked);
    }

    void drawPreview(Ui& ui, const Rect& rect, const Options& picked) override {
        DemoPage::drawPreview(ui, {rect.min + overPreview, rect.max}, picked);
        if (demo())
            labelPreview(ui, *demo());
    }

    void start(const Options& picked) override { startMatch(shell(), setupOf(picked), replayViewer); }
};

/// Returns the cells that a grid gives the lesson's pieces.
std::vector<Body> cellsOfPieces(const Lesson& lesson) {
    std::vector<Body> cells;
    for (const std::vector<Body>& piece : guideOf(lesson, makeBoard))
        cells.insert(cells.end(), piece.begin(), piece.end());
    return cells;
}

/// A card for each lesson, beside a preview of the one that has the focus.
class ComparePage : public Screen {
public:
    ComparePage(Shell& shell, const Mode& mode, std::vector<Lesson> lessons)
        : Screen(shell), m_mode(mode), m_lessons(std::move(lessons)) {
        for (const Lesson& lesson : m_lessons)
            m_pictured.push_back(cellsOfPieces(lesson));
        load();
    }

    void uncovered() override { load(); }

    void update(double seconds) override {
        if (m_demo)
            m_demo->update(seconds);
    }

    double secondsUntilChange() const override { return m_demo ? m_demo->secondsUntilChange() : never; }

    std::string summary() const override {
        const auto done =
            std::ranges::count_if(m_lessons, [this](const Lesson& each) { return isDone(each); });
        return menuSummary(m_mode.name, {{"lessons", m_lessons.size()}, {"passed", done}});
    }

    void draw(Ui& ui) override {
        const auto open = [this](int index) {
            shell().attempt(
                [&] { shell().push(openLesson(shell(), m_lessons[index], shell().settings().current())); });
        };
        const Items items{.count = static_cast<int>(m_lessons.size()),
                          .content = [this](int index, bool) { return lessonCard(index); },
                          .label = [this](int index) { return tr(m_lessons[index].title); },
                          .press = open,
                          .highlighted = [this](int index) { preview(&m_lessons[index]); }};
        const Widget choices = cardGrid(items, {.columns = 3, .gap = 8, .fillsHeight = true});
        const Widget about =
            textArea([this] { return tr(m_previewed->about); }, style::body.centred().wrapped(3));
        const Widget picture = painted([this](Ui& frame, const Rect& rect) { drawPreview(frame, rect); });
        ui.show(page({.title = tr("Compare"),
                      .subtitle = tr(m_mode.summary),
                      .hints = {hint::chooseCard, hint::play, hint::back, hint::tabs},
                      .tabs = modeTabs(shell(), "compare", "Lessons")},
                     row({choices.width(410), column({picture.grow(), about}, 14).grow()}, 32)));
    }

private:
    bool isDone(const Lesson& lesson) const { return m_done.contains(progressKeyOf(lesson)); }

    /// Loads which lessons are done, and moves the focus on to the next that is not.
    void load() {
        shell().attempt([&] { m_done = practiceStoreOf(shell()).passedDrills(); });
        int next = std::max(controls().focus(), 0);
        while (next + 1 < std::ssize(m_lessons) && isDone(m_lessons[next]))
            ++next;
        controls().focus(next);
    }

    void preview(const Lesson* lesson) {
        if (std::exchange(m_previewed, lesson) != lesson)
            m_demo.reset();
    }

    void drawPreview(Ui& ui, const Rect& rect) {
        (m_demo ? *m_demo : m_demo.emplace(shell(), *m_previewed))
            .draw(ui.canvas, {rect.min + overPreview, rect.max});
        labelPreview(ui, *m_demo);
    }

    Widget lessonCard(int index) const {
        const Lesson& lesson = m_lessons[index];
        const Widget picture = painted([this, index, &lesson](Ui& ui, const Rect& rect) {
            drawStartingField(ui.canvas, rect, lesson.setup.game, m_pictured[index]);
            if (isDone(lesson))
                drawDoneMark(ui, rect.grown(6));
        });
        return column({picture.grow(),
                       text(tr(lesson.title), style::detail.strong().in(&Theme::text).centred())},
                      6)
            .padded(8);
    }

    const Mode& m_mode;
    std::vector<Lesson> m_lessons;
    std::vector<std::vector<Body>> m_pictured; ///< Each lesson's pieces, where a grid has them.
    std::set<std::string> m_done;
    const Lesson* m_previewed = &m_lessons.front();
    std::optional<Demo> m_demo;
};

} // namespace

SetUpRows twoBoardRows(OptionRow first, bool botPlays) {
    SetUpRows rows{{std::move(first), OptionRow::of(&CompareOptions::left),
                    OptionRow::of(&CompareOptions::right), goalRow()},
                   {OptionRow::of(&RulesChoice::ruleset)}};
    if (botPlays)
        rows.more.push_back(OptionRow::of(&BotSetup::level));
    return rows;
}

std::unique_ptr<Screen> setUpCompare(Shell& shell) {
    std::vector<Lesson> lessons = lessonsFor(shell.settings().current());
    if (lessons.empty())
        return setUpOwnComparison(shell);
    return std::make_unique<ComparePage>(shell, shell.mode("compare"), std::move(lessons));
}

std::unique_ptr<Screen> setUpOwnComparison(Shell& shell) {
    return std::make_unique<CompareSetUp>(shell);
}

} // namespace tumblegrid::blocks
