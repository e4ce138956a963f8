#include "facts/language/rule_sheet.h"

#include "base/error.h"
#include "base/number_parsing.h"
#include "base/platform.h"
#include "text/unicode.h"

#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <ranges>

namespace verbena {
namespace {

const std::map<std::string_view, RuleSheet::List RuleSheet::*> sheet_lists{
    {"letters", &RuleSheet::letters},
    {"function_words", &RuleSheet::function_words},
    {"name_particles", &RuleSheet::name_particles},
    {"pronouns", &RuleSheet::pronouns},
    {"hedges", &RuleSheet::hedges},
    {"clitics", &RuleSheet::clitics},
    {"generic_words", &RuleSheet::generic_words},
    {"endings", &RuleSheet::endings},
    {"derivations", &RuleSheet::derivations}};

const std::map<std::string_view, RuleSheet::Table RuleSheet::*> sheet_tables{
    {"mutations", &RuleSheet::mutations}, {"sounds", &RuleSheet::sounds}, {"months", &RuleSheet::months},
    {"numbers", &RuleSheet::numbers},     {"words", &RuleSheet::words},   {"cues", &RuleSheet::cues},
    {"families", &RuleSheet::families}};

RuleSheet::List split_at_commas(std::string_view text) {
    RuleSheet::List items;
    for (const auto item : std::views::split(text, ',')) {
        items.emplace_back(trim(std::string_view(item.begin(), item.end())));
    }
    return items;
}

class RuleFileReader {
public:
    RuleFileReader(RuleSheet& sheet, fs::path file) : sheet_(&sheet), file_(std::move(file)) {}

    void read(std::string_view text) const {
        try {
            for (const auto& [key, value] : toml::parse(text)) {
                read_key(key, value);
            }
        } catch (const toml::parse_error& error) {
            fail(error.source(), Message(phrase("This is not TOML: %1."), error.description()));
        }
    }

private:
    [[noreturn]] void fail(const toml::source_region& place, const Message& cause) const {
        throw Error(phrase("%1, line %2: %3"), file_, place.begin.line, cause);
    }

    std::string_view string_at(const toml::key& key, const toml::node& value) const {
        if (!value.is_string()) {
            fail(key.source(), Message(phrase("Write the words for “%1” as one string, in quotes."), key.str()));
        }
        return value.ref<std::string>();
    }

    void read_key(const toml::key& key, const toml::node& value) const {
        if (const auto list = sheet_lists.find(key.str()); list != sheet_lists.end()) {
            const std::string words = replace_all(string_at(key, value), ",", " ");
            for (const std::string_view word : split_at_spaces(words)) {
                (sheet_->*list->second).emplace_back(word);
            }
        } else if (const auto table = sheet_tables.find(key.str()); table != sheet_tables.end()) {
            read_table(key, value, sheet_->*table->second);
        } else {
            fail(key.source(), Message(phrase("A language has no key “%1”. Its lists are %2, and its tables %3."),
                                       key.str(), fmt::to_string(fmt::join(std::views::keys(sheet_lists), ", ")),
                                       fmt::to_string(fmt::join(std::views::keys(sheet_tables), ", "))));
        }
    }

    void read_table(const toml::key& name, const toml::node& node, RuleSheet::Table& table) const {
        if (!node.is_table()) {
            fail(name.source(), Message(phrase("Write “%1” as a table: [%1], and its keys below."), name.str()));
        }
        for (const auto& [key, value] : *node.as_table()) {
            if (&table == &sheet_->months) {
                check_number(key, 1, 12);
            } else if (&table == &sheet_->numbers) {
                check_number(key, 0, 1'000'000'000'000'000);
            } else if (sheet_lists.contains(key.str())) {
                fail(key.source(), Message(phrase("Move “%1” above the first table: here it is a key of [%2]."),
                                           key.str(), name.str()));
            } else if (is_blank(key.str())) {
                fail(key.source(), Message(phrase("A key of [%1] is blank."), name.str()));
            }
            table.insert_or_assign(std::string(key.str()), split_at_commas(string_at(key, value)));
        }
    }

    void check_number(const toml::key& key, std::int64_t least, std::int64_t most) const {
        const auto number = parse_number<std::int64_t>(key.str());
        if (!number || *number < least || *number > most) {
            fail(key.source(), Message(phrase("“%1” must be a whole number from %2 to %3."), key.str(), least, most));
        }
    }

    RuleSheet* sheet_;
    fs::path file_;
};

} // namespace

fs::path user_rule_file(std::string_view language) {
    return data_folder() / "languages" / (std::string(language) + ".toml");
}

void read_rule_file(RuleSheet& sheet, std::string_view text, const fs::path& file) {
    RuleFileReader(sheet, file).read(text);
}

} // namespace verbena
