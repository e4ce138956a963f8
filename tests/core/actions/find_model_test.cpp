#include "actions/modelling/models.h"
#include "base/json.h"
#include "jobs/run_folder.h"
#include "support/support.h"

namespace verbena {
namespace {

/// Finding goes by the names of files, so most of these are empty.
class FindModel : public testing::Test {
protected:
    static fs::path put_model(const fs::path& place) {
        for (const char* name : {"config.json", "tokenizer.json", "model.safetensors"}) {
            write_file(place / name, "");
        }
        return place;
    }

    static fs::path put_adapter(const fs::path& place, const std::string& base) {
        write_json(place / "adapter_config.json", {{"peft_type", "LORA"}, {"base_model_name_or_path", base}});
        write_file(place / "adapter_model.safetensors", "");
        return place;
    }

    static fs::path put_run(const fs::path& place, const fs::path& base) {
        put_adapter(RunFolder::create(place, TrainingJob{.model_folder = base, .language = "cy"}).model(), "unused");
        return place;
    }

    fs::path put_in_cache(const std::string& repository) const {
        write_file(root / "cache" / repository / "refs/main", commit);
        return root / "cache" / repository / "snapshots" / commit;
    }

    static FoundModel find(const std::string& name) { return find_model(name, ModelFiles::all, {}); }

    std::string commit = std::string(40, 'c');
    TemporaryFolder folder;
    fs::path root = fs::canonical(folder.path());
    ScopedVariable cache{"HF_HUB_CACHE", root / "cache"};
    ScopedVariable offline{"HF_HUB_OFFLINE", "1"};
};

TEST_F(FindModel, TakesAnAdaptersTokenizerOnlyIfItHasOne) {
    const fs::path base = put_model(root / "base");
    const fs::path adapter = put_adapter(root / "adapter", base);
    EXPECT_THAT(find(adapter), testing::FieldsAre(base, adapter, base, testing::_));
    write_file(adapter / "tokenizer.json", "");
    EXPECT_EQ(find(adapter).tokenizer_folder, adapter);
}

TEST_F(FindModel, FindsAnAdapterInASubfolder) {
    const fs::path base = put_model(root / "base");
    const fs::path adapter = put_adapter(root / "saved/welsh", base);
    EXPECT_EQ(find(root / "saved").adapter, adapter);
    put_adapter(root / "saved/irish", base);
    EXPECT_THAT([&] { find(root / "saved"); }, fails_with("several adapters (irish, welsh)"));
}

TEST_F(FindModel, TakesAMergedModelWithALeftOverAdapterConfigAsWhole) {
    const fs::path merged = put_adapter(put_model(root / "merged"), "acme/t5");
    EXPECT_EQ(find(merged).folder, merged);
    fs::remove(merged / "adapter_model.safetensors");
    EXPECT_EQ(find(merged).adapter, std::nullopt);
}

TEST_F(FindModel, FindsAdapterAndBaseByTheirHubNames) {
    const fs::path adapter = put_adapter(put_in_cache("models--acme--lora"), "acme/t5");
    EXPECT_EQ(find_local_model("acme/lora", ModelFiles::all), std::nullopt);
    EXPECT_THAT([] { find("acme/lora"); }, fails_with("acme/t5 is not in the cache"));
    const fs::path base = put_model(put_in_cache("models--acme--t5"));
    EXPECT_THAT(find("acme/lora"), testing::FieldsAre(base, adapter, base, testing::_));
}

TEST_F(FindModel, FindsTheBaseOfARunFromAnotherMachine) {
    const fs::path run = put_run(root / "run", "/elsewhere/hub/models--acme--t5/snapshots/" + commit);
    const fs::path base = put_model(put_in_cache("models--acme--t5"));
    const FoundModel found = find(run);
    EXPECT_THAT(found, testing::FieldsAre(base, run / "model", base, testing::_));
    EXPECT_EQ(found.training.value().language, "cy");
}

TEST_F(FindModel, FindsABaseThatMovedWithTheRun) {
    const fs::path run = put_run(root / "runs/second", "/elsewhere/runs/first/model");
    EXPECT_THAT([&] { find(run); }, fails_with("/elsewhere/runs/first/model", "not there"));
    const fs::path base = put_model(root / "runs/first/model");
    EXPECT_EQ(find(run).folder, base);
}

TEST_F(FindModel, FindsABaseByAPathFromTheAdapter) {
    const fs::path base = put_model(root / "models/base");
    EXPECT_EQ(find(put_adapter(root / "models/adapter", "../base/")).folder, base);
    EXPECT_THAT([&] { find(put_adapter(root / "nameless", "")); }, fails_with("base_model_name_or_path"));
}

} // namespace
} // namespace verbena
