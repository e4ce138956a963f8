#include "metrics/meteor/setup.h"

#include "base/error.h"
#include "base/platform.h"
#include "base/resources.h"
#include "inputs/archive.h"
#include "inputs/input_file.h"
#include "text/language.h"
#include "text/unicode.h"

#include <fmt/core.h>

namespace verbena {
namespace {

/// One of the files that the jar holds, from it or from its unpacked content.
std::string read_from_package(const fs::path& package, const fs::path& member) {
    for (const fs::path& file : {package / member, package / "resources" / member}) {
        if (fs::is_regular_file(file)) {
            return read_input(file);
        }
    }
    if (const fs::path jar = fs::is_directory(package) ? package / "meteor-1.5.jar" : package;
        fs::is_regular_file(jar)) {
        if (std::string bytes = read_input(jar); is_zip(bytes)) {
            return Archive(std::move(bytes), jar).read(member);
        }
    }
    throw Error(phrase("%1 is not Meteor 1.5; name its meteor-1.5.jar, or the folder that holds that."), package);
}

std::unordered_set<std::string> set_of_words(std::string_view list) {
    std::unordered_set<std::string> words;
    for (const std::string_view word : split_at_spaces(list)) {
        words.emplace(word);
    }
    return words;
}

/// `name` and `tag` are the language's. Some copies of the package have only the English table.
void use_package(MeteorSetup& setup, const fs::path& package, const std::string& name, const std::string& tag) {
    setup.sources.function_words = set_of_words(read_from_package(package, "function/" + name + ".words"));
    const fs::path folder = fs::is_directory(package) ? package : package.parent_path();
    if (const fs::path table = folder / "data" / ("paraphrase-" + tag + ".gz"); fs::exists(table)) {
        setup.paraphrases.emplace(table);
    } else {
        setup.remark = Message(phrase("METEOR matched no paraphrases, as Meteor's data lacks %1"), table);
    }
}

MeteorSetup set_up_english(const std::optional<fs::path>& package) {
    MeteorSetup setup{.language = {.recall_weight = 0.85,
                                   .penalty_exponent = 0.2,
                                   .greatest_penalty = 0.6,
                                   .content_weight = 0.75,
                                   .stage_weights = {1, 0.6, 0.8, 0.6},
                                   .apostrophes = Apostrophes::english},
                      .sources = {.stemmer = Stemmer("english"), .wordnet = WordNet::open(wordnet_folder())}};
    if (package) {
        use_package(setup, *package, "english", "en");
    } else {
        setup.sources.function_words = set_of_words(find_resource("meteor/function-words-en.txt").value());
    }
    if (!setup.sources.wordnet) {
        setup.remark =
            Message(phrase("METEOR is too low: it matched no synonyms, as WordNet is not in %1; install wordnet-base"),
                    wordnet_folder());
    }
    setup.signature =
        fmt::format("lang:en|norm:yes|match:exact+stem{}{}|function:{}", setup.sources.wordnet ? "+synonym" : "",
                    setup.paraphrases ? "+paraphrase" : "", package ? "meteor" : "verbena");
    return setup;
}

/// Function words weigh as much as others here, so no list of them is needed.
MeteorSetup set_up_russian(const std::optional<fs::path>& package) {
    MeteorSetup setup{.language = {.apostrophes = Apostrophes::apart}, .sources = {.stemmer = Stemmer("russian")}};
    if (package) {
        use_package(setup, *package, "russian", "ru");
    }
    setup.signature = fmt::format("lang:ru|norm:yes|match:exact+stem{}", setup.paraphrases ? "+paraphrase" : "");
    return setup;
}

} // namespace

MeteorSetup set_up_meteor(std::string_view language, const std::optional<fs::path>& package) {
    const std::optional<fs::path> chosen =
        package ? package : std::optional<fs::path>(environment("VERBENA_METEOR_DATA"));
    if (is_in_language(language, "en")) {
        return set_up_english(chosen);
    }
    if (is_in_language(language, "ru")) {
        return set_up_russian(chosen);
    }
    return {.signature = "lang:other|norm:no|match:exact"};
}

} // namespace verbena
