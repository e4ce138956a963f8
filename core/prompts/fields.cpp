#include "prompts/fields.h"

#include "prompts/wording.h"
#include "text/language.h"

#include <algorithm>
#include <set>

namespace verbena {
namespace {

std::string as_written(std::string_view name) {
    return std::string(name);
}

template <std::string (*Spell)(std::string_view)>
FieldValue category_value(const FieldContext& context) {
    return Spell(context.entry->category);
}

template <std::string (*Spell)(std::string_view)>
FieldValue language_value(const FieldContext& context) {
    return Spell(context.language);
}

template <std::string Triple::* Term, std::string (*Spell)(std::string_view)>
FieldValue term_value(const FieldContext& context) {
    return Spell(context.item->*Term);
}

FieldValue translated(std::string_view term, const FieldContext& context) {
    const TermTranslation* translation = context.dictionary->find(term);
    return translation != nullptr ? translation->text : split_at_capitals(term);
}

FieldValue triples_value(const FieldContext& context) {
    FieldList triples;
    for (const std::size_t index : context.part) {
        triples.push_back(&context.entry->triples[index]);
    }
    return triples;
}

/// Links spell a name with spaces, and a literal with or without its quotes.
std::string linked_name(std::string_view name) {
    return letters_of(without_literal_marks(name));
}

/// Leaves the links of the names that the part has, so that a model is not led to say the others.
void keep_own_links(FieldList& links, const FieldContext& context) {
    std::set<std::string> names;
    for (const std::size_t index : context.part) {
        const Triple& triple = context.entry->triples[index];
        names.insert({linked_name(triple.subject), linked_name(triple.predicate), linked_name(triple.object)});
    }
    std::erase_if(links, [&names](const Triple* link) { return !names.contains(linked_name(link->subject)); });
}

template <std::vector<Link> Entry::* Links>
FieldValue links_value(const FieldContext& context) {
    FieldList triples;
    for (const Link& link : context.entry->*Links) {
        triples.push_back(&link.triple);
    }
    if (context.part.size() < context.entry->triples.size()) {
        keep_own_links(triples, context);
    }
    return triples;
}

using FieldReader = FieldValue (*)(const FieldContext&);

constexpr FieldDefinition entry_field(std::string_view name, FieldKind kind, FieldReader value, Phrase description) {
    return {.name = name, .description = description, .kind = kind, .of_item = false, .value = value};
}

constexpr FieldDefinition item_field(std::string_view name, FieldKind kind, FieldReader value, Phrase description) {
    return {.name = name, .description = description, .kind = kind, .of_item = true, .value = value};
}

constexpr std::array field_definitions{
    entry_field("language", FieldKind::text, language_value<language_name>,
                phrase("The target language's English name, such as Welsh")),
    entry_field("language_code", FieldKind::text, language_value<as_written>,
                phrase("The target language's tag, such as cy")),
    entry_field("category", FieldKind::text, category_value<with_spaces>,
                phrase("The entry's category, such as SportsTeam")),
    entry_field("category_words", FieldKind::text, category_value<split_at_capitals>,
                phrase("The category split at its capitals, such as Sports team")),
    entry_field(
        "category_translated", FieldKind::text,
        [](const FieldContext& at) { return translated(at.entry->category, at); },
        phrase("The category from the dictionary, or split at its capitals if it is not there")),
    entry_field(
        "size", FieldKind::text, [](const FieldContext& at) -> FieldValue { return std::to_string(at.part.size()); },
        phrase("The number of triples in the prompt")),
    entry_field("triples", FieldKind::list, triples_value, phrase("Repeats its content for each triple")),
    item_field("subject", FieldKind::term, term_value<&Triple::subject, with_spaces>,
               phrase("The subject, with spaces for underscores")),
    item_field("predicate", FieldKind::term, term_value<&Triple::predicate, with_spaces>,
               phrase("The predicate, with spaces for underscores")),
    item_field("object", FieldKind::term, term_value<&Triple::object, with_spaces>,
               phrase("The object, with spaces for underscores")),
    item_field("subject_raw", FieldKind::term, term_value<&Triple::subject, as_written>,
               phrase("The subject as the file has it")),
    item_field("predicate_raw", FieldKind::term, term_value<&Triple::predicate, as_written>,
               phrase("The predicate as the file has it")),
    item_field("object_raw", FieldKind::term, term_value<&Triple::object, as_written>,
               phrase("The object as the file has it")),
    item_field("subject_words", FieldKind::term, term_value<&Triple::subject, split_at_capitals>,
               phrase("The subject split at its capitals")),
    item_field("predicate_words", FieldKind::term, term_value<&Triple::predicate, split_at_capitals>,
               phrase("The predicate split at its capitals, such as is part of")),
    item_field("object_words", FieldKind::term, term_value<&Triple::object, split_at_capitals>,
               phrase("The object split at its capitals")),
    item_field(
        "predicate_translated", FieldKind::term,
        [](const FieldContext& at) { return translated(at.item->predicate, at); },
        phrase("The predicate from the dictionary, or split at its capitals if it is not there")),
    item_field(
        "number", FieldKind::text, [](const FieldContext& at) -> FieldValue { return std::to_string(at.position + 1); },
        phrase("The number of the triple or link, from 1")),
    item_field(
        "first", FieldKind::flag, [](const FieldContext& at) -> FieldValue { return at.position == 0; },
        phrase("Shows its content for the first triple or link only")),
    item_field(
        "last", FieldKind::flag, [](const FieldContext& at) -> FieldValue { return at.position + 1 == at.count; },
        phrase("Shows its content for the last triple or link only")),
    item_field(
        "between", FieldKind::flag, [](const FieldContext& at) -> FieldValue { return at.position + 1 < at.count; },
        phrase("Shows its content, a separator, for every triple or link but the last")),
    entry_field("links", FieldKind::list, links_value<&Entry::links>,
                phrase("Repeats its content for each link that translators made")),
    entry_field("dbpedia_links", FieldKind::list, links_value<&Entry::dbpedia_links>,
                phrase("Repeats its content for each link from DBpedia")),
    item_field(
        "same_as", FieldKind::flag, [](const FieldContext& at) -> FieldValue { return at.item->predicate == "sameAs"; },
        phrase("Shows its content for a link whose predicate is sameAs")),
};

} // namespace

const FieldDefinition* find_field(std::string_view name) {
    const auto* found = std::ranges::find(field_definitions, name, &FieldDefinition::name);
    return found != field_definitions.end() ? found : nullptr;
}

const FieldDefinition* translating_field(TermKind kind) {
    return find_field(kind == TermKind::predicate ? "predicate_translated" : "category_translated");
}

std::span<const TemplateField> template_fields() {
    static constexpr auto fields = [] {
        std::array<TemplateField, field_definitions.size()> described{};
        std::ranges::transform(field_definitions, described.begin(), [](const FieldDefinition& field) {
            return TemplateField{
                .name = field.name, .description = field.description, .is_section = field.is_section()};
        });
        return described;
    }();
    return fields;
}

} // namespace verbena
