#include "libgrid/fumen/diagrams.hpp"
#include "libgrid/fumen/quiz.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "tests/support/chat_messages.hpp"
#include "tests/support/files.hpp"
#include "tests/support/grid/grid_player.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace tumblegrid {
namespace {

using nlohmann::json;
using testing::HasSubstr;

const json& samples() {
    static const json all = json::parse(readText(dataFile("fumen.json"), maxFumenBytes));
    return all;
}

std::string refusalOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const InputError& error) {
        return error.what();
    }
    return "none";
}

FumenPage pageOf(const json& sample) {
    std::string cells;
    for (const std::string row : sample["field"])
        cells += row;
    cells += sample["garbage"].get<std::string>();
    const json& flags = sample["flags"];
    return {.cells = std::string(240 - cells.size(), '_') + cells,
            .comment = sample["comment"],
            .locks = flags["lock"],
            .rises = flags["rise"],
            .mirrors = flags["mirror"]};
}

void expectPiece(const std::optional<FumenPage::Piece>& piece, const json& sample) {
    ASSERT_EQ(piece.has_value(), !sample.is_null());
    if (!piece)
        return;
    Cells cells;
    for (const json& cell : sample["cells"])
        cells.push_back({cell[0], cell[1]});
    EXPECT_EQ(sample["type"], std::string(1, piece->letter));
    EXPECT_EQ(sample["rotation"], (std::array{"spawn", "right", "reverse", "left"}.at(piece->at.turns)));
    EXPECT_THAT(piece->cells(), testing::UnorderedElementsAreArray(cells));
}

TEST(Fumen, EverySampleReadsAsExpected) {
    ASSERT_GT(samples()["cases"].size(), 40U);
    for (const json& sample : samples()["cases"]) {
        SCOPED_TRACE(sample["name"]);
        std::vector<FumenPage> pages = parseFumen(sample["fumen"].get<std::string>());
        ASSERT_EQ(pages.size(), sample["pages"].size());
        for (std::size_t index = 0; index < pages.size(); ++index) {
            expectPiece(std::exchange(pages[index].piece, std::nullopt), sample["pages"][index]["operation"]);
            EXPECT_TRUE(pages[index] == pageOf(sample["pages"][index]))
                << "page " << index << ": " << pages[index].comment;
        }
    }
}

TEST(Fumen, IsWrittenJustAsTheSamplesAre) {
    int written = 0;
    for (const json& sample : samples()["cases"]) {
        if (sample["origin"] != "encoder" ||
            sample["pages"].dump(-1, ' ', true).find("\\u") != std::string::npos)
            continue;
        const std::string text = sample["fumen"];
        EXPECT_EQ(formatFumen(parseFumen(text)), text) << sample["name"];
        ++written;
    }
    EXPECT_GT(written, 35);
}

TEST(Fumen, AMalformedOneIsRefusedWithItsCause) {
    const std::map<std::string, std::string> causes{
        {"no prefix", "no v115@"},
        {"unknown version", "version 100"},
        {"no data", "no pages"},
        {"cut in the field", "ends early, in the field"},
        {"cut in the action", "ends early, in the piece"},
        {"cut in a comment", "ends early, in the comment"},
        {"foreign character", "'!'"},
        {"run past the end of the field", "ends early, in the piece"},
        {"cell value below zero", "no known colour"},
        {"piece outside the field", "outside the field"},
        {"percent-encoded URL", "none"},
        {"capital prefix", "none"}};
    for (const json& sample : samples()["malformed"])
        EXPECT_THAT(refusalOf([&] { parseFumen(sample["fumen"].get<std::string>()); }),
                    HasSubstr(causes.at(sample["name"])));
}

TEST(Fumen, SurvivesTheWaysItIsPassedOn) {
    const std::vector<FumenPage> plain = parseFumen("v115@bhA8SeAgH");
    for (const char* text : {"  v115@bhA8\r\nSeAgH\n", "see https://example.org/?v115%40bhA8%3FSeAgH#top",
                             "D115@bhA8?SeAgH&x=!"})
        EXPECT_TRUE(parseFumen(text) == plain) << text;
}

