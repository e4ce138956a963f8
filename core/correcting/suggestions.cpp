#include "correcting/suggestions.h"

#include "corpus/layers.h"
#include "correcting/word_changes.h"
#include "text/characters.h"
#include "text/sentences.h"
#include "text/unicode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace verbena {
namespace {

class SuggestionList {
public:
    SuggestionList(const DeskText& text, const Glossary& glossary) : text_(&text), glossary_(&glossary) {}

    void add_terms() {
        add_terms_in(text_->english());
        for (const Triple& triple : text_->entry.triples) {
            add_terms_in(triple.subject);
            add_terms_in(triple.object);
        }
    }

    void add_matches(const TranslationMemory& memory) {
        const std::vector<std::string_view> sentences = split_sentences(text_->english());
        add_matches_for(text_->english(), std::nullopt, memory);
        for (std::size_t place = 0; sentences.size() > 1 && place < sentences.size(); ++place) {
            add_matches_for(sentences[place], place, memory);
        }
    }

    void add_other_layers() {
        const Entry& entry = text_->entry;
        for (const std::size_t index : texts_to_review(entry, text_->key.language)) {
            const Text& other = current_text(entry, index);
            const bool is_reference = is_held_out(entry.subset) && other.layer.empty();
            if (other.layer != entry.texts[text_->index].layer && other.rejection == Rejection::none && !is_reference) {
                add({.words = other.content, .origin = Message(phrase("The layer %1"), layer_name(other))});
            }
        }
    }

    void add_outputs(const Project& project) {
        for (const auto& system : project.systems()) {
            const auto output = system->outputs.find(text_->entry.id);
            if (system->language == text_->key.language && output != system->outputs.end()) {
                add({.words = output->second.text, .origin = Message(phrase("The system %1"), system->name)});
            }
        }
    }

    std::vector<Suggestion> take() && { return std::move(suggestions_); }

private:
    void add(Suggestion suggestion) {
        const bool is_known =
            std::ranges::find(suggestions_, suggestion.words, &Suggestion::words) != suggestions_.end();
        const bool is_machines_own =
            suggestion.kind == SuggestionKind::model && suggestion.words == text_->machine_words();
        if (!is_blank(suggestion.words) && !is_known && !is_machines_own) {
            suggestions_.push_back(std::move(suggestion));
        }
    }

    void add_terms_in(std::string_view english) {
        for (const GlossaryTerm& term : glossary_->terms_in(english)) {
            const Phrase origin = term.note.empty() ? phrase("Glossary: %1") : phrase("Glossary: %1. %2");
            add({.kind = SuggestionKind::glossary,
                 .words = term.translation,
                 .origin = Message(origin, term.english, term.note)});
        }
    }

    void add_matches_for(std::string_view english, std::optional<std::size_t> sentence,
                         const TranslationMemory& memory) {
        for (const MemoryMatch& match : memory.find(english, text_->key, text_->entry.subset, sentence ? 1 : 2)) {
            SentencePair pair = refill_slots(match.pair, english, *glossary_);
            const Message what =
                sentence ? Message(phrase("Memory, sentence %1"), *sentence + 1) : Message(phrase("Memory"));
            Message origin = describe(what, match, pair, english);
            add({.kind = SuggestionKind::memory,
                 .words = std::move(pair.translation),
                 .origin = std::move(origin),
                 .sentence = sentence});
        }
    }

    static Message describe(const Message& what, const MemoryMatch& match, const SentencePair& refilled,
                            std::string_view english) {
        std::vector<std::string> differences;
        for (const WordChange& change : word_changes(refilled.english, english)) {
            const std::string_view old_words = change.before.of(refilled.english);
            const std::string_view new_words = change.after.of(english);
            differences.push_back(
                fmt::format("{} → {}", old_words.empty() ? "…" : old_words, new_words.empty() ? "…" : new_words));
        }
        if (!differences.empty()) {
            return Message(phrase("%1, %2% alike; still to change: %3"), what,
                           std::lround(std::floor(match.likeness * 100)), fmt::to_string(fmt::join(differences, "; ")));
        }
        return Message(refilled == match.pair
                           ? phrase("%1: the same English")
                           : phrase("%1: the same English, with this entry's names and numbers put in"),
                       what);
    }

    const DeskText* text_;
    const Glossary* glossary_;
    std::vector<Suggestion> suggestions_;
};

/// With spaces where it would otherwise run into a word.
Insertion at_caret(std::string phrase_words, std::string_view words, std::size_t caret) {
    const auto touches = [&](std::size_t TextRange::* side) {
        const std::vector<TextRange> ranges = word_ranges(words);
        return std::ranges::find(ranges, caret, side) != ranges.end();
    };
    if (touches(&TextRange::end) || words.substr(0, caret).ends_with('.')) {
        phrase_words.insert(0, " ");
    }
    if (touches(&TextRange::begin)) {
        phrase_words += ' ';
    }
    return {.range = {.begin = caret, .end = caret}, .words = std::move(phrase_words)};
}

} // namespace

std::vector<Suggestion> suggestions_for(const DeskText& text, const Project& project, const TranslationMemory& memory,
                                        const Glossary& glossary) {
    SuggestionList list(text, glossary);
    list.add_matches(memory);
    list.add_terms();
    list.add_other_layers();
    list.add_outputs(project);
    return std::move(list).take();
}

Insertion insertion_of(const Suggestion& suggestion, std::string_view words, TextRange selection) {
    const bool is_phrase = suggestion.kind == SuggestionKind::glossary || suggestion.kind == SuggestionKind::spelling;
    if (!is_phrase && !suggestion.sentence) {
        return {.range = {.end = words.size()}, .words = suggestion.words};
    }
    if (selection.size() > 0) {
        return {.range = selection, .words = suggestion.words};
    }
    if (is_phrase) {
        return at_caret(suggestion.words, words, selection.begin);
    }
    const std::vector<std::string_view> sentences = split_sentences(words);
    if (*suggestion.sentence >= sentences.size()) {
        return at_caret(suggestion.words, words, words.size());
    }
    const std::string_view old_sentence = sentences[*suggestion.sentence];
    const auto begin = static_cast<std::size_t>(old_sentence.data() - words.data());
    return {.range = {.begin = begin, .end = begin + old_sentence.size()}, .words = suggestion.words};
}

} // namespace verbena
