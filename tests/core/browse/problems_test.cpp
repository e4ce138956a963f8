#include "browse/problems.h"
#include "examples.h"
#include "readers/read_corpus.h"

namespace verbena {
namespace {

/// Each as its kind, its sites such as `0` or `0.1` for a text, and its sentence.
std::vector<std::string> problems_in(const Corpus& corpus) {
    std::vector<std::string> described;
    for (const CorpusProblem& problem : find_problems(corpus)) {
        std::string line(name_of(problem.kind));
        for (const ProblemSite& site : problem.sites) {
            EXPECT_EQ(site.entry, corpus.at(site.position).id);
            line += " " + std::to_string(site.position) + (site.text ? "." + std::to_string(*site.text) : "");
        }
        described.push_back(line + ": " + problem.sentence.text());
    }
    return described;
}

std::string script_fault(const std::string& language, const std::string& text) {
    const std::vector<CorpusProblem> problems =
        find_problems(Corpus{example({"Alba_Air_Lines | owner | Blue_Sky_Group"}, {text_in(language, text)})});
    return problems.empty() ? "" : problems.front().sentence.text();
}

std::map<ProblemKind, int> count_kinds(const Corpus& corpus) {
    std::map<ProblemKind, int> counts;
    for (const CorpusProblem& problem : find_problems(corpus)) {
        ++counts[problem.kind];
    }
    return counts;
}

TEST(Problems, FindsEntriesWithTheSameTriplesInAnyOrder) {
    const Corpus corpus{example({"a | p | b", "a | q | c"}, {english("One.")}, Subset::train),
                        example({"x | p | y"}, {english("Two.")}, Subset::train),
                        example({"a | q | c", "a | p | b"}, {}, Subset::test),
                        example({"x | p | y"}, {english("Two.")}, Subset::train),
                        example({"a | p | b"}, {english("Three.")}, Subset::dev)};
    EXPECT_THAT(
        problems_in(corpus),
        testing::ElementsAre("shared-with-train 0 2: Entries 1 and 3 have the same triples, in train and in test.",
                             "duplicate-entry 1 3: Entries 2 and 4 have the same triples."));
}

TEST(Problems, LanguagesMayBeDividedDifferently) {
    EXPECT_THAT(problems_in({example({"a | p | b"}, {english("One.")}, Subset::train),
                             example({"a | p | b"}, {text_in("ru", "Один.")}, Subset::test), example({}), example({})}),
                testing::IsEmpty());
}

TEST(Problems, ALongListOfEntriesIsCutInTheSentenceOnly) {
    const std::vector<CorpusProblem> problems = find_problems(Corpus(9, example({"a | p | b"})));
    ASSERT_EQ(problems.size(), 1);
    EXPECT_EQ(problems[0].sentence.text(), "Entries 1, 2, 3, 4 and 5 more have the same triples.");
    EXPECT_EQ(problems[0].sites.size(), 9);
}

TEST(Problems, FindsEmptyStaleAndRepeatedTexts) {
    Corpus corpus{
        example({"a | p | b"}, {english("Alba."), text_in("cy", "Alba."), english("Alba. "), english("Old.")}),
        example({"a | p | c"}, {text_in("cy", "Alba."), text_in("ga", "\u00A0"), text_in("ga", "")})};
    corpus[0].texts[3].is_stale = true;
    EXPECT_THAT(
        problems_in(corpus),
        testing::ElementsAre("empty-text 1.1: A text in Irish is empty.", "empty-text 1.2: A text in Irish is empty.",
                             "stale-text 0.3: The triples have changed since a text in English was written.",
                             "reused-text 0.1 1.0: Entries 1 and 2 have the same text in Welsh for different triples.",
                             "duplicate-text 0.0 0.2: The entry has the same text in English 2 times."));
}

TEST(Problems, FindsTheWrongScript) {
    EXPECT_EQ(script_fault("ru", "Blue Sky Group owns Alba Air Lines."),
              "A text in Russian is written mostly in the Latin script.");
    EXPECT_EQ(script_fault("cy", "Это Alba Air Lines."), "A text in Welsh is written mostly in the Cyrillic script.");
    EXPECT_EQ(script_fault("ru", "Она в Моcкве."),
              "The word \"Моcкве\" in a text in Russian mixes scripts: its \"c\" is Latin.");
}

TEST(Problems, NamesAndSymbolsAreNoWrongScript) {
    EXPECT_EQ(script_fault("ru", "Blue Sky Group владеет Alba Air Lines."), "");
    EXPECT_EQ(script_fault("ru", "Это VIP-зал XX века."), "");
    EXPECT_EQ(script_fault("en", "Alba (Альба) is 5 μm wide."), "");
    EXPECT_EQ(script_fault("ja", "アルバは東京にあります。"), "");
    EXPECT_EQ(script_fault("sr-Latn", "Alba je grad, čaj."), "");
    EXPECT_EQ(script_fault("yi", "אַ שטאָט"), "");
    EXPECT_EQ(script_fault("qaa", "Это город."), "");
}

// The expected counts come from a separate script that read the same files.
TEST(Problems, CountsTheFaultsOfTheRealRelease) {
    if (!real_data()) {
        GTEST_SKIP();
    }
    const auto read = [](const char* language) {
        return read_corpus(std::array{*real_data() / "data/webnlg-3.0" / language}, BadFiles::fail, {});
    };
    using enum ProblemKind;
    using Counts = std::map<ProblemKind, int>;
    EXPECT_EQ(count_kinds(read("en")), (Counts{{shared_with_train, 13}, {duplicate_entry, 53}, {reused_text, 56}}));
    Corpus russian = read("ru");
    EXPECT_EQ(count_kinds(russian),
              (Counts{{shared_with_train, 1}, {duplicate_entry, 21}, {reused_text, 42}, {duplicate_text, 352}}));

    int swapped = 0;
    for (Entry& entry : russian) {
        for (Text& text : entry.texts) {
            text.language = text.language == "ru" ? "en" : "ru";
            ++swapped;
        }
    }
    EXPECT_GT(count_kinds(russian)[wrong_script], swapped * 0.99);
}

} // namespace
} // namespace verbena
