// The way back: rows become commits on the versions that they were made from.

#include "editing/entry_edits.h"
#include "review/review_edits.h"
#include "teams/exchange/handout.h"
#include "teams/exchange/row_id.h"
#include "teams/ledger.h"
#include "teams/working_copy.h"
#include "text/formula_guard.h"
#include "text/unicode.h"

#include <algorithm>
#include <ranges>

namespace verbena {
namespace {

/// Tools spell line breaks in their own ways.
std::string returned_text(std::string_view text) {
    return clean_text(replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n"));
}

Error error_at(const fs::path& file, const ReturnedRow& row, const Message& cause) {
    return Error(phrase("%1, %2: %3"), file, row.place, cause);
}

/// Each id once.
std::vector<std::pair<RowId, const ReturnedRow*>> identified_rows(std::span<const ReturnedRow> rows,
                                                                  const fs::path& file) {
    std::vector<std::pair<RowId, const ReturnedRow*>> identified;
    std::map<std::string, const ReturnedRow*> seen;
    for (const ReturnedRow& row : rows) {
        const std::optional<RowId> id = parse_row_id(row.id);
        if (!id) {
            throw error_at(file, row,
                           Message(phrase("the id is missing or was changed; copy it from the file that was "
                                          "sent, or delete this text.")));
        }
        const auto [place, is_new] = seen.try_emplace(spell_row_id(*id), &row);
        const ReturnedRow& twin = *place->second;
        if (is_new) {
            identified.emplace_back(*id, &row);
        } else if (twin.words != row.words || twin.verdict != row.verdict || twin.comment != row.comment) {
            throw error_at(file, row,
                           Message(phrase("%1 has the same id but says something else; keep one."), twin.place));
        }
    }
    return identified;
}

void check_rows_are_whole(std::span<const std::pair<RowId, const ReturnedRow*>> rows, const fs::path& file,
                          const Monitor& monitor) {
    std::set<std::uint64_t> sent;
    for (const auto& [id, row] : rows) {
        sent.insert(id.english);
    }
    for (const auto& [id, row] : rows) {
        if (!row->english || is_blank(*row->english) || english_check(*row->english) == id.english) {
            continue;
        }
        if (sent.contains(english_check(*row->english))) {
            throw error_at(file, *row,
                           Message(phrase("the English text belongs to another id, as happens when only some "
                                          "columns are sorted; undo that, and sort whole rows.")));
        }
        monitor.warn(
            Message(phrase("%1, %2: the English text was changed; only the translation is taken."), file, row->place));
    }
}

/// What earlier copies of the same file have said of a text, oldest first.
std::vector<Commit> earlier_answers(const Lineage& lineage, const Hand& hand) {
    std::vector<Commit> answers;
    for (const Commit& commit : lineage.commits()) {
        const auto is_parent = [&commit](const Commit& answer) { return commit.parents == CommitIds{answer.id}; };
        if (commit.hand.is_same_desk(hand) && !commit.is_decision &&
            (commit.parents == lineage.shown() || std::ranges::any_of(answers, is_parent))) {
            answers.push_back(commit);
        }
    }
    return answers;
}

/// A row's new version, and its text's lineage, which shows the version that went out.
struct RowAnswer {
    std::string batch;
    Lineage lineage;
    Version version;
    std::optional<CommitId> earlier;
};

class RowReader {
public:
    RowReader(const Project& project, std::optional<std::string> author)
        : project_(&project), ledger_(project), author_(std::move(author)) {}

    /// False if the row's translation was emptied, and is passed over.
    bool read(const RowId& id, const ReturnedRow& row) {
        refuse_formula_error(row.words);
        TeamBatch& batch = batch_of(id);
        Lineage lineage = lineage_of(id);
        lineage.show(id.shown);
        const Version sent = lineage.current()->version;
        const std::string words = returned_text(row.words);
        const bool is_reworded = !words.empty() && words != returned_text(sent.words);
        Version version{.words = is_reworded ? words : sent.words,
                        .verdict = row.verdict.value_or(is_reworded ? ReviewVerdict::none : sent.verdict),
                        .facts = sent.facts};
        if (is_reworded || (version.verdict == ReviewVerdict::approved && sent.verdict != ReviewVerdict::approved)) {
            version.facts = facts_shown(id.entry).value_or(sent.facts);
        }
        add_comment(batch, lineage.key(), returned_text(row.comment));
        const bool is_emptied = words.empty() && version.verdict != ReviewVerdict::rejected;
        const std::vector<Commit> earlier = earlier_answers(lineage, batch.sender);
        if (version == sent) {
            lacks_earlier_work_ = lacks_earlier_work_ || !earlier.empty();
        } else if (!is_emptied && std::ranges::find(earlier, version, &Commit::version) == earlier.end()) {
            answers_.push_back({.batch = id.batch,
                                .lineage = std::move(lineage),
                                .version = version,
                                .earlier = earlier.empty() ? std::nullopt : std::optional(earlier.back().id)});
        }
        return !is_emptied;
    }

    /// A file builds on its earlier copy only if it still has all of that one's work. Otherwise two people may have
    /// filled in the same file, and where they differ there must be a conflict.
    std::vector<TeamBatch> batches() && {
        for (RowAnswer& answer : answers_) {
            TeamBatch& batch = batches_.at(answer.batch);
            const bool builds_on = answer.earlier && !lacks_earlier_work_;
            answer.lineage.add({.parents = builds_on ? CommitIds{*answer.earlier} : answer.lineage.shown(),
                                .version = answer.version,
                                .hand = batch.sender});
            batch.lineages.push_back(std::move(answer.lineage));
        }
        const auto all = std::views::values(batches_);
        return {all.begin(), all.end()};
    }

private:
    TeamBatch& batch_of(const RowId& id) {
        if (const auto known = batches_.find(id.batch); known != batches_.end()) {
            return known->second;
        }
        const std::optional<BatchCard> card = find_batch(*project_, id.batch);
        if (!card) {
            throw Error(phrase("the text is from a batch that this project has not dealt; merge the file into the "
                               "project that it came from."));
        }
        const std::string holder = ledger_.hand().is_lead() ? card->holder : ledger_.hand().author;
        const std::string author =
            author_.value_or(holder.empty() ? Message(phrase("Batch %1"), card->number).text() : holder);
        return batches_[id.batch] = {.card = *card, .sender = {.author = clean_annotator(author), .batch = card->id}};
    }

    Lineage lineage_of(const RowId& id) const {
        for (const SharedKey& key : ledger_.keys_of(id.entry)) {
            Lineage lineage = ledger_.of(key);
            const auto is_known = [&lineage](CommitId commit) { return lineage.find(commit) != nullptr; };
            if (key.kind == SharedKind::text && std::ranges::all_of(id.shown, is_known)) {
                return lineage;
            }
        }
        throw Error(phrase("the id names no text that this project has sent; copy it from the file that was sent, or "
                           "delete this text."));
    }

    /// A row does not say which triples it showed. That is known only if they have had one version.
    std::optional<std::uint64_t> facts_shown(EntryId entry) const {
        const Lineage triples = ledger_.of({.entry = entry});
        return triples.commits().size() == 1
                   ? std::optional(hash_of_facts(triples_spelled_by(triples.commits().front().version.words)))
                   : std::nullopt;
    }

    void add_comment(TeamBatch& batch, SharedKey key, const std::string& comment) const {
        key.kind = SharedKind::comment;
        key.detail = batch.sender.author;
        Lineage lineage = ledger_.of(key);
        const auto says_it = [&comment](const Commit& commit) { return commit.version.words == comment; };
        if (!comment.empty() && std::ranges::none_of(lineage.commits(), says_it)) {
            lineage.add({.parents = lineage.heads(), .version = {.words = comment}, .hand = batch.sender});
            batch.lineages.push_back(std::move(lineage));
        }
    }

    const Project* project_;
    Ledger ledger_;
    std::optional<std::string> author_;
    std::map<std::string, TeamBatch> batches_;
    std::vector<RowAnswer> answers_;
    bool lacks_earlier_work_ = false;
};

} // namespace

std::vector<TeamBatch> batches_in_rows(const Project& project, std::span<const ReturnedRow> rows, const fs::path& file,
                                       const std::optional<std::string>& author, const Monitor& monitor) {
    const auto identified = identified_rows(rows, file);
    check_rows_are_whole(identified, file, monitor);
    RowReader reader(project, author);
    std::vector<const ReturnedRow*> emptied;
    for (const auto& [id, row] : identified) {
        monitor.throw_if_stopped();
        try {
            if (!reader.read(id, *row)) {
                emptied.push_back(row);
            }
        } catch (const Error& error) {
            throw error_at(file, *row, error.message());
        }
    }
    if (!emptied.empty()) {
        monitor.warn(Message(phrase("%1: texts without a whole translation stay as they were: %2, from %3 on. To do "
                                    "without a text, mark it rejected."),
                             file, emptied.size(), emptied.front()->place));
    }
    return std::move(reader).batches();
}

} // namespace verbena
