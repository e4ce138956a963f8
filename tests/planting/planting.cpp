#include "planting/planting.h"

#include "prompts/wording.h"
#include "text/characters.h"
#include "text/sentences.h"
#include "text/unicode.h"

#include <algorithm>
#include <random>

namespace verbena {
namespace {

std::string with_replaced(std::string text, TextRange range, std::string_view words) {
    return text.replace(range.begin, range.size(), words);
}

/// The entry's entities as `text` spells them: as in the triples, or as the links translate them.
std::vector<TextRange> names_in(std::string_view text, const Entry& entry) {
    std::vector<std::string> names;
    for (const Triple& triple : entry.triples) {
        names.push_back(with_spaces(without_literal_marks(triple.subject)));
        names.push_back(with_spaces(without_literal_marks(triple.object)));
    }
    for (const std::vector<Link>* links : {&entry.links, &entry.dbpedia_links}) {
        for (const Link& link : *links) {
            names.push_back(with_spaces(link.triple.object));
        }
    }
    std::vector<TextRange> found;
    for (const std::string& name : names) {
        const std::size_t at = text.find(name);
        const TextRange range{.begin = at, .end = at + name.size()};
        if (name.size() > 3 && at != std::string_view::npos && starts_with_capital(name) &&
            is_whole_words(text, range) && std::ranges::count(found, range) == 0) {
            found.push_back(range);
        }
    }
    return found;
}

/// Each fault gives the text as it was where it cannot be planted.
class FaultPlanter {
public:
    FaultPlanter(const Corpus& entries, std::span<const TextAddress> texts, std::uint32_t seed)
        : entries_(&entries), texts_(texts), random_(seed) {}

    /// The standard library's distributions differ from one library to the next.
    std::size_t below(std::size_t count) { return random_() % count; }

    std::string spoil(TextAddress address, PlantedFault fault) {
        const Entry& entry = entries_->at(address.position);
        const std::string& text = entry.texts[address.index].content;
        switch (fault) {
        case PlantedFault::dropped_sentence:
            return drop_sentence(text);
        case PlantedFault::changed_number:
            return change_number(text);
        case PlantedFault::loop:
            return add_loop(text);
        case PlantedFault::swapped_name:
            return swap_name(text, entry);
        default:
            const std::optional<TextSource> source = sources_of(entry)[address.index];
            return source ? entry.texts[source->index].content : text;
        }
    }

private:
    std::string drop_sentence(const std::string& text) {
        const std::vector<std::string_view> sentences = split_sentences(text);
        if (sentences.size() < 2) {
            return text;
        }
        const std::string_view sentence = sentences[below(sentences.size())];
        const auto begin = static_cast<std::size_t>(sentence.data() - text.data());
        const TextRange range{.begin = begin,
                              .end = std::min(text.size(), text.find_first_not_of(' ', begin + sentence.size()))};
        return std::string(trim(with_replaced(text, range, "")));
    }

    /// Any one digit, in a name too.
    std::string change_number(std::string text) {
        std::vector<std::size_t> digits;
        for (std::size_t offset = 0; offset < text.size(); ++offset) {
            if (text[offset] >= '0' && text[offset] <= '9') {
                digits.push_back(offset);
            }
        }
        if (!digits.empty()) {
            char& digit = text[digits[below(digits.size())]];
            digit = static_cast<char>('0' + ((static_cast<std::size_t>(digit - '0') + 1 + below(9)) % 10));
        }
        return text;
    }

    /// The last sentence once more, or up to five words two to four more times.
    std::string add_loop(const std::string& text) {
        const std::vector<TextRange> words = word_ranges(text);
        if (below(3) == 0) {
            return text + ' ' + std::string(split_sentences(text).back());
        }
        const std::size_t last = below(words.size());
        const TextRange unit{.begin = words[last - std::min(last, below(5))].begin, .end = words[last].end};
        std::string repeated(unit.of(text));
        for (std::size_t more = 2 + below(3); more > 0; --more) {
            repeated.append(" ").append(unit.of(text));
        }
        return with_replaced(text, unit, repeated);
    }

