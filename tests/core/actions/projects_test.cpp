#include "actions/corpora/export_corpus.h"
#include "actions/corpora/outputs.h"
#include "actions/corpora/projects.h"
#include "actions/prompting/prompts.h"
#include "actions/scoring/score.h"
#include "corpus/selection.h"
#include "corpus/statistics.h"
#include "jobs/run_writer.h"
#include "prompts/verbaliser.h"
#include "support/support.h"
#include "text/lines.h"

#include <algorithm>

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::Pair;

/// An entry for each letter, with one text in `language`.
Corpus letter_corpus(std::string_view letters, const std::string& language, Subset subset = Subset::test) {
    Corpus corpus;
    for (const char letter : letters) {
        const std::string name(1, letter);
        Entry entry{.subset = subset,
                    .triples = {{.subject = name, .predicate = "p", .object = "o"}},
                    .texts = {{.language = language, .content = "this is all about " + name}}};
        entry.id = natural_id(entry);
        corpus.push_back(entry);
    }
    return corpus;
}

Corpus joined_corpora(std::initializer_list<Corpus> corpora) {
    Corpus corpus;
    for (const Corpus& added : corpora) {
        merge_into(corpus, added);
    }
    return corpus;
}

class ProjectActions : public testing::Test {
protected:
    fs::path saved(const fs::path& name, const Corpus& corpus) const {
        export_corpus(corpus, scratch / name, {.overwrite = Overwrite::replace});
        return scratch / name;
    }

    static Project opened(const fs::path& path) { return open_project(std::array{path}, BadFiles::fail, {}); }

    /// The subject of each entry that gets one of `lines`, with that line.
    std::string lined_up(std::string_view lines, const Corpus& corpus, std::string_view language) const {
        write_file(scratch / "mine.txt", lines);
        const System system = import_outputs(scratch / "mine.txt", corpus, language);
        std::string pairs;
        for (const Entry& entry : corpus) {
            if (system.outputs.contains(entry.id)) {
                pairs += entry.triples[0].subject + system.outputs.at(entry.id).text;
            }
        }
        return pairs;
    }

    TemporaryFolder scratch;
    ScopedVariable data_home{"XDG_DATA_HOME", scratch / "data"};
};

TEST_F(ProjectActions, OpenTheSameProjectUntilTheFilesChange) {
    const fs::path file = saved("cy_dev.xml", letter_corpus("ab", "cy"));
    const std::string original = read_file(file);
    Project project = opened(file);
    EXPECT_EQ(project.folder().filename(), "cy_dev");
    project.apply({.changes = {RemoveEntry{project.corpus()[0].id}}});
    EXPECT_EQ(read_file(file), original);
    EXPECT_EQ(opened(scratch / "./cy_dev.xml").corpus().size(), 1);
    EXPECT_EQ(opened(project.folder() / "project.db").folder(), project.folder());

    saved("cy_dev.xml", letter_corpus("abc", "cy"));
    EXPECT_EQ(opened(file).corpus().size(), 3);
    EXPECT_EQ(opened(project.folder()).corpus().size(), 1);
}

TEST_F(ProjectActions, MakeNoProjectOfABadFile) {
    write_file(scratch / "bad.xml", "<benchmark>");
    EXPECT_THAT([&] { opened(scratch / "bad.xml"); }, fails_with("bad.xml, line 1"));
    EXPECT_THAT([&] { opened(scratch / "missing"); }, fails_with("missing", "No such file"));
    EXPECT_FALSE(fs::exists(scratch / "data"));
}

TEST_F(ProjectActions, LoadProjectsAndFilesAsOneCorpus) {
    Project::create(scratch / "project", letter_corpus("ab", "cy"));
    const std::array paths{scratch / "project", saved("ga.xml", letter_corpus("abc", "ga"))};
    EXPECT_THAT(count_corpus(load_corpus(paths, BadFiles::fail, {})).texts, ElementsAre(Pair("cy", 2), Pair("ga", 3)));
}

TEST_F(ProjectActions, AddEntriesInTheirOrderAsOneStep) {
    const Corpus before = letter_corpus("bd", "cy");
    const Corpus added = letter_corpus("abcde", "ga");
    Project project = Project::create(scratch / "project", before);
    project.apply(add_entries(project.corpus(), added));
    EXPECT_EQ(project.corpus(), joined_corpora({before, added}));
    EXPECT_TRUE(add_entries(project.corpus(), added).changes.empty());
    project.undo();
    EXPECT_EQ(project.corpus(), before);
}

