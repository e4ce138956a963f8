#include "actions/correcting/start_correcting.h"

#include "actions/corpora/outputs.h"
#include "corpus/layers.h"
#include "editing/corpus_edits.h"
#include "editing/entry_edits.h"
#include "editing/system_edits.h"
#include "readers/text_language.h"
#include "text/guess_language.h"
#include "text/language.h"
#include "text/language_title.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {
namespace {

System outputs_named(const Project& project, const std::string& name, std::optional<std::string> language) {
    const auto has_name = [&name](const auto& system) { return system->name == name; };
    if (std::ranges::any_of(project.systems(), has_name)) {
        return system_named(project, name, language);
    }
    const LineFile file = read_line_file(name);
    if (!language) {
        language = likely_language(file.lines, file.path);
    }
    if (!language) {
        throw Error(phrase("Nothing says which language %1 is in; name the language."), file.path);
    }
    if (const std::optional<std::string> other = guess_other_language(file.lines, *language)) {
        throw Error(phrase("%1 reads as %2, not %3; check which file is which, and the language."), file.path,
                    language_title(*other), language_title(*language));
    }
    return to_system(file, project.corpus(), *language);
}

DeskScope new_scope(const Project& project, const System& outputs, std::string_view name) {
    DeskScope scope{.language = outputs.language,
                    .layer = to_layer(is_blank(name) ? replace_all(outputs.name, ",", "") : name)};
    if (scope.layer.empty()) {
        throw Error(phrase("The layer “%1” is for references; give the outputs' layer another name."), original_layer);
    }
    if (std::ranges::any_of(project.corpus(), [&](const Entry& entry) { return !scope.texts_in(entry).empty(); })) {
        throw Error(phrase("The layer “%1” has texts in %2 already; go on correcting those, or name another layer."),
                    scope.layer, language_title(scope.language));
    }
    return scope;
}

/// Null where the system has nothing for the entry.
const Output* output_for(const System& system, EntryId id) {
    const auto found = system.outputs.find(id);
    return found != system.outputs.end() && !is_blank(found->second.text) ? &found->second : nullptr;
}

/// The place of the English output in the layer, which another language may have put there.
std::size_t place_english(Entry& entry, const Text& english) {
    const auto is_it = [&english](const Text& text) {
        return text.language == english.language && text.layer == english.layer && text.content == english.content;
    };
    const auto place = static_cast<std::size_t>(std::ranges::find_if(entry.texts, is_it) - entry.texts.begin());
    if (place == entry.texts.size()) {
        entry.texts.push_back(english);
    }
    return place;
}

} // namespace

StartedCorrection start_correcting(const Project& project, const CorrectionStart& start, const Monitor& monitor) {
    const System outputs = outputs_named(project, start.outputs, start.language);
    const System english =
        start.english ? outputs_named(project, *start.english, std::string(source_language)) : System();
    if (start.english && is_in_language(outputs.language, source_language)) {
        throw Error(phrase("%1 is in English, so it has no English source; name the translation first."),
                    start.outputs);
    }
    StartedCorrection started{.scope = new_scope(project, outputs, start.layer)};
    std::vector<EntryId> ids;
    for (const auto& [id, output] : outputs.outputs) {
        if (output_for(outputs, id) != nullptr && project.position_of(id)) {
            ids.push_back(id);
        }
    }
    started.texts = ids.size();
    if (ids.empty()) {
        throw Error(phrase("%1 has no texts to correct."), start.outputs);
    }
    if (ids.size() < outputs.outputs.size()) {
        monitor.warn(Message(phrase("Outputs that are blank, or whose entry is gone, are left out: %1."),
                             outputs.outputs.size() - ids.size()));
    }
    const auto to_text_of = [&](const System& system, const Output& output, const Entry& entry) {
        return Text{.language = system.language,
                    .content = clean_text(output.text),
                    .lid = unused_lid(entry),
                    .is_stale = output.revision != 0 && output.revision != project.revision_of(entry.id),
                    .layer = started.scope.layer};
    };
    started.change_set = change_entries(project, ids, Message(phrase("Start correcting")), [&](Entry& entry) {
        Text text = to_text_of(outputs, *output_for(outputs, entry.id), entry);
        if (const Output* source = output_for(english, entry.id); source != nullptr) {
            add_translation(entry, place_english(entry, to_text_of(english, *source, entry)), std::move(text));
        } else {
            entry.texts.push_back(std::move(text));
        }
    });
    return started;
}

} // namespace verbena
