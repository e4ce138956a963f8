// One entry in JSON, under the names that any of the known layouts gives its parts.
#pragma once

#include "corpus/entry.h"
#include "corpus/language_tags.h"

#include <nlohmann/json_fwd.hpp>

namespace verbena {

/// What the file says for all of its entries.
struct JsonContext {
    Subset subset = Subset::unassigned;
    std::string language;
    LanguageTags tags;
};

struct JsonEntry {
    Entry entry;
    /// Some layouts repeat an entry for each of its texts.
    bool is_one_of_its_texts = false;
};

bool is_json_entry(const nlohmann::json& record);

/// An error is the end of a sentence, for the caller to put the place before.
JsonEntry read_json_entry(const nlohmann::json& record, JsonContext& context);

} // namespace verbena
