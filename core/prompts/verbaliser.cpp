#include "prompts/verbaliser.h"

#include "base/error.h"
#include "base/resources.h"
#include "prompts/wording.h"
#include "text/language_title.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <filesystem>

namespace verbena {
namespace {

std::string spoken(std::string_view name) {
    return with_spaces(without_literal_marks(name));
}

} // namespace

std::vector<std::string> verbaliser_languages() {
    std::vector<std::string> languages;
    for (const Resource& resource : resources_below("verbaliser/")) {
        languages.push_back(std::filesystem::path(resource.name).stem());
    }
    return languages;
}

Verbaliser::Verbaliser(std::string_view language) : language_(language.substr(0, language.find('-'))) {
    const std::optional<std::string_view> resource = find_resource(fmt::format("verbaliser/{}.toml", language_));
    if (!resource) {
        throw Error(phrase("The rule-based baseline has no patterns for %1; choose one of %2."),
                    language_title(language), fmt::to_string(fmt::join(verbaliser_languages(), ", ")));
    }
    const toml::table table = toml::parse(*resource);
    fallback_ = table.at("fallback").ref<std::string>();
    for (const auto& [predicate, pattern] : table.at("predicates").ref<toml::table>()) {
        patterns_.emplace(predicate.str(), pattern.ref<std::string>());
    }
}

std::string Verbaliser::say(const Triple& triple, const Entry& entry) const {
    const auto pattern = patterns_.find(triple.predicate);
    const std::string object = name_in_language(triple.object, entry);
    std::string sentence =
        fmt::format(fmt::runtime(pattern != patterns_.end() ? pattern->second : fallback_),
                    fmt::arg("subject", name_in_language(triple.subject, entry)),
                    fmt::arg("predicate", split_at_capitals(triple.predicate)), fmt::arg("object", object));
    // The stop of an abbreviation also ends the sentence.
    if (sentence.ends_with("..")) {
        sentence.pop_back();
    }
    return capitalised(sentence);
}

std::string Verbaliser::say(const Entry& entry) const {
    return entry.triples.empty() ? std::string() : say_parts(entry, {}).front();
}

std::vector<std::string> Verbaliser::say_parts(const Entry& entry, const SplitSettings& split) const {
    std::vector<std::string> texts;
    for (const std::vector<std::size_t>& part : plan_split(entry, split).parts) {
        std::string& text = texts.emplace_back();
        for (const std::size_t index : part) {
            text += text.empty() ? "" : " ";
            text += say(entry.triples[index], entry);
        }
    }
    return texts;
}

std::string Verbaliser::name_in_language(std::string_view name, const Entry& entry) const {
    std::string english = spoken(name);
    const std::string direction = "en2" + language_;
    // Translators wrote `links` to match their texts, so those come before DBpedia's page titles.
    for (const std::vector<Link>* links : {&entry.links, &entry.dbpedia_links}) {
        for (const Link& link : *links) {
            if (link.direction == direction && link.triple.predicate == "sameAs" && !link.triple.object.empty() &&
                spoken(link.triple.subject) == english) {
                return spoken(link.triple.object);
            }
        }
    }
    return english;
}

} // namespace verbena
