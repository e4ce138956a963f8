#include "editing/entry_edits.h"

#include "base/error.h"
#include "base/hash.h"
#include "corpus/text_sources.h"
#include "text/language.h"
#include "text/unicode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace verbena {
namespace {

bool is_control_character(unsigned char byte) {
    return byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r';
}

void make_fresh(Text& text) {
    text.is_stale = false;
    text.written_for = 0;
}

void follow_new_facts(Entry& entry, const std::vector<Triple>& triples) {
    const std::uint64_t old_facts = hash_of_facts(entry.triples);
    const std::uint64_t new_facts = hash_of_facts(triples);
    // Some people write the text first; its entry's first triples are the ones that it was written for.
    const bool facts_differ = old_facts != new_facts && !entry.triples.empty();
    for (Text& text : entry.texts) {
        if (text.is_stale && text.written_for == new_facts) {
            make_fresh(text);
        } else if (!text.is_stale && facts_differ && !is_blank(text.content)) {
            text.is_stale = true;
            text.written_for = old_facts;
        }
    }
}

auto text_at(Entry& entry, std::size_t index) {
    if (index >= entry.texts.size()) {
        throw Error(phrase("The entry has no text %1; it has %2."), index + 1, entry.texts.size());
    }
    return entry.texts.begin() + static_cast<std::ptrdiff_t>(index);
}

auto link_at(std::vector<Link>& links, std::size_t index) {
    if (index >= links.size()) {
        throw Error(phrase("The entry has no link %1; it has %2."), index + 1, links.size());
    }
    return links.begin() + static_cast<std::ptrdiff_t>(index);
}

Link clean_link(const Link& typed) {
    return {.triple = clean_triple(typed.triple), .direction = clean_text(typed.direction)};
}

} // namespace

std::string clean_text(std::string_view typed) {
    if (find_invalid_utf8(typed) != std::string_view::npos) {
        throw Error(phrase("The text is not UTF-8; type it again, or save its file as UTF-8."));
    }
    std::string text = to_nfc(trim(typed));
    if (const auto control = std::ranges::find_if(text, is_control_character); control != text.end()) {
        throw Error(phrase("The text has the control character %1, which corpus files cannot hold; remove it."),
                    fmt::format("U+{:04X}", static_cast<int>(*control)));
    }
    return text;
}

Triple clean_triple(const Triple& typed) {
    Triple triple{.subject = clean_text(typed.subject),
                  .predicate = clean_text(typed.predicate),
                  .object = clean_text(typed.object)};
    if (triple.subject.empty() || triple.predicate.empty() || triple.object.empty()) {
        throw Error(phrase("A triple needs a subject, a predicate and an object."));
    }
    if ((triple.subject + triple.predicate).find('|') != std::string::npos) {
        throw Error(phrase("Only an object may hold “|”, which separates the parts of a triple in files."));
    }
    return triple;
}

std::uint64_t hash_of_facts(const std::vector<Triple>& triples) {
    std::set<std::string> facts;
    for (const Triple& triple : triples) {
        facts.insert(to_text(triple));
    }
    return stable_hash(fmt::to_string(fmt::join(facts, "\n")));
}

void edit_triples(Entry& entry, std::vector<Triple> triples) {
    for (Triple& triple : triples) {
        if (std::ranges::find(entry.triples, triple) == entry.triples.end()) {
            triple = clean_triple(triple);
        }
    }
    if (triples != entry.triples) {
        follow_new_facts(entry, triples);
        set_triples(entry, std::move(triples));
    }
}

void add_text(Entry& entry, std::string_view language, std::string_view content) {
    entry.texts.push_back(
        {.language = canonical_language(language), .content = clean_text(content), .lid = unused_lid(entry)});
}

std::size_t add_correction(Entry& entry, std::size_t index) {
    Text correction = entry.texts[index];
    if (const std::optional<std::size_t> source = stated_source(entry, correction)) {
        correction.source = entry.texts[*source].lid;
    }
    correction.corrects = own_lid(entry, index);
    correction.lid = unused_lid(entry);
    correction.rejection = Rejection::none;
    entry.texts.push_back(std::move(correction));
    return entry.texts.size() - 1;
}

std::size_t edit_text(Entry& entry, std::size_t index, std::string_view content) {
    std::string cleaned = clean_text(content);
    const Text& text = *text_at(entry, index);
    std::size_t place = index;
    if (!text.layer.empty() && text.corrects.empty()) {
        const std::optional<std::size_t> correction = correction_of(entry, index);
        if (!correction && cleaned == text.content) {
            return index;
        }
        place = correction ? *correction : add_correction(entry, index);
    }
    if (Text& edited = entry.texts[place]; cleaned != edited.content) {
        edited.content = std::move(cleaned);
        make_fresh(edited);
    }
    return place;
}

std::optional<std::size_t> correction_of(const Entry& entry, std::size_t index) {
    const auto found = std::ranges::find_if(
        entry.texts, [&](const Text& text) { return !text.corrects.empty() && corrected_by(entry, text) == index; });
    return found == entry.texts.end() ? std::nullopt : std::optional<std::size_t>(found - entry.texts.begin());
}

void set_rejection(Entry& entry, std::size_t index, Rejection rejection) {
    text_at(entry, index)->rejection = rejection;
    for (Text& text : entry.texts) {
        if (corrected_by(entry, text) == index) {
            text.rejection = rejection;
        }
    }
}

void set_source(Entry& entry, std::size_t index, std::size_t source) {
    if (is_text_in(*text_at(entry, index), source_language) || !is_text_in(*text_at(entry, source), source_language)) {
        throw Error(phrase("Text %1 cannot be the source of text %2: a source is English, and its translation is not."),
                    source + 1, index + 1);
    }
    entry.texts[index].source = own_lid(entry, source);
}

void confirm_text(Entry& entry, std::size_t index) {
    make_fresh(*text_at(entry, index));
}

void remove_text(Entry& entry, std::size_t index) {
    entry.texts.erase(text_at(entry, index));
}

void add_link(std::vector<Link>& links, const Link& link) {
    links.push_back(clean_link(link));
}

void edit_link(std::vector<Link>& links, std::size_t index, const Link& link) {
    *link_at(links, index) = clean_link(link);
}

void remove_link(std::vector<Link>& links, std::size_t index) {
    links.erase(link_at(links, index));
}

} // namespace verbena