TEST(Fumen, OnlyARunOfUnchangedCellsMayPassTheEndOfTheField) {
    EXPECT_TRUE(parseFumen("v115@RhB8DeilD8CeglC8KeAgH") == parseFumen("v115@RhB8DeilD8CeglC8JeAgH"));
    EXPECT_TRUE(parseFumen("v115@bhA8vhAAgH") == parseFumen("v115@bhA8SeAgH"));
    EXPECT_THAT(refusalOf([] { parseFumen("v115@bhU8AgH"); }), HasSubstr("past the end"));
}

/// Pages that differ in a few cells of their lowest rows, or in none.
std::vector<FumenPage> randomPages(Random& random) {
    std::vector<FumenPage> pages;
    for (int count = 1 + random.below(6); count > 0; --count) {
        FumenPage page = pages.empty() ? FumenPage{} : pages.back().next();
        for (int cells = random.below(3) * random.below(12); cells > 0; --cells)
            page.cells[190 + random.below(40)] = "_ILOZTJSX"[random.below(9)];
        if (random.below(2) == 0)
            page.piece = {"ILOZTJS" [random.below(7)], { {1 + random.below(5), 6 + random.below(9)}, 0 }};
        if (random.below(4) == 0)
            page.comment = "step " + std::to_string(random.below(1000));
        pages.push_back(page);
    }
    return pages;
}

TEST(Fumen, IsFoundInAnyChatMessage) {
    Random random(1, Stream::Effects);
    for (int round = 0; round < 3000; ++round) {
        const std::string fumen = formatFumen(randomPages(random));
        const std::string message = inAChatMessage(fumen, random);
        ASSERT_EQ(refusalOf([&] { EXPECT_EQ(formatFumen(parseFumen(message)), fumen) << message; }), "none")
            << message;
    }
}

TEST(Fumen, OneThatIsRefusedAloneIsRefusedInAMessageToo) {
    Random random(2, Stream::Effects);
    int damaged = 0;
    for (int round = 0; round < 3000; ++round) {
        std::string fumen = formatFumen(randomPages(random));
        // Of a last page with under six characters left, too little remains to tell it from a word.
        const int at = 5 + random.below(static_cast<int>(fumen.size()) - 10);
        round % 2 == 0 ? fumen.erase(at, 1) : fumen.replace(at, 1, "!");
        if (refusalOf([&] { parseFumen(fumen); }) == "none")
            continue;
        ++damaged;
        const std::string message = inAChatMessage(fumen, random);
        EXPECT_THAT(refusalOf([&] { parseFumen(message); }), HasSubstr("of the fumen is damaged")) << message;
    }
    EXPECT_GT(damaged, 2800);
}

TEST(Fumen, TheWordsAfterOneNeitherMendItNorAddToIt) {
    for (const char* cut :
         {"v115@bhA8Se lol", "v115@bhA8Se\nlol", "v115@bhA8SeAg I think", "v115@bhA8 with the",
          "v115@vhHRQJKpB…", "v115@bhA8SeAgH\nvhAAg", "v115@bhA8SeAgH!hAAgH"})
        EXPECT_THAT(refusalOf([&] { parseFumen(cut); }), HasSubstr("of the fumen is damaged")) << cut;
    for (const std::string after : {" with the", "\n\nAliceInChains — Today at 12:01", "\nJohnDoe42",
                                    "\niPhone", " McDonaldsOpener", "/"})
        EXPECT_EQ(parseFumen("v115@bhA8SeAgH" + after).size(), 1U) << after;
    EXPECT_EQ(parseFumen("v115@bhA8SeAgH\nvhAAgH").size(), 2U);
    EXPECT_FALSE(parseFumen("v1\n15@bhA8SeA\ngl").front().locks);
    EXPECT_EQ(parseFumen("[v115@vhHRQJ…](https://example.org/?v115@vhHRQJKpBTtBvsBUmBWoBFqBAAA)").size(), 8U);
    EXPECT_THAT(refusalOf([] { parseFumen("v115@bhA8SeAgH or v115@vhAAgH"); }),
                HasSubstr("more than one fumen"));
    EXPECT_FALSE(looksLikeFumen("david123@example.org"));
}

