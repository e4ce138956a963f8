#include "text/unicode.h"
#include "tokenizers/added_tokens.h"
#include "tokenizers/sentencepiece_model.h"
#include "tokenizers/tokenizer.h"
#include "tokenizers/unigram_tokenizer.h"

#include <sentencepiece_trainer.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace verbena {
namespace {

class TrainingTexts final : public sentencepiece::SentenceIterator {
public:
    explicit TrainingTexts(std::span<const std::string> texts) : rest_(texts) {}

    bool done() const override { return rest_.empty(); }
    void Next() override { rest_ = rest_.subspan(1); }
    const std::string& value() const override { return rest_.front(); }
    sentencepiece::util::Status status() const override { return {}; }

private:
    std::span<const std::string> rest_;
};

std::vector<std::string> words_between_markers(std::span<const std::string> texts) {
    Vocabulary markers;
    add_standard_tokens(markers, standard_sentinels);
    const AddedTokenFinder finder(markers.added_tokens);
    std::vector<std::string> words;
    for (const std::string& text : texts) {
        for (const auto& stretch : finder.split(text)) {
            const auto found = split_at_spaces(stretch.text);
            words.insert(words.end(), found.begin(), found.end());
        }
    }
    return words;
}

/// Merging pairs grows whole words from however little text, where the Unigram trainer leaves them in fragments.
std::string learn_merges(std::span<const std::string> words, std::size_t size) {
    TrainingTexts iterator(words);
    std::string model;
    const auto status = sentencepiece::SentencePieceTrainer::Train(
        {{"model_type", "bpe"},
         {"vocab_size", std::to_string(size - std::min(size, standard_sentinels))},
         {"hard_vocab_limit", "false"},
         {"character_coverage", "1"},
         {"max_sentencepiece_length", "32"},
         {"pad_id", std::to_string(padding_id)},
         {"eos_id", std::to_string(end_id)},
         {"unk_id", std::to_string(unknown_id)},
         {"bos_id", "-1"},
         {"num_threads", "1"},
         {"minloglevel", "2"}},
        &iterator, &model);
    if (!status.ok()) {
        throw Error(phrase("Cannot learn a vocabulary of %1 pieces from these texts, most likely because they have too "
                           "many different characters; train a pretrained model instead."),
                    size);
    }
    return model;
}

std::vector<double> count_uses(const std::string& model, std::span<const std::string> words) {
    sentencepiece::SentencePieceProcessor processor;
    processor.LoadFromSerializedProto(model).IgnoreError(); // The library has just written it.
    std::vector<double> uses(static_cast<std::size_t>(processor.GetPieceSize()));
    for (const std::string& word : words) {
        for (const int id : processor.EncodeAsIds(word)) {
            ++uses[static_cast<std::size_t>(id)];
        }
    }
    return uses;
}

} // namespace

std::unique_ptr<Tokenizer> learn_tokenizer(std::span<const std::string> texts, std::size_t size) {
    const std::vector<std::string> words = words_between_markers(texts);
    if (words.empty()) {
        throw Error(phrase("There is no text to learn a vocabulary from."));
    }
    const std::string model = learn_merges(words, size);
    const Vocabulary merged = parse_sentencepiece_model(model);
    const std::vector<double> uses = count_uses(model, words);
    const double all_uses = std::reduce(uses.begin(), uses.end(), static_cast<double>(uses.size()));

    // Pieces that were only steps towards longer ones would be rows that the model never trains.
    Vocabulary vocabulary{.character_map = merged.character_map};
    for (std::size_t id = 0; id < uses.size(); ++id) {
        const std::string& text = merged.pieces[id].text;
        if (id <= unknown_id || uses[id] > 0 || to_code_points(text).size() == 1) {
            vocabulary.pieces.push_back(
                {.text = text, .score = static_cast<float>(std::log((uses[id] + 1) / all_uses))});
        }
    }
    add_standard_tokens(vocabulary, standard_sentinels);
    return make_unigram_tokenizer(std::move(vocabulary));
}

} // namespace verbena
