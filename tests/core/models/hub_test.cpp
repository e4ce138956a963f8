#include "base/hash.h"
#include "base/platform.h"
#include "fake_hub.h"
#include "models/hub.h"
#include "models/hub_cache.h"
#include "models/model_config.h"
#include "models/model_folder.h"

#include <fcntl.h>
#include <sys/file.h>

namespace verbena {
namespace {

using httplib::Request;
using httplib::Response;

class Hub : public FakeHub {
protected:
    static fs::path fetch() { return fetch_model("acme/t5", ModelFiles::all, {}); }

    const std::string& weights() const { return files.at("model.safetensors"); }
    std::string weights_checksum() const { return hex_digest(HashKind::sha256, {weights()}); }
    fs::path cached(const fs::path& name) const { return home / "hub/models--acme--t5" / name; }
    fs::path unfinished_weights() const { return cached("blobs") / (weights_checksum() + ".incomplete"); }

    void expect_good_download() const { EXPECT_TRUE(read_file(fetch() / "model.safetensors") == weights()); }

    /// Drops each connection after `most` bytes, and sends nothing past `end`.
    void break_off(std::size_t most, std::size_t end) {
        storage_override = [=, this](const Request&, Response& response) {
            response.set_content_provider(weights().size(), "application/octet-stream",
                                          [=, this](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
                                              sink.write(&weights()[offset], std::min({most, length, end - offset}));
                                              return false;
                                          });
        };
    }

