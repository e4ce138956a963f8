// A dictionary beside a corpus's terms, and the edits of a project's dictionaries.
#pragma once

#include "project/project.h"
#include "prompts/terms.h"

namespace verbena {

struct DictionaryRow {
    /// A term that only the dictionary has is never used, and has no example.
    CorpusTerm term;
    /// Empty if it is missing.
    std::string translation;
    bool is_machine = false;
};

/// A row for each of `terms`, in their order, and then for each translation that none of them uses.
std::vector<DictionaryRow> dictionary_rows(const Dictionary& dictionary, std::span<const CorpusTerm> terms);

Dictionary dictionary_of(const Project& project, const std::string& language);

/// A blank text removes a translation.
ChangeSet put_translations(const Project& project, const std::string& language,
                           std::span<const TermTranslation> translations, Message title);

struct DictionaryMerge {
    ChangeSet change_set;
    std::size_t added = 0;
    std::size_t replaced = 0;
};

/// Takes `incoming`'s translations into the project's dictionary. One by a machine never replaces a typed one, and
/// one that is there already keeps its mark, so a table can go to a reviewer and come back.
DictionaryMerge merge_dictionary(const Project& project, const std::string& language, const Dictionary& incoming,
                                 Message title);

/// JSON, CSV, TSV or XLSX, by the extension. A missing translation is left blank, to be filled in.
void export_dictionary(std::span<const DictionaryRow> rows, const fs::path& file, Overwrite overwrite);

/// Fails now for the reasons that `export_dictionary` would fail after long work.
void check_dictionary_destination(const fs::path& file, Overwrite overwrite);

} // namespace verbena
