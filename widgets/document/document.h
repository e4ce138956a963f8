// The open project, and what all pages share: the language, the filter, the selected entry, the prompt and the split.
// Pages change it and listen to it; they never call each other.
#pragma once

#include "actions/prompting/prompts.h"
#include "browse/query.h"
#include "document/runs.h"
#include "document/scoring_choices.h"
#include "document/tasks.h"
#include "project/project.h"

#include <QObject>

#include <optional>

namespace verbena {

class Checking;
class EntryFinder;
struct TextKey;

enum class PageId : std::uint8_t { start, corpus, prompts, splits, train, compare, correct, rate, learn };
template <>
inline constexpr std::array enum_names<PageId>{"start",   "corpus",  "prompts", "splits", "train",
                                               "compare", "correct", "rate",    "learn"};

enum class Severity : std::uint8_t { news, warning, error };

/// `typing`: an editor holds text that it will store at the next pause. `failed`: it could not.
enum class SaveState : std::uint8_t { saved, typing, failed };

class Document : public QObject {
    Q_OBJECT

public:
    Document(Project project, Tasks& tasks, QObject* parent = nullptr);

    const Project& project() const { return project_; }
    const Corpus& corpus() const { return project_.corpus(); }
    Tasks& tasks() const { return *tasks_; }
    Runs& runs() { return runs_; }
    /// See document/checking.h.
    Checking& checking() const { return *checking_; }
    /// For work in the background: the entries as they are now.
    std::shared_ptr<const Corpus> shared_corpus() const;
    /// The same, with what else a search or a check needs. Its checkers share what the window has learnt and checked.
    Snapshot snapshot() const;

    /// Stores an edit. If that fails, it announces why and returns false.
    bool apply(ChangeSet change_set);
    /// The same, for an edit of one entry. Nothing happens if the entry has gone.
    bool edit_entry(EntryId id, Phrase title, const std::function<void(Entry&)>& edit);
    /// Undo and redo also go to what they changed. A change of very many entries is made in the background.
    void undo();
    void redo();
    /// Takes in what other programs have stored.
    void refresh();
    /// Goes on with `edited`, the same project as another writer left it, which is quicker than reading a bulk edit.
    void take_over(Project edited, const Difference& difference);
    /// For closing: the document must not be used afterwards.
    Project release_project() { return std::move(project_); }

    /// Has editors store what is being typed. Call it before reading the project for a job, or closing it.
    void finish_edits() { Q_EMIT finishing_edits(); }
    SaveState save_state() const { return save_state_; }
    void set_save_state(SaveState state);

    /// The languages that the corpus or a system has texts in.
    std::vector<std::string> languages() const { return languages_; }
    const std::string& language() const { return language_; }
    void set_language(const std::string& language);

    const Query& filter() const { return filter_; }
    /// A slow search, such as a regular expression, runs in the background, and `visible` follows when it ends.
    void set_filter(const Query& filter);
    /// What is wrong with the filter's regular expression; empty if nothing is.
    const QString& search_mistake() const;
    /// The positions in the corpus of the entries that pass the filter.
    const std::vector<std::size_t>& visible() const { return visible_; }

    /// Null if none is selected. Valid until the next change.
    const Entry* selected_entry() const;
    std::optional<std::size_t> selected_position() const;
    void select(EntryId id);
    /// Selects an entry, and clears the filter if that hides it.
    void reveal(EntryId id);

    const std::string& prompt_name() const { return prompt_name_; }
    void set_prompt_name(const std::string& name);
    /// The built-in prompts and the project's own.
    std::vector<std::string> prompt_names() const;
    /// The chosen prompt, with its dictionary. Throws if its template has a mistake.
    NamedPrompt prompt() const { return with_own_dictionary(find_prompt(prompt_name_, project_.prompts())); }
    /// Gives a prompt the project's dictionary for the chosen language.
    NamedPrompt with_own_dictionary(NamedPrompt prompt) const;

    const SplitSettings& split() const { return split_; }
    void set_split(const SplitSettings& split);

    const ScoringChoices& scoring() const { return scoring_; }
    void set_scoring(const ScoringChoices& scoring);

    void announce_error(const QString& reason) { Q_EMIT announced(reason, Severity::error); }

Q_SIGNALS:
    /// The project changed: by an edit, an undo, or another program.
    void changed(const verbena::Difference& difference);
    void finishing_edits();
    void save_state_changed();
    void language_changed();
    /// The filter changed, or its mistake.
    void filter_changed();
    void visible_changed();
    void selection_changed();
    /// Another prompt was chosen, or the chosen one was edited.
    void prompt_changed();
    /// Undo or redo changed this text's review, and the Correct page is showing.
    void text_requested(const verbena::TextKey& text);
    /// Items of this kind have just changed, as by undo, and their page is showing.
    void writing_requested(verbena::ItemKind kind);
    /// Undo or redo changed the rating that has this name as a writing, and the Rate page is showing.
    void rating_requested(const std::string& name);
    void split_changed();
    void scoring_changed();

    /// Any page may emit these, and the main window answers.
    void announced(const QString& text, verbena::Severity severity);
    void page_requested(verbena::PageId page);
    void export_requested(const std::string& layer);

private:
    /// Runs something that changes the project, and tells the views. Nothing if it failed.
    std::optional<Difference> change(const std::function<Difference()>& operation);
    void revert(bool is_undo);
    void take_in(const Difference& difference);
    void update_visible(const Difference& difference);
    void list_after_edit(std::vector<std::size_t> visible, bool positions_moved);
    void go_to(const Difference& difference);
    void go_to_facts(const ItemKey& writing);
    void go_to_ratings(const std::vector<std::string>& names);
    void set_selected(std::optional<EntryId> id);
    void select_first_visible();

    Project project_;
    Tasks* tasks_;
    Runs runs_;
    SaveState save_state_ = SaveState::saved;
    bool refresh_failed_ = false;
    std::vector<std::string> languages_;
    std::string language_;
    Query filter_;
    Checking* checking_;
    EntryFinder* finder_;
    std::vector<std::size_t> visible_;
    std::optional<EntryId> selected_;
    std::string prompt_name_{default_prompt_name};
    SplitSettings split_{.strategy = SplitStrategy::subject};
    ScoringChoices scoring_;
};

} // namespace verbena
