// The JSON Lines files that go into a run and come out of it.

#include "base/json.h"
#include "jobs/run_folder.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <ostream>

namespace verbena {
namespace {

/// Calls `read` with each line's value and number. Blank lines are passed over.
void read_json_lines(const fs::path& file, const std::function<void(const Json&, std::size_t)>& read) {
    std::size_t number = 0;
    for (const std::string& line : read_lines(file)) {
        ++number;
        if (is_blank(line)) {
            continue;
        }
        const Json json = Json::parse(line, nullptr, false);
        if (!json.is_object()) {
            throw Error(phrase("%1, line %2: this is not valid JSON Lines; each line must be one whole JSON object."),
                        file, number);
        }
        read(json, number);
    }
}

std::string text_field(const Json& json, const char* name, const fs::path& file, std::size_t line) {
    if (!json.contains(name) || !json.at(name).is_string()) {
        throw Error(phrase("%1, line %2: \"%3\" is missing or is not a string."), file, line, name);
    }
    return json.at(name);
}

} // namespace

std::vector<Sample> read_samples(const fs::path& file, Targets targets) {
    std::vector<Sample> samples;
    read_json_lines(file, [&](const Json& json, std::size_t line) {
        Sample sample{.source = text_field(json, "source", file, line)};
        if (targets == Targets::required || !json.value("target", Json()).is_null()) {
            sample.target = text_field(json, "target", file, line);
        }
        samples.push_back(std::move(sample));
    });
    return samples;
}

void write_samples(const fs::path& file, std::span<const Sample> samples) {
    write_file(file, [samples](std::ostream& stream) {
        for (const Sample& sample : samples) {
            Json json = {{"source", sample.source}};
            if (!sample.target.empty()) {
                json["target"] = sample.target;
            }
            stream << json.dump() << '\n';
        }
    });
}

std::vector<GeneratedText> read_generated(const fs::path& file) {
    std::vector<GeneratedText> texts;
    read_json_lines(file, [&](const Json& json, std::size_t line) {
        texts.push_back({.text = text_field(json, "text", file, line),
                         .reached_limit = json.value("reached_limit", false),
                         .runners_up = json.value("runners_up", std::vector<std::string>())});
    });
    return texts;
}

void write_generated(const fs::path& file, std::span<const GeneratedText> texts) {
    write_file(file, [texts](std::ostream& stream) {
        for (const GeneratedText& text : texts) {
            Json json = {{"text", text.text}, {"reached_limit", text.reached_limit}};
            if (!text.runners_up.empty()) {
                json["runners_up"] = text.runners_up;
            }
            // A model with byte tokens can stop in the middle of a character.
            stream << json.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
        }
    });
}

std::vector<Similarity> read_similarities(const fs::path& file) {
    std::vector<Similarity> similarities;
    read_json_lines(file, [&](const Json& json, std::size_t /*line*/) {
        similarities.push_back({.precision = json.at("precision"), .recall = json.at("recall"), .f1 = json.at("f1")});
    });
    return similarities;
}

void write_similarities(const fs::path& file, std::span<const Similarity> similarities) {
    write_file(file, [similarities](std::ostream& stream) {
        for (const auto& [precision, recall, f1] : similarities) {
            stream << Json{{"precision", precision}, {"recall", recall}, {"f1", f1}}.dump() << '\n';
        }
    });
}

} // namespace verbena
