#include "actions/modelling/sources.h"

#include "base/usage_error.h"
#include "corpus/selection.h"
#include "readers/json_corpus.h"
#include "text/lines.h"

#include <algorithm>
#include <iterator>

namespace verbena {
namespace {

bool is_pairs_file(const fs::path& path) {
    const std::string extension = extension_of(path);
    return (extension == ".jsonl" || extension == ".ndjson") &&
           !starts_with_json_entry(to_checked_text(read_input(path), path));
}

bool names_pairs(const CorpusSource& source) {
    if (std::ranges::none_of(source.paths, is_pairs_file)) {
        return false;
    }
    if (!std::ranges::all_of(source.paths, is_pairs_file)) {
        throw UsageError(phrase("JSON Lines and corpora cannot be read as one; name one kind or the other."));
    }
    if (source.subset) {
        throw UsageError(phrase("JSON Lines have no subsets; leave out --subset."));
    }
    if (!source.references.empty()) {
        throw UsageError(phrase("References attach only to a corpus; leave out --refs."));
    }
    return true;
}

std::vector<Sample> load_pairs(std::span<const fs::path> files, Targets targets) {
    std::vector<Sample> pairs;
    for (const fs::path& file : files) {
        std::vector<Sample> read = read_samples(file, targets);
        if (read.empty()) {
            throw Error(phrase("%1 is empty; it should have a JSON object with a \"source\" on each line."), file);
        }
        std::ranges::move(read, std::back_inserter(pairs));
    }
    return pairs;
}

Message name_of_source(const CorpusSource& source) {
    return source.paths.size() == 1 ? Message(phrase("%1"), source.paths.front()) : Message(phrase("The corpus"));
}

bool holds_several_subsets(std::span<const Entry> entries) {
    return std::ranges::adjacent_find(entries, std::ranges::not_equal_to(), &Entry::subset) != entries.end();
}

Corpus load_dev_entries(const CorpusSource& source, std::string_view language, const Monitor& monitor) {
    Corpus entries = load_entries(source, monitor);
    if (holds_several_subsets(entries)) {
        check_has_subset(entries, Subset::dev);
        entries = entries_in(entries, Subset::dev);
    }
    check_has_texts(entries, language, name_of_source(source));
    return entries;
}

/// Fills in `corpus`'s entries. Returns what to tell the user if they were divided.
std::optional<Message> load_train_entries(TrainingCorpus& corpus, const TrainingSources& sources,
                                          const Monitor& monitor) {
    corpus.train = load_entries(sources.train, monitor);
    check_has_texts(corpus.train, corpus.language, name_of_source(sources.train));
    if (!holds_several_subsets(corpus.train)) {
        return std::nullopt;
    }
    const std::size_t total = corpus.train.size();
    corpus = divide_for_training(corpus.train, corpus.language, corpus.prompt);
    if (!sources.dev.empty()) {
        return Message(phrase("%1 holds several subsets: %2 entries are for training, and %3 are left out."),
                       name_of_source(sources.train), corpus.train.size(), total - corpus.train.size());
    }
    return Message(phrase("%1 holds several subsets: %2 entries are for training, %3 for choosing the checkpoint, and "
                          "%4 are left out."),
                   name_of_source(sources.train), corpus.train.size(), corpus.dev.size(),
                   total - corpus.train.size() - corpus.dev.size());
}

} // namespace

decltype(GenerateRequest::inputs) load_generation_inputs(const CorpusSource& source, const Monitor& monitor) {
    if (!names_pairs(source)) {
        return load_entries(source, monitor);
    }
    std::vector<std::string> prompts;
    for (Sample& pair : load_pairs(source.paths, Targets::optional)) {
        prompts.push_back(std::move(pair.source));
    }
    return prompts;
}

LoadedTrainingData load_training_data(const TrainingSources& sources, const Monitor& monitor) {
    const CorpusSource dev{.paths = sources.dev, .bad_files = sources.train.bad_files, .hints = sources.train.hints};
    const bool train_is_pairs = names_pairs(sources.train);
    const bool dev_is_pairs = names_pairs(dev);
    const bool dev_is_corpus = !dev.paths.empty() && !dev_is_pairs;
    if (!sources.language && (!train_is_pairs || dev_is_corpus)) {
        throw UsageError(phrase("Name the language of the texts to train on with --lang."));
    }

    TrainingCorpus corpus{
        .language = sources.language.value_or(""),
        .prompt = find_prompt_for(sources.train, sources.prompt.value_or(std::string(default_prompt_name)))};
    corpus.prompt = with_dictionary(std::move(corpus.prompt), corpus.language,
                                    dictionaries_for(sources.train, sources.dictionaries), monitor);
    const std::optional<Message> division =
        train_is_pairs ? std::nullopt : load_train_entries(corpus, sources, monitor);
    if (dev_is_corpus) {
        corpus.dev = load_dev_entries(dev, corpus.language, monitor);
    }
    if (!train_is_pairs && !dev_is_pairs) {
        return {.data = std::move(corpus), .division = division};
    }

    TrainingPairs pairs = to_pairs(corpus);
    if (train_is_pairs) {
        pairs.train = load_pairs(sources.train.paths, Targets::required);
        pairs.prompt = sources.prompt ? pairs.prompt : std::nullopt;
    }
    if (dev_is_pairs) {
        pairs.dev = load_pairs(dev.paths, Targets::required);
    }
    return {.data = std::move(pairs), .division = division};
}

} // namespace verbena