TEST(Fumen, HasLimits) {
    const std::string most = formatFumen(std::vector<FumenPage>(maxFumenPages));
    EXPECT_EQ(std::ssize(parseFumen(most)), maxFumenPages);
    EXPECT_THAT(refusalOf([&] { parseFumen(most + "vhAAAA"); }), HasSubstr("limit is 10000 pages"));
    EXPECT_THAT(refusalOf([&] { parseFumen(most + std::string(maxFumenBytes, ' ')); }),
                HasSubstr("limit is 1 MB"));
}

TEST(Fumen, APageStartsAGameWithItsQuizOrElseThePiecesToCome) {
    GameSetup game = setupOf(Ruleset::Modern);
    std::vector<FumenPage> pages = parseFumen("v115@vhHRQJKpBTtBvsBUmBWoBFqBAAA");
    startFromPage(game, pages, 2);
    EXPECT_EQ(game.field.size(), 8U);
    EXPECT_EQ(game.queue, "OSZJT");
    pages[2].comment = "#Q= [s](T) IO";
    startFromPage(game, pages, 2);
    EXPECT_EQ(game.queue, "TIO");
    EXPECT_EQ(game.held, 'S');
}

TEST(Fumen, AFieldThatItCannotHoldSaysSo) {
    const auto refusal = [](const GameSetup& game) {
        return refusalOf([&] { fumenOf(game, Checkpoint::atStartOf(game)); });
    };
    EXPECT_THAT(refusal(setupOf(Ruleset::Classic)), HasSubstr("this field has 18"));
    GameSetup game = setupOf(Ruleset::Modern);
    game.field = {Body::ofCell({0, 22}, 0)};
    EXPECT_EQ(refusal(game), "none");
    game.field[0].pose.position.y += 1;
    EXPECT_THAT(refusal(game), HasSubstr("is higher"));
    game.field[0].pose = {{0.5, 0.5}, 0.3};
    EXPECT_THAT(refusal(game), HasSubstr("tumbled"));
    game.shapes.pop_back();
    EXPECT_THAT(refusal(game), HasSubstr("standard pieces"));
}

TEST(Fumen, AWholeGameHasAPageForEachPieceFromWhichItCanBePlayedOn) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        MatchSetup setup = matchOf(setupOf(Ruleset::Modern), {"grid"}, PlayerKind::Bot);
        setup.game.seed = seed;
        setup.game.maxPieces = 40;
        Match match(setup, makeTestBoard);
        playToEnd(match);
        const std::string text = fumenOf(match.replay(), makeTestBoard, 0);
        const std::vector<FumenPage> pages = parseFumen(text);
        ASSERT_EQ(pages.size(), 41U);
        EXPECT_LT(text.size(), 600U) << "few pages need a quiz of their own";
        for (std::size_t page = 0; page < 40; ++page) {
            EXPECT_EQ(pages[page].piece.value().cells(), match.game().history()[page].cells);
            EXPECT_EQ(pages[page].next().cells, pages[page + 1].cells);
            EXPECT_TRUE(Quiz::in(pages[page].comment).value().play(pages[page].piece->letter));
        }
        EXPECT_EQ(parseFumen(fumenOfField(setup.game, match.outcome()[0].snapshot.board).value())[0].cells,
                  pages.back().cells);
    }
}

TEST(Fumen, AGameLeavesOutWhatWasUndoneAndSeesEachPieceOfOneTick) {
    MatchSetup setup = matchOf(setupOf(Ruleset::Modern, "TIOS"), {"grid"}, PlayerKind::Person);
    setup.game.goal = Goal::Practice;
    Match match(setup, makeTestBoard);
    match.tick();
    using enum Action;
    for (const Action action : {HardDrop, HardDrop, Undo, Hold, HardDrop, HardDrop, Undo}) {
        match.apply(0, Input::press(action));
        match.apply(0, Input::release(action));
    }
    std::string letters;
    for (const FumenPage& page : parseFumen(fumenOf(match.replay(), makeTestBoard, 0)))
        letters += page.piece ? page.piece->letter : '.';
    EXPECT_EQ(letters, "TO.");
}

} // namespace
} // namespace tumblegrid
