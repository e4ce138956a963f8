#include "actions/prompting/dictionary_files.h"

#include "base/json.h"
#include "inputs/input_file.h"
#include "inputs/sheet.h"
#include "prompts/wording.h"
#include "readers/table_rows.h"
#include "text/language.h"
#include "text/language_title.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {
namespace {

// `category`, `name` and `source` are not among these, because they are also predicates.
constexpr auto term_headings =
    std::to_array<std::string_view>({"term", "terms", "predicate", "predicates", "property", "key", "original"});
constexpr auto translation_headings =
    std::to_array<std::string_view>({"translation", "translations", "translated", "target", "value"});

/// The first cell of `row` that is one of `headings`, or else that names `language`.
std::optional<std::size_t> column_headed(const SheetRow& row, std::span<const std::string_view> headings,
                                         std::string_view language) {
    const auto is_heading = [headings](const std::string& cell) {
        return std::ranges::find(headings, letters_of(cell)) != headings.end();
    };
    const auto names_language = [language](const std::string& cell) {
        return letters_of(cell) == letters_of(language) || letters_of(cell) == letters_of(language_name(language));
    };
    auto found = std::ranges::find_if(row.cells, is_heading);
    if (found == row.cells.end()) {
        found = std::ranges::find_if(row.cells, names_language);
    }
    return found != row.cells.end() ? std::optional<std::size_t>(found - row.cells.begin()) : std::nullopt;
}

struct DictionaryColumns {
    bool has_header = false;
    std::size_t term = 0;
    std::size_t translation = 1;
    /// The header says which column holds the translations, so there may be others.
    bool is_named = false;
};

DictionaryColumns columns_of_dictionary(const SheetRow& first, std::string_view language) {
    const std::optional<std::size_t> term = column_headed(first, term_headings, "en");
    std::optional<std::size_t> translation = column_headed(first, translation_headings, language);
    // Alone in the first cell, a word such as `value` is a term.
    if (translation == term.value_or(0)) {
        translation.reset();
    }
    return {.has_header = term || translation,
            .term = term.value_or(0),
            .translation = translation.value_or(term == 1U ? 0 : 1),
            .is_named = translation.has_value()};
}

class DictionaryReader {
public:
    DictionaryReader(std::string_view language, const Monitor& monitor) : language_(language), monitor_(&monitor) {}

    void read_file(const fs::path& file) {
        const std::size_t rows_before = rows_;
        std::string bytes = read_input(file);
        if (extension_of(file) == ".xlsx") {
            for (const Sheet& sheet : parse_xlsx(std::move(bytes), file)) {
                read_sheet(sheet, file);
            }
        } else if (const std::string text = to_checked_text(std::move(bytes), file);
                   extension_of(file) == ".json" || trim(text).starts_with('{')) {
            read_object(text, file);
        } else {
            read_sheet(parse_delimited(text, file), file);
        }
        if (rows_ == rows_before) {
            throw Error(
                phrase("%1 has no translations; a dictionary is a JSON object such as {\"country\": \"gwlad\"}, "
                       "or a table with a term and its translation in each row."),
                file);
        }
    }

    void read_sheet(const Sheet& sheet, const fs::path& file) {
        // Rows of one cell above the table are its title.
        const auto first = std::ranges::find_if(sheet.rows, [](const SheetRow& row) {
            return std::ranges::count_if(row.cells, std::not_fn(is_blank)) > 1;
        });
        if (first == sheet.rows.end()) {
            return;
        }
        const DictionaryColumns columns = columns_of_dictionary(*first, language_);
        if (columns.has_header && !columns.is_named) {
            check_heading(first->cell(columns.translation), place_of(*first, sheet, file));
        }
        for (const SheetRow& row : std::span(first, sheet.rows.end()).subspan(columns.has_header ? 1 : 0)) {
            const Message place = place_of(row, sheet, file);
            const auto further = std::span(row.cells).subspan(std::min<std::size_t>(2, row.cells.size()));
            if (!columns.is_named && !std::ranges::all_of(further, is_blank)) {
                throw Error(phrase("%1: this row has more than a term and its translation; put a cell with a comma "
                                   "in quotes, or head the columns \"term\" and \"translation\"."),
                            place);
            }
            add(row.cell(columns.term), row.cell(columns.translation), place);
        }
    }

    Dictionary dictionary() && { return std::move(dictionary_); }

private:
    /// Refuses a column that is headed with another language's tag or name.
    void check_heading(std::string_view heading, const Message& place) const {
        const std::string tag = canonical_language(trim(heading));
        if (tag.size() == 2 && language_name(tag) != tag && !is_in_language(tag, language_) &&
            !is_in_language(language_, tag)) {
            throw Error(phrase("%1: these translations are in %2, not %3; choose another file or language."), place,
                        language_title(tag), language_title(language_));
        }
    }

    /// Follows the parser, because the object that it gives keeps only one of two equal keys.
    void read_object(const std::string& text, const fs::path& file) {
        std::string term;
        const auto follow = [&](int depth, Json::parse_event_t event, const Json& parsed) {
            using enum Json::parse_event_t;
            if (depth == 1 && event == key) {
                term = parsed.get<std::string>();
            } else if (depth == 1 && event == value && (parsed.is_string() || parsed.is_null())) {
                add(term, parsed.is_null() ? "" : parsed.get<std::string>(), Message(phrase("%1"), file));
            } else if (depth == 1) {
                throw Error(phrase("%1: the translation of \"%2\" is not a text in quotes."), file, term);
            } else if (event != object_start && event != object_end) {
                throw Error(phrase(R"(%1 is not a JSON object such as {"country": "gwlad"}.)"), file);
            }
            return true;
        };
        try {
            std::ignore = Json::parse(text, follow);
        } catch (const Json::exception& exception) {
            throw Error(phrase("%1 is not valid JSON: %2."), file, reason_of(exception));
        }
    }

    void add(std::string_view term, std::string_view text, const Message& place) {
        if (is_blank(text)) {
            return;
        }
        if (is_blank(term)) {
            throw Error(phrase("%1: the translation \"%2\" has no term; add one, or remove it."), place, text);
        }
        ++rows_;
        const auto [earlier, is_new] = places_.try_emplace(TermKey(term), place);
        const std::string before = is_new ? "" : dictionary_.find(term)->text;
        dictionary_.put({.term = std::string(term), .text = std::string(text)});
        if (const std::string& after = dictionary_.find(term)->text; !is_new && after != before) {
            monitor_->warn(Message(phrase(R"(%1 is "%2" in %3, but "%4" in %5; the second is used.)"), trim(term),
                                   before, earlier->second, after, place));
            earlier->second = place;
        }
    }

    std::string_view language_;
    const Monitor* monitor_;
    Dictionary dictionary_;
    std::map<TermKey, Message> places_;
    std::size_t rows_ = 0;
};

} // namespace

Dictionary read_dictionaries(std::span<const fs::path> files, std::string_view language, const Monitor& monitor) {
    DictionaryReader reader(language, monitor);
    for (const fs::path& file : files) {
        reader.read_file(file);
    }
    return std::move(reader).dictionary();
}

Dictionary read_pasted_dictionary(std::string_view cells, std::string_view language, const Monitor& monitor) {
    const fs::path name = Message(phrase("The clipboard")).text();
    DictionaryReader reader(language, monitor);
    Sheet sheet = parse_delimited(cells, name);
    // The editor's own rows go on with an example and its uses.
    for (SheetRow& row : sheet.rows) {
        row.cells.resize(2);
    }
    reader.read_sheet(sheet, name);
    return std::move(reader).dictionary();
}

} // namespace verbena
