// Gives a document new systems, generated or imported, and never in place of one that it has.
#pragma once

#include "actions/modelling/generate.h"
#include "document/document.h"

namespace verbena {

/// What to generate. The language and the prompt are those that the model was trained with, or else the document's.
struct GenerationOrder {
    std::string model;
    /// All entries, if not set.
    std::optional<Subset> subset;
    /// Each gives a system. Parts keep to the document's size limit.
    std::vector<SplitStrategy> strategies;
    std::optional<std::int64_t> beams;
    std::optional<double> repetition_penalty;
};

/// What generation needs of the document, copied for the background.
struct GenerationSetting {
    std::shared_ptr<const Corpus> corpus;
    std::string language;
    std::string prompt_name;
    std::map<std::string, std::string> prompts;
    Writings dictionaries;
    std::optional<std::size_t> max_triples;
    CheckerSource facts;
};

GenerationSetting generation_setting_of(const Document& document);

/// Without a split. It looks at the model's files, so call it in the background.
GenerateRequest request_for(const GenerationOrder& order, const GenerationSetting& setting);

/// For each strategy, the command that writes the same texts to a file. Call it in the background too.
std::vector<std::string> commands_for(const GenerationOrder& order, GenerationSetting setting, const fs::path& project);

/// The entries that a model is best judged on: the test entries, failing those the dev entries, or else all.
std::optional<Subset> subset_to_judge_on(const Corpus& corpus);

/// Generates in the background, stores the systems as one edit, turns to their language and calls `done`.
/// If it is cancelled or fails, the systems that were finished are still stored.
Task* generate_systems(Document& document, const GenerationOrder& order, std::function<void()> done = {});

/// Stores `systems` as one edit. A name that is taken gets a number after it.
bool add_systems(Document& document, const Message& title, std::vector<System> systems);

} // namespace verbena
