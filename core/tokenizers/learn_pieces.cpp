#include "tokenizers/learn_pieces.h"

#include "tokenizers/sentencepiece_model.h"

#include <fmt/format.h>
#include <sentencepiece_processor.h>
#include <sentencepiece_trainer.h>

namespace verbena {
namespace {

/// Lines of a word, a tab and a frequency.
class FrequencyLines final : public sentencepiece::SentenceIterator {
public:
    explicit FrequencyLines(const WordFrequencies& words) {
        lines_.reserve(words.size());
        for (const auto& [word, frequency] : words) {
            lines_.push_back(fmt::format("{}\t{}", word, frequency));
        }
    }

    bool done() const override { return next_ == lines_.size(); }
    void Next() override { ++next_; }
    const std::string& value() const override { return lines_[next_]; }
    sentencepiece::util::Status status() const override { return {}; }

private:
    std::vector<std::string> lines_;
    std::size_t next_ = 0;
};

/// Merging pairs grows whole words from however little text, where the Unigram trainer leaves them in fragments.
std::string learn_merges(const WordFrequencies& words, std::size_t size, PieceNormalisation normalisation) {
    FrequencyLines lines(words);
    std::string model;
    const auto status = sentencepiece::SentencePieceTrainer::Train(
        {{"model_type", "bpe"},
         {"input_format", "tsv"},
         {"vocab_size", std::to_string(size)},
         {"hard_vocab_limit", "false"},
         {"character_coverage", "1"},
         {"normalization_rule_name", normalisation == PieceNormalisation::nfkc ? "nmt_nfkc" : "identity"},
         {"max_sentencepiece_length", "32"},
         {"pad_id", "0"},
         {"eos_id", "1"},
         {"unk_id", "2"},
         {"bos_id", "-1"},
         {"num_threads", "1"},
         {"minloglevel", "2"}},
        &lines, &model);
    return status.ok() ? model : std::string();
}

} // namespace

LearnedPieces learn_pieces(const WordFrequencies& words, std::size_t size, PieceNormalisation normalisation) {
    const std::string bytes = learn_merges(words, size, normalisation);
    const std::optional<SentencePieceModel> model = parse_sentencepiece_model(bytes);
    if (!model) {
        return {};
    }
    LearnedPieces learned{.character_map = model->character_map};
    for (const ScoredPiece& piece : model->pieces) {
        learned.pieces.push_back({.text = piece.text});
    }
    sentencepiece::SentencePieceProcessor processor;
    processor.LoadFromSerializedProto(bytes).IgnoreError(); // The library has just written it.
    for (const auto& [word, frequency] : words) {
        for (const int id : processor.EncodeAsIds(word)) {
            learned.pieces[static_cast<std::size_t>(id)].uses += frequency;
        }
    }
    return learned;
}

} // namespace verbena
