#include "tokenizers/sentencepiece_model.h"

#include "text/unicode.h"

#include <protozero/pbf_reader.hpp>

#include <algorithm>
#include <cmath>

namespace verbena {
namespace {

// The field numbers of sentencepiece_model.proto.
enum class ModelField : std::uint8_t { pieces = 1, trainer = 2, normalizer = 3 };
enum class TrainerField : std::uint8_t { model_type = 3 };
enum class PieceField : std::uint8_t { text = 1, score = 2 };
enum class NormalizerField : std::uint8_t { character_map = 2 };
constexpr std::int32_t unigram_type = 1;

constexpr protozero::pbf_tag_type tag(auto field) {
    return static_cast<protozero::pbf_tag_type>(field);
}

constexpr auto bytes_type = protozero::pbf_wire_type::length_delimited;

ScoredPiece parse_piece(protozero::pbf_reader message) {
    ScoredPiece piece;
    while (message.next()) {
        switch (message.tag_and_type()) {
        case protozero::tag_and_type(PieceField::text, bytes_type):
            piece.text = message.get_string();
            break;
        case protozero::tag_and_type(PieceField::score, protozero::pbf_wire_type::fixed32):
            piece.score = message.get_float();
            break;
        default:
            message.skip();
        }
    }
    return piece;
}

bool is_sound(const ScoredPiece& piece) {
    return std::isfinite(piece.score) && find_invalid_utf8(piece.text) == std::string_view::npos;
}

std::string parse_character_map(protozero::pbf_reader message) {
    return message.next(tag(NormalizerField::character_map), bytes_type) ? message.get_string() : std::string();
}

bool parse_is_unigram(protozero::pbf_reader message) {
    return !message.next(tag(TrainerField::model_type), protozero::pbf_wire_type::varint) ||
           message.get_enum() == unigram_type;
}

} // namespace

std::optional<SentencePieceModel> parse_sentencepiece_model(std::string_view bytes) {
    SentencePieceModel model;
    bool has_normalizer = false;
    try {
        protozero::pbf_reader message(bytes.data(), bytes.size());
        while (message.next()) {
            switch (message.tag_and_type()) {
            case protozero::tag_and_type(ModelField::pieces, bytes_type):
                model.pieces.push_back(parse_piece(message.get_message()));
                break;
            case protozero::tag_and_type(ModelField::trainer, bytes_type):
                model.is_unigram = parse_is_unigram(message.get_message());
                break;
            case protozero::tag_and_type(ModelField::normalizer, bytes_type):
                model.character_map = parse_character_map(message.get_message());
                has_normalizer = true;
                break;
            default:
                message.skip();
            }
        }
    } catch (const protozero::exception&) {
        return std::nullopt;
    }
    // The normaliser comes last, so a file that was cut between two pieces lacks it.
    const bool is_whole = has_normalizer && model.pieces.size() >= 3 && std::ranges::all_of(model.pieces, is_sound);
    return is_whole ? std::optional(std::move(model)) : std::nullopt;
}

} // namespace verbena
