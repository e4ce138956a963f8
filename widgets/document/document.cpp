#include "document/document.h"

#include "checking/fact_records.h"
#include "corpus/census.h"
#include "document/bulk.h"
#include "document/checking.h"
#include "document/edits.h"
#include "document/entry_finder.h"
#include "document/qt_text.h"
#include "editing/corpus_edits.h"
#include "editing/part_edits.h"
#include "glossary/glossary.h"
#include "notes/note_records.h"
#include "project/step_size.h"
#include "ratings/rating_records.h"
#include "review/review.h"

#include <algorithm>
#include <set>
#include <utility>

namespace verbena {
namespace {

template <typename Range, typename Value>
bool holds(const Range& range, const Value& value) {
    return std::ranges::find(range, value) != range.end();
}

/// A project whose outputs are all in one language is about that, and a corpus with English and one other language is
/// about the other. Otherwise English is the common ground.
std::string first_language(const std::vector<std::shared_ptr<const System>>& systems,
                           std::vector<std::string> languages) {
    const auto is_like_first = [&](const auto& system) { return system->language == systems.front()->language; };
    if (!systems.empty() && std::ranges::all_of(systems, is_like_first)) {
        return systems.front()->language;
    }
    const bool has_english = std::erase(languages, "en") > 0;
    return languages.size() == 1 || (!has_english && !languages.empty()) ? languages.front() : "en";
}

/// An entry that has something to show on every page, if there is one: several parts, and a system's output.
std::optional<EntryId> first_selection(const Project& project, const SplitSettings& split) {
    const Corpus& corpus = project.corpus();
    const auto shows_much = [&](const Entry& entry) {
        const auto has_output = [&](const auto& system) { return system->outputs.contains(entry.id); };
        return entry.triples.size() > 3 && std::ranges::any_of(project.systems(), has_output) &&
               plan_split(entry, split).parts.size() > 1;
    };
    if (const auto found = std::ranges::find_if(corpus, shows_much); found != corpus.end()) {
        return found->id;
    }
    return corpus.empty() ? std::nullopt : std::optional(corpus.front().id);
}

/// The first text whose review changed, unless that came with new or lost entries, or with a team's work.
std::optional<TextKey> text_corrected_in(const Difference& difference) {
    if (difference.entry_list || !difference.names_of(ItemKind::team).empty()) {
        return std::nullopt;
    }
    for (const ItemKey& writing : difference.writings) {
        if (std::optional<TextKey> text = text_reviewed_in(writing)) {
            return text;
        }
    }
    return std::nullopt;
}

/// Only the Splits page shows an entry's parts. False if the edit with that title was of something else.
bool go_to_parts(Document& document, const Message& title, const Difference& difference) {
    if (!is_edit_of_parts(title) || difference.entries.empty()) {
        return false;
    }
    document.reveal(difference.entries.front());
    Q_EMIT document.page_requested(PageId::splits);
    return true;
}

std::vector<std::string> languages_with_texts(const Project& project) {
    std::set<std::string> found = project.census().languages();
    for (const auto& system : project.systems()) {
        found.insert(system->language);
    }
    return {found.begin(), found.end()};
}

} // namespace

Document::Document(Project project, Tasks& tasks, QObject* parent)
    : QObject(parent),
      project_(std::move(project)),
      tasks_(&tasks),
      runs_(project_.runs_folder()),
      languages_(languages_with_texts(project_)),
      language_(first_language(project_.systems(), languages_)),
      checking_(new Checking(*this)),
      finder_(new EntryFinder(*this)) {
    connect(finder_, &EntryFinder::mistake_changed, this, &Document::filter_changed);
    finder_->find(filter_, [this](std::vector<std::size_t> found) { visible_ = std::move(found); });
    selected_ = first_selection(project_, split_);
}

std::shared_ptr<const Corpus> Document::shared_corpus() const {
    return lightly_held(project_.snapshot());
}

Snapshot Document::snapshot() const {
    Snapshot taken = snapshot_of(project_);
    taken.corpus = taken.facts.corpus = shared_corpus();
    taken.facts.cache = checking_->cache();
    return taken;
}

bool Document::apply(ChangeSet change_set) {
    const bool is_stored = change([&] { return project_.apply(std::move(change_set)); }).has_value();
    if (is_stored && save_state_ == SaveState::failed) {
        set_save_state(SaveState::saved);
    }
    return is_stored;
}

bool Document::edit_entry(EntryId id, Phrase title, const std::function<void(Entry&)>& edit) {
    try {
        return project_.position_of(id) && apply(change_entries(project_, {&id, 1}, Message(title), edit));
    } catch (const Error& objection) {
        Q_EMIT announced(to_qt(objection.message()), Severity::warning);
        return false;
    }
}

void Document::set_save_state(SaveState state) {
    if (std::exchange(save_state_, state) != state) {
        Q_EMIT save_state_changed();
    }
}

void Document::undo() {
    revert(true);
}

void Document::redo() {
    revert(false);
}

void Document::revert(bool is_undo) {
    finish_edits();
    const auto title_in = is_undo ? &Project::undo_title : &Project::redo_title;
    const std::optional<Message> title = (project_.*title_in)();
    if (!title || is_edited_in_background(*this)) {
        return;
    }
    const auto take_step = [=](Project& project) {
        // Another program may have made an edit of its own since.
        if ((project.*title_in)() != title) {
            return Difference();
        }
        return is_undo ? project.undo() : project.redo();
    };
    const auto here_or_in_background = [&] {
        if (corpus().size() < bulk_size ||
            size_of_next(is_undo ? StepKind::undo : StepKind::redo, project_.folder()) < bulk_size) {
            return take_step(project_);
        }
        edit_in_background(*this, (is_undo ? tr("Undoing “%1”") : tr("Redoing “%1”")).arg(to_qt(*title)), take_step,
                           (is_undo ? tr("Took back “%1”.") : tr("Made “%1” again.")).arg(to_qt(*title)));
        return Difference();
    };
    const Difference difference = change(here_or_in_background).value_or(Difference{});
    if (!difference.empty() && !go_to_parts(*this, *title, difference)) {
        go_to(difference);
    }
}

void Document::take_over(Project edited, const Difference& difference) {
    finish_edits();
    free_in_background(std::exchange(project_, std::move(edited)));
    take_in(difference);
    refresh();
}

void Document::refresh() {
    if (const std::optional<Message> failure = project_.take_backup_failure()) {
        Q_EMIT announced(to_qt(*failure), Severity::warning);
    }
    // Text that is being typed must meet another writer's change as a conflict, and not overwrite it unseen.
    // A writer in the background holds the file, and will hand over what it did.
    if (save_state_ == SaveState::typing || is_edited_in_background(*this)) {
        return;
    }
    try {
        take_in(project_.refresh());
        refresh_failed_ = false;
    } catch (const std::exception& exception) {
        // A timer calls this, and once is enough to say it.
        if (!std::exchange(refresh_failed_, true)) {
            Q_EMIT announced(to_qt(message_of(exception)), Severity::error);
        }
    }
}

std::optional<Difference> Document::change(const std::function<Difference()>& operation) {
    Difference difference;
    try {
        difference = operation();
    } catch (const std::exception& exception) {
        Q_EMIT announced(to_qt(message_of(exception)), Severity::error);
        return std::nullopt;
    }
    take_in(difference);
    return difference;
}

void Document::take_in(const Difference& difference) {
    if (difference.empty()) {
        return;
    }
    const bool prompt_was_edited = holds(difference.names_of(ItemKind::prompt), prompt_name_);
    if (prompt_was_edited && !holds(prompt_names(), prompt_name_)) {
        prompt_name_ = default_prompt_name;
    }
    const bool texts_moved = difference.entry_list || !difference.entries.empty() || difference.systems;
    if (texts_moved) {
        languages_ = languages_with_texts(project_);
    }
    checking_->follow_project(difference);
    const bool verdicts_moved = filter_.filters.missing_fact && !difference.names_of(ItemKind::facts).empty();
    if (texts_moved || verdicts_moved) {
        update_visible(difference);
    }
    Q_EMIT changed(difference);
    if (prompt_was_edited) {
        Q_EMIT prompt_changed();
    }
}

void Document::update_visible(const Difference& difference) {
    const bool positions_moved = difference.entry_list;
    const auto list = [this, positions_moved](std::vector<std::size_t> found) {
        list_after_edit(std::move(found), positions_moved);
    };
    finder_->update(difference);
    if (!finder_->find(filter_, list) && positions_moved) {
        // Until the answer comes, the old list must at least not point past the end.
        list({visible_.begin(), std::ranges::lower_bound(visible_, corpus().size())});
    }
}

void Document::list_after_edit(std::vector<std::size_t> visible, bool positions_moved) {
    // An edit does not take the entry away from under the user, even if it no longer passes the filter.
    const auto position = selected_position();
    if (position && holds(visible_, *position) && !holds(visible, *position)) {
        visible.insert(std::ranges::lower_bound(visible, *position), *position);
    }
    const bool list_changed = positions_moved || visible != visible_;
    visible_ = std::move(visible);
    if (list_changed) {
        Q_EMIT visible_changed();
    }
    if (!position) {
        select_first_visible();
    }
}

void Document::go_to(const Difference& difference) {
    const auto exists = [this](EntryId id) { return project_.position_of(id).has_value(); };
    if (const auto entry = std::ranges::find_if(difference.entries, exists); entry != difference.entries.end()) {
        reveal(*entry);
    }
    if (const std::optional<TextKey> text = text_corrected_in(difference)) {
        Q_EMIT page_requested(PageId::correct);
        Q_EMIT text_requested(*text);
    } else if (difference.entry_list || !difference.entries.empty()) {
        Q_EMIT page_requested(PageId::corpus);
    } else if (const std::vector<std::string> terms = difference.names_of(ItemKind::glossary); !terms.empty()) {
        set_language(std::string(glossary_language(terms.front())));
        Q_EMIT page_requested(PageId::correct);
    } else if (!difference.names_of(ItemKind::prompt).empty()) {
        set_prompt_name(difference.names_of(ItemKind::prompt).front());
        Q_EMIT page_requested(PageId::prompts);
        Q_EMIT writing_requested(ItemKind::prompt);
    } else if (!difference.names_of(ItemKind::dictionary).empty()) {
        set_language(difference.names_of(ItemKind::dictionary).front());
        Q_EMIT page_requested(PageId::prompts);
        Q_EMIT writing_requested(ItemKind::dictionary);
    } else if (difference.systems) {
        Q_EMIT page_requested(PageId::compare);
    } else if (const std::vector<std::string> notes = difference.names_of(ItemKind::notes); !notes.empty()) {
        const std::optional<EntryId> entry = entry_noted_in(std::ranges::max(notes));
        if (entry && exists(*entry)) {
            reveal(*entry);
        }
        Q_EMIT page_requested(PageId::compare);
        Q_EMIT writing_requested(ItemKind::notes);
    } else if (const std::vector<std::string> facts = difference.names_of(ItemKind::facts); !facts.empty()) {
        go_to_facts({.kind = ItemKind::facts, .name = facts.front()});
    } else if (const std::vector<std::string> ratings = difference.names_of(ItemKind::ratings); !ratings.empty()) {
        go_to_ratings(ratings);
    }
}

/// One rating was made on the Rate page, and several were imported.
void Document::go_to_ratings(const std::vector<std::string>& names) {
    set_language(language_rated_in(names.front()));
    if (names.size() > 1) {
        Q_EMIT page_requested(PageId::compare);
        Q_EMIT writing_requested(ItemKind::ratings);
        return;
    }
    Q_EMIT page_requested(PageId::rate);
    Q_EMIT rating_requested(names.front());
}

/// Other pages than Compare show verdicts too, so an override only brings its entry into view.
void Document::go_to_facts(const ItemKey& writing) {
    if (const std::optional<EntryId> entry = entry_overridden_in(writing)) {
        reveal(*entry);
    } else if (const std::optional<std::string> language = language_of_lexicon(writing)) {
        set_language(*language);
        Q_EMIT page_requested(PageId::corpus);
        Q_EMIT writing_requested(ItemKind::facts);
    }
}

void Document::set_language(const std::string& language) {
    if (language != language_) {
        finish_edits();
        language_ = language;
        checking_->follow_language();
        Q_EMIT language_changed();
    }
}

void Document::set_filter(const Query& filter) {
    if (filter == filter_) {
        return;
    }
    finish_edits();
    filter_ = filter;
    Q_EMIT filter_changed();
    finder_->find(filter_, [this](std::vector<std::size_t> found) {
        visible_ = std::move(found);
        Q_EMIT visible_changed();
        if (const auto position = selected_position(); !position || !holds(visible_, *position)) {
            select_first_visible();
        }
    });
}

const QString& Document::search_mistake() const {
    return finder_->mistake();
}

const Entry* Document::selected_entry() const {
    const auto position = selected_position();
    return position ? &corpus()[*position] : nullptr;
}

std::optional<std::size_t> Document::selected_position() const {
    return selected_ ? project_.position_of(*selected_) : std::nullopt;
}

void Document::select(EntryId id) {
    if (project_.position_of(id)) {
        set_selected(id);
    }
}

void Document::reveal(EntryId id) {
    select(id);
    if (const auto position = selected_position(); position && !holds(visible_, *position)) {
        set_filter({});
    }
}

void Document::select_first_visible() {
    set_selected(visible_.empty() ? std::nullopt : std::optional(corpus()[visible_.front()].id));
}

void Document::set_selected(std::optional<EntryId> id) {
    if (id != selected_) {
        finish_edits();
        selected_ = id;
        Q_EMIT selection_changed();
    }
}

void Document::set_prompt_name(const std::string& name) {
    if (name != prompt_name_ && holds(prompt_names(), name)) {
        finish_edits();
        prompt_name_ = name;
        Q_EMIT prompt_changed();
    }
}

NamedPrompt Document::with_own_dictionary(NamedPrompt prompt) const {
    return with_dictionary(std::move(prompt), language_, {.stored = project_.writings(ItemKind::dictionary)}, {});
}

std::vector<std::string> Document::prompt_names() const {
    std::vector<std::string> names = built_in_prompt_names();
    for (const auto& [name, text] : project_.prompts()) {
        if (!holds(names, name)) {
            names.push_back(name);
        }
    }
    return names;
}

void Document::set_scoring(const ScoringChoices& scoring) {
    if (scoring != scoring_) {
        scoring_ = scoring;
        Q_EMIT scoring_changed();
    }
}

void Document::set_split(const SplitSettings& split) {
    if (split != split_) {
        split_ = split;
        Q_EMIT split_changed();
    }
}

} // namespace verbena
