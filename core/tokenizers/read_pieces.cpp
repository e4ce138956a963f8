#include "base/json.h"
#include "text/lines.h"
#include "text/unicode.h"
#include "tokenizers/added_token_json.h"
#include "tokenizers/sentencepiece_model.h"
#include "tokenizers/vocabulary_files.h"

#include <nettle/base64.h>

#include <algorithm>

namespace verbena {
namespace {

std::string from_base64(std::string_view text) {
    std::string bytes(text.size(), '\0');
    base64_decode_ctx decoder{};
    base64_decode_init(&decoder);
    std::size_t size = 0;
    if (base64_decode_update(&decoder, &size, reinterpret_cast<std::uint8_t*>(bytes.data()), text.size(),
                             text.data()) == 0) {
        throw UnusableVocabulary(phrase("its character map is not Base64"));
    }
    bytes.resize(size);
    return bytes;
}

/// The step of that type in a stage of `tokenizer.json`, which is one step or a sequence; null if there is none.
Json find_step(const Json& stage, const std::string& sequence_key, std::string_view type) {
    if (stage.is_object()) {
        for (const Json& step : stage.value(sequence_key, Json::array({stage}))) {
            if (step.at("type") == type) {
                return step;
            }
        }
    }
    return {};
}

/// From `[["a", -1.5], ...]` or `{"a": 0, ...}`.
std::vector<ScoredPiece> parse_pieces(const Json& json) {
    std::vector<ScoredPiece> pieces(json.size());
    if (json.is_array()) {
        std::ranges::transform(json, pieces.begin(), [](const Json& piece) {
            return ScoredPiece{.text = piece.at(0), .score = piece.at(1)};
        });
        return pieces;
    }
    for (const auto& [text, number] : json.get_ref<const Json::object_t&>()) {
        const auto id = number.get<std::size_t>();
        if (id >= pieces.size() || !pieces[id].text.empty()) {
            throw UnusableVocabulary(phrase("the piece \"%1\" has an id that is taken or out of sequence"), text);
        }
        pieces[id].text = text;
    }
    return pieces;
}

PieceMerge make_merge(std::string_view left, std::string_view right) {
    return {.joined = std::string(left).append(right), .left_size = left.size()};
}

PieceMerge parse_merge(std::string_view line) {
    if (std::ranges::count(line, ' ') != 1) {
        throw UnusableVocabulary(phrase("the merge \"%1\" is not two pieces"), line);
    }
    const std::size_t space = line.find(' ');
    return make_merge(line.substr(0, space), line.substr(space + 1));
}

TokenizerFamily family_of_json(const Json& json, std::span<const ScoredPiece> pieces) {
    const Json& model = json.at("model");
    if (model.at("vocab").is_array()) {
        return !pieces.empty() && pieces.front().text == "<s>" ? TokenizerFamily::xlm_roberta : TokenizerFamily::t5;
    }
    if (!model.contains("merges")) {
        return TokenizerFamily::bert;
    }
    return find_step(json.value("pre_tokenizer", Json()), "pretokenizers", "ByteLevel").is_null()
               ? TokenizerFamily::nllb
               : TokenizerFamily::fred;
}

class PieceReader {
public:
    explicit PieceReader(fs::path folder) : folder_(std::move(folder)) {}

    Vocabulary read() && {
        if (has("tokenizer.json")) {
            read_tokenizer_json();
        } else if (has("spiece.model")) {
            vocabulary_.pieces = read_sentencepiece("spiece.model").pieces;
        } else if (has("sentencepiece.bpe.model")) {
            read_fairseq_model();
        } else if (has("vocab.json")) {
            read_byte_pairs();
        } else if (has("vocab.txt")) {
            read_word_pieces();
        } else {
            throw Error(phrase("%1 has neither tokenizer.json nor spiece.model, sentencepiece.bpe.model, vocab.json or "
                               "vocab.txt; copy the model's tokenizer into it."),
                        folder_);
        }
        return std::move(vocabulary_);
    }

private:
    bool has(const char* name) const { return fs::exists(folder_ / name); }

    const std::string& text_of(const char* name) { return vocabulary_.files[name] = read_text(folder_ / name); }

