#include "document/entry_filter.h"

#include "document/qt_text.h"

#include <QStringList>

#include <algorithm>

namespace verbena {
namespace {

/// Without the differences that a reader does not see or mean: case, the kind of apostrophe, and underscores.
QString folded(QString text) {
    text.replace(u'_', u' ');
    text.replace(u'’', u'\'');
    return std::move(text).toCaseFolded();
}

bool passes_choices(const Entry& entry, const EntryFilter& filter) {
    return (!filter.category || entry.category == *filter.category) &&
           (!filter.size || entry.triples.size() == *filter.size) && (!filter.subset || entry.subset == *filter.subset);
}

} // namespace

std::vector<std::size_t> EntryFinder::find(std::span<const Entry> corpus, const EntryFilter& filter) {
    const QString search = folded(filter.search.normalized(QString::NormalizationForm_C)).simplified();
    const QStringList words = search.split(u' ', Qt::SkipEmptyParts);
    const std::size_t number = search.toULongLong();

    std::vector<std::size_t> positions;
    for (std::size_t position = 0; position < corpus.size(); ++position) {
        const Entry& entry = corpus[position];
        const auto occurs = [&](const QString& word) { return searchable(entry).contains(word); };
        if (passes_choices(entry, filter) && (position + 1 == number || std::ranges::all_of(words, occurs))) {
            positions.push_back(position);
        }
    }
    return positions;
}

void EntryFinder::forget(std::span<const EntryId> ids) {
    for (const EntryId id : ids) {
        searchable_.erase(id);
    }
}

const QString& EntryFinder::searchable(const Entry& entry) {
    const auto [found, is_new] = searchable_.try_emplace(entry.id);
    if (is_new) {
        std::string all = entry.eid + ' ' + entry.category;
        for (const Triple& triple : entry.triples) {
            all += ' ' + triple.subject + ' ' + triple.predicate + ' ' + triple.object;
        }
        for (const Text& text : entry.texts) {
            all += ' ';
            all += text.content;
        }
        found->second = folded(to_qt(all));
    }
    return found->second;
}

} // namespace verbena
