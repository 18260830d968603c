#include "libpuzzle/base/chat_message.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/plain_text.hpp"

#include <gmock/gmock.h>

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid {
namespace {

TEST(PlainText, UndoesWhatAChatAdds) {
    for (const auto& [marked, plain] : std::vector<std::pair<std::string, std::string>>{
             {"> > a\r\n>\r\n&gt; **b**", "a\n\nb"},
             {"a%2540b&amp;#47;c\\+d", "a@b/c+d"},
             {"100% of R&D <3 <a@b> <http://c>", "100% of R&D <3 <a@b> <http://c>"},
             {"a<wbr>b<BR/>c<i>d", "ab\nc d"},
             {"a\u200Bb\u00ADc\u00A0d–e\u2028ｆ＠é", "abc d-e\nf@é"},
             {"a=\nb \\\nc\\nd", "a\nb\nc\nd"}})
        EXPECT_EQ(plainText(marked), plain + '\n');
}

TEST(ChatMessage, KnowsWhereItsWhiteSpaceWas) {
    const ChatMessage message("ab c\n> d!");
    EXPECT_EQ(message.letters(), "abcd!");
    EXPECT_EQ(message.runAt(1, "abcd"), "bcd");
    EXPECT_EQ(message.gapBefore(1), ChatMessage::Gap::Nothing);
    EXPECT_EQ(message.gapBefore(2), ChatMessage::Gap::Space);
    EXPECT_EQ(message.gapBefore(3), ChatMessage::Gap::Line);
}

TEST(ChatMessage, OneCodeMayComeTwiceButTwoAreRefused) {
    const auto among = [](const std::vector<std::string>& codes) {
        return onlyCode("code", std::vector<std::size_t>{0, 1}, [&](std::size_t index) {
            return codes[index].starts_with("bad") ? throw InputError(codes[index]) : codes[index];
        });
    };
    using testing::HasSubstr;
    EXPECT_EQ(among({"ab", "abcd"}), "abcd");
    EXPECT_EQ(among({"abcd", "ab"}), "abcd");
    EXPECT_EQ(among({"bad", "ab"}), "ab");
    EXPECT_THAT([&] { among({"ab", "cd"}); },
                testing::ThrowsMessage<InputError>(HasSubstr("more than one code")));
    EXPECT_THAT([&] { among({"bad 1", "bad 2"}); }, testing::ThrowsMessage<InputError>(HasSubstr("bad 1")));
}

} // namespace
} // namespace tumblegrid
