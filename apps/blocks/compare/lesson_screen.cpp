#include "apps/blocks/compare/lesson_screen.hpp"

#include "apps/blocks/compare/compare_page.hpp"
#include "apps/blocks/play/exercise_screen.hpp"
#include "apps/blocks/play/stores.hpp"
#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/setup/lessons.hpp"
#include "apps/blocks/store/replay_files.hpp"
#include "apps/options/common_options.hpp"
#include "libgrid/practice/lesson_checker.hpp"
#include "libgrid/report/summary.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::blocks {
namespace {

class LessonScreen final : public ExerciseScreen {
public:
    LessonScreen(Shell& shell, Lesson lesson, const Options& given)
        : ExerciseScreen(shell, given), m_lesson(std::move(lesson)), m_checker(m_lesson, makeBoard),
          m_course(lessonsFor(given)),
          m_number(std::ranges::find(m_course, m_lesson.name, &Lesson::name) - m_course.begin() + 1) {
        restart(false);
    }

    std::string summary() const override {
        nlohmann::ordered_json json = matchJson(match().setup(), match().outcome());
        json["lesson"] = m_lesson.name;
        json["passed"] = judged() ? nlohmann::ordered_json(shown()) : nullptr;
        return json.dump();
    }

    void leave() override {
        if (!m_recorded)
            record();
    }

private:
    using Grade = LessonChecker::Grade;

    bool judged() const override { return m_checker.grade() != Grade::Open; }
    bool shown() const { return m_checker.grade() == Grade::Shown; }

    void restart(bool solves) override {
        m_checker = LessonChecker(m_lesson, makeBoard);
        start(m_lesson, solves);
    }

    void judge(const GameEvents& gameEvents) override {
        m_checker.watch(match(), gameEvents);
        if (!judged())
            return;
        record();
        if (shown())
            shell().attemptSave(tr("The pass cannot be saved: "),
                                [&] { practiceStoreOf(shell()).pass(progressKeyOf(m_lesson)); });
        // A run with --json and a limit quits at the end, as any game does.
        const auto run = options().as<RunOptions>();
        if (const auto limits = options().as<GameSetup>();
            run.json && !run.frames && (limits.maxPieces || limits.maxTicks))
            shell().quit();
    }

    void record() {
        m_recorded = true;
        if (const std::string file = options().as<BlockOptions>().record; !file.empty())
            shell().attemptSave("--record: ", [&] { writeReplay(file, match().replay()); });
    }

    /// Returns the sentence for this stage of the lesson, and the status under it.
    std::pair<std::string, std::string> words() const {
        switch (m_checker.followed() ? m_checker.grade() : Grade::OffGuide) {
        case Grade::Open:
            break;
        case Grade::Shown:
            return {tr(m_lesson.after), tr("The boards have parted.")};
        case Grade::OffGuide:
            return {tr("This lesson needs each piece on its marks. Try again, or watch it."),
                    tr("A piece missed its marks.")};
        case Grade::NotShown:
            return {tr("The boards did not part as this lesson expects. Try again, or watch it."),
                    tr("Not this time.")};
        }
        return {tr(m_lesson.about), solving() ? tr("Watch both boards.") : tr("Drop it on the marks.")};
    }

    Brief brief() const override {
        const auto [about, status] = words();
        const Callback list = [this] {
            shell().home();
            shell().push(setUpCompare(shell()));
        };
        return {.caption = tr("Lesson {} of {}", m_number, m_course.size()),
                .title = tr(m_lesson.title),
                .about = about,
                .aboutStyle = style::lead,
                .status = status,
                .succeeded = shown(),
                .watch = "Watch",
                .next = onward(),
                .list = {tr("All lessons"), list}};
    }

    /// The command line's limits and --record are for the lesson that it named, and for no other.
    Link onward() const {
        if (m_number == std::ssize(m_course))
            return {tr("Your own game"), [this] { shell().replace(setUpOwnComparison(shell())); }};
        return {tr("Next lesson"), [this] {
                    Options kept = options();
                    kept.unset(settingOf(&BlockOptions::record));
                    kept.unset(settingOf(&GameSetup::maxPieces));
                    kept.unset(settingOf(&GameSetup::maxTicks));
                    shell().replace(openLesson(shell(), m_course[m_number], kept));
                }};
    }

    std::vector<Body> guide(const SideView& view) const override {
        const auto& piece = view.now.board.piece;
        return piece && piece->locking == 0 ? m_checker.marks() : std::vector<Body>{};
    }

    Lesson m_lesson;
    LessonChecker m_checker;
    std::vector<Lesson> m_course;
    std::ptrdiff_t m_number; ///< The lesson's place in the course, from 1.
    bool m_recorded = false;
};

} // namespace

std::unique_ptr<Screen> openLesson(Shell& shell, Lesson lesson, const Options& options) {
    return std::make_unique<LessonScreen>(shell, std::move(lesson), options);
}

} // namespace tumblegrid::blocks
