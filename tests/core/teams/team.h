// A lead's project and the colleagues that it deals to, each with a project of their own.
#pragma once

#include "actions/teams/team_survey.h"
#include "actions/teams/team_work.h"
#include "editing/corpus_edits.h"
#include "editing/entry_edits.h"
#include "project/log.h"
#include "review/review_edits.h"
#include "support/support.h"
#include "teams/packing.h"

#include <fmt/format.h>

namespace verbena {

/// Entry n is about town n / 2, and has an English text and a machine's Welsh.
inline Corpus towns(std::size_t count) {
    Corpus corpus(count);
    for (std::size_t number = 0; Entry & entry : corpus) {
        const std::string town = fmt::format("Town{}", number / 2);
        entry.id = EntryId{++number};
        set_triples(entry, {{.subject = town, .predicate = "rank", .object = std::to_string(number)}});
        entry.texts = {{.language = "en", .content = fmt::format("{} has rank {}.", town, number), .lid = "Id1"},
                       {.language = "cy", .content = fmt::format("Safle {}.", number), .lid = "Id2", .layer = "nllb"}};
    }
    return corpus;
}

inline const Entry& entry_numbered(const Project& project, std::uint64_t number) {
    return project.corpus()[project.position_of(EntryId{number}).value()];
}

inline TextKey welsh(std::uint64_t number) {
    return {.entry = EntryId{number}, .language = "cy", .lid = "Id2"};
}

inline std::string words_of(const Project& project, std::uint64_t number) {
    const Entry& entry = entry_numbered(project, number);
    return current_text(entry, index_of(entry, welsh(number)).value()).content;
}

inline Review review_of(const Project& project, std::uint64_t number) {
    return read_review(project.writings(ItemKind::review), welsh(number));
}

inline ReviewState state_of(const Project& project, std::uint64_t number) {
    const Entry& entry = entry_numbered(project, number);
    return state_of(entry, index_of(entry, welsh(number)).value(), review_of(project, number));
}

inline void review(Project& project, const TextEdit& edit) {
    project.apply(review_text(project, edit));
}

inline void correct(Project& project, std::uint64_t number, const std::string& words) {
    review(project, {.text = welsh(number), .words = words, .verdict = ReviewVerdict::approved});
}

/// As the Corpus page would.
inline void edit_entry(Project& project, std::uint64_t number, const std::function<void(Entry&)>& edit) {
    project.apply(change_entries(project, std::array{EntryId{number}}, Message(phrase("Edit")), edit));
}

inline void put(Project& project, PutWriting writing) {
    project.apply({.title = Message(phrase("Put")), .changes = {std::move(writing)}});
}

inline void decide_one(Project& project, const Decision& decision) {
    project.apply(decide(project, DecisionKind::settle, std::array{decision}));
}

inline std::vector<Conflict> conflicts_of(const Project& project) {
    return survey_team(project).questions.conflicts;
}

inline MergeTally merge(Project& project, const fs::path& file) {
    return merge_files(project, {.files = {file}}).at(0);
}

class TestTeam {
public:
    explicit TestTeam(Corpus corpus = towns(4), std::vector<System> systems = {})
        : lead(Project::create(folder / "welsh", std::move(corpus), std::move(systems))) {
        put(lead, put_annotator("Lead"));
    }

    std::vector<WrittenBatch> deal(DealRequest request, BatchFormat format = BatchFormat::verbena) {
        request.language = "cy";
        return deal_batches(lead, request, folder / "out", format, Overwrite::refuse);
    }

    Project open(const WrittenBatch& batch) const {
        return unpack_batch(read_batch_file(batch.file), unused_path(folder.path(), "desk"), batch.card.holder);
    }

    /// Each of them gets every entry.
    std::vector<Project> deal_all_to(const std::vector<std::string>& names,
                                     BatchPurpose purpose = BatchPurpose::correcting) {
        const double overlap = names.size() > 1 ? 1 : 0;
        std::vector<Project> desks;
        std::ranges::transform(deal({.purpose = purpose, .holders = names, .overlap = overlap, .copies = names.size()}),
                               std::back_inserter(desks), [this](const WrittenBatch& batch) { return open(batch); });
        return desks;
    }

    /// The lead names the batch.
    fs::path send(Project& project, std::optional<std::size_t> number = std::nullopt) {
        fs::path file = folder / fmt::format("sent-{}.verbena-batch", ++sent_);
        send_batch(project, batch_numbered(project, number), file, BatchFormat::verbena, Overwrite::refuse);
        return file;
    }

    TemporaryFolder folder;
    Project lead;

private:
    int sent_ = 0;
};

} // namespace verbena
