#include "../corpus/examples.h"
#include "base/limits.h"
#include "packing.h"
#include "reading.h"
#include "text/unicode.h"

namespace verbena {
namespace {

using Limits = ReadingTest;

std::string repeated(std::string_view piece, std::size_t times) {
    std::string text;
    for (std::size_t time = 0; time < times; ++time) {
        text += piece;
    }
    return text;
}

/// Overwrites the unpacked size in both of the headers of each file.
std::string with_stated_size(std::string archive, std::string_view little_endian) {
    for (const auto& [signature, place] : {std::pair("PK\x03\x04", 22U), std::pair("PK\x01\x02", 24U)}) {
        for (std::size_t at = archive.find(signature); at != std::string::npos; at = archive.find(signature, at + 1)) {
            archive.replace(at + place, 4, little_endian);
        }
    }
    return archive;
}

TEST_F(Limits, RefuseALargeFileWithoutReadingIt) {
    write_file(folder / "a.xml", "");
    fs::resize_file(folder / "a.xml", limits::file_bytes + 1);
    EXPECT_THAT([&] { read("a.xml"); }, fails_with("a.xml", "limit of 500 MB"));
}

TEST_F(Limits, RefuseDeepNesting) {
    const auto nested = [](std::size_t depth) {
        return benchmark(entry_about("A", repeated("<a>", depth) + repeated("</a>", depth)));
    };
    EXPECT_EQ(read_as("a.xml", nested(limits::nesting - 3)).size(), 1);
    EXPECT_THAT(reading("a.xml", nested(limits::nesting - 2)), fails_with("line 3", "100 levels"));
    EXPECT_THAT(reading("a.xml", nested(200'000)), fails_with("line 3", "100 levels"));
    EXPECT_THAT(reading("a.json", "\n" + repeated("[", 200'000)), fails_with("line 2", "100 levels"));
}

TEST_F(Limits, RefuseEntitiesAndReferencesToNoCharacter) {
    write_file(folder / "secret", "Secret.");
    for (const char* entity : {"\"ha\"", "SYSTEM \"secret\""}) {
        const std::string doctype = fmt::format("<!DOCTYPE benchmark [\n<!ENTITY a {}>]>", entity);
        EXPECT_THAT(reading("a.xml", doctype + benchmark(entry_about("&a;"))), fails_with("line 2", "entity"));
    }
    for (const char* reference : {"&#0;", "&#xD800;", "&#99999999999;"}) {
        EXPECT_THAT(reading("a.xml", benchmark(entry_about(reference))), fails_with("line 3", "no character"));
    }
    EXPECT_EQ(subjects_of(read_as("a.xml", "<!DOCTYPE benchmark>" + benchmark(entry_about("&#x175;&#65;")))), "ŵA");
}

TEST_F(Limits, HoldForEntriesInEveryFormat) {
    const std::string text(limits::text_bytes + 1, 'a');
    EXPECT_THAT(reading("a.xml", benchmark(entry_about("A", "<lex>" + text + "</lex>"))),
                fails_with("line 3", "100000"));
    EXPECT_THAT(reading("a.json", R"({"triples": ["a|b|c"], "text": ")" + text + "\"}"), fails_with("100000"));
    EXPECT_THAT(reading("a.csv", "triples,text\na|b|c," + text), fails_with("line 2", "100000"));
    EXPECT_EQ(read_as("a.csv", "triples,text\na|b|c," + text.substr(1)).size(), 1);

    EXPECT_THAT(reading("a.csv", "triples\n" + repeated("a|b|c ## ", 5000) + "a|b|c"), fails_with("limit of 5000"));
    EXPECT_THAT(reading("a.xml", benchmark(entry_about("A", repeated("<lex/>", 2001)))), fails_with("limit of 2000"));
    EXPECT_THAT(reading("a.csv", "triples" + repeated(",", limits::columns)), fails_with("more columns"));
}

TEST_F(Limits, LeaveRoomForTwoLongChainsOfTriples) {
    std::string cell = "root | p | a0 ## root | p | b0";
    for (int link = 0; link < 2000; ++link) {
        cell += fmt::format(" ## a{0} | p | a{1} ## b{0} | p | b{1}", link, link + 1);
    }
    EXPECT_EQ(read_as("a.csv", "triples\n" + cell).at(0).shape_type, "mixed");
}

TEST_F(Limits, RefuseAnArchiveThatLeadsOutOrUnpacksToTooMuch) {
    for (const char* name : {"../a.xml", "b/../../a.xml", "/a.xml", "..\\a.xml"}) {
        EXPECT_THAT(reading("a.zip", zip_of({{name, benchmark(entry_about("A"))}})), fails_with("leads out")) << name;
    }
    const std::string archive = zip_of({{"a.xml", benchmark(entry_about("A"))}});
    EXPECT_THAT(reading("a.zip", with_stated_size(archive, "\x01\x01\x01\xF0")), fails_with("limit of 4000 MB"));
    EXPECT_THAT(reading("a.zip", with_stated_size(archive, "\x01\x01\x01\x40")), fails_with("a.xml", "500 MB"));
    EXPECT_THAT(reading("a.zip", with_stated_size(archive, {"\x05\0\0\0", 4})), fails_with("cannot be unpacked"));
    EXPECT_THAT(reading("a.zip", replace_all(archive, "Alba", "Elba")), fails_with("a.xml cannot be unpacked", "CRC"));
    EXPECT_THAT(reading("a.zip", archive.substr(0, 100)), fails_with("a.zip cannot be unpacked"));
}

} // namespace
} // namespace verbena
