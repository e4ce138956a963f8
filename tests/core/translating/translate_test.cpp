#include "actions/modelling/generate.h"
#include "actions/modelling/train.h"
#include "actions/translating/store_layers.h"
#include "base/json.h"
#include "editing/corpus_edits.h"
#include "editing/entry_edits.h"
#include "jobs/file_lock.h"
#include "support/eventually.h"
#include "support/support.h"
#include "tokenizers/tokenizer.h"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Translating : public testing::Test {
protected:
    static Translator tiny_nllb() { return {.model = test_data("models/nllb"), .language = "cy", .max_new_tokens = 6}; }

    static Corpus english_entries() {
        const auto about = [](std::uint64_t id, const std::string& subject, std::vector<Text> texts) {
            return Entry{.id = EntryId{id},
                         .triples = {{.subject = subject, .predicate = "mayor", .object = "Ana"}},
                         .texts = std::move(texts)};
        };
        return {about(1, "Alba",
                      {{.language = "en", .content = "Ana is the mayor."},
                       {.language = "en", .content = "Ana leads Alba."},
                       {.language = "cy", .content = "Ana yw'r maer."}}),
                about(2, "Vela", {{.language = "en", .content = "Ana leads Vela."}})};
    }

    /// A copy of a tiny model that the test may change.
    fs::path copy_of(const std::string& model) const {
        fs::copy(test_data("models") / model, folder / model);
        return folder / model;
    }

    /// Keeps the warnings, and what the worker was given to read.
    Monitor watching() {
        return {.on_progress =
                    [this](const Progress&) {
                        sent.clear();
                        for (const Sample& sample : read_samples(list_runs(runs.path()).back().inputs())) {
                            sent.push_back(sample.source);
                        }
                    },
                .on_warning = [this](const Message& warning) { warnings += warning.text() + '\n'; }};
    }

    TemporaryFolder folder;
    TemporaryFolder runs;
    ScopedVariable temporary{"TMPDIR", runs.path()};
    std::vector<std::string> sent;
    std::string warnings;
};

TEST_F(Translating, SendsEachDistinctSentenceOnce) {
    const Translation translation = translate_texts(
        {.translator = tiny_nllb(),
         .texts = {"Dr. A. Vela was born in 1950. She flew jets. She retired in 1999.", " ", "She  flew jets."}},
        watching());
    EXPECT_THAT(sent, ElementsAre("Dr. A. Vela was born in 1950.", "She flew jets.", "She retired in 1999."));
    ASSERT_THAT(translation.texts, ElementsAre(HasSubstr(' ' + translation.texts.at(2) + ' '), "", testing::Ne("")));
    EXPECT_EQ(translation.counts.sentences, 4);
    EXPECT_EQ(translation.counts.blank_texts, 1);
    EXPECT_EQ(translation.counts.cut_off, 2);
    EXPECT_THAT(warnings, HasSubstr("2 of 3 texts reached the length limit"));
    EXPECT_TRUE(fs::is_empty(runs.path()));
}

TEST_F(Translating, TellsNllbTheLanguage) {
    const Json expected = read_json(test_data("models/nllb/expected.json"));
    // Transformers' greedy Welsh, as far as its repetition penalty has no say.
    Tokens start = expected.at("generations").at(0).at("outputs").at(0);
    start.resize(3);
    TranslateRequest request{.translator = tiny_nllb(), .texts = {expected.at("texts").at(0)}};
    request.translator.beams = 1;
    const std::vector<std::string> welsh = translate_texts(request, {}).texts;
    EXPECT_THAT(welsh, ElementsAre(testing::StartsWith(load_tokenizer(request.translator.model)->decode(start))));
    request.translator.language = "mt";
    EXPECT_NE(translate_texts(request, {}).texts, welsh);
}

TEST_F(Translating, RefusesBretonForNllbWithoutLookingAtItsWeights) {
    const fs::path model = copy_of("nllb");
    write_file(model / "model.safetensors", "not read");
    EXPECT_THAT([&] { translate_texts({.translator = {.model = model, .language = "br"}, .texts = {"Yes."}}, {}); },
                fails_with("lacks Breton (br)"));
}

TEST_F(Translating, AsksAT5InTheWordsThatItKnows) {
    const fs::path model = copy_of("fred");
    Json config = read_json(model / "config.json");
    config["task_specific_params"]["translation_en_to_de"]["prefix"] = "translate English to German: ";
    write_json(model / "config.json", config);
    translate_texts({.translator = {.model = model, .language = "de", .max_new_tokens = 2}, .texts = {"Yes."}},
                    watching());
    EXPECT_THAT(sent, ElementsAre("translate English to German: Yes."));

    const Sample pair{.source = translation_prompt("cy", "Yes."), .target = "Ie."};
    const RunFolder run = start_training({.model = "tiny",
                                          .data = TrainingPairs{.train = std::vector(16, pair), .language = "cy"},
                                          .out = folder / "run",
                                          .length = {.steps = 60}},
                                         {});
    wait_for_run(run, {});
    const Translation translation =
        translate_texts({.translator = {.model = run.path(), .language = "cy"}, .texts = {"Yes. Yes."}}, watching());
    EXPECT_THAT(sent, ElementsAre("Translate from En to Welsh: Yes."));
    EXPECT_THAT(translation.texts, ElementsAre("Ie. Ie."));
}