    void refuse(int status, const httplib::Headers& headers) {
        hub_override = [=](const Request&, Response& response) {
            response.status = status;
            response.headers = headers;
        };
    }
};

TEST(HubName, IsAModelWithAnOptionalOwner) {
    for (const char* name : {"google-t5/t5-small", "t5-small", "google/t5-v1_1-base", "ai-forever/FRED-T5-1.7B"}) {
        EXPECT_TRUE(is_hub_name(name)) << name;
    }
    for (const char* name : {"", "/t5", "runs/", "./t5", "../t5", "a/b/c", "a--b", "my model", "a/b?c", "модель"}) {
        EXPECT_FALSE(is_hub_name(name)) << name;
    }
}

TEST_F(Hub, FillsTheStandardLayoutWithOnlyWhatIsNeeded) {
    const fs::path folder = fetch();
    EXPECT_EQ(folder, cached("snapshots") / commit);
    EXPECT_EQ(read_file(cached("refs/main")), commit);
    EXPECT_EQ(fs::read_symlink(folder / "model.safetensors"), "../../blobs/" + weights_checksum());
    EXPECT_THAT(std::vector<fs::path>(fs::directory_iterator(folder), {}),
                testing::UnorderedElementsAre(folder / "config.json", folder / "tokenizer.json",
                                              folder / "tokenizer_config.json", folder / "README.md",
                                              folder / "model.safetensors"));
    expect_good_download();
}

TEST_F(Hub, FetchesWeightsOnlyWhenAskedAndNothingTwice) {
    EXPECT_EQ(find_cached_model("acme/t5", ModelFiles::tokenizer_and_config), std::nullopt);
    const fs::path folder = fetch_model("acme/t5", ModelFiles::tokenizer_and_config, {});
    EXPECT_EQ(find_cached_model("acme/t5", ModelFiles::tokenizer_and_config), folder);
    EXPECT_EQ(find_cached_model("acme/t5", ModelFiles::all), std::nullopt);
    EXPECT_EQ(storage.requests().size(), 0);

    fetch();
    const std::size_t asked = hub.requests().size();
    EXPECT_EQ(fetch(), folder);
    EXPECT_EQ(hub.requests().size(), asked);
}

TEST_F(Hub, ReplacesADeletedBlob) {
    fs::remove(fs::canonical(fetch() / "model.safetensors"));
    expect_good_download();
}

TEST_F(Hub, ReportsBytes) {
    Progress last;
    fetch_model("acme/t5", ModelFiles::all, {.on_progress = [&](const Progress& progress) { last = progress; }});
    EXPECT_EQ(last.unit, Progress::Unit::bytes);
    EXPECT_EQ(last.total, weights().size() + files.at("tokenizer.json").size());
    EXPECT_EQ(last.done, last.total);
}

TEST_F(Hub, FetchesShards) {
    files.erase("model.safetensors");
    files["model.safetensors.index.json"] = R"({"weight_map": {"a": "1.safetensors", "b": "2.safetensors"}})";
    files["1.safetensors"] = "one";
    files["2.safetensors"] = "two";
    const fs::path folder = fetch();
    EXPECT_EQ(read_file(folder / "1.safetensors") + read_file(folder / "2.safetensors"), "onetwo");
    fs::remove(folder / "2.safetensors");
    EXPECT_EQ(find_cached_model("acme/t5", ModelFiles::all), std::nullopt);
}

TEST_F(Hub, CarriesOnOverAShakyConnection) {
    break_off(100'000, weights().size());
    expect_good_download();
    EXPECT_EQ(storage.requests().size(), 3);
}

TEST_F(Hub, ResumesABrokenOffDownload) {
    break_off(1000, 1000);
    EXPECT_THAT(fetch, fails_with("acme/t5", "broke off"));
    EXPECT_EQ(find_cached_model("acme/t5", ModelFiles::all), std::nullopt);

    storage_override = nullptr;
    expect_good_download();
    EXPECT_EQ(storage.requests().back().get_header_value("Range"), "bytes=1000-");
}

TEST_F(Hub, StartsOverWhereTheServerCannotResume) {
    write_file(unfinished_weights(), weights().substr(0, 1000));
    storage_override = [&](const Request&, Response& response) {
        response.status = 200;
        response.set_chunked_content_provider("application/octet-stream", [&](std::size_t, httplib::DataSink& sink) {
            sink.write(weights().data(), weights().size());
            sink.done();
            return true;
        });
    };
    expect_good_download();
}

TEST_F(Hub, DiscardsACorruptedDownload) {
    for (const std::string& damaged : {"x" + weights().substr(1), weights() + "x"}) {
        storage_override = [=](const Request&, Response& response) { response.set_content(damaged, "text/plain"); };
        EXPECT_THAT(fetch, fails_with("model.safetensors", "damaged"));
        EXPECT_FALSE(fs::exists(unfinished_weights()));
    }
    storage_override = nullptr;
    expect_good_download();
}

TEST_F(Hub, StopsWhenAskedAndKeepsWhatItHas) {
    std::stop_source source;
    write_file(unfinished_weights(), weights().substr(0, 1000));
    storage_override = [&](const Request&, Response&) { source.request_stop(); };
    EXPECT_THROW(fetch_model("acme/t5", ModelFiles::all, {.stop = source.get_token()}), Cancelled);
    EXPECT_EQ(fs::file_size(unfinished_weights()), 1000);
}

TEST_F(Hub, WaitsForAnotherProgramsLock) {
    const fs::path file = home / "hub/.locks/models--acme--t5" / (weights_checksum() + ".lock");
    write_file(file, "");
    std::optional<Descriptor> lock(std::in_place, file, O_RDWR);
    ASSERT_EQ(::flock(lock->get(), LOCK_EX), 0);
    const auto finish_for_it = [&](const Progress& progress) {
        if (progress.activity.text().starts_with("Waiting")) {
            write_file(cached("blobs") / weights_checksum(), weights());
            lock.reset();
        }
    };
    fetch_model("acme/t5", ModelFiles::all, {.on_progress = finish_for_it});
    EXPECT_EQ(storage.requests().size(), 0);
}

TEST_F(Hub, RemovesNothingThatIsBeingDownloaded) {
    storage_override = [&](const Request&, Response& response) {
        EXPECT_THAT([] { HubCache("acme/t5").remove(); }, fails_with("acme/t5 is being downloaded"));
        response.set_content(weights(), "text/plain");
    };
    expect_good_download();
    EXPECT_THAT(list_cached_models(), testing::ElementsAre("acme/t5"));
    HubCache("acme/t5").remove();
    EXPECT_THAT(list_cached_models(), testing::IsEmpty());
}

TEST_F(Hub, GoesToANewerRevisionOnlyWhenAsked) {
    const fs::path old_folder = fetch();
    commit = std::string(40, 'd');
    EXPECT_EQ(fetch(), old_folder);
    EXPECT_EQ(fetch_newest_model("acme/t5", ModelFiles::all, {}), cached("snapshots") / commit);
    EXPECT_EQ(storage.requests().size(), 1);
}

TEST_F(Hub, SendsTheTokenToTheHubAlone) {
    write_file(home / "token", "stored\n");
    fetch_model("acme/t5", ModelFiles::tokenizer_and_config, {});
    EXPECT_EQ(hub.requests().back().get_header_value("Authorization"), "Bearer stored");

    const ScopedVariable token("HF_TOKEN", "given");
    fetch();
    EXPECT_EQ(hub.requests().back().get_header_value("Authorization"), "Bearer given");
    EXPECT_FALSE(storage.requests().at(0).has_header("Authorization"));
}

TEST_F(Hub, TakesNoPathFromTheServer) {
    listed_checksum = "../../escaped";
    EXPECT_THAT(fetch, fails_with("no valid checksum"));

    files.erase("model.safetensors");
    files["model.safetensors.index.json"] = R"({"weight_map": {"a": "../escaped.safetensors"}})";
    files["../escaped.safetensors"] = "bytes";
    EXPECT_THAT(fetch, fails_with("not a file of weights in the same folder"));

    commit = "../../escaped";
    EXPECT_THAT(fetch, fails_with("did not answer like a model hub"));
    EXPECT_EQ(storage.requests().size(), 0);
}

TEST_F(Hub, RefusesAnotherFamilyBeforeItsWeights) {
    files["config.json"] = R"({"model_type": "gpt2"})";
    EXPECT_THAT(fetch, fails_with("acme/t5 is a model of the gpt2 family"));
    EXPECT_EQ(storage.requests().size(), 0);
}

TEST_F(Hub, FallsBackOnPyTorchsOwnFormat) {
    files.erase("model.safetensors");
    EXPECT_TRUE(fs::exists(fetch() / "pytorch_model.bin"));
    EXPECT_TRUE(find_cached_model("acme/t5", ModelFiles::all));
}

TEST_F(Hub, ExplainsAModelWithoutWeights) {
    files.erase("model.safetensors");
    files.erase("pytorch_model.bin");
    EXPECT_THAT(fetch, fails_with("acme/t5 has no model.safetensors"));
}

TEST_F(Hub, FetchesAVocabularyThatIsTwoFiles) {
    files.erase("tokenizer.json");
    EXPECT_THAT(fetch, fails_with("acme/t5 has no tokenizer.json"));
    files["vocab.json"] = "{}";
    files["merges.txt"] = "a b";
    EXPECT_EQ(read_file(fetch() / "merges.txt"), "a b");
    EXPECT_TRUE(find_cached_model("acme/t5", ModelFiles::all));
}

TEST_F(Hub, FetchesAnAdapter) {
    files = {{"adapter_config.json", "{}"}, {"adapter_model.bin", "thin"}};
    EXPECT_EQ(read_file(fetch() / "adapter_model.bin"), "thin");
    EXPECT_TRUE(find_cached_model("acme/t5", ModelFiles::all));
}

TEST_F(Hub, ExplainsADiskThatIsTooFull) {
    listed_size = std::uint64_t{1} << 60U;
    EXPECT_THAT(fetch, fails_with("MB free", "HF_HOME"));
}

TEST_F(Hub, ExplainsRefusals) {
    EXPECT_THAT([] { fetch_model("acme/typo", ModelFiles::all, {}); }, fails_with("no model named acme/typo"));
    EXPECT_FALSE(fs::exists(home / "hub"));
    refuse(401, {{"X-Error-Code", "GatedRepo"}});
    EXPECT_THAT(fetch, fails_with("acme/t5 is gated", "HF_TOKEN"));
    refuse(401, {{"X-Error-Message", "Invalid credentials in Authorization header"}});
    EXPECT_THAT(fetch, fails_with("refused your token"));
    refuse(503, {});
    EXPECT_THAT(fetch, fails_with("503", "later"));
    refuse(200, {});
    EXPECT_THAT(fetch, fails_with("did not answer like a model hub"));
}

TEST_F(Hub, ExplainsAFailedConnection) {
    hub_override = [](const Request&, Response& response) {
        response.set_content_provider(10, "text/plain",
                                      [](std::size_t, std::size_t, httplib::DataSink&) { return false; });
    };
    EXPECT_THAT(fetch, fails_with("Cannot reach " + hub.url(), "check the network"));
}

TEST_F(Hub, UsesOnlyTheCacheWhenOffline) {
    const fs::path folder = fetch_model("acme/t5", ModelFiles::tokenizer_and_config, {});
    const std::size_t asked = hub.requests().size();
    const ScopedVariable offline("HF_HUB_OFFLINE", "True");
    EXPECT_EQ(fetch_model("acme/t5", ModelFiles::tokenizer_and_config, {}), folder);
    EXPECT_THAT(fetch, fails_with("acme/t5", "HF_HUB_OFFLINE"));
    EXPECT_EQ(hub.requests().size(), asked);
}

TEST(RealHub, ServesT5Small) {
    if (environment("VERBENA_TEST_HUB") != "1") {
        GTEST_SKIP() << "Set VERBENA_TEST_HUB=1 to download from the real hub.";
    }
    const TemporaryFolder cache;
    const ScopedVariable variable("HF_HUB_CACHE", cache.path());
    const fs::path folder = fetch_model("google-t5/t5-small", ModelFiles::all, {});
    const ModelConfig config = read_model_config(folder);
    EXPECT_THAT(map_weights(folder).tensors.at("shared.weight").shape,
                testing::ElementsAre(config.vocabulary_size, config.width));
}

} // namespace
} // namespace verbena
