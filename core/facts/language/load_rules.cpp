#include "base/cache.h"
#include "base/resources.h"
#include "facts/language/language_rules.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <mutex>

namespace verbena {
namespace {

struct LoadedRules {
    std::string stamp;
    std::shared_ptr<const LanguageRules> english;
    std::shared_ptr<const LanguageRules> rules;
};

RuleSheet sheet_of(const std::string& language, const std::optional<fs::path>& users_file) {
    RuleSheet sheet;
    const std::string name = "languages/" + language + ".toml";
    if (const std::optional<std::string_view> text = find_resource(name)) {
        read_rule_file(sheet, *text, name);
    }
    if (users_file) {
        read_rule_file(sheet, read_text(*users_file), *users_file);
    }
    add_locale_data(sheet, language);
    return sheet;
}

} // namespace

std::shared_ptr<const LanguageRules> language_rules(std::string_view language) {
    // Varieties share their language's rules.
    const std::string code = to_lower(language.substr(0, language.find_first_of("-_/.")));
    const std::shared_ptr<const LanguageRules> english = code == "en" ? nullptr : language_rules("en");
    const fs::path file = user_rule_file(code);
    std::error_code unreadable;
    const bool has_file = fs::exists(file, unreadable);
    const std::string stamp = has_file ? file_stamp(file) : "";

    static std::mutex mutex;
    static std::map<std::string, LoadedRules> cache;
    const std::scoped_lock lock(mutex);
    LoadedRules& loaded = cache[code];
    if (loaded.rules == nullptr || loaded.stamp != stamp || loaded.english != english) {
        const RuleSheet sheet = sheet_of(code, has_file ? std::optional(file) : std::nullopt);
        loaded = {.stamp = stamp, .english = english, .rules = std::make_shared<LanguageRules>(sheet, english)};
    }
    return loaded.rules;
}

} // namespace verbena