TEST_F(ProjectActions, StartTheSampleWithItsBaselineAndKeepItsEdits) {
    Project project = open_sample_project();
    EXPECT_THAT(count_corpus(project.corpus()).entries_by_subset,
                ElementsAre(Pair(Subset::train, 250), Pair(Subset::dev, 30), Pair(Subset::test, 40)));
    EXPECT_FALSE(project.undo_title());
    ASSERT_EQ(project.systems().size(), 6);
    for (const std::shared_ptr<const System>& system : project.systems()) {
        const Corpus entries = entries_with_texts(entries_in(project.corpus(), Subset::test), system->language);
        EXPECT_EQ(system->name, "Rule-based");
        EXPECT_EQ(system->outputs.size(), entries.size());
        EXPECT_EQ(system->outputs.at(entries.at(0).id).text, Verbaliser(system->language).say(entries.at(0)));
    }
    project.apply({.changes = {PutWriting{.kind = ItemKind::prompt, .name = "mine", .text = "text"}}});
    EXPECT_EQ(open_sample_project().prompts().size(), 1);
}

TEST_F(ProjectActions, MoveAProjectWithItsHistoryAndRunsWhenNoneIsActive) {
    const fs::path folder = scratch / "old";
    Project::create(folder, {})
        .apply({.changes = {PutWriting{.kind = ItemKind::prompt, .name = "mine", .text = "text"}}});
    {
        const RunWriter worker(RunFolder::create(folder / "runs/first", GenerationJob{}));
        EXPECT_THAT([&] { move_project(folder, scratch / "new"); }, fails_with("run first is active"));
    }
    EXPECT_THAT([&] { move_project(folder, scratch.path()); }, fails_with("new or empty folder"));
    EXPECT_THAT([&] { move_project(folder, folder / "inner"); }, fails_with("inside the project"));

    move_project(folder, scratch / "new/place/");
    EXPECT_FALSE(fs::exists(folder));
    EXPECT_TRUE(Project::open(scratch / "new/place").undo_title());
    EXPECT_TRUE(RunFolder::exists_at(scratch / "new/place/runs/first"));
}

TEST_F(ProjectActions, MoveAProjectToAnotherDisk) {
    if (!fs::is_directory("/dev/shm")) {
        GTEST_SKIP() << "There is no second file system";
    }
    const TemporaryFolder other_disk("/dev/shm");
    Project::create(scratch / "old", letter_corpus("a", "cy"));
    write_file(scratch / "old/runs/notes.txt", "kept");
    move_project(scratch / "old", other_disk.path());
    EXPECT_FALSE(fs::exists(scratch / "old"));
    EXPECT_EQ(Project::open(other_disk.path()).corpus(), letter_corpus("a", "cy"));
    EXPECT_EQ(read_file(other_disk / "runs/notes.txt"), "kept");
}

TEST_F(ProjectActions, ExportWithoutHarmingAFileThatIsThere) {
    const fs::path file = saved("out.xml", letter_corpus("a", "cy"));
    const std::string before = read_file(file);
    EXPECT_THAT([&] { export_corpus(letter_corpus("b", "cy"), file, {}); }, fails_with("already exists"));
    EXPECT_THAT([&] { export_outputs({}, {}, file, Overwrite::refuse); }, fails_with("already exists"));
    EXPECT_THAT([&] { export_corpus(Corpus(1), file, {.overwrite = Overwrite::replace}); }, fails_with("no triples"));
    EXPECT_EQ(read_file(file), before);
}

TEST_F(ProjectActions, ImportOutputsForTheSetWithAsManyEntries) {
    const Corpus corpus = joined_corpora(
        {letter_corpus("abc", "en"), letter_corpus("stuvwx", "ru", Subset::train), letter_corpus("de", "ru")});
    EXPECT_EQ(lined_up("1\n2\n", corpus, "ru"), "d1e2");
    EXPECT_EQ(lined_up("\xEF\xBB\xBF"
                       "1\r\n\r\n3",
                       corpus, "en"),
              "a1bc3");
    EXPECT_EQ(lined_up("1\n2\n3\n4\n5\n", corpus, "en"), "a1b2c3d4e5");
    EXPECT_EQ(lined_up("1\n2\n3\n", corpus, "cy"), "a1b2c3");
    EXPECT_THAT([&] { lined_up("1\n2\n", corpus, "en"); },
                fails_with("mine.txt has 2 lines", "with texts in English has 3"));
}

