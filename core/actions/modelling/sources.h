// From the paths that a user names to what a model is trained on or asked.
#pragma once

#include "actions/corpora/inputs.h"
#include "actions/modelling/generate.h"
#include "actions/modelling/train.h"

namespace verbena {

class Project;

/// A corpus's entries, or the sources of JSON Lines files.
decltype(GenerateRequest::inputs) load_generation_inputs(const CorpusSource& source, const Monitor& monitor);

/// `train` and `dev` may each be a corpus or JSON Lines files.
struct TrainingSources {
    CorpusSource train;
    /// Optional.
    std::vector<fs::path> dev;
    /// Optional. It is read with `train`'s hints, and takes `train`'s references.
    std::vector<fs::path> test;
    /// Training entries that repeat one of `test` are left out.
    bool spares_test_entries = true;
};

/// What recipes are applied to.
struct RecipeData {
    Corpus train;
    Corpus dev;
    Corpus test;
    /// Ready-made pairs, in place of the entries.
    std::vector<Sample> train_pairs;
    std::vector<Sample> dev_pairs;

    /// What messages call them. The dev set has a name only if the user named it.
    Message train_name{phrase("The training set")};
    std::optional<Message> dev_name;
    /// Says how the corpus was divided, if it was.
    std::optional<Message> division;

    /// The project among the sources, if there is one, and its writings.
    std::optional<fs::path> project;
    Writings prompts;
    Writings dictionaries;
    Writings recipes;
    Writings facts;
};

/// Trains on the train and unassigned entries, and never on the dev or test entries. They are added to `data`.
RecipeData divide_entries(Corpus entries, RecipeData data = {});

/// Fills in the project and its writings.
void adopt_project(RecipeData& data, const Project& project);

/// A corpus is used whole unless it holds several subsets. Then it is divided, and its dev and test entries serve where
/// no others are named. Entries that are named for testing are not trained on.
RecipeData load_recipe_data(const TrainingSources& sources, const Monitor& monitor);

} // namespace verbena
