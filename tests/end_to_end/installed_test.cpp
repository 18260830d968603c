#include "tests/support/desktop/program.hpp"
#include "tumblegrid/tumblegrid.hpp"

#include <gmock/gmock.h>

namespace tumblegrid {
namespace {

using testing::HasSubstr;

TEST(Library, PlaysTheSameGameAsTheProgram) {
    for (const std::string board : {"grid", "physics"}) {
        SCOPED_TRACE(board);
        BlockGame game(board, {{"bot", "on"}, {"seed", "3"}, {"rules", "modern"}, {"max-pieces", "8"}});
        while (game.status() == BlockGame::Status::Playing)
            game.tick();
        const nlohmann::json summary =
            User().summary({board, "--bot", "--seed=3", "--rules=modern", "--max-pieces=8"});
        EXPECT_EQ(game.status(), BlockGame::Status::LimitReached);
        EXPECT_EQ(game.pieces(), 8);
        EXPECT_EQ(game.ticks(), summary["ticks"].get<int>());
        EXPECT_EQ(game.lines(), summary["lines"].get<int>());
        EXPECT_EQ(game.score(), summary["score"].get<int>());
        EXPECT_EQ(game.checksum(), std::stoull(summary["checksum"].get<std::string>(), nullptr, 16));
    }
}

TEST(Library, TakesKeysAndShowsTheBlocks) {
    BlockGame game("grid", {{"width", "6"}, {"queue", "OIT"}});
    EXPECT_EQ(game.next(), "I");
    for (const BlockGame::Key key : {BlockGame::Key::Left, BlockGame::Key::HardDrop}) {
        game.press(key);
        game.release(key);
        game.tick();
    }
    EXPECT_THAT(game.rows(), testing::ElementsAre(".##...", ".##..."));
    EXPECT_EQ(game.blocks().size(), 8);
    EXPECT_EQ(std::ranges::count(game.blocks(), true, &BlockGame::Block::inPlay), 4);
}

TEST(Library, NamesWhatIsWrong) {
    const auto says = [](const char* text) {
        return testing::ThrowsMessage<std::invalid_argument>(HasSubstr(text));
    };
    EXPECT_THAT([] { BlockGame("compare"); }, says("compare"));
    EXPECT_THAT([] { BlockGame("physics:snap:jelly"); }, says("jelly"));
    EXPECT_THAT([] { BlockGame("grid", {{"width", "3"}}); }, says("width"));
    EXPECT_THAT([] { BlockGame("grid", {{"wdth", "9"}}); }, says("wdth"));
}

std::string builtForInstalling(const char* name) {
    return std::filesystem::path(programFile()).parent_path() / "../packaging" / name;
}

/// What bash offers for the end of the line.
std::string completionsOf(const std::string& line) {
    const char* script =
        R"(source "$1"; COMP_LINE=$2; COMP_POINT=${#2}; _tumblegrid; echo "${COMPREPLY[*]}")";
    const TempFolder folder;
    folder.write("my cat.jpg", "");
    const Exit outcome = Process({"bash", "-c", script, "bash", builtForInstalling("tumblegrid.bash"), line},
                                 {}, folder.path())
                             .wait();
    return outcome.err + outcome.out;
}

TEST(Completion, OffersModesThenTheirOptionsThenTheirValues) {
    EXPECT_EQ(completionsOf("tumblegrid ph"), "physics\n");
    EXPECT_EQ(completionsOf("tumblegrid physics --sty"), "--style\n");
    EXPECT_EQ(completionsOf("tumblegrid jigsaw --sty"), "\n");
    EXPECT_EQ(completionsOf("tumblegrid physics --style "), "snap free\n");
    EXPECT_EQ(completionsOf("tumblegrid --mode=physics --style=f"), "free\n");
    EXPECT_EQ(completionsOf("tumblegrid jigsaw m"), "my cat.jpg\n");
}

TEST(ManPage, HasModesOptionsAndExamples) {
    const std::string page = Process({"gzip", "-dc", builtForInstalling("tumblegrid.6.gz")}).wait().out;
    EXPECT_THAT(page, HasSubstr("jigsaw [PICTURE]"));
    EXPECT_THAT(page, HasSubstr(R"(\-\-rules classic|modern)"));
    EXPECT_THAT(page, HasSubstr(R"(tumblegrid perft \-\-queue)"));
    EXPECT_THAT(page, testing::Not(HasSubstr("keys.left")));
}

} // namespace
} // namespace tumblegrid
