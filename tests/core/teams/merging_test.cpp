#include "glossary/glossary.h"
#include "project/backups.h"
#include "team.h"
#include "text/unicode.h"

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;
using testing::SizeIs;

class Merging : public testing::Test {
protected:
    MergeTally hand_in(Project& desk) { return merge(lead, team.send(desk)); }

    TestTeam team;
    Project& lead = team.lead;
    std::vector<Project> desks = team.deal_all_to({"Siân", "Rhys"});
    Project& sian = desks[0];
    Project& rhys = desks[1];
};

TEST_F(Merging, TwoChangesOfOneTextConflictAndASecondMergeChangesNothing) {
    correct(sian, 1, "Cyntaf.");
    correct(rhys, 1, "Y cyntaf.");
    EXPECT_EQ(hand_in(sian).taken, 1);
    const fs::path file = team.send(rhys);
    EXPECT_EQ(merge(lead, file).conflicts, 1);

    const Conflict conflict = conflicts_of(lead).at(0);
    EXPECT_EQ(conflict.base.words, "Safle 1.");
    ASSERT_THAT(conflict.sides, SizeIs(2));
    EXPECT_EQ(conflict.sides[0].hand.author + conflict.sides[0].version.words, "SiânCyntaf.");
    EXPECT_EQ(conflict.sides[1].hand.author + conflict.sides[1].version.words, "RhysY cyntaf.");

    const Revision revision = lead.log(1).front().revision;
    merge(lead, file);
    EXPECT_EQ(lead.log(1).front().revision, revision);

    decide_one(lead, choose_side(conflict, 1));
    EXPECT_EQ(merge(lead, file).conflicts, 0);
    EXPECT_EQ(merge(sian, team.send(lead, 1)).conflicts, 0);
    EXPECT_EQ(words_of(sian, 1), "Y cyntaf.");
    EXPECT_EQ(entry_numbered(lead, 1).texts[1].content, "Safle 1.");
}

TEST_F(Merging, BringsEverythingThatAnAnnotatorSays) {
    review(sian, {.text = welsh(1),
                  .verdict = ReviewVerdict::needs_work,
                  .comment = "Pa dref?",
                  .dismissed = {"length"},
                  .source = 0,
                  .seconds = 30});
    review(sian, {.text = welsh(2), .verdict = ReviewVerdict::rejected});
    review(rhys, {.text = welsh(1), .comment = "Iawn", .seconds = 5});
    put(sian, put_glossary_term("cy", {.english = "rank", .translation = "safle"}));
    merge_files(lead, {.files = {team.send(sian), team.send(rhys)}});

    EXPECT_EQ(state_of(lead, 1), ReviewState::needs_work);
    EXPECT_EQ(state_of(lead, 2), ReviewState::rejected);
    const Review merged = review_of(lead, 1);
    EXPECT_EQ(merged.author, "Siân");
    EXPECT_THAT(merged.comments, ElementsAre(Pair("Rhys", "Iawn"), Pair("Siân", "Pa dref?")));
    EXPECT_EQ(merged.total_seconds(), 35);
    EXPECT_TRUE(is_dismissed(merged, "Safle 1.", "length"));
    EXPECT_EQ(entry_numbered(lead, 1).texts[1].source, "Id1");
    merge(rhys, team.send(lead, 2));
    EXPECT_EQ(rhys.writings(ItemKind::glossary), sian.writings(ItemKind::glossary));
}

TEST_F(Merging, ACorrectionBeatsAnApprovalOfTheOldWordsButNotARejection) {
    for (const std::uint64_t number : {1U, 2U}) {
        correct(sian, number, "Newydd.");
    }
    review(rhys, {.text = welsh(1), .verdict = ReviewVerdict::approved});
    review(rhys, {.text = welsh(2), .verdict = ReviewVerdict::rejected});
    hand_in(rhys);
    hand_in(sian);
    EXPECT_EQ(words_of(lead, 1), "Newydd.");
    ASSERT_THAT(conflicts_of(lead), SizeIs(1));
    EXPECT_EQ(conflicts_of(lead)[0].key.text(), welsh(2));
}

TEST_F(Merging, AnOlderFileTakesNothingBack) {
    correct(sian, 1, "Un.");
    const fs::path older = team.send(sian);
    correct(sian, 1, "Dau.");
    hand_in(sian);
    EXPECT_EQ(merge(lead, older).taken, 0);
    EXPECT_EQ(words_of(lead, 1), "Dau.");
}

TEST_F(Merging, AnUndoAfterSendingIsANewEdit) {
    correct(sian, 1, "Camgymeriad.");
    hand_in(sian);
    while (sian.undo_title()) {
        sian.undo();
    }
    EXPECT_EQ(hand_in(sian).conflicts, 0);
    EXPECT_EQ(words_of(lead, 1), "Safle 1.");
    EXPECT_EQ(state_of(lead, 1), ReviewState::unreviewed);
}

