#include "actions/estimating/vocabulary_warnings.h"

#include "actions/modelling/model_language.h"
#include "actions/modelling/models.h"
#include "actions/modelling/run_recipe.h"
#include "models/model_card.h"
#include "text/language.h"
#include "text/language_title.h"
#include "text/unicode.h"
#include "tokenizers/alphabets.h"
#include "tokenizers/lost_characters.h"

#include <algorithm>
#include <unordered_set>

namespace verbena {
namespace {

/// A corpus has few of them, so they are read in a moment.
std::vector<std::string> distinct_words_in(std::span<const Sample> samples, std::string Sample::* side) {
    std::unordered_set<std::string_view> seen;
    std::vector<std::string> words;
    for (const Sample& sample : samples) {
        for (const std::string_view word : split_at_spaces(sample.*side)) {
            if (seen.insert(word).second) {
                words.emplace_back(word);
            }
        }
    }
    return words;
}

bool lacks_language(const FoundModel& model, const std::string& language, const LostCharacters& lost) {
    const bool has_base = model.training && model.training->model_folder;
    std::vector<std::string> known = read_model_card(has_base ? *model.training->model_folder : model.folder).languages;
    std::erase(known, "multilingual");
    if (!known.empty()) {
        return std::ranges::none_of(known, [&](const std::string& tag) { return is_in_language(language, tag); });
    }
    return std::ranges::find_first_of(lost.characters, alphabet_of(language)) != lost.characters.end();
}

} // namespace

std::vector<Message> vocabulary_warnings(const TrainingPlan& plan) {
    const TrainingJob& job = plan.job;
    const std::optional<FoundModel> model =
        job.model_folder ? find_local_model(job.model_name, ModelFiles::tokenizer_and_config) : std::nullopt;
    if (!model) {
        return {};
    }
    const LostCharacters lost = find_lost_characters(*load_tokenizer(model->tokenizer_folder),
                                                     distinct_words_in(plan.pairs.train, &Sample::target));
    std::vector<Message> warnings;
    if (!job.language.empty() && !has_learned(job.model_name, *model, job.language) &&
        lacks_language(*model, job.language, lost)) {
        warnings.emplace_back(phrase("%1 was not pretrained on %2, so it has to learn the language from these texts "
                                     "alone; a model that knows it will write better."),
                              job.model_name, language_title(job.language));
    }
    // Otherwise planning has named what is lost.
    if (job.training.extends_vocabulary && !lost.characters.empty()) {
        constexpr std::size_t most_shown = 12;
        warnings.emplace_back(phrase("%1 cannot write some characters of the texts, so it gains them and has to learn "
                                     "them from the start: %2"),
                              job.model_name, list_characters(lost.characters, most_shown));
    }
    return warnings;
}

} // namespace verbena
