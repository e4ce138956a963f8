#include "cli/browsing.h"

#include "base/number_parsing.h"
#include "base/usage_error.h"
#include "cli/flags.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

bool is_part_of_triple(Area area) {
    return area == Area::triple || area == Area::link || area == Area::dbpedia_link;
}

std::string_view name_of_label(Place place) {
    return place.index == 0 ? "eid" : "category";
}

void add_rows_flag(CLI::App& command, const std::string& flag, std::set<std::size_t>& rows, const std::string& help) {
    const auto store = [flag, &rows](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            const auto number = parse_number<std::size_t>(text);
            if (!number) {
                throw UsageError(phrase("%1 takes the numbers of rows, such as 2,5, not \"%2\"."), flag, text);
            }
            rows.insert(*number);
        }
    };
    command.add_option_function<std::vector<std::string>>(flag, store, help)
        ->delimiter(',')
        ->allow_extra_args(false)
        ->type_name("N,...");
}

} // namespace

void add_browse_source_flags(CLI::App& command, BrowseSource& source) {
    add_corpus_flags(command, "CORPUS", source.corpus, "Files, folders or a project")->required();
    add_paths(command, "--outputs", source.outputs, "Systems' outputs to look at too; needs --lang");
    add_language_flag(command, source.language);
}

void add_filter_flags(CLI::App& command, Filters& filters) {
    add_text(command, "--category", filters.category, "Only entries of this category");
    add_number(command, "--size", filters.size, "Only entries with this many triples");
    add_language(command, "--with", filters.with_language, "Only entries with a text in this language");
    add_language(command, "--without", filters.without_language, "Only entries without a text in this language");
    add_text(command, "--with-layer", filters.layer, "Only entries with a text in this layer")->type_name("NAME");
    add_choice<EntryState>(command, "--state", filters.state, "Only entries in this state");
    command
        .add_option_function<std::string>(
            "--missing-fact",
            [&filters](const std::string& where) { filters.missing_fact = parse_missing_fact(where); },
            "Only entries where such a text leaves out a fact or gets one wrong")
        ->option_text("outputs|references|SYSTEM");
}

void add_pattern_flags(CLI::App& command, bool& whole_words, bool& regex) {
    command.add_flag_callback("--whole-words", [&whole_words] { whole_words = true; }, "Find whole words only");
    command.add_flag_callback("--regex", [&regex] { regex = true; }, "Read the text as a regular expression");
}

void add_scope_flag(CLI::App& command, Scope& scope, const std::vector<std::string>& areas, const std::string& help) {
    const auto store = [&scope](const std::vector<std::string>& chosen) {
        const auto has = [&chosen](std::string_view area) { return std::ranges::count(chosen, area) > 0; };
        scope = {.labels = has("labels"),
                 .triples = has("triples"),
                 .texts = has("texts"),
                 .links = has("links"),
                 .outputs = has("outputs")};
    };
    command.add_option_function<std::vector<std::string>>("--in", store, help)
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember(areas))
        ->type_name("");
}

void add_row_choice_flags(CLI::App& command, RowChoice& choice) {
    add_rows_flag(command, "--only", choice.only, "Keep only these rows of the preview");
    add_rows_flag(command, "--skip", choice.skipped, "Leave out these rows of the preview");
}

std::string describe_place(Place place, std::string_view language, const SystemList& systems) {
    if (place.area == Area::label) {
        return std::string(name_of_label(place));
    }
    if (place.area == Area::output) {
        return fmt::format("output {} ({})", systems[place.index]->name, language);
    }
    if (is_part_of_triple(place.area)) {
        return fmt::format("{} {} {}", name_of(place.area), place.index + 1, name_of(place.part));
    }
    return fmt::format("text {} ({})", place.index + 1, language);
}

JsonResult place_as_json(Place place, std::string_view language, const SystemList& systems) {
    if (place.area == Area::label) {
        return {{"in", name_of_label(place)}};
    }
    JsonResult json{{"in", name_of(place.area)}};
    if (place.area == Area::output) {
        json["system"] = systems[place.index]->name;
    } else {
        json["number"] = place.index + 1;
    }
    if (is_part_of_triple(place.area)) {
        json["part"] = name_of(place.part);
    } else {
        json["language"] = language;
    }
    return json;
}

JsonResult ranges_as_json(std::string_view text, std::span<const TextRange> ranges) {
    JsonResult json = JsonResult::array();
    std::size_t bytes = 0;
    std::size_t characters = 0;
    const auto advance_to = [&](std::size_t offset) {
        characters += to_code_points(text.substr(bytes, offset - bytes)).size();
        bytes = offset;
        return characters;
    };
    for (const TextRange range : ranges) {
        const std::size_t start = advance_to(range.begin);
        json.push_back({start, advance_to(range.end)});
    }
    return json;
}

std::string with_brackets(std::string_view text, std::span<const TextRange> ranges) {
    std::string marked;
    std::size_t copied = 0;
    for (const TextRange range : ranges) {
        marked += fmt::format("{}[{}]", text.substr(copied, range.begin - copied), range.of(text));
        copied = range.end;
    }
    return marked.append(text.substr(copied));
}

} // namespace verbena
