#include "apps/blocks/screens/block_set_up.hpp"

#include "apps/blocks/match_options.hpp"
#include "apps/ui/widgets/page_parts.hpp"
#include "assets/assets.hpp"
#include "libphysics/backends/backends.hpp"
#include "libpuzzle/base/input_error.hpp"

namespace tumblegrid::blocks {
namespace {

OptionRow goalRow(bool offersTower) {
    OptionRow row{"goal",
                  "Goal",
                  {{"marathon", "Marathon",
                    "Faster every ten rows. Endless by classic rules; 150 rows by modern ones."},
                   {"sprint", "Sprint", "Clear 40 rows as fast as you can."},
                   {"ultra", "Ultra", "Score all you can in two minutes."},
                   {"dig", "Dig", "Dig through the garbage rows as fast as you can."},
                   {"practice", "Practice",
                    "No speed-up. On the grid: undo, hints from the bot, and a count of wasted keys."}}};
    if (offersTower)
        row.choices.push_back(
            {"tower", "Tower",
             "No walls, a narrow base and three lives. Build up to the line, and make it stand."});
    return row;
}

OptionRow rulesRow() {
    return {
        "rules",
        "Rules",
        {{"classic", "Classic", "18 by 19, random pieces, one preview, no kicks."},
         {"modern", "Modern", "10 by 20 with kicks, hold, five previews, lock delay, T-spins and combos."}}};
}

OptionRow sizeRow(std::string_view name, std::string label, std::initializer_list<int> sizes) {
    OptionRow row{name, std::move(label), {{"", "By the rules", "The size that the rules were made for."}}};
    for (const int size : sizes)
        row.choices.push_back(
            {std::to_string(size), std::to_string(size), "Each size of field has records of its own."});
    return row;
}

OptionRow playerRow() {
    return {"bot",
            "Player",
            {{"off", "You", "Keyboard, gamepad or mouse."}, {"on", "The bot", "Sit back and watch."}}};
}

OptionRow engineRow(bool needsDynamics) {
    OptionRow row{"backend", "Engine", {}};
    const physics::BackendRegistry backends = physics::makeBackends();
    for (const physics::Backend& backend : backends.all())
        if (backend.dynamics || !needsDynamics || backends.dynamic().empty())
            row.choices.push_back({backend.name, backend.title,
                                   backend.dynamics ? "Rigid bodies that tip, slide and tumble."
                                                    : "No engine: pieces glide, and nothing tumbles."});
    return row;
}

OptionRow stageRow() {
    OptionRow row{"stage", "Stage", {}};
    for (const std::string& name : assets::list("stages"))
        row.choices.push_back({name, capitalised(name), "Each stage has a record of its own."});
    std::ranges::stable_partition(row.choices,
                                  [](const OptionRow::Choice& choice) { return choice.value == "plain"; });
    return row;
}

OptionRow boardRow(std::string_view name, std::string label) {
    OptionRow row{name, std::move(label), {{"grid", "Grid", "Whole cells, and nothing ever tips."}}};
    const physics::BackendRegistry backends = physics::makeBackends();
    for (const physics::Backend& backend : backends.all()) {
        const bool usual = &backend == &backends.all().front();
        row.choices.push_back({usual ? "physics" : "physics:snap:" + backend.name, "Snap · " + backend.title,
                               "Pieces tip and tumble, then snap to the cells."});
        if (backend.dynamics)
            row.choices.push_back({"physics:free:" + backend.name, "Free · " + backend.title,
                                   "Nothing snaps. Rows are sliced out of a living pile."});
    }
    return row;
}

std::vector<OptionRow> physicsRows(const Options& picked) {
    const bool tower = picked.text("goal") == "tower";
    const bool free = picked.text("style") == "free" && !tower;
    std::vector<OptionRow> rows{goalRow(true)};
    rows.push_back(
        tower ? stageRow()
              : OptionRow{"style",
                          "Style",
                          {{"snap", "Snap",
                            "Pieces tip and tumble, then snap to the cells. Clears set off chains."},
                           {"free", "Free",
                            "Nothing snaps. A row that is covered enough is sliced out of a living pile."}}});
    rows.push_back(rulesRow());
    rows.push_back(engineRow(tower || free));
    rows.push_back({"control",
                    "Steering",
                    {{"", "By the style", "Force in the free style, and steps elsewhere."},
                     {"steps", "Steps", "A tap is one step or a quarter turn, as on the grid."},
                     {"force", "Force", "Held keys push and twist the piece, and it has inertia."}}});
    if (free) {
        OptionRow row{"clear-at", "Rows go at", {}};
        for (const std::string percent : {"60", "70", "75", "81", "85", "90"})
            row.choices.push_back(
                {percent, percent + "%", "How much of a row must be covered. Records are set at 81%."});
        rows.push_back(std::move(row));
    }
    rows.push_back(playerRow());
    return rows;
}

} // namespace

std::vector<OptionRow> BlockSetUp::rows(const Options& picked) const {
    if (mode().name == "physics")
        return physicsRows(picked);
    if (mode().name == "grid")
        return {goalRow(false), rulesRow(), sizeRow("width", "Columns", {4, 6, 8, 10, 12, 14, 18, 24, 32}),
                sizeRow("height", "Rows", {8, 12, 16, 20, 24, 30, 40, 60}), playerRow()};
    return {{"players",
             "Players",
             {{"shared", "You, on both", "One set of keys steers both boards. See at which piece they part."},
              {"two", "Two players", "On one keyboard or with gamepads, each at their own pace."},
              {"versus", "You and the bot", "You play the left board and the bot the right."},
              {"bots", "Two bots", "The same bot on both boards."}}},
            boardRow("left", "Left board"),
            boardRow("right", "Right board"),
            goalRow(false),
            rulesRow()};
}

void BlockSetUp::update(double seconds) {
    if (m_demo)
        m_demo->update(seconds);
}

void BlockSetUp::drawPreview(Canvas& canvas, const Rect& rect, const Options& chosen) {
    if (m_shown != chosen.given()) {
        m_shown = chosen.given();
        Options options = chosen.over(shell().settings().current());
        options.set("mode", mode().name);
        try {
            m_demo.emplace(shell(), matchSetupOf(options));
        } catch (const InputError& error) {
            m_obstacle = error.what();
        }
    }
    if (m_demo)
        m_demo->draw(canvas, rect);
    else
        canvas.text(m_obstacle, rect.centre(),
                    {.colour = theme().bad, .align = Align::Centre, .width = rect.width(), .lines = 5});
}

} // namespace tumblegrid::blocks
