#include "tokenizers/vocabulary.h"

#include "base/json.h"
#include "tokenizers/sentencepiece_model.h"

#include <fmt/format.h>
#include <openssl/evp.h>

#include <algorithm>
#include <array>

namespace verbena {
namespace {

constexpr std::array<std::string_view, 3> reserved_pieces{"<pad>", "</s>", "<unk>"};

std::string sentinel(std::size_t number) {
    return fmt::format("<extra_id_{}>", number);
}

std::string to_base64(std::string_view bytes) {
    std::string text((bytes.size() + 2) / 3 * 4, '\0');
    EVP_EncodeBlock(reinterpret_cast<unsigned char*>(text.data()), reinterpret_cast<const unsigned char*>(bytes.data()),
                    static_cast<int>(bytes.size()));
    return text;
}

std::string from_base64(std::string_view text) {
    std::string bytes(text.size(), '\0');
    const int size =
        EVP_DecodeBlock(reinterpret_cast<unsigned char*>(bytes.data()),
                        reinterpret_cast<const unsigned char*>(text.data()), static_cast<int>(text.size()));
    if (size < 0) {
        throw UnusableVocabulary(phrase("its character map is not Base64"));
    }
    bytes.resize(static_cast<std::size_t>(size - std::ranges::count(text, '=')));
    return bytes;
}

bool has_added_token(const Vocabulary& vocabulary, std::string_view text) {
    return std::ranges::find(vocabulary.added_tokens, text, &AddedToken::text) != vocabulary.added_tokens.end();
}

std::string character_map_of(const Json& normalizer) {
    if (normalizer.is_null()) {
        return {};
    }
    for (const Json& step : normalizer.value("normalizers", Json::array({normalizer}))) {
        if (step.at("type") == "Precompiled") {
            return from_base64(step.at("precompiled_charsmap").get<std::string>());
        }
    }
    return {};
}

Vocabulary parse_tokenizer_json(const Json& json) {
    const Json& model = json.at("model");
    if (!model.at("vocab").is_array()) {
        throw UnusableVocabulary(phrase("it is of the kind %1, not Unigram"), model.value("type", "BPE"));
    }
    Vocabulary vocabulary{.character_map = character_map_of(json.value("normalizer", Json()))};
    for (const Json& piece : model.at("vocab")) {
        vocabulary.pieces.push_back({.text = piece.at(0), .score = piece.at(1)});
    }
    for (const Json& token : json.value("added_tokens", Json::array())) {
        vocabulary.added_tokens.push_back(
            {.text = token.at("content"), .id = token.at("id"), .is_special = token.value("special", false)});
    }
    return vocabulary;
}

Json read_json_if_present(const fs::path& file) {
    return fs::exists(file) ? read_json(file) : Json::object();
}

/// The added tokens that Transformers 4 kept beside `spiece.model`.
void read_listed_tokens(const fs::path& folder, const Json& config, Vocabulary& vocabulary) {
    const auto add = [&](const AddedToken& token) {
        if (!has_added_token(vocabulary, token.text)) {
            vocabulary.added_tokens.push_back(token);
        }
    };
    for (const auto& [id, token] : config.value("added_tokens_decoder", Json::object_t())) {
        add({.text = token.at("content"), .id = Json::parse(id), .is_special = token.value("special", false)});
    }
    for (const auto& [text, id] : read_json_if_present(folder / "added_tokens.json").get<Json::object_t>()) {
        add({.text = text, .id = id});
    }
}

void check_layout(const Vocabulary& vocabulary) {
    if (vocabulary.pieces.size() <= reserved_pieces.size() ||
        !std::ranges::equal(std::span(vocabulary.pieces).first(reserved_pieces.size()), reserved_pieces, {},
                            &ScoredPiece::text)) {
        throw UnusableVocabulary(phrase("it does not start with <pad>, </s> and <unk>"));
    }
    const std::size_t most_tokens = vocabulary.pieces.size() + vocabulary.added_tokens.size();
    for (const AddedToken& token : vocabulary.added_tokens) {
        if (token.text.empty() || static_cast<std::size_t>(token.id) >= most_tokens) {
            throw UnusableVocabulary(phrase("the added token %1 is empty or out of sequence"), token.id);
        }
    }
}

Vocabulary read_vocabulary_files(const fs::path& folder, bool has_json) {
    const Json config = read_json_if_present(folder / "tokenizer_config.json");
    Vocabulary vocabulary = has_json ? parse_tokenizer_json(read_json(folder / "tokenizer.json"))
                                     : parse_sentencepiece_model(read_file(folder / "spiece.model"));
    if (has_json) {
        add_standard_tokens(vocabulary, 0);
    } else {
        const bool has_sentinels = std::ranges::any_of(vocabulary.pieces, is_sentinel, &ScoredPiece::text);
        add_standard_tokens(vocabulary,
                            config.value<std::uint16_t>("extra_ids", has_sentinels ? 0 : standard_sentinels));
    }
    read_listed_tokens(folder, config, vocabulary);
    vocabulary.cleans_up_spaces = config.value("clean_up_tokenization_spaces", Json()) == true;
    check_layout(vocabulary);
    return vocabulary;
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

} // namespace

bool is_sentinel(std::string_view piece) {
    return (piece.starts_with("<extra_id_") || piece.starts_with("▁<extra_id_")) && piece.ends_with('>');
}

void add_standard_tokens(Vocabulary& vocabulary, std::size_t sentinels) {
    std::vector<std::string> texts(reserved_pieces.begin(), reserved_pieces.end());
    for (std::size_t number = sentinels; number > 0; --number) {
        texts.push_back(sentinel(number - 1));
    }
    auto& pieces = vocabulary.pieces;
    for (const std::string& text : texts) {
        const auto id = static_cast<TokenId>(std::ranges::find(pieces, text, &ScoredPiece::text) - pieces.begin());
        if (id == std::ssize(pieces)) {
            pieces.push_back({.text = text});
        }
        if (!has_added_token(vocabulary, text)) {
            vocabulary.added_tokens.push_back({.text = text, .id = id, .is_special = true});
        }
    }
}

Vocabulary read_vocabulary(const fs::path& folder) {
    const bool has_json = fs::exists(folder / "tokenizer.json");
    if (!has_json && !fs::exists(folder / "spiece.model")) {
        throw Error(phrase("%1 has neither tokenizer.json nor spiece.model; copy the model's tokenizer into it."),
                    folder);
    }
    try {
        return read_vocabulary_files(folder, has_json);
    } catch (const Json::exception& exception) {
        throw UnusableVocabulary(phrase("its files are malformed (%1)"), reason_of(exception));
    }
}

void write_vocabulary(const fs::path& folder, const Vocabulary& vocabulary) {
    Json json = fixed_steps();
    if (!vocabulary.character_map.empty()) {
        json["normalizer"] = {{"type", "Precompiled"}, {"precompiled_charsmap", to_base64(vocabulary.character_map)}};
    }
    json["model"] = {{"type", "Unigram"}, {"unk_id", unknown_id}, {"byte_fallback", false}};
    Json& pieces = json["model"]["vocab"];
    for (const ScoredPiece& piece : vocabulary.pieces) {
        pieces.push_back(Json::array({piece.text, piece.score}));
    }
    // Readers number the tokens in the order of the list, whatever ids it gives.
    std::vector<AddedToken> added_tokens = vocabulary.added_tokens;
    std::ranges::sort(added_tokens, {}, &AddedToken::id);
    for (const AddedToken& token : added_tokens) {
        json["added_tokens"].push_back({{"id", token.id},
                                        {"content", token.text},
                                        {"special", token.is_special},
                                        {"single_word", false},
                                        {"lstrip", false},
                                        {"rstrip", false},
                                        {"normalized", false}});
    }
    write_file(folder / "tokenizer.json", json.dump());

    std::size_t sentinels = 0;
    while (has_added_token(vocabulary, sentinel(sentinels))) {
        ++sentinels;
    }
    write_json(folder / "tokenizer_config.json", {{"tokenizer_class", "T5Tokenizer"},
                                                  {"pad_token", reserved_pieces[padding_id]},
                                                  {"eos_token", reserved_pieces[end_id]},
                                                  {"unk_token", reserved_pieces[unknown_id]},
                                                  {"extra_ids", sentinels},
                                                  {"clean_up_tokenization_spaces", vocabulary.cleans_up_spaces}});
}

} // namespace verbena