TEST_F(Merging, AMergeThatWasUndoneCanBeMadeAgainEvenIfItsDealWasToo) {
    correct(sian, 1, "Un.");
    correct(sian, 2, "Dau.");
    const fs::path file = team.send(sian);
    merge(lead, file);
    lead.undo();
    EXPECT_EQ(words_of(lead, 1), "Safle 1.");
    lead.undo();
    ASSERT_THAT(dealt_batches(lead), IsEmpty());
    edit_entry(lead, 2, [](Entry& entry) { edit_text(entry, 1, "Ail."); });
    edit_entry(lead, 3, [](Entry& entry) { edit_text(entry, 1, "Tri."); });
    EXPECT_EQ(merge(lead, file).conflicts, 1);
    EXPECT_EQ(words_of(lead, 1) + words_of(lead, 2) + words_of(lead, 3), "Un.Ail.Tri.");
}

TEST_F(Merging, TriplesMergeAndATextKnowsWhichItWasWrittenFor) {
    const auto set_rank = [](const char* rank) {
        return
            [rank](Entry& entry) { edit_triples(entry, {{.subject = "Town0", .predicate = "rank", .object = rank}}); };
    };
    edit_entry(sian, 1, set_rank("9"));
    correct(rhys, 1, "Cyntaf.");
    edit_entry(sian, 2, set_rank("7"));
    correct(sian, 2, "Saith.");
    edit_entry(lead, 2, set_rank("8"));
    hand_in(sian);
    hand_in(rhys);
    EXPECT_EQ(entry_numbered(lead, 1).triples[0].object, "9");
    EXPECT_TRUE(current_text(entry_numbered(lead, 1), 1).is_stale);
    EXPECT_EQ(state_of(lead, 2), ReviewState::edited);

    decide_one(lead, choose_side(conflicts_of(lead).at(0), 1));
    EXPECT_EQ(entry_numbered(lead, 2).triples[0].object, "7");
    EXPECT_EQ(state_of(lead, 2), ReviewState::approved);
}

TEST_F(Merging, EditsOfADeletedEntryWaitInTheirFile) {
    correct(sian, 1, "Un.");
    const fs::path file = team.send(sian);
    const Revision before = lead.log(1).front().revision;
    lead.apply(delete_entries(std::array{EntryId{1}}));
    EXPECT_EQ(merge(lead, file).left_out, 1);
    lead.restore_entry(EntryId{1}, before);
    merge(lead, file);
    EXPECT_EQ(words_of(lead, 1), "Un.");
}

TEST_F(Merging, ARemovedTextConflictsWithItsCorrection) {
    edit_entry(lead, 1, [](Entry& entry) { remove_text(entry, 1); });
    correct(sian, 1, "Un.");
    hand_in(sian);
    decide_one(lead, choose_side(conflicts_of(lead).at(0), 1));
    EXPECT_EQ(words_of(lead, 1), "Un.");
    EXPECT_EQ(entry_numbered(lead, 1).texts[1].layer, "nllb");
}

TEST_F(Merging, AReviewerAcceptsOrRejectsEdits) {
    correct(sian, 1, "Da.");
    correct(sian, 2, "Drwg.");
    review(sian, {.text = welsh(3), .verdict = ReviewVerdict::approved});
    hand_in(sian);
    merge(rhys, team.send(lead, 2));
    const std::vector<IncomingEdit> edits = survey_team(rhys).questions.edits;
    ASSERT_THAT(edits, SizeIs(2));
    EXPECT_EQ(edits[0].author + edits[0].before.words + edits[0].after.words, "SiânSafle 1.Da.");
    decide_one(rhys, accept_edit(edits[0]));
    decide_one(rhys, reject_edit(edits[1]));

    EXPECT_THAT(survey_team(lead).questions.edits, SizeIs(2));
    hand_in(rhys);
    EXPECT_THAT(survey_team(lead).questions.edits, IsEmpty());
    EXPECT_EQ(words_of(lead, 1) + words_of(lead, 2), "Da.Safle 2.");
}

TEST_F(Merging, RejectingAnEditBringsBackTheFiltersRejection) {
    for (const std::uint64_t number : {1U, 2U, 3U}) {
        edit_entry(lead, number, [](Entry& entry) { entry.texts[1].rejection = Rejection::filter; });
    }
    correct(sian, 1, "Drwg.");
    review(sian, {.text = welsh(2), .verdict = ReviewVerdict::rejected});
    review(sian, {.text = welsh(3), .verdict = ReviewVerdict::approved});
    hand_in(sian);
    EXPECT_EQ(state_of(lead, 1), ReviewState::approved);
    EXPECT_EQ(state_of(lead, 3), ReviewState::approved);

    for (const IncomingEdit& edit : survey_team(lead).questions.edits) {
        decide_one(lead, reject_edit(edit));
    }
    EXPECT_EQ(words_of(lead, 1), "Safle 1.");
    EXPECT_EQ(entry_numbered(lead, 1).texts[1].rejection, Rejection::filter);
    EXPECT_EQ(entry_numbered(lead, 2).texts[1].rejection, Rejection::filter);
}

