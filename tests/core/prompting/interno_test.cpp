// Interno's published prompts, against ours.

#include "actions/corpora/inputs.h"
#include "actions/prompting/prompts.h"
#include "base/json.h"
#include "support/support.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <fmt/ranges.h>

namespace verbena {
namespace {

std::string without_case_and_spaces(const std::string& prompt) {
    return to_lower(fmt::to_string(fmt::join(split_at_spaces(prompt), "")));
}

TEST(Interno, PromptsAreThePublishedOnes) {
    if (!real_data()) {
        GTEST_SKIP();
    }
    const fs::path interno = *real_data() / "data/interno";
    const Corpus corpus = load_entries({.paths = {*real_data() / "data/webnlg-2023/dev/ru_dev.xml"}}, {});
    const DictionarySources dictionaries{
        .files = {interno / "predicate_translations.json", interno / "category_translations.json"}};
    const auto matches = [&](const std::string& name, const std::string& file) {
        const PromptTemplate prompt = with_dictionary(find_prompt(name), "ru", dictionaries, {}).prompt;
        const std::vector<std::string> lines = read_lines(interno / "prompts" / (file + ".jsonl"));
        std::size_t equal = 0;
        for (std::size_t index = 0; index < corpus.size(); ++index) {
            const std::string published = without_case_and_spaces(Json::parse(lines.at(index)).at("prompt"));
            equal += without_case_and_spaces(prompt.render(corpus[index], "ru").at(0)) == published ? 1U : 0U;
        }
        return equal;
    };
    EXPECT_EQ(matches("interno-simple", "simple-original"), 790);
    EXPECT_EQ(matches("interno-links", "with_links-original"), 790);
    EXPECT_EQ(matches("interno-full", "full-original"), 790);
    // In the rest, the published files also replace words inside names.
    EXPECT_EQ(matches("interno-simple-translated", "simple-translated"), 773);
    EXPECT_EQ(matches("interno-links-translated", "with_links-translated"), 769);
    EXPECT_EQ(matches("interno-full-translated", "full-translated"), 769);
}

TEST(Interno, TrainsOnAsManySamplesAsThePaper) {
    if (!real_data()) {
        GTEST_SKIP();
    }
    const Corpus corpus = load_entries({.paths = {*real_data() / "data/webnlg-3.0/ru/train"}}, {});
    EXPECT_EQ(make_samples(corpus, find_prompt("interno-full").prompt, "ru").size(), 14630);
}

} // namespace
} // namespace verbena