TEST_F(ProjectActions, ImportAndExportOutputsInTheOrderOfTheirOwnFile) {
    const Corpus corpus = joined_corpora({letter_corpus("abcd", "cy"), letter_corpus("dba", "br")});
    EXPECT_EQ(lined_up("1\n2\n3\n", corpus, "br"), "a3b2d1");
    export_outputs(import_outputs(scratch / "mine.txt", corpus, "br"), corpus, scratch / "out.txt", Overwrite::refuse);
    EXPECT_EQ(read_file(scratch / "out.txt"), "1\n2\n3\n");
}

TEST_F(ProjectActions, NeverGuessWhereOutputsBelong) {
    Corpus corpus = joined_corpora({letter_corpus("ab", "en", Subset::dev), letter_corpus("cd", "en")});
    EXPECT_THAT([&] { lined_up("1\n2\n", corpus, "en"); }, fails_with("several", "dev set has 2", "test set has 2"));
    corpus[0].texts.push_back(corpus[1].texts[0]);
    EXPECT_THAT([&] { lined_up("1\n2\n3\n4\n5\n", corpus, "en"); }, fails_with("5 lines", "a line per reference"));
}

TEST_F(ProjectActions, KeepOutputsWithTheirEntriesAndLetScoresFollowEdits) {
    Project project = Project::create(scratch / "project", letter_corpus("abc", "en"));
    write_file(scratch / "mine.txt", "wrong\nthis is all about b\nthis is all about c\n");
    project.apply({.changes = {PutSystem{import_outputs(scratch / "mine.txt", project.corpus(), "en")}}});
    const auto ter = [&] {
        ScoreRequest request = line_up(project.corpus(), project.systems(), "en").request;
        request.metrics = {MetricKind::ter};
        return score(request, {}).systems.at(0).scores.at(0).total();
    };
    EXPECT_NEAR(ter(), 33.33, 0.01);

    project.apply({.changes = {RemoveEntry{project.corpus()[0].id}}});
    EXPECT_NEAR(ter(), 0, 0.01);
    export_outputs(*project.systems().at(0), project.corpus(), scratch / "out.txt", Overwrite::refuse);
    EXPECT_THAT(read_lines(scratch / "out.txt"), ElementsAre("this is all about b", "this is all about c"));

    Entry edited = project.corpus()[1];
    edited.texts[0].content = "this is all about z";
    project.apply({.changes = {PutEntry{.entry = edited}}});
    EXPECT_NEAR(ter(), 10, 0.01);
}

TEST_F(ProjectActions, LineRealOutputsUpInsideTheWholeRelease) {
    if (!real_data()) {
        GTEST_SKIP() << "VERBENA_REAL_DATA is not set";
    }
    const fs::path data = *real_data() / "data";
    const Corpus release = opened(data / "webnlg-3.0").corpus();
    for (const auto& [language, test_set] : {std::pair("en", "en/test"), {"ru", "ru/test"}, {"cy", "en/test"}}) {
        const fs::path file =
            data / "outputs" / language / (language == std::string("en") ? "bt5.txt" : "CUNI-Wue.txt");
        const System system = import_outputs(file, release, language);
        std::vector<std::vector<Triple>> inputs;
        for (const Entry& entry : release) {
            if (system.outputs.contains(entry.id)) {
                inputs.push_back(entry.triples);
            }
        }
        const Corpus expected = load_corpus(std::array{data / "webnlg-3.0" / test_set}, BadFiles::fail, {});
        EXPECT_TRUE(std::ranges::equal(inputs, expected, {}, {}, &Entry::triples)) << language;
    }
}

TEST_F(ProjectActions, FindStoredBuiltInAndSavedPrompts) {
    const std::string text = "{{#triples}}{{subject}}{{/triples}}";
    EXPECT_EQ(find_prompt("cuni-wue", {{"cuni-wue", text}}).prompt.text(), text);
    EXPECT_THAT(find_prompt("cuni-wue").prompt.text(), testing::StartsWith("RDF-to-text"));
    EXPECT_THAT([&] { find_prompt("cuni", {{"mine", text}}); }, fails_with("named cuni;", "cuni-wue, ", ", mine"));

    write_file(scratch / "short.mustache", "\xEF\xBB\xBF" + text + "\r\n");
    const NamedPrompt found = find_prompt(scratch / "short.mustache");
    EXPECT_EQ(found.name, "short");
    Corpus corpus = joined_corpora({letter_corpus("ab", "en"), letter_corpus("b", "cy")});
    corpus[0].texts.push_back({.language = "cy"});
    corpus[1].texts.push_back({.language = "cy", .content = "dau"});
    EXPECT_THAT(make_samples(corpus, found.prompt, "cy"),
                ElementsAre(Sample{"b", "this is all about b"}, Sample{"b", "dau"}));
}

} // namespace
} // namespace verbena
