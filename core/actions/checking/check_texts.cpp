#include "actions/checking/check_texts.h"

#include "actions/checking/teachers.h"
#include "actions/corpora/browse.h"
#include "actions/corpora/outputs.h"
#include "base/parallel.h"
#include "checking/checker.h"
#include "checks/spelling.h"
#include "checks/text_checker.h"
#include "corpus/layers.h"
#include "corpus/selection.h"
#include "text/guess_language.h"
#include "text/language.h"
#include "text/language_title.h"

#include <algorithm>

namespace verbena {
namespace {

bool is_in_subset(const Entry& entry, std::optional<Subset> subset) {
    return entry.subset == subset.value_or(entry.subset);
}

std::shared_ptr<const System> system_to_check(const CheckRequest& request, const Snapshot& snapshot) {
    const Corpus& corpus = *snapshot.corpus;
    if (request.output) {
        const std::optional<Subset> subset = request.corpus.subset;
        return std::make_shared<const System>(
            subset ? import_outputs(*request.output, entries_in(corpus, *subset), request.language)
                   : import_outputs(*request.output, corpus, request.language));
    }
    const auto found = std::ranges::find_if(snapshot.systems, [&request](const auto& system) {
        return system->name == request.system && system->language == request.language;
    });
    if (found == snapshot.systems.end()) {
        throw Error(phrase("There is no system \"%1\" in %2; name a project that has it, or a file of outputs."),
                    *request.system, language_title(request.language));
    }
    return *found;
}

std::vector<CheckedText> outputs_to_check(const System& system, const Corpus& corpus, std::optional<Subset> subset) {
    std::vector<const Entry*> entries;
    for (const Entry& entry : corpus) {
        if (system.outputs.contains(entry.id) && is_in_subset(entry, subset)) {
            entries.push_back(&entry);
        }
    }
    sort_into_file_order(entries, system.language);
    std::vector<CheckedText> texts;
    texts.reserve(entries.size());
    for (const Entry* entry : entries) {
        texts.push_back(
            {.position = static_cast<std::size_t>(entry - corpus.data()), .text = system.outputs.at(entry->id).text});
    }
    return texts;
}

std::vector<CheckedText> own_texts_to_check(const CheckRequest& request, const Corpus& corpus, const Monitor& monitor) {
    std::optional<LayerChoice> layers;
    if (request.layer) {
        layers = settle_layers(corpus, request.language, {.layers = {*request.layer}, .keeps_rejected = true}, monitor);
    }
    std::vector<CheckedText> texts;
    for (std::size_t position = 0; position < corpus.size(); ++position) {
        const Entry& entry = corpus[position];
        for (std::size_t index = 0; index < entry.texts.size() && is_in_subset(entry, request.corpus.subset); ++index) {
            const Text& text = entry.texts[index];
            if (is_in_language(text.language, request.language) && (!layers || is_chosen(entry, text, *layers))) {
                texts.push_back({.position = position, .index = index, .text = text.content});
            }
        }
    }
    if (texts.empty()) {
        check_has_texts(corpus, request.language, Message(phrase("The corpus")));
    }
    return texts;
}

void number_entries(std::span<CheckedText> texts, const Corpus& corpus, std::optional<Subset> counted) {
    std::vector<std::size_t> numbers;
    numbers.reserve(corpus.size());
    std::size_t number = 0;
    for (const Entry& entry : corpus) {
        number += is_in_subset(entry, counted) ? 1U : 0U;
        numbers.push_back(number);
    }
    for (CheckedText& text : texts) {
        text.number = numbers[text.position];
    }
}

/// Only what tells the entries apart.
Corpus entries_behind(std::span<const CheckedText> texts, const Corpus& corpus) {
    Corpus entries;
    entries.reserve(texts.size());
    for (const CheckedText& text : texts) {
        entries.push_back({.subset = corpus[text.position].subset, .triples = corpus[text.position].triples});
    }
    return entries;
}

void warn_of_other_language(std::span<const CheckedText> texts, std::string_view language, const Monitor& monitor) {
    constexpr std::size_t enough_texts = 100;
    std::vector<std::string> sample;
    for (std::size_t index = 0; index < texts.size(); index += (texts.size() / enough_texts) + 1) {
        sample.push_back(texts[index].text);
    }
    if (const std::optional<std::string> likely = guess_other_language(sample, language)) {
        monitor.warn(Message(phrase("The texts are checked as %1 but look like %2 (%3); check the file and --lang."),
                             language_title(language), language_title(*likely), *likely));
    }
}

std::optional<SpellChecker> speller_for(const CheckRequest& request) {
    if (!request.checks_spelling) {
        return std::nullopt;
    }
    std::optional<SpellChecker> speller = SpellChecker::load(request.language);
    if (!speller) {
        throw Error(phrase("This computer has no spelling dictionary for %1; install one, or leave out --spelling."),
                    language_title(request.language));
    }
    return speller;
}

} // namespace

CheckedTexts check_texts(const CheckRequest& request, const Monitor& monitor) {
    const std::optional<SpellChecker> speller = speller_for(request);
    Snapshot snapshot = load_with_teachers(request.corpus, monitor);
    const Corpus& corpus = *snapshot.corpus;
    const bool is_project = project_named_alone(request.corpus).has_value();
    std::vector<CheckedText> texts;
    if (request.output || request.system) {
        const auto& system = snapshot.facts.systems.emplace_back(system_to_check(request, snapshot));
        texts = outputs_to_check(*system, corpus, request.corpus.subset);
    } else {
        texts = own_texts_to_check(request, corpus, monitor);
        // A project's texts get the verdicts that its window shows.
        snapshot.facts.checks_all = !is_project;
    }
    if (texts.empty()) {
        throw Error(phrase("The chosen entries have no such texts in %1."), language_title(request.language));
    }
    number_entries(texts, corpus, is_project ? std::nullopt : request.corpus.subset);
    warn_of_other_language(texts, request.language, monitor);
    learn_also_from(snapshot.facts, request.learn_from, entries_behind(texts, corpus), monitor);

    const Checker checker = checker_for(snapshot.facts, request.language, monitor);
    const TextChecker text_checker(request.language, checker.fact_checker());
    parallel_for(texts.size(), [&](std::size_t place) {
        monitor.throw_if_stopped();
        CheckedText& checked = texts[place];
        const Entry& entry = corpus[checked.position];
        const std::optional<TextSource> source = checked.index ? sources_of(entry)[*checked.index] : std::nullopt;
        checked.facts = checker.check(entry, checked.text);
        checked.problems = text_checker.check(entry, checked.text, source, checked.facts);
        if (speller) {
            std::ranges::move(speller->check(entry, checked.text), std::back_inserter(checked.problems));
        }
    });
    return {.corpus = snapshot.corpus, .texts = std::move(texts), .signature = signature_of(checker)};
}

} // namespace verbena
