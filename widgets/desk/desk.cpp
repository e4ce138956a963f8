#include "desk/desk.h"

#include "actions/correcting/glossary_edits.h"
#include "document/bulk.h"
#include "document/checking.h"

#include <algorithm>
#include <utility>

namespace verbena {
namespace {

/// More than these are taken in by ranking anew, in the background.
constexpr std::size_t most_changes_at_once = 1000;

/// English references are nobody's translation, and belong to the Corpus page.
std::vector<std::string> desk_layers(const Project& project, const std::string& language) {
    std::vector<std::string> layers = layers_to_correct(project, language);
    if (language == source_language) {
        std::erase(layers, "");
    }
    return layers;
}

void cancel(QPointer<Task>& task) {
    if (!task.isNull()) {
        task->cancel();
        task.clear();
    }
}

} // namespace

Desk::Desk(Document& document, QObject* parent) : QObject(parent), document_(&document) {
    connect(&document, &Document::changed, this, &Desk::follow_project);
    connect(&document, &Document::language_changed, this, &Desk::follow_language);
    connect(&document.checking(), &Checking::changed, this, &Desk::follow_checker);
}

Desk::~Desk() {
    free_in_background(std::pair(std::move(worklist_), std::move(memory_)));
}

void Desk::set_showing(bool is_showing) {
    if (is_showing && !std::exchange(was_shown_, true) &&
        desk_layers(document_->project(), document_->language()).empty()) {
        const std::vector<std::string> languages = document_->languages();
        const auto found = std::ranges::find_if(
            languages, [this](const std::string& other) { return !desk_layers(document_->project(), other).empty(); });
        document_->set_language(found != languages.end() ? *found : document_->language());
    }
    is_showing_ = is_showing;
    if (is_showing && (is_outdated_ || desk_layers(document_->project(), scope_.language).size() != layers_.size())) {
        rank();
    }
}

void Desk::set_scope(const DeskScope& scope) {
    if (scope == scope_) {
        return;
    }
    document_->finish_edits();
    const bool is_other_language = scope.language != scope_.language;
    scope_ = scope;
    worklist_ = {};
    if (is_other_language) {
        memory_ = {};
        inspector_.reset();
    }
    document_->set_language(scope.language);
    rank();
}

void Desk::follow_language() {
    if (document_->language() != scope_.language) {
        worklist_ = {};
        memory_ = {};
        inspector_.reset();
        rank();
    }
}

void Desk::list_layers() {
    layers_ = desk_layers(document_->project(), document_->language());
    if (scope_.language != document_->language() || std::ranges::find(layers_, scope_.layer) == layers_.end()) {
        scope_ = {.language = document_->language(), .layer = layers_.empty() ? "" : layers_.front()};
        worklist_ = {};
    }
}

void Desk::rank() {
    cancel(ranking_);
    cancel(memorising_);
    unranked_.clear();
    is_outdated_ = !is_showing_;
    if (is_showing_) {
        list_layers();
        glossary_ = glossary_of(document_->project(), scope_.language);
    }
    if (is_showing_ && !layers_.empty()) {
        const auto work = [snapshot = document_->snapshot(), scope = scope_,
                           writings = document_->project().writings(ItemKind::review)](const Monitor& monitor) {
            Ranked ranking{.reviews = Reviews(writings)};
            ranking.worklist = Worklist(snapshot, scope, ranking.reviews, monitor);
            return ranking;
        };
        ranking_ =
            document_->tasks().start({}, this, work, [this](Ranked ranking) { take_ranking(std::move(ranking)); });
        connect(ranking_, &Task::failed, this, [this](const QString& reason) {
            ranking_.clear();
            document_->announce_error(reason);
            Q_EMIT ranked();
        });
        follow_checker();
        load_spelling();
    }
    Q_EMIT ranked();
}

void Desk::take_ranking(Ranked ranking) {
    ranking_.clear();
    reviews_ = std::move(ranking.reviews);
    worklist_ = std::move(ranking.worklist);
    Q_EMIT ranked();
    build_memory();
    for (const Difference& difference : std::exchange(unranked_, {})) {
        if (!follow_texts(difference)) {
            rank();
            return;
        }
    }
}

void Desk::build_memory() {
    unmemorised_.clear();
    const auto work = [corpus = document_->shared_corpus(), language = scope_.language, reviews = reviews_](
                          const Monitor& monitor) { return TranslationMemory(*corpus, language, reviews, monitor); };
    memorising_ = document_->tasks().start({}, this, work, [this](TranslationMemory memory) {
        memorising_.clear();
        memory_ = std::move(memory);
        for (const EntryId id : std::exchange(unmemorised_, {})) {
            teach_memory(id);
        }
        Q_EMIT aids_changed();
    });
}

void Desk::teach_memory(EntryId id) {
    if (!memorising_.isNull()) {
        unmemorised_.push_back(id);
    } else if (const std::optional<std::size_t> position = document_->project().position_of(id)) {
        memory_.learn(document_->corpus()[*position], reviews_);
    }
}

void Desk::follow_project(const Difference& difference) {
    if (is_outdated_) {
        return;
    }
    if (!difference.names_of(ItemKind::glossary).empty()) {
        glossary_ = glossary_of(document_->project(), scope_.language);
        Q_EMIT aids_changed();
    }
    if (is_ranking()) {
        unranked_.push_back(difference);
    }
    if (!follow_texts(difference) && !is_ranking()) {
        rank();
    }
}

bool Desk::follow_texts(const Difference& difference) {
    const std::vector<EntryId> ids = entries_touched_by(difference);
    if (difference.entry_list || ids.size() > most_changes_at_once || (layers_.empty() && !ids.empty())) {
        return false;
    }
    reviews_.update(document_->project().writings(ItemKind::review), difference);
    bool is_as_ranked = true;
    std::vector<std::size_t> places;
    for (const EntryId id : ids) {
        if (const std::optional<std::size_t> position = document_->project().position_of(id)) {
            is_as_ranked = worklist_.update(document_->corpus()[*position], reviews_) && is_as_ranked;
            std::ranges::copy(worklist_.places_of(id), std::back_inserter(places));
            teach_memory(id);
        }
    }
    Q_EMIT states_changed(places);
    return is_as_ranked;
}

void Desk::follow_checker() {
    if (is_outdated_ || layers_.empty()) {
        return;
    }
    if (const std::shared_ptr<const Checker> checker = document_->checking().checker(); checker != nullptr) {
        inspector_.emplace(*checker, spelling_language_ == scope_.language ? spelling_ : std::nullopt);
        Q_EMIT checks_changed();
    }
}

void Desk::load_spelling() {
    if (std::exchange(spelling_language_, scope_.language) == scope_.language) {
        return;
    }
    spelling_.reset();
    const auto load = [language = scope_.language](const Monitor& /*monitor*/) { return SpellChecker::load(language); };
    document_->tasks().start({}, this, load, [this, language = scope_.language](std::optional<SpellChecker> loaded) {
        if (language == spelling_language_) {
            spelling_ = std::move(loaded);
            follow_checker();
        }
    });
}

} // namespace verbena
