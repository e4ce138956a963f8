#include "browse/concordance.h"

#include "browse/names.h"
#include "text/characters.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {
namespace {

bool is_fresh_reference(const Entry& entry, const Text& text) {
    return !text.is_stale && is_reference_in(entry, text, text.language);
}

using Mentions = std::map<std::string_view, std::vector<TextRange>>;
using EntryNames = std::map<std::string_view, std::vector<NameForm>>;

EntryNames names_in(const Entry& entry) {
    EntryNames names;
    for (const Triple& triple : entry.triples) {
        for (const std::string* name : {&triple.subject, &triple.object}) {
            if (!names.contains(*name)) {
                names.emplace(*name, forms_of_name(*name, entry));
            }
        }
    }
    return names;
}

/// Where each name is. `Aarhus` is not mentioned in `Aarhus Airport`, if that is a name too.
Mentions find_mentions(const Passage& passage, const EntryNames& names) {
    const NameFinder finder(passage.text, passage.language);
    Mentions mentions;
    std::vector<TextRange> all;
    for (const auto& [name, forms] : names) {
        mentions[name] = finder.find(forms);
        std::ranges::copy(mentions[name], std::back_inserter(all));
    }
    for (auto& [name, ranges] : mentions) {
        const auto is_in_longer = [&all](TextRange range) {
            return std::ranges::any_of(
                all, [range](TextRange other) { return other.overlaps(range) && other.size() > range.size(); });
        };
        // `born in Wheeler, Texas` may be all that is said of Texas.
        if (!std::ranges::all_of(ranges, is_in_longer)) {
            std::erase_if(ranges, is_in_longer);
        }
    }
    return mentions;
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

/// The offsets just after each mark that ends a sentence.
std::vector<std::size_t> sentence_ends(std::string_view text) {
    std::vector<std::size_t> ends;
    for (std::size_t mark = text.find_first_of(".!?"); mark != std::string_view::npos;
         mark = text.find_first_of(".!?", mark + 1)) {
        if (mark + 1 == text.size() || text[mark + 1] == ' ') {
            ends.push_back(mark + 1);
        }
    }
    return ends;
}

/// The words of `range` in lower case, each followed by a space. Nothing if they are many, or hold another name.
std::optional<std::string> plain_words(std::string_view text, TextRange range, std::size_t most,
                                       const Mentions& mentions) {
    const std::vector<TextRange> words = word_ranges(range.of(text));
    const auto holds_mention = [range](const Mentions::value_type& name) {
        return std::ranges::any_of(name.second, [range](TextRange mention) { return mention.overlaps(range); });
    };
    if (words.size() > most || std::ranges::any_of(mentions, holds_mention)) {
        return std::nullopt;
    }
    std::string spelled;
    for (const TextRange word : words) {
        spelled += to_nfc(to_lower(word.of(range.of(text)))) + ' ';
    }
    return replace_all(spelled, "’", "'");
}

/// The words between the names, and those up to the sentence's ends where they can belong to no other fact.
std::string wording_of(const ConcordanceLine& line, const Mentions& mentions) {
    constexpr std::size_t most_words_between = 8;
    constexpr std::size_t most_words_around = 5;
    const std::string_view text = line.text;
    const TextRange first = std::min(*line.subject, *line.object);
    const TextRange last = std::max(*line.subject, *line.object);
    const std::vector<std::size_t> ends = sentence_ends(text);
    const auto next_end = std::ranges::upper_bound(ends, first.end);
    const std::optional<std::string> between = plain_words(text, line.keyword, most_words_between, mentions);
    if (!between || (next_end != ends.end() && *next_end <= last.begin)) {
        return {};
    }
    const auto end_before = std::ranges::upper_bound(ends, first.begin);
    const auto end_after = std::ranges::upper_bound(ends, last.end);
    const TextRange before{.begin = end_before == ends.begin() ? 0 : *std::prev(end_before), .end = first.begin};
    const TextRange after{.begin = last.end, .end = end_after == ends.end() ? text.size() : *end_after};
    const bool subject_leads = first == *line.subject;
    const std::string wording = plain_words(text, before, most_words_around, mentions).value_or("") +
                                (subject_leads ? "X " : "Y ") + *between + (subject_leads ? "Y " : "X ") +
                                plain_words(text, after, most_words_around, mentions).value_or("");
    return std::string(trim(wording));
}

std::vector<ConcordanceLine> lines_for(const Passage& passage, const Entry& entry, const EntryNames& names,
                                       std::string_view predicate) {
    const Mentions mentions = find_mentions(passage, names);
    std::vector<ConcordanceLine> lines;
    for (const Triple& triple : entry.triples) {
        if (triple.predicate != predicate) {
            continue;
        }
        ConcordanceLine line{.entry = entry.id,
                             .size = entry.triples.size(),
                             .triple = triple,
                             .place = passage.place,
                             .text = std::string(passage.text)};
        mark_names(line, mentions.at(triple.subject), mentions.at(triple.object));
        if (line.subject && line.object) {
            line.wording = wording_of(line, mentions);
        }
        lines.push_back(std::move(line));
    }
    return lines;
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
    const Corpus& corpus = *snapshot.corpus;
    Filters filters = request.filters;
    filters.predicate = request.predicate;
    std::vector<std::size_t> positions = filter_entries(snapshot, filters, monitor);
    std::ranges::stable_sort(positions, {},
                             [&corpus](std::size_t position) { return corpus[position].triples.size(); });

    // By language and system; the references have none.
    std::map<std::pair<std::string_view, std::optional<std::size_t>>, std::vector<ConcordanceLine>> lines;
    std::vector<Passage> passages;
    for (const std::size_t position : positions) {
        monitor.throw_if_stopped();
        const Entry& entry = corpus[position];
        const EntryNames names = names_in(entry);
        list_passages(entry, snapshot.systems, {.texts = true, .outputs = true, .language = request.language},
                      passages);
        for (const Passage& passage : passages) {
            const bool is_output = passage.place.area == Area::output;
            if (is_blank(passage.text) ||
                (!is_output && !is_fresh_reference(entry, entry.texts[passage.place.index]))) {
                continue;
            }
            const auto system = is_output ? std::optional(passage.place.index) : std::nullopt;
            for (ConcordanceLine& line : lines_for(passage, entry, names, request.predicate)) {
                line.position = position;
                lines[{passage.language, system}].push_back(std::move(line));
            }
        }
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
