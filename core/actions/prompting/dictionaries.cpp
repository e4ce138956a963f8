#include "actions/prompting/dictionaries.h"

#include "base/json.h"
#include "inputs/input_file.h"
#include "text/unicode.h"
#include "writers/table_writer.h"

#include <set>

namespace verbena {
namespace {

ChangeSet store_dictionary(const std::string& language, const Dictionary& dictionary, Message title) {
    PutWriting change{.kind = ItemKind::dictionary, .name = language};
    if (!dictionary.empty()) {
        change.text = to_writing(dictionary);
    }
    return {.title = std::move(title), .changes = {std::move(change)}};
}

std::string dictionary_as_json(std::span<const DictionaryRow> rows) {
    auto object = nlohmann::ordered_json::object();
    for (const DictionaryRow& row : rows) {
        object[row.term.term] = row.translation;
    }
    return object.dump(2) + '\n';
}

ExportTable dictionary_as_table(std::span<const DictionaryRow> rows) {
    ExportTable table{.name = "Dictionary",
                      .columns = {{.name = "term", .width = 32},
                                  {.name = "translation", .width = 40},
                                  {.name = "by", .width = 10},
                                  {.name = "uses", .width = 8, .is_number = true},
                                  {.name = "example", .width = 70}}};
    for (const auto& [term, translation, is_machine] : rows) {
        table.rows.push_back({term.term, translation, is_machine ? "machine" : "", std::to_string(term.uses),
                              term.uses > 0 ? to_text(term.example) : ""});
    }
    return table;
}

using DictionaryWriter = std::string (*)(std::span<const DictionaryRow>);

template <std::string (*Write)(const ExportTable&)>
std::string dictionary_as(std::span<const DictionaryRow> rows) {
    return Write(dictionary_as_table(rows));
}

DictionaryWriter dictionary_writer_for(const fs::path& file) {
    const std::map<std::string, DictionaryWriter> writers{{".json", dictionary_as_json},
                                                          {".csv", dictionary_as<table_to_csv>},
                                                          {".tsv", dictionary_as<table_to_tsv>},
                                                          {".xlsx", dictionary_as<table_to_xlsx>}};
    const auto writer = writers.find(extension_of(file));
    if (writer == writers.end()) {
        throw Error(phrase("The name %1 tells no format for a dictionary; end it in .json, .csv, .tsv or .xlsx."),
                    file);
    }
    return writer->second;
}

} // namespace

std::vector<DictionaryRow> dictionary_rows(const Dictionary& dictionary, std::span<const CorpusTerm> terms) {
    std::vector<DictionaryRow> rows;
    std::set<const TermTranslation*> used;
    for (const CorpusTerm& term : terms) {
        rows.push_back({.term = term});
        if (const TermTranslation* translation = dictionary.find(term.term)) {
            rows.back().translation = translation->text;
            rows.back().is_machine = translation->is_machine;
            used.insert(translation);
        }
    }
    for (const auto& [key, translation] : dictionary.translations()) {
        if (!used.contains(&translation)) {
            rows.push_back({.term = {.term = translation.term},
                            .translation = translation.text,
                            .is_machine = translation.is_machine});
        }
    }
    return rows;
}

Dictionary dictionary_of(const Project& project, const std::string& language) {
    return dictionary_in(project.writings(ItemKind::dictionary), language);
}

ChangeSet put_translations(const Project& project, const std::string& language,
                           std::span<const TermTranslation> translations, Message title) {
    Dictionary dictionary = dictionary_of(project, language);
    for (const TermTranslation& translation : translations) {
        if (is_blank(translation.term)) {
            throw Error(phrase("Name the predicate or category to translate."));
        }
        dictionary.put(translation);
    }
    return store_dictionary(language, dictionary, std::move(title));
}

DictionaryMerge merge_dictionary(const Project& project, const std::string& language, const Dictionary& incoming,
                                 Message title) {
    const Dictionary before = dictionary_of(project, language);
    Dictionary after = before;
    DictionaryMerge merge;
    for (const auto& [key, translation] : incoming.translations()) {
        const TermTranslation* known = before.find(translation.term);
        if (known == nullptr) {
            ++merge.added;
        } else if (known->text == translation.text || (translation.is_machine && !known->is_machine)) {
            continue;
        } else {
            ++merge.replaced;
        }
        after.put(translation);
    }
    merge.change_set = store_dictionary(language, after, std::move(title));
    return merge;
}

void export_dictionary(std::span<const DictionaryRow> rows, const fs::path& file, Overwrite overwrite) {
    check_dictionary_destination(file, overwrite);
    write_file(file, dictionary_writer_for(file)(rows));
}

void check_dictionary_destination(const fs::path& file, Overwrite overwrite) {
    dictionary_writer_for(file);
    check_writable(file, overwrite);
}

} // namespace verbena
