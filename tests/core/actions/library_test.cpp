#include "actions/library/export_model.h"
#include "actions/library/model_facts.h"
#include "actions/library/remove_model.h"
#include "actions/modelling/run_recipe.h"
#include "base/json.h"
#include "jobs/file_lock.h"
#include "jobs/run_folder.h"
#include "models/model_folder.h"
#include "support/cached_model.h"

#include <algorithm>

namespace verbena {
namespace {

class Library : public testing::Test {
protected:
    /// A run that has ended, and left a Welsh adapter for `base`.
    RunFolder put_adapter_run(const std::string& name, const fs::path& base) const {
        RunFolder run = RunFolder::create(runs / name, TrainingJob{.model_folder = base, .language = "cy"});
        write_json(run.model() / adapter_config_name, {{adapter_base_key, base}, {"peft_type", "LORA"}});
        write_file(run.model() / "adapter_model.safetensors", read_file(test_data("torch/expected.safetensors")));
        return run;
    }

    static std::function<void()> removing(const std::string& name) {
        return [name] { remove_model(describe_model(name)); };
    }

    TemporaryFolder folder;
    fs::path runs = folder / "runs";
    fs::path snapshot = put_model_in_cache(folder / "cache", "t5", "cc-by-nc-4.0");
    ScopedVariable cache{"HF_HUB_CACHE", folder / "cache"};
    ScopedVariable offline{"HF_HUB_OFFLINE", "1"};
};

TEST_F(Library, DescribesACachedModel) {
    make_folder(folder / "cache/datasets--acme--texts");
    const std::vector<LibraryModel> models = list_models(std::nullopt);
    ASSERT_EQ(models.size(), 1);
    const LibraryModel& model = models.front();
    EXPECT_EQ(model.name, "acme/t5");
    EXPECT_EQ(model.family, "T5");
    EXPECT_EQ(model.problem.text(), "");
    EXPECT_EQ(spell_languages(model.card, 2).text(), "Irish, Welsh");
    EXPECT_EQ(spell_licence(model.card).text(), "non-commercial (cc-by-nc-4.0)");
    const std::uintmax_t weights = fs::file_size(snapshot / weights_file);
    EXPECT_THAT(model.bytes, testing::AllOf(testing::Gt(weights), testing::Lt(2 * weights)));
}

TEST_F(Library, ListsWhatCannotBeUsedWithTheReason) {
    fs::remove(snapshot / weights_file);
    EXPECT_THAT(describe_model("acme/t5").problem.text(), testing::HasSubstr("downloaded"));
    write_file(snapshot / "config.json", R"({"model_type": "gpt2"})");
    EXPECT_EQ(describe_model("acme/t5").family, "gpt2");
    EXPECT_THAT(describe_model("acme/t5").problem.text(), testing::HasSubstr("gpt2 family"));
    RunFolder::create(runs / "failed", TrainingJob());
    EXPECT_THAT(list_models(runs).front().problem.text(), testing::HasSubstr("no checkpoint"));
    EXPECT_THAT([] { describe_model("acme/absent"); }, fails_with("acme/absent", "download"));
}

TEST_F(Library, GivesARunTheLicenceOfWhatItStartedFrom) {
    const LibraryModel model = describe_model(put_adapter_run("welsh", snapshot).path());
    EXPECT_EQ(title_of(model), "welsh");
    EXPECT_EQ(spell_family(model).text(), "T5 adapter");
    EXPECT_EQ(model.base, "acme/t5");
    EXPECT_THAT(model.card, testing::FieldsAre("cc-by-nc-4.0", testing::ElementsAre("cy")));
}

TEST_F(Library, RemovesOneModelAndFollowsNoLinkOutOfTheCache) {
    write_file(folder / "mine/notes.txt", "kept");
    fs::create_directory_symlink(folder / "mine", snapshot / "linked");
    put_model_in_cache(folder / "cache", "other", "mit");
    removing("acme/t5")();
    EXPECT_THAT(list_models(std::nullopt), testing::ElementsAre(testing::Field(&LibraryModel::name, "acme/other")));
    EXPECT_EQ(read_file(folder / "mine/notes.txt"), "kept");
}

TEST_F(Library, LeavesOtherFoldersAlone) {
    export_model({.model = "acme/t5", .folder = folder / "copy"}, {});
    EXPECT_THAT(removing(folder / "copy"), fails_with("leaves it alone"));
    write_file(folder / "theirs/run.json", "{}");
    EXPECT_THAT(removing(folder / "theirs"), fails_with("run.json"));
}

TEST_F(Library, RemovesARunOnlyWhenNothingNeedsIt) {
    const RunFolder first = RunFolder::create(runs / "first", TrainingJob());
    export_model({.model = "acme/t5", .folder = first.model()}, {});
    const RunFolder second = put_adapter_run("second", first.model());
    EXPECT_THAT(removing(first.path()), fails_with("second needs the model of first"));
    EXPECT_THAT(removing(first.model() / ".."), fails_with("second needs the model of first"));
    {
        const std::optional<Descriptor> worker = open_locked(second.log());
        EXPECT_THAT(removing(second.path()), fails_with("still at work"));
    }
    removing(second.path())();
    removing(first.path())();
    EXPECT_TRUE(fs::is_empty(runs));
}

TEST_F(Library, ExportsPlainFilesIntoANewFolder) {
    write_file(snapshot / "tf_model.h5", "");
    const ModelExport request{.model = "acme/t5", .folder = folder / "out/copy/"};
    export_model(request, {});
    EXPECT_FALSE(fs::is_symlink(request.folder / weights_file));
    EXPECT_TRUE(read_file(request.folder / weights_file) == read_file(snapshot / weights_file));
    EXPECT_FALSE(fs::exists(request.folder / "tf_model.h5"));
    EXPECT_THAT([&] { export_model(request, {}); }, fails_with("new or empty"));
    EXPECT_THAT([&] { export_model({.model = "acme/t5", .folder = folder / "merged", .merge = true}, {}); },
                fails_with("no adapter to merge"));
}

TEST_F(Library, ExportsAnAdapterThatNamesItsBaseAndLicence) {
    export_model({.model = put_adapter_run("welsh", snapshot).path(), .folder = folder / "copy"}, {});
    EXPECT_EQ(read_json(folder / "copy" / adapter_config_name),
              (Json{{adapter_base_key, "acme/t5"}, {"peft_type", "LORA"}}));
    EXPECT_TRUE(read_model_card(folder / "copy").is_non_commercial());
}

TEST_F(Library, ExportsAModelThatRemembersHowItIsPrompted) {
    const RunFolder run = put_adapter_run("welsh", snapshot);
    run.store_job(TrainingJob{.model_folder = snapshot, .language = "cy", .prompt_text = "Say {{category}}"});
    write_file(run.path() / run_recipe_file, "format = 1\n[generate]\nsplit = \"subject\"\n");
    export_model({.model = run.path(), .folder = folder / "copy"}, {});
    fs::remove_all(run.path());

    const FoundModel copy = find_model(folder / "copy", ModelFiles::all, {});
    EXPECT_EQ(copy.training.value().prompt_text, "Say {{category}}");
    EXPECT_EQ(copy.training.value().model_folder, std::nullopt);
    EXPECT_EQ(recipe_behind(folder / "copy").split.strategy, SplitStrategy::subject);
}

TEST_F(Library, MergesAnAdapterIntoItsBase) {
    const fs::path base = folder / "base";
    fs::copy(test_data("models/t5-gated"), base);
    fs::copy(test_data("tokenizers/spiece/spiece.model"), base);
    const RunFolder run = put_adapter_run("welsh", base);
    fs::copy(test_data("adapters/plain"), run.model(),
             fs::copy_options::overwrite_existing | fs::copy_options::recursive);
    export_model({.model = run.path(), .folder = folder / "out/merged", .merge = true}, {});

    const MappedTensors before = map_weights(base);
    const MappedTensors after = map_weights(folder / "out/merged");
    const auto is_kept = [&](const std::string& projection) {
        const std::string name = "encoder.block.0.layer.0.SelfAttention." + projection + ".weight";
        return std::ranges::equal(before.tensors.at(name).bytes, after.tensors.at(name).bytes);
    };
    EXPECT_FALSE(is_kept("q"));
    EXPECT_TRUE(is_kept("k"));
    EXPECT_THAT(std::vector<fs::path>(fs::directory_iterator(folder / "out"), {}), testing::SizeIs(1));
}

TEST_F(Library, LeavesNothingOfACancelledExport) {
    std::stop_source source;
    const Monitor monitor{.on_progress = [&](const Progress&) { source.request_stop(); }, .stop = source.get_token()};
    EXPECT_THROW(export_model({.model = "acme/t5", .folder = folder / "out/copy"}, monitor), Cancelled);
    EXPECT_TRUE(fs::is_empty(folder / "out"));
}

TEST(ModelFacts, RoundsSizesForReading) {
    EXPECT_EQ(spell_bytes(7).text(), "7 bytes");
    EXPECT_EQ(spell_bytes(242'043'056).text(), "242 MB");
    EXPECT_EQ(spell_bytes(999'900'000).text(), "1.0 GB");
    EXPECT_EQ(spell_weights({.weights = 1'740'357'120}).text(), "1.7 B");
}

} // namespace
} // namespace verbena
