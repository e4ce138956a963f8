// What each name in a template stands for. The checker, the renderer and the editor's help all read this one table.
#pragma once

#include "prompts/prompt_template.h"

#include <variant>

namespace verbena {

/// What is being rendered: a part of an entry and, inside a list, one of the list's items.
struct FieldContext {
    const Entry* entry = nullptr;
    std::span<const std::size_t> part;
    std::string_view language;
    /// Set if the template needs one.
    const Dictionary* dictionary = nullptr;

    const Triple* item = nullptr;
    std::size_t position = 0;
    std::size_t count = 0;

    /// The terms of the part's triples are set between marks, so that they can be found in the prompt.
    bool marks_terms = false;
};

using FieldList = std::vector<const Triple*>;
using FieldValue = std::variant<std::string, bool, FieldList>;

enum class FieldKind : std::uint8_t {
    /// A subject, predicate or object, which is what makes a template use the triples.
    term,
    text,
    flag,
    list
};

struct FieldDefinition {
    std::string_view name;
    Phrase description;
    FieldKind kind = FieldKind::text;
    /// It has a value only inside a list.
    bool of_item = false;
    FieldValue (*value)(const FieldContext&) = nullptr;

    constexpr bool is_section() const { return kind == FieldKind::flag || kind == FieldKind::list; }
};

/// The field that looks terms of `kind` up in a dictionary.
const FieldDefinition* translating_field(TermKind kind);

/// Null for an unknown name.
const FieldDefinition* find_field(std::string_view name);

} // namespace verbena
