#include "cli/entry_flags.h"

#include "base/number_parsing.h"
#include "base/usage_error.h"
#include "cli/flags.h"
#include "cli/project_command.h"
#include "editing/entry_edits.h"
#include "editing/triple_rows.h"
#include "text/lines.h"

#include <fmt/ranges.h>

namespace verbena {
namespace {

std::size_t index_numbered(const std::string& text) {
    const std::size_t number = parse_number<std::size_t>(text).value_or(0);
    if (number == 0) {
        throw UsageError(phrase("Texts and links are named by their numbers from 1, not by \"%1\"."), text);
    }
    return number - 1;
}

/// Removes from the back, so that the other numbers hold.
void edit_list(const ListFlags& flags, const auto& set, const auto& remove, const auto& add) {
    for (std::size_t pair = 0; pair + 1 < flags.set.size(); pair += 2) {
        set(index_numbered(flags.set[pair]), flags.set[pair + 1]);
    }
    std::set<std::size_t, std::greater<>> removed;
    std::ranges::transform(flags.remove, std::inserter(removed, removed.end()), index_numbered);
    std::ranges::for_each(removed, remove);
    std::ranges::for_each(flags.add, add);
}

void edit_texts_as_asked(Entry& entry, const EntryFlags& flags) {
    for (const std::string& number : flags.confirmed_texts) {
        confirm_text(entry, index_numbered(number));
    }
    for (const std::string& number : flags.rejected_texts) {
        set_rejection(entry, index_numbered(number), Rejection::manual);
    }
    for (const std::string& number : flags.accepted_texts) {
        set_rejection(entry, index_numbered(number), Rejection::none);
    }
    for (std::size_t pair = 0; pair + 1 < flags.sources.size(); pair += 2) {
        set_source(entry, index_numbered(flags.sources[pair]), index_numbered(flags.sources[pair + 1]));
    }
    edit_list(
        flags.texts, [&](std::size_t index, const std::string& content) { edit_text(entry, index, content); },
        [&](std::size_t index) { remove_text(entry, index); },
        [&](const std::string& content) { add_text(entry, *flags.language, content); });
}

void edit_links_as_asked(std::vector<Link>& links, const EntryFlags& flags) {
    const auto link_in = [&](const std::string& text, std::size_t index) {
        const std::optional<Triple> triple = parse_triple(text);
        if (!triple) {
            throw UsageError(phrase(R"(Write a link as "name | sameAs | other name", not "%1".)"), text);
        }
        return Link{.triple = *triple,
                    .direction = flags.direction.value_or(index < links.size() ? links[index].direction : "")};
    };
    edit_list(
        flags.links, [&](std::size_t index, const std::string& text) { edit_link(links, index, link_in(text, index)); },
        [&](std::size_t index) { remove_link(links, index); },
        [&](const std::string& text) { add_link(links, link_in(text, links.size())); });
}

/// Empty if none are given.
std::vector<Triple> triples_asked_by(const EntryFlags& flags) {
    if (!flags.triples_file && flags.triples.empty()) {
        return {};
    }
    const Message source(phrase("%1"), flags.triples_file.value_or("--triple"));
    std::vector<Triple> triples = triples_in_rows(
        flags.triples_file ? read_text(*flags.triples_file) : fmt::to_string(fmt::join(flags.triples, "\n")), source);
    if (triples.empty()) {
        throw Error(phrase("%1 holds no triples; write one a line, as subject | predicate | object."), source);
    }
    return triples;
}

} // namespace

void add_entry_flags(CLI::App& command, EntryFlags& flags, EntryIs entry) {
    CLI::Option* triple = add_texts(command, "--triple", flags.triples, "One of the new triples, as \"a | b | c\"");
    add_text(command, "--triples", flags.triples_file, "The new triples, as such lines or as three columns")
        ->type_name("FILE")
        ->excludes(triple->type_name("TRIPLE"));
    add_text(command, "--category", flags.category, "The category");
    add_choice<Subset>(command, "--subset", flags.subset, "The subset");
    CLI::Option* language = add_language_flag(command, flags.language);
    add_texts(command, "--add-text", flags.texts.add, "Add a text")->type_name("TEXT")->needs(language);
    add_texts(command, "--add-link", flags.links.add, "Add a link, as \"a | sameAs | b\"")->type_name("LINK");
    add_text(command, "--direction", flags.direction, "The links' direction, such as en2ru");
    command.add_flag_callback("--dbpedia", [&flags] { flags.dbpedia_links = true; }, "Mean the DBpedia links");
    if (entry == EntryIs::there) {
        add_texts(command, "--set-text", flags.texts.set, "Reword text N")->type_size(2)->type_name("N TEXT");
        add_texts(command, "--confirm-text", flags.confirmed_texts, "Keep stale text N as it is")->type_name("N");
        add_texts(command, "--reject-text", flags.rejected_texts, "Leave text N out of training and scoring")
            ->type_name("N");
        add_texts(command, "--accept-text", flags.accepted_texts, "Take back the rejection of text N")->type_name("N");
        add_texts(command, "--set-source", flags.sources, "Say that text N translates text M")
            ->type_size(2)
            ->type_name("N M");
        add_texts(command, "--remove-text", flags.texts.remove, "Remove text N")->type_name("N");
        add_texts(command, "--set-link", flags.links.set, "Replace link N")->type_size(2)->type_name("N LINK");
        add_texts(command, "--remove-link", flags.links.remove, "Remove link N")->type_name("N");
    }
}

std::function<void(Entry&)> edit_asked_by(const EntryFlags& flags) {
    return [&flags, triples = triples_asked_by(flags)](Entry& entry) {
        // Triples come first, so that texts given with them are fresh.
        if (!triples.empty()) {
            edit_triples(entry, triples);
        }
        if (flags.category) {
            entry.category = clean_text(*flags.category);
        }
        entry.subset = flags.subset.value_or(entry.subset);
        edit_texts_as_asked(entry, flags);
        edit_links_as_asked(flags.dbpedia_links ? entry.dbpedia_links : entry.links, flags);
    };
}

} // namespace verbena
