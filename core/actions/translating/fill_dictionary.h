// Has a translation model translate the predicates and categories that a dictionary lacks.
#pragma once

#include "actions/translating/translate_texts.h"
#include "prompts/terms.h"

namespace verbena {

struct FillRequest {
    Translator translator;
    /// What is known already. Its typed translations always stay.
    Dictionary dictionary;
    /// Terms that a model filled in before are translated again.
    bool redoes_machine_terms = false;
};

/// The new translations of `entries`' terms, marked as a machine's. Lay them over the request's dictionary with
/// `put_all`, or over a project's with `merge_dictionary`. If nothing is missing, no model is loaded.
Dictionary fill_dictionary(std::span<const Entry> entries, const FillRequest& request, const Monitor& monitor);

} // namespace verbena
