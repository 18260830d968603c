#include "apps/blocks/menus/openers.hpp"

#include "apps/blocks/history/replay_screen.hpp"
#include "apps/blocks/play/demo_page.hpp"
#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "apps/blocks/tower/tower_screen.hpp"
#include "apps/options/common_options.hpp"
#include "apps/ui/widgets/page.hpp"
#include "libgrid/practice/preview.hpp"
#include "libpuzzle/base/input_error.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::blocks {
namespace {

/// A game that the Physics page offers.
struct PhysicsGame {
    std::string_view preview;          ///< Its file, which also has the card's words.
    std::optional<PhysicsStyle> style; ///< The tower has none.

    SetUpRows rows(const Options& picked) const {
        const OptionRow rules = OptionRow::of(&RulesChoice::ruleset);
        const OptionRow engine =
            OptionRow::of(&EngineOptions::backend, EngineOptions::offered(style != PhysicsStyle::Snap));
        const OptionRow steering =
            OptionRow::of(&BoardChoice::control)
                .usually(std::string(controlNames.of(defaultSteering(style.value_or(PhysicsStyle::Snap)))));
        const OptionRow powers = OptionRow::of(&PowerOptions::powers);
        if (!style)
            return {{rules, steering, powers}, withPlayerRows({engine}, picked)};
        SetUpRows shown{{goalRow(), rules, OptionRow::of(&GameSetup::level)},
                        withPlayerRows({engine, steering, powers}, picked)};
        if (style == PhysicsStyle::Free)
            shown.basic.push_back(OptionRow::of(&BoardChoice::challenge));
        return withLengthRow(shown, picked);
    }

    /// Adds what makes it this game to the values of its rows.
    Options with(Options chosen) const {
        if (style)
            chosen.set(&BoardChoice::style, *style);
        else
            chosen.set(&GameSetup::goal, Goal::Tower);
        return chosen;
    }
};

constexpr std::array physicsGames{PhysicsGame{"snap", PhysicsStyle::Snap},
                                  PhysicsGame{"free", PhysicsStyle::Free},
                                  PhysicsGame{"tower", std::nullopt}};

/// Starts a game, or for the tower opens its stages.
void startGame(Shell& shell, const PhysicsGame& game, const Options& chosen) {
    const Options options =
        shell.mode("physics").resolve(game.with(chosen), shell.settings().current()).options();
    if (game.style)
        startMatch(shell, matchSetupOf(options), replayViewer);
    else
        shell.push(openTower(shell, chosen));
}

/// The rows of one game. They are kept on Back too, for the game's card to play.
class PhysicsOptionsPage : public DemoPage {
public:
    PhysicsOptionsPage(Shell& shell, const Mode& mode, const PhysicsGame& game, std::string title)
        : DemoPage(shell, mode), m_game(game), m_title(std::move(title)) {}

    void leave() override { keepChoices(); }

private:
    std::string title() const override { return tr(m_title); }
    SetUpRows rows(const Options& picked) const override { return m_game.rows(picked); }
    MatchSetup setupOf(const Options& chosen) const override {
        return DemoPage::setupOf(m_game.with(chosen));
    }
    void start(const Options& chosen) override { startGame(shell(), m_game, chosen); }

    const PhysicsGame& m_game;
    std::string m_title;
};

/// A card for each game, with its preview. Under each is the way to its options.
class PhysicsPage : public Screen {
public:
    PhysicsPage(Shell& shell, const Mode& mode) : Screen(shell), m_mode(mode) {
        for (std::size_t index = 0; index < m_cards.size(); ++index) {
            GameCard& each = m_cards[index];
            each.game = &physicsGames[index];
            each.preview = previewNamed(each.game->preview);
            if (each.game->style == picked().as<BoardChoice>().style)
                controls().focus(static_cast<int>(index));
            try {
                each.demo.emplace(shell, each.preview,
                                  shell.reducedMotion() ? each.preview.stillTick : each.preview.firstTick);
            } catch (const InputError& error) {
                each.error = error.what();
            }
        }
    }

    void handle(const ui::Event& event) override {
        if (ui::pressed(event) == Key("pad-start"))
            play(*m_cards[static_cast<std::size_t>(controls().focus()) % m_cards.size()].game);
        else
            Screen::handle(event);
        keepAwake();
    }

    void uncovered() override { keepAwake(); }

