#include "support/support.h"
#include "text/language.h"
#include "text/lines.h"
#include "text/unicode.h"

namespace verbena {

using testing::ElementsAre;

TEST(ReadLines, GivesTheSameLinesHoweverTheFileWasSaved) {
    const TemporaryFolder folder;
    for (const char* content : {"un\ndau\n", "un\ndau", "un\r\ndau\r\n", "un\rdau\r", "\uFEFFun\ndau\n"}) {
        write_file(folder / "out.txt", content);
        EXPECT_THAT(read_lines(folder / "out.txt"), ElementsAre("un", "dau")) << content;
    }
}

TEST(ReadLines, RefusesOtherEncodingsByLine) {
    const TemporaryFolder folder;
    write_file(folder / "out.txt", "un\nEst\xE1io\n");
    EXPECT_THAT([&] { read_lines(folder / "out.txt"); }, fails_with("out.txt, line 2", "UTF-8"));
}

TEST(SplitLines, KeepsBlankLinesAndUnicodeSeparators) {
    EXPECT_THAT(split_lines("un\u2028dau\n\ntri\n\n"), ElementsAre("un\u2028dau", "", "tri", ""));
}

TEST(WriteLines, KeepsEachTextOnOneLine) {
    const TemporaryFolder folder;
    write_lines(folder / "out.txt", std::vector<std::string>{"un\ndau", ""});
    EXPECT_EQ(read_file(folder / "out.txt"), "un dau\n\n");
}

TEST(Unicode, KnowsAllKindsOfSpace) {
    EXPECT_EQ(trim("\u00A0 dŵr oer\u2003\n"), "dŵr oer");
    EXPECT_THAT(split_at_spaces(" 5\u00A0km  à\t"), ElementsAre("5", "km", "à"));
}

TEST(Unicode, ComposesAndLowers) {
    EXPECT_EQ(to_nfc("dw\u0302r новыи\u0306"), "dŵr новый");
    EXPECT_EQ(to_lower("ĦAMRUN Щёлково"), "ħamrun щёлково");
    EXPECT_EQ(to_utf8(to_code_points("aŵЩ🌿")), "aŵЩ🌿");
}

TEST(Language, AcceptsTagsAndNames) {
    for (const char* typed : {"cy", "CY", "cym", "Welsh", " welsh "}) {
        EXPECT_EQ(canonical_language(typed), "cy") << typed;
    }
    EXPECT_EQ(canonical_language("it_pe"), "it-PE");
    EXPECT_EQ(language_name("mt"), "Maltese");
}

} // namespace verbena
