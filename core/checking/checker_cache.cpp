#include "checking/checker_cache.h"

#include "checking/fact_records.h"
#include "glossary/glossary.h"

#include <algorithm>
#include <bit>

namespace verbena {
namespace {

/// Quick, and only for this run of the program.
class RunningHash {
public:
    std::size_t value() const { return value_; }

    void add(std::size_t number) {
        constexpr std::size_t golden_ratio = 0x9e3779b97f4a7c15;
        value_ = (std::rotl(value_, 23) ^ number) * golden_ratio;
    }
    void add(std::string_view text) { add(std::hash<std::string_view>()(text)); }

    void add_facts_of(const Entry& entry) {
        for (const Triple& triple : entry.triples) {
            add(triple);
        }
        for (const std::vector<Link>* links : {&entry.links, &entry.dbpedia_links}) {
            add(links->size());
            for (const Link& link : *links) {
                add(link.triple);
                add(link.direction);
            }
        }
    }

    void add_texts_of(const Entry& entry, std::string_view language) {
        for (const Text& text : entry.texts) {
            if (!text.is_stale && is_reference_in(entry, text, language)) {
                add(text.content);
            }
        }
    }

private:
    void add(const Triple& triple) {
        add(triple.subject);
        add(triple.predicate);
        add(triple.object);
    }

    std::size_t value_ = 0;
};

/// An entry that the lexicon is learnt from.
struct Teacher {
    const Entry* entry;
    /// Otherwise only its links teach.
    bool shows_references;
};

bool shows_references(const Entry& entry, const CheckerSource& source, std::string_view language) {
    if (entry.subset != Subset::unassigned) {
        return entry.subset == Subset::train;
    }
    return !source.checks_all && std::ranges::none_of(source.systems, [&](const auto& system) {
        return system->language == language && system->outputs.contains(entry.id);
    });
}

std::vector<Teacher> teachers_in(const CheckerSource& source, std::string_view language) {
    std::vector<Teacher> teachers;
    const auto consider = [&](const Entry& entry, bool may_show_references) {
        const bool shows = may_show_references && has_references(entry, language);
        if (shows || !entry.links.empty() || !entry.dbpedia_links.empty()) {
            teachers.push_back({.entry = &entry, .shows_references = shows});
        }
    };
    if (source.corpus != nullptr) {
        for (const Entry& entry : *source.corpus) {
            consider(entry, shows_references(entry, source, language));
        }
    }
    if (source.more_teachers != nullptr) {
        for (const Entry& entry : *source.more_teachers) {
            consider(entry, true);
        }
    }
    return teachers;
}

std::size_t hash_of_lessons(std::span<const Teacher> teachers, std::string_view language) {
    RunningHash hash;
    for (const Teacher& teacher : teachers) {
        hash.add_facts_of(*teacher.entry);
        if (teacher.shows_references) {
            hash.add_texts_of(*teacher.entry, language);
        }
    }
    return hash.value();
}

Lexicon learn_from_teachers(std::span<const Teacher> teachers, std::string_view language, const Monitor& monitor) {
    Corpus lessons;
    lessons.reserve(teachers.size());
    for (const auto& [entry, shows] : teachers) {
        lessons.push_back({.id = entry->id,
                           .triples = entry->triples,
                           .texts = shows ? entry->texts : std::vector<Text>(),
                           .dbpedia_links = entry->dbpedia_links,
                           .links = entry->links});
    }
    return learn_lexicon(lessons, language, monitor);
}

} // namespace

TaughtChecker::TaughtChecker(std::string_view language, Lexicon lexicon)
    : language_(language), lexicon_(std::move(lexicon)), fact_checker_(language, lexicon_) {}

TripleMarks TaughtChecker::marks(const Entry& entry, std::string_view text) const {
    RunningHash key;
    key.add_facts_of(entry);
    key.add(text);
    {
        const std::scoped_lock lock(mutex_);
        if (const auto known = marks_.find(key.value()); known != marks_.end()) {
            return known->second;
        }
    }
    TripleMarks fresh = marks_of(fact_checker_.check(entry, text));
    const std::scoped_lock lock(mutex_);
    marks_.emplace(key.value(), fresh);
    return fresh;
}

std::shared_ptr<const TaughtChecker> CheckerCache::taught_by(const CheckerSource& source, std::string_view language,
                                                             const Monitor& monitor) {
    const std::vector<Teacher> teachers = teachers_in(source, language);
    const std::size_t lessons = hash_of_lessons(teachers, language);
    LexiconEdits edits = read_lexicon_edits(source.writings, language);
    for (const GlossaryTerm& term : Glossary::read(source.glossary, language).terms()) {
        edits.added.push_back({.term = term.english, .words = term.translation});
    }

    const std::scoped_lock lock(mutex_);
    monitor.throw_if_stopped();
    Kept& kept = by_language_[std::string(language)];
    if (kept.lessons != lessons) {
        kept = {.lessons = lessons, .learnt = learn_from_teachers(teachers, language, monitor)};
    }
    if (kept.checker == nullptr || kept.edits != edits) {
        kept.checker = std::make_shared<const TaughtChecker>(language, with_edits(kept.learnt, edits));
        kept.edits = std::move(edits);
    }
    return kept.checker;
}

} // namespace verbena