    /// One mention of an entity becomes a name from another text.
    std::string swap_name(const std::string& text, const Entry& entry) {
        const TextAddress other = texts_[below(texts_.size())];
        const std::string& donor = entries_->at(other.position).texts[other.index].content;
        const std::vector<TextRange> own = names_in(text, entry);
        const std::vector<TextRange> strange = names_in(donor, entries_->at(other.position));
        if (own.empty() || strange.empty()) {
            return text;
        }
        const std::string_view name = strange[below(strange.size())].of(donor);
        return text.find(name) == std::string::npos ? with_replaced(text, own[below(own.size())], name) : text;
    }

    const Corpus* entries_;
    std::span<const TextAddress> texts_;
    std::mt19937 random_;
};

} // namespace

std::vector<TextAddress> addresses_in(const PlantedCorpus& planted) {
    std::vector<TextAddress> addresses;
    addresses.reserve(planted.faults.size());
    for (const auto& [address, fault] : planted.faults) {
        addresses.push_back(address);
    }
    return addresses;
}

PlantedCorpus plant_faults(Corpus entries, std::string_view language, std::uint32_t seed) {
    PlantedCorpus planted{.entries = entries};
    for (std::size_t position = 0; position < entries.size(); ++position) {
        for (std::size_t index = 0; index < entries[position].texts.size(); ++index) {
            if (is_text_in(entries[position].texts[index], language)) {
                planted.faults[{.position = position, .index = index}] = PlantedFault::none;
            }
        }
    }
    std::vector kinds{PlantedFault::dropped_sentence, PlantedFault::changed_number, PlantedFault::loop,
                      PlantedFault::swapped_name};
    if (language != source_language) {
        kinds.push_back(PlantedFault::untranslated);
    }
    const std::vector<TextAddress> texts = addresses_in(planted);
    FaultPlanter planter(entries, texts, seed);
    for (std::size_t count = 0, tries = 0; count < texts.size() / 10 && tries < 100 * texts.size(); ++tries) {
        const TextAddress address = texts[planter.below(texts.size())];
        const PlantedFault fault = kinds[count % kinds.size()];
        std::string& text = planted.entries[address.position].texts[address.index].content;
        const std::string spoilt = planter.spoil(address, fault);
        if (planted.faults[address] == PlantedFault::none && spoilt != text) {
            text = spoilt;
            planted.faults[address] = fault;
            ++count;
        }
    }
    return planted;
}

void Catch::add(bool is_hit) {
    ++texts;
    hits += is_hit ? 1U : 0U;
}

double Catch::percent() const {
    return 100 * static_cast<double>(hits) / static_cast<double>(texts);
}

void try_checks(const PlantedCorpus& planted, const TextChecker& checker, PlantingResult& result) {
    for (const auto& [address, fault] : planted.faults) {
        const Entry& entry = planted.entries[address.position];
        const Text& text = entry.texts[address.index];
        const std::optional<std::size_t> stated = stated_source(entry, text);
        const std::vector<TextProblem> problems =
            checker.check(entry, text.content, stated ? std::optional(TextSource{.index = *stated}) : std::nullopt);
        const bool is_flagged = !std::ranges::all_of(problems, &TextProblem::is_note);
        result.flagged[fault].add(is_flagged);
        if (fault != PlantedFault::none) {
            result.flagged_planted.add(is_flagged);
        }
    }
    const std::vector<RankedText> queue = rank_texts(planted.entries, addresses_in(planted), checker);
    for (const RankedText& text : std::span(queue).first(queue.size() / 10)) {
        result.head_of_queue.add(planted.faults.at(text.address) != PlantedFault::none);
    }
}

} // namespace verbena
