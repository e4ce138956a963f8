// Three annotators and their lead edit, undo, send and merge at random. Each edit adds a word that nothing else has,
// and conflicts are settled by keeping the words of all sides, so a missing word is a lost edit.

#include "glossary/glossary.h"
#include "team.h"
#include "teams/working_copy.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <fmt/ranges.h>

#include <random>

namespace verbena {
namespace {

constexpr std::uint64_t entry_count = 3;

/// All that a team shares, in an order that does not depend on who merged what first.
std::string shared_state(const Project& project) {
    std::set<std::string> lines;
    for (const Entry& entry : project.corpus()) {
        lines.insert(spell_shared_triples(entry.triples));
        for (const std::size_t index : texts_to_review(entry, "cy")) {
            const Review review = read_review(project.writings(ItemKind::review), text_key(entry, index));
            const Text& text = current_text(entry, index);
            lines.insert(fmt::format("{} {} {} {} {}", to_text(text_key(entry, index)), text.content, text.is_stale,
                                     name_of(verdict_of(entry, index, review)), review.comments));
        }
    }
    return fmt::format("{}\n{}", fmt::join(lines, "\n"), project.writings(ItemKind::glossary));
}

void settle_keeping_all(Project& project) {
    for (const Conflict& conflict : conflicts_of(project)) {
        const bool is_triples = conflict.key.kind == SharedKind::triples;
        std::set<std::string> pieces;
        for (const Commit& side : conflict.sides) {
            const std::vector<std::string> own =
                split_lines(is_triples ? side.version.words : replace_all(side.version.words, " ", "\n"));
            pieces.insert(own.begin(), own.end());
        }
        decide_one(project,
                   choose_words(project, conflict.key, fmt::to_string(fmt::join(pieces, is_triples ? "\n" : " "))));
    }
}

class Convergence : public testing::TestWithParam<unsigned> {
protected:
    std::size_t below(std::size_t count) { return random() % count; }
    Project& person(std::size_t number) { return number < desks.size() ? desks[number] : team.lead; }
    fs::path send(Project& project) {
        return team.send(project, &project == &team.lead ? std::optional(1U) : std::nullopt);
    }

    /// Returns the word that it has added.
    std::string add_word(Project& project) {
        const std::uint64_t number = 1 + below(entry_count);
        std::string word = fmt::format("w{}.", ++words);
        const std::string longer = words_of(project, number) + " " + word;
        const std::vector<std::function<void()>> edits{
            [&] { correct(project, number, longer); },
            [&] { review(project, {.text = welsh(number), .words = longer}); },
            [&] { edit_entry(project, number, [&](Entry& entry) { edit_text(entry, 1, longer); }); },
            [&] {
                const std::string comment = review_of(project, number).comments[annotator_of(project)];
                review(project, {.text = welsh(number), .comment = comment + " " + word});
            },
            [&] {
                std::vector<Triple> triples = entry_numbered(project, number).triples;
                triples.push_back({.subject = "A", .predicate = "b", .object = word});
                edit_entry(project, number, [&](Entry& entry) { edit_triples(entry, triples); });
            },
            [&] {
                edit_entry(project, number, [&](Entry& entry) {
                    add_text(entry, "cy", word);
                    entry.texts.back().layer = "nllb";
                });
            },
            [&] { put(project, put_glossary_term("cy", {.english = word, .translation = word})); }};
        edits[below(edits.size())]();
        return word;
    }

    /// Edits, lets the edit leave, and thinks better of it.
    void send_and_undo(Project& project) {
        const Corpus before = project.corpus();
        const Writings reviews = project.writings(ItemKind::review);
        const Writings glossary = project.writings(ItemKind::glossary);
        add_word(project);
        mail.push_back(send(project));
        while (project.corpus() != before || project.writings(ItemKind::review) != reviews ||
               project.writings(ItemKind::glossary) != glossary) {
            project.undo();
        }
    }

    void take_a_step() {
        Project& project = person(below(desks.size() + 1));
        const std::size_t step = below(20);
        if (step < 7) {
            kept.push_back(add_word(project));
        } else if (step < 9) {
            review(project, {.text = welsh(1 + below(entry_count)), .verdict = static_cast<ReviewVerdict>(below(4))});
        } else if (step < 12 || mail.empty()) {
            mail.push_back(send(project));
        } else if (step < 17) {
            merge(project, mail[mail.size() - 1 - below(std::min<std::size_t>(mail.size(), 4))]);
        } else if (step < 18) {
            settle_keeping_all(project);
        } else if (step < 19) {
            send_and_undo(project);
        } else {
            const Revision before = project.log(1).front().revision;
            merge(project, mail[below(mail.size())]);
            if (project.log(1).front().revision != before) {
                project.undo();
            }
        }
    }

    std::mt19937 random{GetParam()};
    TestTeam team{towns(entry_count)};
    std::vector<Project> desks = team.deal_all_to({"Siân", "Rhys", "Nia"});
    std::vector<fs::path> mail;
    std::vector<std::string> kept;
    int words = 0;
};

TEST_P(Convergence, NoEditIsLostAndAllEndAlike) {
    for (int step = 0; step < 80; ++step) {
        take_a_step();
    }
    std::vector<fs::path> last;
    std::ranges::transform(desks, std::back_inserter(last), [this](Project& desk) { return send(desk); });
    std::ranges::shuffle(last, random);
    Project& settler = person(below(desks.size() + 1));
    last.push_back(send(team.lead));
    for (const fs::path& file : last) {
        merge(settler, file);
    }
    settle_keeping_all(settler);
    const fs::path settled = send(settler);

    const std::string expected = shared_state(settler);
    for (const std::string& word : kept) {
        EXPECT_THAT(expected, testing::HasSubstr(word));
    }
    for (std::size_t number = 0; number <= desks.size(); ++number) {
        merge(person(number), settled);
        EXPECT_EQ(merge(person(number), mail.at(below(mail.size()))).taken, 0);
        EXPECT_EQ(shared_state(person(number)), expected);
        EXPECT_THAT(conflicts_of(person(number)), testing::IsEmpty());
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, Convergence, testing::Range(0U, 10U));

} // namespace
} // namespace verbena
