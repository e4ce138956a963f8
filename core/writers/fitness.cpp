#include "writers/fitness.h"

#include "corpus/text_marks.h"
#include "text/unicode.h"
#include "writers/open_sources.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace verbena {
namespace {

void for_each_triple(const Entry& entry, const auto& visit) {
    std::ranges::for_each(entry.triples, visit);
    for (const std::vector<Triple>& triples : entry.original_triple_sets) {
        std::ranges::for_each(triples, visit);
    }
    std::ranges::for_each(entry.dbpedia_links, visit, &Link::triple);
    std::ranges::for_each(entry.links, visit, &Link::triple);
}

/// All of an entry's strings, with spaces in between.
std::string wording_of(const Entry& entry) {
    std::string wording = fmt::format("{} {} {} {}", entry.eid, entry.category, entry.shape, entry.shape_type);
    for_each_triple(entry, [&](const Triple& triple) { wording += ' ' + to_text(triple); });
    for (const Text& text : entry.texts) {
        wording += fmt::format(" {} {} {} {} {}", text.language, text.lid, text.comment, text.content,
                               fmt::join(marks_of(text), " "));
    }
    for (const std::vector<Link>* links : {&entry.dbpedia_links, &entry.links}) {
        for (const Link& link : *links) {
            wording += ' ' + link.direction;
        }
    }
    return wording;
}

/// Calls `check` with each entry that any corpus can hold, its number and its wording.
void check_entries(std::span<const Entry> entries, const auto& check) {
    std::size_t number = 0;
    for (const Entry& entry : entries) {
        ++number;
        if (entry.triples.empty()) {
            throw Error(phrase("Entry %1 has no triples, which a corpus requires; add one or remove the entry."),
                        number);
        }
        const std::string wording = wording_of(entry);
        if (find_invalid_utf8(wording) != std::string::npos || wording.find('\0') != std::string::npos) {
            throw Error(phrase("Entry %1 holds bytes that are not UTF-8 text; remove them."), number);
        }
        check(entry, number, wording);
    }
}

void check_bars(const Triple& triple, std::size_t number) {
    if (triple.subject.find('|') != std::string::npos || triple.predicate.find('|') != std::string::npos) {
        throw Error(phrase("Entry %1 has a bar in the subject or predicate of \"%2\", which only JSON can hold; remove "
                           "the bar."),
                    number, to_text(triple));
    }
}

void check_xml_characters(std::string_view wording, std::size_t number) {
    const auto* control = std::ranges::find_if(
        wording, [](unsigned char byte) { return byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r'; });
    const std::size_t offset = std::min({control != wording.end() ? control - wording.begin() : std::string_view::npos,
                                         wording.find("\uFFFE"), wording.find("\uFFFF")});
    if (offset != std::string_view::npos) {
        const char32_t character = to_code_points(wording.substr(offset, 3)).front();
        throw Error(phrase("Entry %1 has the character %2, which XML cannot hold; remove it."), number,
                    fmt::format("U+{:04X}", static_cast<std::uint32_t>(character)));
    }
}

/// `warning` takes the number of entries that `applies` to, and the number of the first.
void warn_of_entries(std::span<const Entry> entries, const auto& applies, Phrase warning, const Monitor& monitor) {
    if (const auto first = std::ranges::find_if(entries, applies); first != entries.end()) {
        monitor.warn(Message(warning, std::ranges::count_if(entries, applies), first - entries.begin() + 1));
    }
}

bool has_stale_text(const Entry& entry) {
    return std::ranges::any_of(entry.texts, &Text::is_stale);
}

bool mixes_layers(const Entry& entry) {
    std::map<std::string_view, std::string_view> layers;
    return std::ranges::any_of(entry.texts, [&layers](const Text& text) {
        return text.rejection != Rejection::none || !text.corrects.empty() ||
               layers.try_emplace(text.language, text.layer).first->second != text.layer;
    });
}

void warn_of_unknown_markup(std::span<const Entry> entries, const Monitor& monitor) {
    OpenSources sources;
    std::set<std::string> unknown;
    for (const Entry& entry : entries) {
        monitor.throw_if_stopped();
        for (const FileVersion& version : sources.versions_of(entry)) {
            unknown.merge(unknown_markup_in(version.element()));
        }
    }
    if (!unknown.empty()) {
        monitor.warn(Message(phrase("Only XML keeps this markup of the original files: %1."),
                             fmt::to_string(fmt::join(unknown, ", "))));
    }
}

} // namespace

void check_fit_for_xml(std::span<const Entry> entries, const Monitor& monitor) {
    check_entries(entries, [](const Entry& entry, std::size_t number, std::string_view wording) {
        for_each_triple(entry, [number](const Triple& triple) { check_bars(triple, number); });
        check_xml_characters(wording, number);
    });
    const auto has_four_parts = [](const Entry& entry) {
        bool found = false;
        for_each_triple(entry, [&](const Triple& triple) { found |= triple.object.find(" | ") != std::string::npos; });
        return found;
    };
    warn_of_entries(entries, has_four_parts,
                    phrase("The official reader fails on an object that holds \" | \" (entries: %1, first: %2)."),
                    monitor);
    warn_of_entries(entries, has_stale_text,
                    phrase("XML does not mark stale texts, so they look up to date (entries: %1, first: %2)."),
                    monitor);
    warn_of_entries(entries, mixes_layers,
                    phrase("Other programs take rejected texts, and those of every layer, for references (entries: %1, "
                           "first: %2); choose a layer to write its texts alone."),
                    monitor);
}

void check_fit_for_json(std::span<const Entry> entries, const Monitor& monitor) {
    check_entries(entries, [](const auto&... /*entry*/) {});
    warn_of_unknown_markup(entries, monitor);
}

void check_fit_for_table(std::span<const Entry> entries, const Monitor& monitor) {
    check_entries(entries, [](const Entry& entry, std::size_t number, std::string_view /*wording*/) {
        for (const Triple& triple : entry.triples) {
            check_bars(triple, number);
            if (to_text(triple).find_first_of("\r\n") != std::string::npos) {
                throw Error(phrase("Entry %1 has a line break in a triple, which a table cannot hold; remove it."),
                            number);
            }
        }
    });
    warn_of_entries(
        entries, [](const Entry& entry) { return !entry.original_triple_sets.empty(); },
        phrase("A table leaves out the original triple sets (entries: %1, first: %2)."), monitor);
    warn_of_entries(
        entries, [](const Entry& entry) { return !entry.links.empty() || !entry.dbpedia_links.empty(); },
        phrase("A table leaves out the links (entries: %1, first: %2)."), monitor);
    warn_of_entries(
        entries, [](const Entry& entry) { return !entry.file_order.empty(); },
        phrase("A table leaves out the order that a merged file had of its own (entries: %1, first: %2)."), monitor);
    warn_of_unknown_markup(entries, monitor);
}

void check_fit_for_references(std::span<const Entry> entries, const Monitor& monitor) {
    const auto has_line_break = [](const Entry& entry) {
        return std::ranges::any_of(
            entry.texts, [](const Text& text) { return text.content.find_first_of("\r\n") != std::string::npos; });
    };
    warn_of_entries(entries, has_line_break,
                    phrase("A line break in a reference becomes a space (entries: %1, first: %2)."), monitor);
}

} // namespace verbena
