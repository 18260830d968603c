#include "libpuzzle/base/coder.hpp"

#include <gtest/gtest.h>

#include <string>
#include <vector>

namespace tumblegrid {
namespace {

struct CodedSample {
    int small = 0;
    std::uint64_t wide = 0;
    std::string name;
    std::vector<int> items;

    bool operator==(const CodedSample&) const = default;
};

void codeSample(Coder& coder, CodedSample& sample) {
    coder.whole(sample.small, -2, 300);
    coder.bits(sample.wide);
    coder.counted(sample.name);
    coder.list(sample.items, 0, 2, [&](int& item) { coder.whole(item); });
}

TEST(Coder, TheBytesOfBothWidthsAreFrozen) {
    const CodedSample sample{-2, 0x100000002, "a", {64}};
    const std::string varints("\3\x84\x80\x80\x80\x20\2a\2\x80\1");
    const std::string words("\xFE\xFF\xFF\xFF\2\0\0\0\1\0\0\0\1\0\0\0a\1\0\0\0\x40\0\0\0", 25);
    EXPECT_EQ(encode(sample, codeSample), varints);
    EXPECT_EQ(encode(sample, codeSample, Coder::Width::Word), words);
    EXPECT_EQ(decode<CodedSample>(varints, codeSample), sample);
    EXPECT_EQ(decode<CodedSample>(words, codeSample, Coder::Width::Word), sample);
}

TEST(Coder, RefusesBytesThatAreShortLongOrOutOfRange) {
    for (const Coder::Width width : {Coder::Width::Varint, Coder::Width::Word}) {
        const std::string sound = encode(CodedSample{300, 1, "name", {1, 2}}, codeSample, width);
        std::vector<std::string> faulty{sound + '\0', encode(CodedSample{301}, codeSample, width),
                                        encode(CodedSample{.items = {1, 2, 3}}, codeSample, width)};
        for (std::size_t size = 0; size < sound.size(); ++size)
            faulty.push_back(sound.substr(0, size));
        for (const std::string& bytes : faulty)
            EXPECT_THROW(decode<CodedSample>(bytes, codeSample, width), InputError);
    }
}

TEST(Coder, ClampsNumbersAndReadsMissingOnesAsZero) {
    const Numbers numbers{999, 1000, 7};
    Coder coder = Coder::reading(numbers);
    CodedSample sample{.wide = 1};
    coder.whole(sample.small, -2, 300);
    coder.list(sample.items, [&](int& item) { coder.whole(item); });
    coder.bits(sample.wide);
    EXPECT_EQ(sample, (CodedSample{.small = 300, .items = {7}}));
}

} // namespace
} // namespace tumblegrid
