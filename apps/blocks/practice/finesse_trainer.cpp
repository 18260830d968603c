#include "apps/blocks/practice/finesse_trainer.hpp"

#include "apps/blocks/play/exercise_screen.hpp"
#include "apps/blocks/practice/drills_page.hpp"
#include "apps/options/common_options.hpp"
#include "apps/ui/widgets/formatting.hpp"
#include "libgrid/practice/drill_checker.hpp"
#include "libgrid/practice/variations.hpp"
#include "libgrid/report/summary.hpp"
#include "libpuzzle/base/lines.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::blocks {

namespace {

/// Spells out a solution: "Hold left, turn right, drop".
std::string inWords(const std::string& solution) {
    static const std::map<std::string_view, std::string_view> phrases{
        {"left", "tap left"},     {"right", "tap right"},   {"left+", "hold left"},
        {"right+", "hold right"}, {"cw", "turn clockwise"}, {"ccw", "turn anticlockwise"},
        {"hard", "drop"}};
    std::vector<std::string> words;
    for (const std::string_view key : wordsOf(solution))
        words.push_back(tr(phrases.at(key)));
    return capitalised(fmt::to_string(fmt::join(words, ", ")));
}

/// A piece that went wrong comes again, with its keys spelt out. It never waits for a button.
class FinesseTrainer final : public ExerciseScreen {
public:
    explicit FinesseTrainer(Shell& shell) : ExerciseScreen(shell, shell.settings().current()) {
        start(m_drill, false);
    }

    void update(double seconds) override {
        ExerciseScreen::update(seconds);
        m_secondsOver += m_checker.grade() == Grade::Open ? 0 : seconds;
        if (m_secondsOver <= (lastPieceMissed() || solving() ? 0.6 : 0.1))
            return;
        if (!lastPieceMissed() && !solving()) {
            m_drill = finesseDrill(m_random);
            m_showsKeys = false;
        }
        restart(false);
    }

    std::string summary() const override {
        nlohmann::ordered_json json = matchJson(match().setup(), match().outcome());
        json["drill"] = "finesse";
        json["streak"] = m_streak;
        return json.dump();
    }

private:
    using Grade = DrillChecker::Grade;

    bool judged() const override { return false; }
    bool lastPieceMissed() const override { return m_checker.grade() > Grade::Passed; }

    void restart(bool solves) override {
        m_showsKeys |= solves;
        m_secondsOver = 0;
        m_checker = DrillChecker(m_drill.aim);
        start(m_drill, solves);
    }

    void judge(const GameEvents& gameEvents) override {
        if (m_checker.grade() != Grade::Open)
            return;
        m_checker.watch(match().game(), gameEvents);
        if (m_checker.grade() == Grade::Open || solving())
            return;
        if (lastPieceMissed())
            shell().audio().play(Sound::LifeLost);
        m_showsKeys |= lastPieceMissed();
        m_streak = m_showsKeys ? 0 : m_streak + 1;
        m_best = std::max(m_best, m_streak);
    }

    Brief brief() const override {
        return {.caption = tr("Endless"),
                .title = tr("Finesse"),
                .about = m_showsKeys
                             ? inWords(m_drill.solution)
                             : tr("Put each piece on its guide with the fewest presses. Holding a key to the "
                                  "wall is one press. After a slip, the right keys show here."),
                .aboutStyle =
                    m_showsKeys ? style::lead.strong().in(&Theme::second) : style::detail.in(&Theme::text),
                .status = tr("{} in a row · best {}", m_streak, m_best),
                .watch = "Show me",
                .list = {tr("All drills"), [this] { shell().replace(openDrills(shell())); }}};
    }

    std::vector<Body> guide(const SideView& /*view*/) const override {
        return m_checker.shapeBuilt() ? std::vector<Body>() : m_drill.aim.shape;
    }

    Random m_random{RunOptions{}.seedOrRandom(), Stream::Pieces};
    Drill m_drill = finesseDrill(m_random);
    DrillChecker m_checker{m_drill.aim};
    double m_secondsOver = 0;
    bool m_showsKeys = false;
    int m_streak = 0;
    int m_best = 0;
};

} // namespace

std::unique_ptr<Screen> openFinesseTrainer(Shell& shell) {
    return std::make_unique<FinesseTrainer>(shell);
}

} // namespace tumblegrid::blocks
