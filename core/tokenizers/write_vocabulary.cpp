#include "base/json.h"
#include "tokenizers/added_token_json.h"
#include "tokenizers/vocabulary_files.h"

#include <nettle/base64.h>

#include <algorithm>

namespace verbena {
namespace {

std::string to_base64(std::string_view bytes) {
    std::string text((bytes.size() + 2) / 3 * 4, '\0');
    base64_encode_raw(text.data(), bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
    return text;
}

/// Transformers 5 builds these steps itself. Transformers 4 and the Tokenizers library read them from the file.
Json fixed_steps() {
    return Json::parse(R"({
        "version": "1.0",
        "pre_tokenizer": {"type": "Sequence", "pretokenizers": [
            {"type": "WhitespaceSplit"},
            {"type": "Metaspace", "replacement": "▁", "prepend_scheme": "always", "split": true}]},
        "post_processor": {
            "type": "TemplateProcessing",
            "single": [{"Sequence": {"id": "A", "type_id": 0}}, {"SpecialToken": {"id": "</s>", "type_id": 0}}],
            "pair": [{"Sequence": {"id": "A", "type_id": 0}}, {"SpecialToken": {"id": "</s>", "type_id": 0}},
                     {"Sequence": {"id": "B", "type_id": 0}}, {"SpecialToken": {"id": "</s>", "type_id": 0}}],
            "special_tokens": {"</s>": {"id": "</s>", "ids": [1], "tokens": ["</s>"]}}},
        "decoder": {"type": "Metaspace", "replacement": "▁", "prepend_scheme": "always", "split": true}
    })");
}

void write_t5_vocabulary(const fs::path& folder, const Vocabulary& vocabulary) {
    Json json = fixed_steps();
    if (!vocabulary.character_map.empty()) {
        json["normalizer"] = {{"type", "Precompiled"}, {"precompiled_charsmap", to_base64(vocabulary.character_map)}};
    }
    const FramingTokens framing = framing_tokens(vocabulary.family);
    json["model"] = {
        {"type", "Unigram"}, {"unk_id", find_token(vocabulary, framing.unknown)}, {"byte_fallback", false}};
    Json& pieces = json["model"]["vocab"];
    for (const ScoredPiece& piece : vocabulary.pieces) {
        pieces.push_back(Json::array({piece.text, piece.score}));
    }
    // Readers number the tokens in the order of the list, whatever ids it gives.
    std::vector<AddedToken> added_tokens = vocabulary.added_tokens;
    std::ranges::sort(added_tokens, {}, &AddedToken::id);
    for (const AddedToken& token : added_tokens) {
        json["added_tokens"].emplace_back(describe_added_token(token))["id"] = token.id;
    }
    write_file(folder / "tokenizer.json", json.dump());

    std::size_t sentinels = 0;
    while (std::ranges::count(added_tokens, sentinel(sentinels), &AddedToken::text) > 0) {
        ++sentinels;
    }
    write_json(folder / "tokenizer_config.json", {{"tokenizer_class", "T5Tokenizer"},
                                                  {"pad_token", framing.padding},
                                                  {"eos_token", framing.end},
                                                  {"unk_token", framing.unknown},
                                                  {"extra_ids", sentinels},
                                                  {"clean_up_tokenization_spaces", vocabulary.cleans_up_spaces}});
}

/// Only added tokens can be new, and Transformers prefers the config's list of them to any other.
void write_original_files(const fs::path& folder, const Vocabulary& vocabulary) {
    for (const auto& [name, content] : vocabulary.files) {
        if (name != "tokenizer_config.json") {
            write_file(folder / name, content);
        }
    }
    Json config = Json::parse(vocabulary.files.at("tokenizer_config.json"));
    for (const AddedToken& token : vocabulary.added_tokens) {
        config["added_tokens_decoder"][std::to_string(token.id)] = describe_added_token(token);
    }
    config["eos_token"] = framing_tokens(vocabulary.family).end;
    if (vocabulary.family == TokenizerFamily::roberta) {
        config["tokenizer_class"] = "RobertaTokenizer";
    }
    write_json(folder / "tokenizer_config.json", config);
}

} // namespace

void write_vocabulary(const fs::path& folder, const Vocabulary& vocabulary) {
    if (vocabulary.family == TokenizerFamily::t5) {
        write_t5_vocabulary(folder, vocabulary);
    } else {
        write_original_files(folder, vocabulary);
    }
}

} // namespace verbena
