#include "editing/entry_edits.h"

#include "base/error.h"
#include "base/hash.h"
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

/// The same for the same facts in any order. Projects store it, so it must never change.
std::uint64_t hash_of_facts(const std::vector<Triple>& triples) {
    std::set<std::string> facts;
    for (const Triple& triple : triples) {
        facts.insert(to_text(triple));
    }
    return stable_hash(fmt::to_string(fmt::join(facts, "\n")));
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

void edit_text(Entry& entry, std::size_t index, std::string_view content) {
    Text& text = *text_at(entry, index);
    if (std::string cleaned = clean_text(content); cleaned != text.content) {
        text.content = std::move(cleaned);
        make_fresh(text);
    }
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