/// Damages the project, and goes back to the backup.
Project recovered(const Project& project, const Backup& backup) {
    project.wait_for_backup();
    write_file(project.folder() / project_file_name, "damaged");
    recover_project(project.folder(), backup.file);
    return Project::open(project.folder());
}

TEST_F(Merging, ARecoveredProjectTakesBackOnlyWhatItsUserUndid) {
    correct(sian, 1, "Camgymeriad.");
    hand_in(sian);
    while (sian.undo_title()) {
        sian.undo();
    }
    const Backup backup = make_backup(sian.folder(), BackupKind::manual);
    correct(sian, 2, "Dau.");
    const fs::path later = team.send(sian);

    Project desk = recovered(sian, backup);
    const fs::path after_recovery = team.send(desk);
    merge(lead, after_recovery);
    EXPECT_EQ(words_of(lead, 1), "Safle 1.");
    merge(lead, later);
    EXPECT_EQ(words_of(lead, 2), "Dau.");
}

TEST(RecoveredLead, KnowsTheBatchesThatItDealtAfterTheBackup) {
    TestTeam team;
    const Backup backup = make_backup(team.lead.folder(), BackupKind::manual);
    Project desk = std::move(team.deal_all_to({"Siân"}).front());
    correct(desk, 1, "Un.");
    Project lead = recovered(team.lead, backup);
    EXPECT_EQ(merge(lead, team.send(desk)).taken, 1);
}

TEST_F(Merging, TheLeadSeesProgressAndAgreement) {
    for (Project& desk : desks) {
        review(desk, {.text = welsh(1), .verdict = ReviewVerdict::approved, .seconds = 60});
        correct(desk, 2, "Dau.");
    }
    correct(sian, 3, "Tri.");
    review(rhys, {.text = welsh(3), .verdict = ReviewVerdict::rejected});
    correct(sian, 4, "Pedwar.");
    EXPECT_EQ(survey_team(sian).held->progress.done, 4);
    EXPECT_EQ(survey_team(sian).held->unsent, 4);
    hand_in(sian);
    hand_in(rhys);
    EXPECT_EQ(survey_team(sian).held->unsent, 0);

    const TeamProgress progress = survey_team(lead).progress;
    EXPECT_EQ(describe_state(progress.batches[0]).text(), "Finished");
    EXPECT_EQ(progress.batches[0].corrected, 3);
    EXPECT_EQ(progress.batches[1].done, 3);
    EXPECT_EQ(progress.batches[1].seconds, 60);
    const BatchAgreement& pair = progress.agreements.at(0);
    EXPECT_THAT((std::array{pair.shared, pair.same_outcome, pair.same_words}), ElementsAre(3, 2, 2));
    // Six values: two kept, three corrected and one rejected, of which one pair differs.
    EXPECT_NEAR(pair.alpha.value(), 1 - ((2.0 / 6) / (22.0 / 30)), 1e-9);
}

TEST_F(Merging, RefusesFilesThatAreNotItsOwnAndChangesNothing) {
    correct(sian, 1, "Un.");
    const fs::path good = team.send(sian);
    const std::string text = read_file(good);
    const auto merging = [&](const std::string& content) {
        write_file(team.folder / "bad.verbena-batch", content);
        return [&] { merge_files(lead, {.files = {good, team.folder / "bad.verbena-batch"}}); };
    };
    EXPECT_THAT(merging(text.substr(0, text.size() / 2)), fails_with("bad.verbena-batch is damaged"));
    EXPECT_THAT(merging(replace_all(text, "Un.", "Um.")), fails_with("is damaged"));
    EXPECT_THAT(merging(replace_all(text, "\"version\":1", "\"version\":2")), fails_with("newer Verbena"));
    EXPECT_THAT(merging("{\"entries\": []}"), fails_with("is not a batch"));
    EXPECT_THAT(merging(""), fails_with("is not a batch"));
    EXPECT_EQ(words_of(lead, 1), "Safle 1.");
    merging("\uFEFF" + replace_all(text, "\n", "\r\n"))();
    EXPECT_EQ(words_of(lead, 1), "Un.");

    TestTeam other;
    EXPECT_THAT([&] { merge(other.lead, good); }, fails_with("another project", "Lead", "welsh"));
    EXPECT_EQ(merge_files(other.lead, {.files = {good}, .takes_foreign = true}).at(0).taken, 1);
}

TEST_F(Merging, AFileFindsItsProject) {
    const ScopedVariable home("XDG_DATA_HOME", team.folder / "data");
    const std::vector folders{rhys.folder(), sian.folder(), lead.folder()};
    EXPECT_EQ(home_of_batch(read_batch_file(team.send(sian)), folders), lead.folder());
    EXPECT_EQ(home_of_batch(read_batch_file(team.send(lead, 1)), folders), sian.folder());
    EXPECT_EQ(home_of_batch(read_batch_file(team.send(lead, 1)), {lead.folder()}), std::nullopt);
}

} // namespace
} // namespace verbena
