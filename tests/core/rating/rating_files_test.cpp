#include "actions/corpora/outputs.h"
#include "actions/rating/rating_files.h"
#include "editing/system_edits.h"
#include "rated_project.h"
#include "readers/read_corpus.h"

namespace verbena {
namespace {

class RatingFiles : public RatedProject {
protected:
    void import_path(const fs::path& path) { project.apply(import_ratings(project, {&path, 1}, std::nullopt, {})); }

    void import_text(const fs::path& name, std::string_view text) {
        write_file(folder / name, text);
        import_path(folder / name);
    }

    auto importing(const char* name, const char* text) {
        return [=, this] { import_text(name, text); };
    }
};

TEST_F(RatingFiles, TheChallengesRatingsCountForTheirOwnSystemOnly) {
    write_file(folder / "all/cy/good.json", R"({"2": {"w1": {"DataCoverage": 90, "feedback": "Da"}}, "3": {}})");
    write_file(folder / "all/ru/good.json", R"({"1": {"w2": {"DataCoverage": 5}}})");
    import_path(folder / "all");
    project.apply(rename_system(project, system_named(project, "good", "cy"), "best"));

    ASSERT_EQ(ratings().size(), 1);
    EXPECT_EQ(ratings()[0].item.entry, EntryId{2});
    EXPECT_EQ(ratings()[0].scores[Criterion::data_coverage], 90);
    EXPECT_EQ(ratings()[0].comment, "Da");
    for (const SystemRatings& system : results().systems) {
        EXPECT_EQ(system.outputs.size(), system.name == "best" ? 1 : 0);
    }
}

TEST_F(RatingFiles, ATableMayBeAsASpreadsheetSavesIt) {
    import_text("r.csv", "\xEF\xBB\xBFOur ratings;;;;\r\nAnnotator;Entry;System;Text Structure;FLUENCY\r\n"
                         "Siân;3.0;poor; 40,0 ;NA\r\n;;;;\r\n");
    ASSERT_EQ(ratings().size(), 1);
    EXPECT_EQ(ratings()[0].item.text, "Mae Cŵm yn Lloegr.");
    EXPECT_THAT(ratings()[0].scores.values,
                testing::ElementsAre(std::nullopt, std::nullopt, std::nullopt, 40, std::nullopt));
}

TEST_F(RatingFiles, AnExportComesBackAsItWas) {
    rate_all("=Siân", 90, 20);
    prefer_good("Rhys");
    Rating marked = queue_of("Rhys").ratings_at(*queue_of("Rhys").turn_of(EntryId{3}))[0];
    marked.comment = "un, \"dau\"\ntri";
    toggle_mistake(marked, {.triple = 1});
    toggle_mistake(marked, {.kind = MistakeKind::wording, .words = {.begin = 4, .end = 8}});
    project.apply(store_rating(marked));

    for (const char* name : {"r.csv", "r.xlsx"}) {
        export_ratings(project, std::nullopt, folder / name, Overwrite::refuse, {});
        Project other = make_project(folder / (name + std::string("-project")));
        other.apply(import_ratings(other, std::array{folder / name}, std::nullopt, {}));
        EXPECT_EQ(other.writings(ItemKind::ratings), project.writings(ItemKind::ratings)) << name;
    }
}

TEST_F(RatingFiles, AnExportedMarkStaysOnItsTripleWhenTriplesAreReordered) {
    import_text("r.csv", "entry,system,rater,mistakes\n1,poor,a,omission triple 2\n");
    Entry reordered = project.corpus()[0];
    std::ranges::reverse(reordered.triples);
    project.apply({.title = Message(phrase("Edit")), .changes = {PutEntry{.entry = reordered}}});
    export_ratings(project, std::nullopt, folder / "out.csv", Overwrite::refuse, {});
    EXPECT_THAT(read_file(folder / "out.csv"), testing::HasSubstr("omission triple 1"));
}

TEST_F(RatingFiles, APairOfEqualTextsIsATie) {
    import_text("r.csv", "entry,system,other_system,rater,preference\n1,good,quoted,a,a\n");
    const std::vector<Duel> duels = results().duels;
    ASSERT_EQ(duels.size(), 1);
    EXPECT_NE(duels[0].first, duels[0].second);
    EXPECT_EQ(duels[0].ties.size(), 1);
}

TEST_F(RatingFiles, BadFilesAreRefusedWithTheirPlace) {
    EXPECT_THAT(importing("r.csv", "entry,system,rater,fluency\n1,good,a,50\n2,good,a,101\n"),
                fails_with("r.csv, line 3", "101", "0 to 100"));
    EXPECT_THAT(importing("r.csv", "entry,system,rater,fluency\n1,good,a,50\n1,good,a,60\n"),
                fails_with("line 3", "line 2"));
    EXPECT_THAT(importing("r.csv", "entry,system,fluency\n1,good,50\n"), fails_with("no column \"rater\""));
    EXPECT_THAT(importing("r.csv", "line,system,rater,fluency,text\n1,good,a,50,Arall.\n"),
                fails_with("not the project's output"));
    EXPECT_THAT(importing("r.csv", "id,system,rater,fluency\n1,good,a,50\n"), fails_with("no id of an entry"));
    EXPECT_THAT(importing("r.csv", "a,b\n1,2\n"), fails_with("not a table of ratings"));
    EXPECT_THAT(importing("other.json", "{}"), fails_with("other", "import its outputs"));
    EXPECT_THAT(importing("good.json", R"({"0": {"w": {"Fluency": 1}}})"), fails_with("entry 0", "from 1 to 3"));
    EXPECT_THAT(importing("good.json", R"({"1": [1]})"), fails_with("good.json", "shape"));
    project.apply({.title = Message(phrase("Delete")), .changes = {RemoveEntry{EntryId{1}}}});
    EXPECT_THAT(importing("good.json", R"({"2": {"w": {"Fluency": 1}}})"), fails_with("deleted"));
    EXPECT_TRUE(ratings().empty());
}

TEST_F(RatingFiles, TheRussianRatingsOf2020GiveWhatPythonDoes) {
    if (!real_data()) {
        GTEST_SKIP() << "Needs VERBENA_REAL_DATA.";
    }
    const fs::path data = *real_data() / "data";
    const Corpus corpus = read_corpus(std::array{data / "webnlg-3.0/ru/test"}, BadFiles::fail, {});
    std::vector<System> systems;
    for (const std::string name : {"bt5", "Baseline-FORGE2020", "cuni-ufal", "med"}) {
        systems.push_back(import_outputs(data / "outputs/ru" / (name + ".txt"), corpus, "ru"));
    }
    project = Project::create(folder / "russian", corpus, systems);
    import_path(data / "human-ratings-2020");

    // From the package krippendorff, and NumPy.
    const RatingResults summed = results();
    EXPECT_NEAR(*summed.agreement[Criterion::data_coverage].raw, 0.41226646558, 1e-9);
    EXPECT_NEAR(*summed.agreement[Criterion::fluency].raw, 0.30398324399, 1e-9);
    double sum = 0;
    for (const RatedOutput& output : summed.systems[0].outputs) {
        sum += *output.z[Criterion::data_coverage];
    }
    EXPECT_NEAR(sum / 110, 0.2707, 1e-4);
}

} // namespace
} // namespace verbena
