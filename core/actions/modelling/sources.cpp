#include "actions/modelling/sources.h"

#include "actions/corpora/projects.h"
#include "actions/modelling/held_out.h"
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

Corpus load_held_out(const CorpusSource& source, Subset subset, const Monitor& monitor) {
    Corpus entries = load_entries(source, monitor);
    if (holds_several_subsets(entries)) {
        check_has_subset(entries, subset);
        return entries_in(entries, subset);
    }
    return entries;
}

RecipeData load_train_entries(const CorpusSource& source, bool has_own_dev, const Monitor& monitor) {
    Corpus entries = load_entries(source, monitor);
    const Message name = name_of_source(source);
    if (!holds_several_subsets(entries)) {
        return {.train = std::move(entries), .train_name = name};
    }
    RecipeData data = divide_entries(std::move(entries));
    data.division = has_own_dev
                        ? Message(phrase("%1 holds several subsets: %2 entries are for training, and %3 are left out."),
                                  name, data.train.size(), data.dev.size() + data.test.size())
                        : Message(phrase("%1 holds several subsets: %2 entries are for training, %3 for choosing the "
                                         "checkpoint, and %4 are left out."),
                                  name, data.train.size(), data.dev.size(), data.test.size());
    return data;
}

/// Tells whether a training entry has the triples of a test entry. A corpus that itself puts the same triples in its
/// train set and its test set is taken at its word, as the papers do.
auto repeats_one_of(std::span<const Entry> test) {
    std::map<std::vector<Triple>, Subset> subsets;
    for (const Entry& entry : test) {
        subsets.emplace(triples_in_order(entry), entry.subset);
    }
    return [known = std::move(subsets)](const Entry& entry) {
        const auto found = known.find(triples_in_order(entry));
        return found != known.end() && (entry.subset != Subset::train || found->second != Subset::test);
    };
}

void keep_test_entries_out(RecipeData& data, const Monitor& monitor) {
    const std::size_t removed = std::erase_if(data.train, repeats_one_of(data.test));
    if (removed > 0 && data.train.empty()) {
        throw Error(phrase("All of the training entries are test entries too; train and test on different ones."));
    }
    if (removed > 0) {
        monitor.warn(Message(phrase("Training entries that are test entries too are left out: %1."), removed));
    }
}

void take_writings(RecipeData& data, std::span<const fs::path> paths) {
    for (const fs::path& path : paths) {
        if (const std::optional<fs::path> folder = project_at(path); folder && !data.project) {
            adopt_project(data, Project::open(*folder));
        }
    }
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

RecipeData divide_entries(Corpus entries, RecipeData data) {
    for (Entry& entry : entries) {
        Corpus& held_out = entry.subset == Subset::dev ? data.dev : data.test;
        Corpus& share = is_held_out(entry.subset) ? held_out : data.train;
        share.push_back(std::move(entry));
    }
    return data;
}

void adopt_project(RecipeData& data, const Project& project) {
    data.project = project.folder();
    data.prompts = project.prompts();
    data.dictionaries = project.writings(ItemKind::dictionary);
    data.recipes = project.writings(ItemKind::recipe);
    data.facts = project.writings(ItemKind::facts);
}

RecipeData load_recipe_data(const TrainingSources& sources, const Monitor& monitor) {
    CorpusSource train = sources.train;
    const CorpusSource dev{.paths = sources.dev, .bad_files = train.bad_files, .hints = train.hints};
    CorpusSource test{.paths = sources.test, .bad_files = train.bad_files, .hints = train.hints};
    if (!test.paths.empty()) {
        test.references = std::exchange(train.references, {});
        test.references_language = train.references_language;
    }

    RecipeData data = names_pairs(train) ? RecipeData{.train_pairs = load_pairs(train.paths, Targets::required)}
                                         : load_train_entries(train, !dev.paths.empty(), monitor);
    if (names_pairs(dev)) {
        data.dev.clear();
        data.dev_pairs = load_pairs(dev.paths, Targets::required);
    } else if (!dev.paths.empty()) {
        data.dev = load_held_out(dev, Subset::dev, monitor);
        data.dev_name = name_of_source(dev);
    }
    if (!test.paths.empty()) {
        data.test = load_held_out(test, Subset::test, monitor);
        if (sources.spares_test_entries) {
            keep_test_entries_out(data, monitor);
        }
    }
    take_writings(data, train.paths);
    take_writings(data, test.paths);
    return data;
}

} // namespace verbena