    Json json_of(const char* name) {
        try {
            return Json::parse(text_of(name));
        } catch (const Json::exception& exception) {
            throw UnusableVocabulary(phrase("%1 is not valid JSON (%2)"), name, reason_of(exception));
        }
    }

    SentencePieceModel read_sentencepiece(const char* name) {
        auto model = parse_sentencepiece_model(vocabulary_.files[name] = read_file(folder_ / name));
        if (!model) {
            throw UnusableVocabulary(phrase("%1 is cut short or is not a SentencePiece model"), name);
        }
        vocabulary_.character_map = model->character_map;
        return std::move(*model);
    }

    void read_tokenizer_json() {
        const Json json = json_of("tokenizer.json");
        const Json& model = json.at("model");
        vocabulary_.pieces = parse_pieces(model.at("vocab"));
        vocabulary_.family = family_of_json(json, vocabulary_.pieces);
        if (model.contains("merges")) {
            using Text = const std::string&;
            for (const Json& merge : model.at("merges")) {
                vocabulary_.merges.push_back(
                    merge.is_string() ? parse_merge(merge.get_ref<Text>())
                                      : make_merge(merge.at(0).get_ref<Text>(), merge.at(1).get_ref<Text>()));
            }
        }
        if (const Json step = find_step(json.value("normalizer", Json()), "normalizers", "Precompiled");
            !step.is_null()) {
            vocabulary_.character_map = from_base64(step.at("precompiled_charsmap").get<std::string>());
        }
        for (const Json& token : json.value("added_tokens", Json::array())) {
            vocabulary_.added_tokens.push_back(parse_added_token(token, token.at("id")));
        }
    }

    /// M2M-100 numbers the pieces in a file of its own. NLLB and XLM-R put fairseq's four tokens in place of
    /// SentencePiece's three.
    void read_fairseq_model() {
        SentencePieceModel model = read_sentencepiece("sentencepiece.bpe.model");
        if (has("vocab.json")) {
            vocabulary_.family = TokenizerFamily::m2m100;
            vocabulary_.pieces = parse_pieces(json_of("vocab.json"));
        } else {
            vocabulary_.family = model.is_unigram ? TokenizerFamily::xlm_roberta : TokenizerFamily::nllb;
            vocabulary_.pieces = {{.text = "<s>"}, {.text = "<pad>"}, {.text = "</s>"}, {.text = "<unk>"}};
            vocabulary_.pieces.insert(vocabulary_.pieces.end(), model.pieces.begin() + 3, model.pieces.end());
        }
        if (vocabulary_.family != TokenizerFamily::xlm_roberta) {
            vocabulary_.mergeable_pieces = std::move(model.pieces);
        }
    }

    void read_byte_pairs() {
        vocabulary_.family = TokenizerFamily::fred;
        vocabulary_.pieces = parse_pieces(json_of("vocab.json"));
        if (!has("merges.txt")) {
            throw UnusableVocabulary(phrase("vocab.json has neither merges.txt nor sentencepiece.bpe.model beside it"));
        }
        for (const std::string& line : split_lines(text_of("merges.txt"))) {
            if (!is_blank(line) && !line.starts_with("#version")) {
                vocabulary_.merges.push_back(parse_merge(trim(line)));
            }
        }
        // Each piece is a byte, a marker, a merge's result, or one of a few fillers such as RoBERTa's.
        constexpr std::ptrdiff_t bytes_and_fillers = 256 + 100;
        const auto is_plain = [](const ScoredPiece& piece) { return !piece.text.starts_with('<'); };
        if (std::ranges::count_if(vocabulary_.pieces, is_plain) > std::ssize(vocabulary_.merges) + bytes_and_fillers) {
            throw UnusableVocabulary(phrase("merges.txt is cut short"));
        }
    }

    void read_word_pieces() {
        vocabulary_.family = TokenizerFamily::bert;
        for (std::string& line : split_lines(text_of("vocab.txt"))) {
            vocabulary_.pieces.push_back({.text = std::move(line)});
        }
    }

    fs::path folder_;
    Vocabulary vocabulary_;
};

} // namespace

Vocabulary read_pieces(const fs::path& folder) {
    return PieceReader(folder).read();
}

} // namespace verbena
