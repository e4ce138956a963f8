#include "cli/generation_flags.h"

namespace verbena {

GenerateRequest GenerationFlags::request(const CorpusSource& corpus, const Hardware& hardware) const {
    return {.language = language,
            .prompt = prompt ? std::optional(find_prompt_for(corpus, *prompt)) : std::nullopt,
            .dictionaries = dictionaries_for(corpus, dictionaries),
            .beams = beams,
            .repetition_penalty = repetition_penalty,
            .max_new_tokens = max_new_tokens,
            .hardware = hardware};
}

void add_generation_flags(CLI::App& command, GenerationFlags& flags) {
    add_language_flag(command, flags.language);
    add_prompt_flag(command, flags.prompt);
    add_dictionary_flag(command, flags.dictionaries);
    add_number(command, "--beams", flags.beams, "How many texts the search keeps in play");
    add_number(command, "--repetition-penalty", flags.repetition_penalty, "Above 1 discourages repeated words");
    add_number(command, "--max-new-tokens", flags.max_new_tokens,
               "The longest text in tokens; by default it follows the input");
}

} // namespace verbena
