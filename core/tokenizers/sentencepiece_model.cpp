#include "tokenizers/sentencepiece_model.h"

#include <protozero/pbf_reader.hpp>
#include <protozero/pbf_writer.hpp>

#include <cmath>

namespace verbena {
namespace {

// The field numbers of sentencepiece_model.proto.
enum class ModelField : std::uint8_t { pieces = 1, normalizer = 3 };
enum class PieceField : std::uint8_t { text = 1, score = 2, type = 3 };
enum class NormalizerField : std::uint8_t { character_map = 2 };
constexpr std::int32_t unknown_piece_type = 2;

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

std::string parse_character_map(protozero::pbf_reader message) {
    return message.next(tag(NormalizerField::character_map), bytes_type) ? message.get_string() : std::string();
}

/// `00`+`0` and `0`+`00` score the same, and Transformers, which adds doubles, takes the first. SentencePiece adds
/// floats, whose rounding would pick either. On this grid, a word's sums are exact in floats too.
float on_exact_grid(double score) {
    constexpr int fraction_bits = 16;
    return static_cast<float>(std::ldexp(std::round(std::ldexp(score, fraction_bits)), -fraction_bits));
}

} // namespace

Vocabulary parse_sentencepiece_model(std::string_view bytes) {
    Vocabulary vocabulary;
    try {
        protozero::pbf_reader model(bytes.data(), bytes.size());
        while (model.next()) {
            switch (model.tag_and_type()) {
            case protozero::tag_and_type(ModelField::pieces, bytes_type):
                vocabulary.pieces.push_back(parse_piece(model.get_message()));
                break;
            case protozero::tag_and_type(ModelField::normalizer, bytes_type):
                vocabulary.character_map = parse_character_map(model.get_message());
                break;
            default:
                model.skip();
            }
        }
    } catch (const protozero::exception&) {
        throw UnusableVocabulary(phrase("spiece.model is cut short or is not a SentencePiece model"));
    }
    return vocabulary;
}

std::string build_sentencepiece_model(const Vocabulary& vocabulary) {
    std::string bytes;
    protozero::pbf_writer model(bytes);
    for (TokenId id = 0; const ScoredPiece& piece : vocabulary.pieces) {
        protozero::pbf_writer message(model, tag(ModelField::pieces));
        message.add_string(tag(PieceField::text), piece.text);
        message.add_float(tag(PieceField::score), on_exact_grid(piece.score));
        if (id++ == unknown_id) {
            message.add_enum(tag(PieceField::type), unknown_piece_type);
        }
    }
    protozero::pbf_writer(model, tag(ModelField::normalizer))
        .add_bytes(tag(NormalizerField::character_map), vocabulary.character_map);
    return bytes;
}

} // namespace verbena