TEST_F(Translating, CountsTheMarkersOfAModelThatAnswersInThem) {
    const Sample pair{.source = translation_prompt("cy", "Yes."), .target = "<extra_id_0>"};
    const RunFolder run = start_training({.model = "tiny",
                                          .data = TrainingPairs{.train = std::vector(16, pair), .language = "cy"},
                                          .out = folder / "run",
                                          .length = {.steps = 40}},
                                         {});
    wait_for_run(run, {});
    EXPECT_THAT(
        translate_texts({.translator = {.model = run.path(), .language = "cy"}, .texts = {"Yes.", ""}}, watching())
            .texts,
        ElementsAre("<extra_id_0>", ""));
    EXPECT_THAT(warnings, testing::ContainsRegex("1 of 2 texts hold markers.*has not been trained"));
}

TEST_F(Translating, RefusesRequestsThatMakeNoSense) {
    Translator into_english = tiny_nllb();
    into_english.language = "en";
    EXPECT_THAT([&] { translate_texts({.translator = into_english, .texts = {"Yes."}}, {}); },
                fails_with("from English"));
    EXPECT_THAT([&] { translate_texts({.translator = tiny_nllb(), .texts = {""}}, {}); }, fails_with("no texts"));
    EXPECT_THAT([&] { translate_corpus(english_entries(), tiny_nllb(), "Original", {}); }, fails_with("never join"));
    EXPECT_THAT([&] { generate({.model = tiny_nllb().model, .inputs = english_entries(), .language = "cy"}, {}); },
                fails_with("not of the T5 family"));
}

TEST_F(Translating, ACorpusGainsALayerAndKeepsWhatItHad) {
    const TranslatedCorpus first = translate_corpus(english_entries(), tiny_nllb(), "", {});
    const Entry& entry = first.entries.front();
    ASSERT_EQ(entry.texts.size(), 5);
    EXPECT_EQ(entry.texts[4].layer, "nllb");
    EXPECT_EQ(stated_source(entry, entry.texts[3]), 0);
    EXPECT_EQ(stated_source(entry, entry.texts[4]), 1);
    EXPECT_THAT(references_of(entry, "cy"), ElementsAre("Ana yw'r maer."));

    Corpus grown = first.entries;
    add_text(grown.back(), "en", "Vela has a mayor.");
    const TranslatedCorpus second = translate_corpus(grown, tiny_nllb(), "", watching());
    EXPECT_THAT(sent, ElementsAre("Vela has a mayor."));
    EXPECT_EQ(second.already_translated, 3);
    EXPECT_EQ(second.entries.front(), entry);
}

TEST_F(Translating, AProjectKeepsTheEditsThatWereMadeMeanwhile) {
    Project project = Project::create(folder / "project", english_entries());
    const TranslatedCorpus translated = translate_corpus(project.corpus(), tiny_nllb(), "", {});
    project.apply(
        change_entries(project, std::array{EntryId{1}}, {}, [](Entry& entry) { edit_text(entry, 0, "New."); }));
    project.apply(change_entries(project, std::array{EntryId{2}}, {}, [](Entry& entry) {
        edit_triples(entry, {{.subject = "Vela", .predicate = "mayor", .object = "Bea"}});
    }));
    const Corpus before = project.corpus();

    project.apply(store_translations(project, translated));
    const Entry& edited = project.corpus().front();
    ASSERT_EQ(edited.texts.size(), 4);
    EXPECT_EQ(edited.texts[0].content, "New.");
    EXPECT_EQ(stated_source(edited, edited.texts[3]), 1);
    EXPECT_TRUE(project.corpus().back().texts.at(1).is_stale);
    project.undo();
    EXPECT_EQ(project.corpus(), before);
}

TEST_F(Translating, ASystemKeepsItsEntriesAndRevisions) {
    const System english{.name = "mine",
                         .language = "en",
                         .outputs = {{EntryId{9}, {.text = "Ana leads Vela.", .revision = 3}}, {EntryId{4}, {}}}};
    const System welsh = translate_system(english, tiny_nllb(), {}).system;
    EXPECT_EQ(welsh.name, "mine, translated by nllb");
    EXPECT_EQ(welsh.language, "cy");
    EXPECT_EQ(welsh.outputs.at(EntryId{4}).text, "");
    EXPECT_NE(welsh.outputs.at(EntryId{9}).text, "");
    EXPECT_EQ(welsh.outputs.at(EntryId{9}).revision, 3);
    EXPECT_THAT([&] { translate_system(welsh, tiny_nllb(), {}); }, fails_with("are in Welsh"));
}

TEST_F(Translating, TheFolderOfAKilledCallerIsRemovedByTheNextAndNoOtherFolder) {
    const TranslateRequest request{.translator = tiny_nllb(), .texts = {"Yes."}};
    const pid_t caller = ::fork();
    if (caller == 0) {
        translate_texts(request, {.on_progress = [](const Progress&) { std::raise(SIGKILL); }});
        ::_exit(1);
    }
    ::waitpid(caller, nullptr, 0);
    const RunFolder abandoned = list_runs(runs.path()).at(0);
    ASSERT_TRUE(eventually([&abandoned] { return !is_locked(abandoned.log()); }));
    const RunFolder users = RunFolder::create(runs / "verbena-mine", GenerationJob());

    translate_texts(request, {});
    EXPECT_FALSE(fs::exists(abandoned.path()));
    EXPECT_TRUE(fs::exists(users.path()));
}

} // namespace
} // namespace verbena
