#include "base/json.h"
#include "text/unicode.h"
#include "tokenizers/added_token_json.h"
#include "tokenizers/vocabulary_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>

namespace verbena {
namespace {

/// In the order of their tokens, which follow the pieces. The model's files need not list them.
constexpr std::string_view m2m100_languages =
    "af am ar ast az ba be bg bn br bs ca ceb cs cy da de el en es et fa ff fi fr fy ga gd gl gu ha he hi hr ht hu hy "
    "id ig ilo is it ja jv ka kk km kn ko lb lg ln lo lt lv mg mk ml mn mr ms my ne nl no ns oc or pa pl ps pt ro ru "
    "sd si sk sl so sq sr ss su sv sw ta th tl tn tr uk ur uz vi wo xh yi yo zh zu";

Json read_json_if_present(const fs::path& file) {
    return fs::exists(file) ? read_json(file) : Json::object();
}

/// Transformers writes null for an option that is not set.
template <typename Value>
Value option_of(const Json& config, const char* key, const Value& fallback) {
    return config.value(key, Json()).is_null() ? fallback : config.at(key).get<Value>();
}

/// A config names a token by its text, or describes it.
std::string text_of_token(const Json& token) {
    return token.is_object() ? token.at("content") : token;
}

/// `tokenizer_config.json`, and what `special_tokens_map.json` adds to it.
Json read_tokenizer_config(const fs::path& folder) {
    Json config = Json::object();
    // Transformers would not accept the map's form of description in a saved config.
    for (const auto& [role, named] : read_json_if_present(folder / "special_tokens_map.json").get<Json::object_t>()) {
        if (named.is_array()) {
            std::ranges::transform(named, std::back_inserter(config[role] = Json::array()), text_of_token);
        } else if (!named.is_null()) {
            config[role] = text_of_token(named);
        }
    }
    for (const auto& [key, value] : read_json_if_present(folder / "tokenizer_config.json").get<Json::object_t>()) {
        if (!value.is_null()) {
            config[key] = value;
        }
    }
    return config;
}

/// RoBERTa's files look like FRED-T5's, and its own config names no class.
bool is_roberta(const fs::path& folder, const Json& config) {
    return config.contains("tokenizer_class")
               ? config.at("tokenizer_class").get<std::string>().starts_with("Roberta")
               : read_json_if_present(folder / "config.json").value("model_type", "") == "roberta";
}

void read_options(const Json& config, Vocabulary& vocabulary) {
    using enum TokenizerFamily;
    const TokenizerFamily family = vocabulary.family;
    vocabulary.adds_prefix_space = option_of(config, "add_prefix_space", false);
    vocabulary.lowers_case = option_of(config, "do_lower_case", true);
    vocabulary.strips_accents = option_of(config, "strip_accents", vocabulary.lowers_case);
    vocabulary.separates_chinese = option_of(config, "tokenize_chinese_chars", true);
    // Transformers ignores the option for these three.
    vocabulary.cleans_up_spaces = option_of(config, "clean_up_tokenization_spaces", false) && family != fred &&
                                  family != roberta && family != nllb;
}

/// The tokens whose ids the family's class in Transformers fixes.
void add_family_tokens(const Json& config, Vocabulary& vocabulary) {
    if (vocabulary.family == TokenizerFamily::t5) {
        const bool has_sentinels = std::ranges::any_of(vocabulary.pieces, is_sentinel, &ScoredPiece::text);
        const auto sentinels = option_of<std::uint16_t>(config, "extra_ids", has_sentinels ? 0 : standard_sentinels);
        add_t5_tokens(vocabulary, vocabulary.files.contains("spiece.model") ? sentinels : 0);
    } else if (vocabulary.family == TokenizerFamily::m2m100) {
        if (const std::string codes = config.value("language_codes", "m2m100"); codes != "m2m100") {
            throw UnusableVocabulary(phrase("it has the languages of %1, not those of M2M-100"), codes);
        }
        auto id = static_cast<TokenId>(vocabulary.pieces.size());
        for (const std::string_view code : split_at_spaces(m2m100_languages)) {
            add_token(vocabulary, {.text = fmt::format("__{}__", code), .id = id++, .is_special = true});
        }
    }
}

void add_numbered_tokens(const fs::path& folder, const Json& config, Vocabulary& vocabulary) {
    for (const auto& [id, token] : config.value("added_tokens_decoder", Json::object_t())) {
        add_token(vocabulary, parse_added_token(token, Json::parse(id)));
    }
    for (const auto& [text, id] : read_json_if_present(folder / "added_tokens.json").get<Json::object_t>()) {
        add_token(vocabulary, {.text = text, .id = id});
    }
}

void add_named_tokens(const Json& config, Vocabulary& vocabulary) {
    for (const char* key : {"additional_special_tokens", "extra_special_tokens"}) {
        for (const Json& token : config.value(key, Json())) {
            if (const std::string text = text_of_token(token); !text.empty()) {
                add_special_token(vocabulary, text);
            }
        }
    }

    const auto [padding, start, end, unknown] = framing_tokens(vocabulary.family);
    std::vector names{padding, start, end};
    if (vocabulary.family != TokenizerFamily::fred || text_of_token(config.value("unk_token", Json(""))) == unknown) {
        names.push_back(unknown);
    }
    if (vocabulary.family != TokenizerFamily::fred && vocabulary.family != TokenizerFamily::t5) {
        names.emplace_back(vocabulary.family == TokenizerFamily::bert ? "[MASK]" : "<mask>");
    }
    // Transformers would append one that the vocabulary lacks, with an id for which the model has no row.
    for (const std::string_view name : names) {
        if (find_token(vocabulary, name)) {
            add_special_token(vocabulary, name);
        }
    }
}

void check_layout(const Vocabulary& vocabulary) {
    if (vocabulary.family == TokenizerFamily::t5 &&
        (vocabulary.pieces.size() <= t5_reserved_pieces.size() ||
         !std::ranges::equal(std::span(vocabulary.pieces).first(t5_reserved_pieces.size()), t5_reserved_pieces, {},
                             &ScoredPiece::text))) {
        throw UnusableVocabulary(phrase("it does not start with <pad>, </s> and <unk>"));
    }
    std::set<TokenId> ids_past_pieces;
    for (const AddedToken& token : vocabulary.added_tokens) {
        if (token.id >= std::ssize(vocabulary.pieces)) {
            ids_past_pieces.insert(token.id);
        }
    }
    for (const AddedToken& token : vocabulary.added_tokens) {
        if (token.text.empty() ||
            static_cast<std::size_t>(token.id) >= vocabulary.pieces.size() + ids_past_pieces.size()) {
            throw UnusableVocabulary(phrase("the added token %1 is empty or out of sequence"), token.id);
        }
    }
}

} // namespace

Vocabulary read_vocabulary(const fs::path& folder) {
    try {
        Vocabulary vocabulary = read_pieces(folder);
        const Json config = read_tokenizer_config(folder);
        if (vocabulary.family == TokenizerFamily::fred && is_roberta(folder, config)) {
            vocabulary.family = TokenizerFamily::roberta;
        }
        read_options(config, vocabulary);
        add_family_tokens(config, vocabulary);
        add_numbered_tokens(folder, config, vocabulary);
        check_layout(vocabulary);
        add_named_tokens(config, vocabulary);
        if (vocabulary.family == TokenizerFamily::t5) {
            vocabulary.files.clear();
        } else {
            vocabulary.files["tokenizer_config.json"] = config.dump();
        }
        return vocabulary;
    } catch (const Json::exception& exception) {
        throw UnusableVocabulary(phrase("its files are malformed (%1)"), reason_of(exception));
    }
}

} // namespace verbena
