#include "actions/correcting/ask_model.h"

#include "actions/modelling/generate.h"
#include "actions/modelling/generate_parts.h"
#include "actions/modelling/models.h"
#include "actions/translating/translate_texts.h"

#include <algorithm>

namespace verbena {
namespace {

bool reads_triples(const ModelQuestion& question, const Monitor& monitor) {
    if (question.input != ModelInput::automatic) {
        return question.input == ModelInput::triples;
    }
    return question.model == rules_model ||
           find_model(question.model, ModelFiles::tokenizer_and_config, monitor).training.has_value();
}

std::vector<std::string> say_triples(const ModelQuestion& question, const Monitor& monitor) {
    Corpus entries;
    std::ranges::transform(question.texts, std::back_inserter(entries), &DeskText::entry);
    const Generation generation = generate({.model = question.model,
                                            .inputs = std::move(entries),
                                            .language = question.texts.front().key.language,
                                            .dictionaries = {.stored = question.dictionaries}},
                                           monitor);
    std::vector<std::string> texts;
    std::ranges::transform(generation.outputs, std::back_inserter(texts), &Output::text);
    return texts;
}

std::vector<std::string> translate_sources(const ModelQuestion& question, const Monitor& monitor) {
    TranslateRequest request{.translator = {.model = question.model, .language = question.texts.front().key.language}};
    std::ranges::transform(question.texts, std::back_inserter(request.texts),
                           [](const DeskText& text) { return std::string(text.english()); });
    return translate_texts(request, monitor).texts;
}

} // namespace

std::vector<Suggestion> ask_model(const ModelQuestion& question, const Monitor& monitor) {
    const bool from_triples = reads_triples(question, monitor);
    const Message origin(from_triples ? phrase("The model %1, from the triples")
                                      : phrase("The model %1, from the source"),
                         short_model_name(question.model));
    std::vector<Suggestion> suggestions;
    suggestions.reserve(question.texts.size());
    for (std::string& words : from_triples ? say_triples(question, monitor) : translate_sources(question, monitor)) {
        suggestions.push_back({.words = std::move(words), .origin = origin});
    }
    return suggestions;
}

} // namespace verbena
