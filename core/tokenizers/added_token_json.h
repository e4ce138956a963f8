// An added token as `tokenizer.json` and `tokenizer_config.json` both describe it, less its id.
#pragma once

#include "base/json.h"
#include "tokenizers/vocabulary.h"

namespace verbena {

inline AddedToken parse_added_token(const Json& json, TokenId id) {
    return {.text = json.at("content"),
            .id = id,
            .is_special = json.value("special", false),
            .swallows_space_before = json.value("lstrip", false),
            .swallows_space_after = json.value("rstrip", false)};
}

inline Json describe_added_token(const AddedToken& token) {
    return {{"content", token.text},
            {"special", token.is_special},
            {"single_word", false},
            {"lstrip", token.swallows_space_before},
            {"rstrip", token.swallows_space_after},
            {"normalized", false}};
}

} // namespace verbena
