#include "models/model_card.h"

#include "base/json.h"
#include "models/model_folder.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <map>
#include <sstream>

namespace verbena {
namespace {

using FrontMatter = std::map<std::string, std::vector<std::string>>;

/// Adds the words of `a`, `"a"` or `[a, b]`, up to a comment.
void add_card_values(std::string_view text, std::vector<std::string>& values) {
    constexpr std::string_view punctuation = " \t[]\"'";
    std::istringstream items{std::string(text.substr(0, text.find(" #")))};
    for (std::string item; std::getline(items, item, ',');) {
        if (const std::size_t start = item.find_first_not_of(punctuation); start != std::string::npos) {
            values.push_back(item.substr(start, item.find_last_not_of(punctuation) + 1 - start));
        }
    }
}

/// The little of YAML that cards use for these keys: a word or a list of words at the top level.
FrontMatter front_matter_of(const std::vector<std::string>& lines) {
    FrontMatter matter;
    if (lines.empty() || trim(lines.front()) != "---") {
        return matter;
    }
    std::string key;
    for (const std::string& line : std::span(lines).subspan(1)) {
        const std::string_view content = trim(line);
        const std::size_t colon = line.find(':');
        if (content == "---") {
            break;
        }
        if (content.starts_with("- ")) {
            add_card_values(content.substr(1), matter[key]);
        } else if (colon != std::string::npos && !content.starts_with('#')) {
            key = line.substr(0, colon); // A nested key keeps its indent, and so never passes for one at the top.
            add_card_values(line.substr(colon + 1), matter[key]);
        }
    }
    return matter;
}

} // namespace

bool ModelCard::is_non_commercial() const {
    const std::string name = '-' + replace_all(to_lower(licence), " ", "-") + '-';
    return name.find("-nc-") != std::string::npos || name.find("non-commercial") != std::string::npos ||
           name.find("noncommercial") != std::string::npos;
}

ModelCard read_model_card(const fs::path& folder) {
    if (std::error_code missing; !fs::is_regular_file(folder / model_card_name, missing)) {
        return {};
    }
    FrontMatter matter = front_matter_of(read_lines(folder / model_card_name));
    // A licence that the hub does not list is `other`, with a name of its own.
    const std::vector<std::string>& licences = matter[matter["license_name"].empty() ? "license" : "license_name"];
    return {.licence = fmt::to_string(fmt::join(licences, " and ")), .languages = matter["language"]};
}

void write_model_card(const fs::path& folder, const ModelCard& card) {
    // JSON's texts and lists are YAML's too.
    const std::string licence = card.licence.empty() ? "" : fmt::format("license: {}\n", Json(card.licence).dump());
    write_file(folder / model_card_name,
               fmt::format("---\nlanguage: {}\n{}---\n", Json(card.languages).dump(), licence));
}

} // namespace verbena
