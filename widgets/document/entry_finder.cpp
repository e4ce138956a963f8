#include "document/entry_finder.h"

#include "document/bulk.h"
#include "document/document.h"
#include "document/qt_text.h"

#include <utility>

namespace verbena {

EntryFinder::EntryFinder(Document& document) : QObject(&document), document_(&document) {
    build_index();
}

EntryFinder::~EntryFinder() {
    free_in_background(std::move(index_));
}

void EntryFinder::build_index() {
    if (!indexing_.isNull()) {
        indexing_->cancel();
    }
    free_in_background(std::exchange(index_, SearchIndex()));
    is_indexed_ = false;
    missed_.clear();
    const auto build = [snapshot = document_->snapshot()](const Monitor& monitor) {
        return SearchIndex(snapshot, monitor);
    };
    indexing_ = document_->tasks().start({}, this, build, [this](SearchIndex index) {
        index_ = std::move(index);
        is_indexed_ = true;
        for (const Difference& difference : std::exchange(missed_, {})) {
            index_.update(difference);
        }
    });
}

void EntryFinder::update(const Difference& difference) {
    if (is_bulk(difference)) {
        build_index();
        return;
    }
    index_.update(difference);
    if (!is_indexed_) {
        missed_.push_back(difference);
    }
}

bool EntryFinder::find(Query query, const Answer& answer) {
    if (!search_.isNull()) {
        search_->cancel();
    }
    check_pattern(query.search);
    query.search = last_good_pattern_.text.empty() ? Pattern() : last_good_pattern_;
    if (is_quick(query)) {
        answer(index_.find(document_->snapshot(), query));
        return true;
    }
    const auto search = [query, snapshot = document_->snapshot()](const Monitor& monitor) {
        return find_entries(snapshot, query, monitor);
    };
    search_ = document_->tasks().start({}, this, search, answer);
    connect(search_, &Task::failed, this, [this, answer](const QString& reason) {
        set_mistake(reason);
        answer({});
    });
    return false;
}

bool EntryFinder::is_quick(const Query& query) const {
    return !query.search.regex && query.filters.state != EntryState::has_problem && !query.filters.missing_fact &&
           (is_indexed_ || query.search.text.empty());
}

void EntryFinder::check_pattern(const Pattern& pattern) {
    try {
        const SearchTerms compiled(pattern);
        last_good_pattern_ = pattern;
        set_mistake({});
    } catch (const Error& error) {
        set_mistake(to_qt(error.message()));
    }
}

void EntryFinder::set_mistake(const QString& mistake) {
    if (std::exchange(mistake_, mistake) != mistake) {
        Q_EMIT mistake_changed();
    }
}

} // namespace verbena
