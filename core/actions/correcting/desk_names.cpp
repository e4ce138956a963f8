#include "actions/correcting/desk_names.h"

#include "base/usage_error.h"
#include "corpus/layers.h"
#include "editing/entry_names.h"
#include "text/language.h"
#include "text/language_title.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace verbena {

std::string language_to_correct(const Project& project, const std::optional<std::string>& language) {
    if (language) {
        return *language;
    }
    std::set<std::string> languages;
    for (const Entry& entry : project.corpus()) {
        for (const Text& text : entry.texts) {
            if (!is_in_language(text.language, source_language)) {
                languages.insert(text.language);
            }
        }
    }
    if (languages.empty()) {
        throw Error(phrase("The project has no translations; add some with correct start, or name a language."));
    }
    if (languages.size() > 1) {
        throw UsageError(phrase("Choose a language with --lang: %1."), fmt::to_string(fmt::join(languages, ", ")));
    }
    return *languages.begin();
}

DeskScope scope_named(const Project& project, const std::optional<std::string>& language,
                      const std::optional<std::string>& layer) {
    DeskScope scope{.language = language_to_correct(project, language)};
    if (layer) {
        scope.layer =
            to_layer(settle_layers(project.corpus(), scope.language, {.layers = {*layer}}, {}).layers.front());
        return scope;
    }
    const std::vector<std::string> layers = layers_to_correct(project, scope.language);
    if (layers.empty()) {
        throw Error(phrase("The project has no texts in %1; add some with correct start."),
                    language_title(scope.language));
    }
    scope.layer = layers.front();
    return scope;
}

std::string text_name(const Project& project, const TextKey& key) {
    return fmt::format("{}/{}", project.position_of(key.entry).value() + 1, key.lid);
}

DeskText text_named(const Project& project, const DeskScope& scope, std::string_view name) {
    const std::size_t slash = name.find('/');
    const std::string_view entry_name = name.substr(0, slash);
    const std::optional<std::size_t> position = project.position_of(entry_named(project, entry_name));
    if (!position) {
        throw Error(phrase("The entry %1 has been deleted."), entry_name);
    }
    const Entry& entry = project.corpus()[*position];
    // A lid is enough to tell a text in any layer.
    const bool has_lid = slash != std::string_view::npos;
    const std::vector<std::size_t> indices = has_lid ? texts_to_review(entry, scope.language) : scope.texts_in(entry);
    std::vector<std::string> names;
    for (const std::size_t index : indices) {
        const TextKey key = text_key(entry, index);
        if (has_lid ? key.lid == name.substr(slash + 1) : indices.size() == 1) {
            return desk_text(project, key).value();
        }
        names.push_back(text_name(project, key));
    }
    if (names.empty()) {
        throw Error(phrase("Entry %1 has no text to correct in %2."), entry_name, language_title(scope.language));
    }
    throw Error(phrase("%1 does not name one text; choose among %2."), name, fmt::to_string(fmt::join(names, ", ")));
}

FixTopic topic_named(const Project& project, const std::string& term) {
    for (const SayingKind kind : {SayingKind::entity, SayingKind::predicate}) {
        FixTopic topic{.kind = kind, .term = term};
        if (std::ranges::any_of(project.corpus(), [&topic](const Entry& entry) { return topic.is_in(entry); })) {
            return topic;
        }
    }
    throw Error(phrase("No triple has the entity or predicate “%1”; spell it as the triples do."), term);
}

} // namespace verbena
