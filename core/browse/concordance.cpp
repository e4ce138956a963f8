#include "browse/concordance.h"

#include "base/parallel.h"
#include "facts/fact_checker.h"
#include "text/characters.h"
#include "text/sentences.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {
namespace {

bool is_fresh_reference(const Entry& entry, const Text& text) {
    return !text.is_stale && is_reference_in(entry, text, text.language);
}

std::span<const TextRange> subject_names(const TripleCheck& check) {
    return check.has_pronoun_subject ? std::span<const TextRange>() : check.subject;
}

std::span<const TextRange> object_names(const TripleCheck& check) {
    return check.verdict == Verdict::wrong ? std::span<const TextRange>() : check.object;
}

bool holds_name(TextRange range, const FactCheck& facts) {
    const auto overlaps = [range](TextRange name) { return name.overlaps(range); };
    return std::ranges::any_of(facts.triples, [&](const TripleCheck& check) {
        return std::ranges::any_of(subject_names(check), overlaps) || std::ranges::any_of(check.object, overlaps);
    });
}

TextRange gap_between(TextRange one, TextRange other) {
    return {.begin = std::min(one.end, other.end), .end = std::max(one.begin, other.begin)};
}

/// Of several mentions, those of subject and object that are closest to each other.
void mark_names(ConcordanceLine& line, std::span<const TextRange> subjects, std::span<const TextRange> objects) {
    for (const TextRange subject : subjects) {
        for (const TextRange object : objects) {
            const TextRange gap = gap_between(subject, object);
            if (!subject.overlaps(object) && (!line.subject || gap.size() < line.keyword.size())) {
                line.subject = subject;
                line.object = object;
                line.keyword = gap;
            }
        }
    }
    if (line.subject) {
        return;
    }
    if (!subjects.empty()) {
        line.subject = line.keyword = subjects.front();
    }
    if (!objects.empty() && (!line.subject || !line.subject->overlaps(objects.front()))) {
        line.object = line.keyword = objects.front();
    }
}

/// From the start of the sentence in which `words` begin, to the end of the one in which they end.
TextRange sentences_around(TextRange words, std::span<const TextRange> sentences) {
    for (const TextRange sentence : sentences) {
        if (sentence.overlaps(words)) {
            words = {.begin = std::min(words.begin, sentence.begin), .end = std::max(words.end, sentence.end)};
        }
    }
    return words;
}

/// The words of `range` in lower case, each followed by a space. Nothing if they are many, or hold another name.
std::optional<std::string> plain_words(std::string_view text, TextRange range, std::size_t most,
                                       const FactCheck& facts) {
    const std::vector<TextRange> words = word_ranges(range.of(text));
    if (words.size() > most || holds_name(range, facts)) {
        return std::nullopt;
    }
    std::string spelled;
    for (const TextRange word : words) {
        spelled += to_nfc(to_lower(word.of(range.of(text)))) + ' ';
    }
    return replace_all(spelled, "’", "'");
}

/// The words between the names, and those up to the sentence's ends where they can belong to no other fact.
std::string wording_of(const ConcordanceLine& line, const FactCheck& facts) {
    constexpr std::size_t most_words_between = 8;
    constexpr std::size_t most_words_around = 5;
    const std::string_view text = line.text;
    const std::optional<std::string> between = plain_words(text, line.keyword, most_words_between, facts);
    if (!between) {
        return {};
    }
    std::vector<TextRange> sentences;
    for (const std::string_view sentence : split_sentences(text)) {
        const auto begin = static_cast<std::size_t>(sentence.data() - text.data());
        sentences.push_back({.begin = begin, .end = begin + sentence.size()});
    }
    const auto [first, last] = std::minmax(*line.subject, *line.object);
    const TextRange opening = sentences_around(first, sentences);
    if (!opening.overlaps(last)) {
        return {};
    }
    const TextRange before{.begin = opening.begin, .end = first.begin};
    const TextRange after{.begin = last.end, .end = sentences_around(last, sentences).end};
    const bool subject_leads = first == *line.subject;
    const std::string wording = plain_words(text, before, most_words_around, facts).value_or("") +
                                (subject_leads ? "X " : "Y ") + *between + (subject_leads ? "Y " : "X ") +
                                plain_words(text, after, most_words_around, facts).value_or("");
    return std::string(trim(wording));
}

/// A text of an entry that has the predicate.
struct Utterance {
    std::size_t position = 0;
    Passage passage;
    std::vector<ConcordanceLine> lines;
};

std::vector<ConcordanceLine> lines_for(const Utterance& utterance, const Entry& entry, const FactChecker& checker,
                                       std::string_view predicate) {
    const FactCheck facts = checker.check(entry, utterance.passage.text);
    std::vector<ConcordanceLine> lines;
    for (std::size_t triple = 0; triple < entry.triples.size(); ++triple) {
        if (entry.triples[triple].predicate != predicate) {
            continue;
        }
        ConcordanceLine line{.entry = entry.id,
                             .position = utterance.position,
                             .size = entry.triples.size(),
                             .triple = entry.triples[triple],
                             .place = utterance.passage.place,
                             .text = std::string(utterance.passage.text)};
        mark_names(line, subject_names(facts.triples[triple]), object_names(facts.triples[triple]));
        if (line.subject && line.object) {
            line.wording = wording_of(line, facts);
        }
        lines.push_back(std::move(line));
    }
    return lines;
}

/// Those of the smallest entries first.
std::vector<Utterance> list_utterances(const Snapshot& snapshot, const ConcordanceRequest& request,
                                       const Monitor& monitor) {
    const Corpus& corpus = *snapshot.corpus;
    Filters filters = request.filters;
    filters.predicate = request.predicate;
    std::vector<std::size_t> positions = filter_entries(snapshot, filters, monitor);
    std::ranges::stable_sort(positions, {},
                             [&corpus](std::size_t position) { return corpus[position].triples.size(); });
    std::vector<Utterance> utterances;
    std::vector<Passage> passages;
    for (const std::size_t position : positions) {
        const Entry& entry = corpus[position];
        list_passages(entry, snapshot.systems, {.texts = true, .outputs = true, .language = request.language},
                      passages);
        for (const Passage& passage : passages) {
            if (!is_blank(passage.text) &&
                (passage.place.area == Area::output || is_fresh_reference(entry, entry.texts[passage.place.index]))) {
                utterances.push_back({.position = position, .passage = passage});
            }
        }
    }
    return utterances;
}

std::vector<Wording> count_wordings(std::span<const ConcordanceLine> lines) {
    std::map<std::string_view, std::vector<std::size_t>> by_text;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (!lines[index].wording.empty()) {
            by_text[lines[index].wording].push_back(index);
        }
    }
    std::vector<Wording> wordings;
    wordings.reserve(by_text.size());
    for (auto& [text, indexes] : by_text) {
        wordings.push_back({.text = std::string(text), .lines = std::move(indexes)});
    }
    std::ranges::stable_sort(wordings, std::ranges::greater(),
                             [](const Wording& wording) { return wording.lines.size(); });
    return wordings;
}

} // namespace