    void update(double seconds) override {
        // The keys that move the focus do not reach handle().
        if (std::exchange(m_lastFocus, controls().focus()) != controls().focus())
            keepAwake();
        for (GameCard& each : m_cards)
            if (each.demo)
                each.demo->update(seconds);
    }

    double secondsUntilChange() const override {
        double seconds = never;
        for (const GameCard& each : m_cards)
            seconds = std::min(seconds, each.demo ? each.demo->secondsUntilChange() : never);
        return seconds;
    }

    std::string summary() const override { return menuSummary(m_mode.name); }

    void draw(Ui& ui) override {
        constexpr double gap = 16;
        Widgets cards;
        Widgets feet;
        for (GameCard& each : m_cards) {
            cards.push_back(cardOf(each, controls().focus() == std::ssize(cards)));
            feet.push_back(footOf(each));
        }
        const bool onCard = controls().focus() < std::ssize(cards);
        ui.show(page({.title = tr("Physics"),
                      .subtitle = tr(m_mode.summary),
                      .hints = {hint::chooseCard, onCard ? hint::play : hint::open, hint::back, hint::tabs},
                      .tabs = modeTabs(shell(), "physics", "Your own game")},
                     column({evenRow(cards, gap).grow(1, 600), evenRow(feet, gap)}, 10)));
    }

private:
    struct GameCard {
        const PhysicsGame* game = nullptr;
        Preview preview;
        std::optional<Demo> demo;
        std::string error; ///< Why this build has no demo.
    };

    Widget cardOf(GameCard& each, bool focused) {
        const Callback begin = [this, game = each.game] { play(*game); };
        const Widget picture =
            each.demo ? painted([&each](Ui& ui, const Rect& rect) { each.demo->draw(ui.canvas, rect); })
                      : text(each.error, style::detail.centred().wrapped(6));
        // The empty hotspot keeps the number of controls the same while a press moves the focus.
        const Widget playButton =
            focused
                ? button(tr("Play"), begin, {.primary = true, .focusable = false, .size = ButtonSize::Small})
                      .minWidth(84)
                : hotspot({.focusable = false});
        const Widget words =
            column({row({text(tr(each.preview.title), style::heading).grow(), playButton}).minHeight(36),
                    textArea([&each] { return tr(each.preview.about); }, style::detail.wrapped(3))},
                   4);
        return card({.label = tr(each.preview.title), .press = begin},
                    column({picture.grow(), words.padded(4, 0)}, 10).padded({12, 12}, {12, 8}));
    }

    /// Says what the card will play, beside the button that changes it.
    Widget footOf(const GameCard& each) {
        const Options chosen = chosenFor(*each.game);
        const std::vector<OptionRow> rows = each.game->rows(chosen).basic;
        const auto labelOf = [&](const OptionRow& option) {
            return tr(option.choiceFor(option.valueIn(chosen)).label);
        };
        const std::string words =
            labelOf(rows[0]) + " · " + (chosen.as<BlockOptions>().bot ? tr("The bot") : labelOf(rows[1]));
        const auto open = [this, &each] {
            shell().push(
                std::make_unique<PhysicsOptionsPage>(shell(), m_mode, *each.game, each.preview.title));
        };
        return card({.label = tr("Options"), .press = open},
                    row({text(words, style::detail).grow(),
                         text(tr("Options"), style::detail.strong().in(&Theme::text))})
                        .padded(16, 0)
                        .minHeight(40));
    }

    Options picked() const {
        return shell().settings().menuChoices(m_mode.name).over(shell().settings().current());
    }

    Options chosenFor(const PhysicsGame& game) const {
        const Options options = picked();
        return game.rows(options).valuesIn(options);
    }

    void play(const PhysicsGame& game) {
        Settings& settings = shell().settings();
        if (game.style)
            settings.keepMenuChoices(m_mode.name, game.with(settings.menuChoices(m_mode.name)));
        shell().attempt([&] { startGame(shell(), game, chosenFor(game)); });
    }

    void keepAwake() {
        for (GameCard& each : m_cards)
            if (each.demo)
                each.demo->keepAwake();
    }

    const Mode& m_mode;
    std::array<GameCard, physicsGames.size()> m_cards;
    int m_lastFocus = 0;
};

} // namespace

std::unique_ptr<Screen> setUpPhysics(Shell& shell) {
    return std::make_unique<PhysicsPage>(shell, shell.mode("physics"));
}

} // namespace tumblegrid::blocks
