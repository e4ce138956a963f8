#include "checking/fact_records.h"

#include "base/json.h"
#include "project/records.h"

#include <algorithm>

namespace verbena {
namespace {

constexpr std::string_view lexicon_prefix = "lexicon/";
constexpr std::string_view verdicts_prefix = "verdicts/";

std::string lexicon_writing(std::string_view language) {
    return std::string(lexicon_prefix).append(language);
}

std::string verdicts_writing(EntryId entry) {
    return std::string(verdicts_prefix).append(entry_key(entry).name);
}

std::optional<std::string> name_behind(std::string_view prefix, const ItemKey& writing) {
    const bool has_prefix = writing.kind == ItemKind::facts && writing.name.starts_with(prefix);
    return has_prefix ? std::optional(writing.name.substr(prefix.size())) : std::nullopt;
}

std::vector<VerdictOverride> parse_overrides(const std::string& name, const std::string& record) try {
    std::vector<VerdictOverride> overrides;
    for (const Json& json : Json::parse(record)) {
        overrides.push_back(
            {.text = json.at("text"),
             .triple = {.subject = json.at("subject"), .predicate = json.at("predicate"), .object = json.at("object")},
             .verdict = json.at("verdict")});
    }
    return overrides;
} catch (const Json::exception& exception) {
    throw Error(phrase("The project's %1 are damaged (%2); restore a backup."), name, reason_of(exception));
}

} // namespace

LexiconEdits read_lexicon_edits(const Writings& writings, std::string_view language) {
    const auto found = writings.find(lexicon_writing(language));
    return found != writings.end() ? parse_lexicon_edits(found->second, found->first) : LexiconEdits();
}

PutWriting put_lexicon_edits(std::string_view language, const LexiconEdits& edits) {
    return {.kind = ItemKind::facts,
            .name = lexicon_writing(language),
            .text = edits == LexiconEdits() ? std::nullopt : std::optional(to_text(edits))};
}

VerdictOverrides read_overrides(const Writings& writings) {
    VerdictOverrides overrides;
    for (const auto& [name, record] : writings) {
        if (const std::optional<EntryId> entry = entry_overridden_in({.kind = ItemKind::facts, .name = name})) {
            overrides[*entry] = parse_overrides(name, record);
        }
    }
    return overrides;
}

std::vector<VerdictOverride> read_overrides(const Writings& writings, EntryId entry) {
    const auto found = writings.find(verdicts_writing(entry));
    return found != writings.end() ? parse_overrides(found->first, found->second) : std::vector<VerdictOverride>();
}

PutWriting put_overrides(EntryId entry, std::vector<VerdictOverride> overrides) {
    std::ranges::sort(overrides);
    Json record = Json::array();
    for (const auto& [text, triple, verdict] : overrides) {
        record.push_back({{"text", text},
                          {"subject", triple.subject},
                          {"predicate", triple.predicate},
                          {"object", triple.object},
                          {"verdict", verdict}});
    }
    return {.kind = ItemKind::facts,
            .name = verdicts_writing(entry),
            .text = overrides.empty() ? std::nullopt : std::optional(record.dump())};
}

std::optional<EntryId> entry_overridden_in(const ItemKey& writing) {
    const std::optional<std::string> name = name_behind(verdicts_prefix, writing);
    return name ? std::optional(entry_id({.name = *name})) : std::nullopt;
}

std::optional<std::string> language_of_lexicon(const ItemKey& writing) {
    return name_behind(lexicon_prefix, writing);
}

} // namespace verbena