std::vector<Voice> build_concordance(const Snapshot& snapshot, const ConcordanceRequest& request,
                                     const Monitor& monitor) {
    std::vector<Utterance> utterances = list_utterances(snapshot, request, monitor);
    std::map<std::string_view, FactChecker> checkers;
    for (const Utterance& utterance : utterances) {
        checkers.try_emplace(utterance.passage.language, utterance.passage.language);
    }
    parallel_for(utterances.size(), [&](std::size_t index) {
        monitor.throw_if_stopped();
        Utterance& utterance = utterances[index];
        utterance.lines = lines_for(utterance, (*snapshot.corpus)[utterance.position],
                                    checkers.at(utterance.passage.language), request.predicate);
    });

    // By language and system; the references have none.
    std::map<std::pair<std::string_view, std::optional<std::size_t>>, std::vector<ConcordanceLine>> lines;
    for (auto& [position, passage, said] : utterances) {
        const auto system = passage.place.area == Area::output ? std::optional(passage.place.index) : std::nullopt;
        std::ranges::move(said, std::back_inserter(lines[{passage.language, system}]));
    }

    std::vector<Voice> voices;
    for (auto& [speaker, spoken] : lines) {
        const auto& [language, system] = speaker;
        Voice& voice = voices.emplace_back(Voice{.language = std::string(language), .lines = std::move(spoken)});
        voice.system = system ? std::optional(snapshot.systems[*system]->name) : std::nullopt;
        voice.wordings = count_wordings(voice.lines);
    }
    return voices;
}

} // namespace verbena
