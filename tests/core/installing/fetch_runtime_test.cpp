#include "actions/installing/fetch_runtime.h"
#include "base/cache.h"
#include "support/serving/fake_index.h"

#include <set>

namespace verbena {
namespace {

using httplib::Request;
using httplib::Response;
using testing::ElementsAre;

class FetchRuntime : public FakeIndex {
protected:
    fs::path fetch(const std::string& source = usual_wheel_source(), const Monitor& monitor = {}) const {
        return fetch_runtime({.kind = RuntimeKind::cpu, .source = source, .wheels = {wheel}}, monitor);
    }

    static std::set<std::string> files_in(const fs::path& folder) {
        std::set<std::string> files;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
            if (entry.is_regular_file()) {
                files.insert(entry.path().lexically_relative(folder));
            }
        }
        return files;
    }

    /// Promises the whole wheel, and hangs up after its first `count` bytes.
    void break_off_after(std::size_t count) {
        file_override = [this, count](const Request&, Response& response) {
            response.set_content_provider(content.size(), "application/octet-stream",
                                          [this, count](std::size_t offset, std::size_t, httplib::DataSink& sink) {
                                              return offset < count && sink.write(&content.at(offset), count - offset);
                                          });
        };
    }

    static bool is_installed() { return fs::exists(fetched_runtime_folder(RuntimeKind::cpu)); }
};

TEST_F(FetchRuntime, TakesOnlyTheNamedLibrariesAndTheLicence) {
    std::uint64_t downloaded = 0;
    const auto note = [&](const Progress& progress) { downloaded = std::max(downloaded, progress.done); };
    const fs::path folder = fetch(usual_wheel_source(), {.on_progress = note});
    EXPECT_THAT(files_in(folder), ElementsAre("lib/libtorch_cpu.so", "licences/my-torch-LICENSE"));
    EXPECT_EQ(read_file(folder / "lib/libtorch_cpu.so"), "torch/lib/libtorch_cpu.so");
    EXPECT_EQ(downloaded, content.size());
    EXPECT_FALSE(fs::exists(cache_folder() / "runtime-downloads"));

    const std::size_t asked = index.requests().size();
    EXPECT_EQ(fetch(), folder);
    EXPECT_EQ(index.requests().size(), asked);
}

TEST_F(FetchRuntime, PutsAllLibrariesInOneFolderWhateverTheirPaths) {
    wheel.libraries.clear();
    EXPECT_THAT(files_in(fetch() / "lib"), ElementsAre("libclimber.so.1", "libtorch_cpu.so", "libtorch_cuda.so"));
}

TEST_F(FetchRuntime, NeverUsesAChangedWheel) {
    const std::string genuine = content;
    for (const std::string& changed : {genuine.substr(1) + "x", genuine + "x", genuine.substr(0, 100)}) {
        file_override = [=](const Request&, Response& response) {
            response.status = 200;
            response.set_content(changed, "text/plain");
        };
        EXPECT_THAT([this] { fetch(); }, fails_with(wheel.file, "damaged"));
        EXPECT_FALSE(is_installed());
        EXPECT_THAT(files_in(cache_folder()), ElementsAre("runtime.lock"));
    }
    file_override = nullptr;
    EXPECT_TRUE(holds_libtorch(fetch()));
}

TEST_F(FetchRuntime, ChecksAWheelThatAnEarlierAttemptLeft) {
    write_file(cache_folder() / "runtime-downloads" / wheel.file, std::string(content.size(), 'x'));
    EXPECT_THAT([this] { fetch(); }, fails_with("damaged"));
    EXPECT_FALSE(is_installed());
}

TEST_F(FetchRuntime, ResumesADownloadThatBrokeOff) {
    break_off_after(200);
    EXPECT_THAT([this] { fetch(); }, fails_with("broke off"));
    EXPECT_FALSE(is_installed());

    file_override = nullptr;
    EXPECT_TRUE(holds_libtorch(fetch()));
    EXPECT_EQ(index.requests().back().get_header_value("Range"), "bytes=200-");
}

TEST_F(FetchRuntime, InstallsNothingOnceCancelled) {
    const std::stop_source stop;
    const Monitor monitor{.on_progress = [&stop](const Progress&) { stop.request_stop(); }, .stop = stop.get_token()};
    EXPECT_THROW(fetch(usual_wheel_source(), monitor), Cancelled);
    EXPECT_FALSE(is_installed());
    EXPECT_TRUE(holds_libtorch(fetch()));
}

TEST_F(FetchRuntime, ReplacesOneThatHasLostItsLibrary) {
    fs::remove(fetch() / "lib/libtorch_cpu.so");
    EXPECT_TRUE(holds_libtorch(fetch()));
}

TEST_F(FetchRuntime, ReadsWheelsFromAFolder) {
    EXPECT_THAT([this] { fetch(home / "elsewhere"); }, fails_with(wheel.file, "elsewhere"));
    EXPECT_TRUE(holds_libtorch(fetch(home.path())));
    EXPECT_THAT(index.requests(), testing::IsEmpty());
}

TEST_F(FetchRuntime, NamesAWrongMirrorButNotItsPassword) {
    const std::string mirror = std::string(index.url()).insert(7, "ana:secret@") + "/other";
    EXPECT_THAT([&] { fetch(mirror); }, fails_with(index.url() + "/other/my-torch/", "404"));

    const RuntimeRequest newer{.wheels = {{.file = "my_torch-2.0-py3-none-any.whl", .bytes = 1}}};
    EXPECT_THAT([&] { fetch_runtime(newer, {}); }, fails_with("does not offer", "my_torch-2.0"));
}

TEST(PinnedWheels, ThoseForAGpuIncludeThoseForACpu) {
    const std::vector<Wheel> for_cpu = pinned_wheels(RuntimeKind::cpu);
    const std::vector<Wheel> for_gpu = pinned_wheels(RuntimeKind::gpu);
    ASSERT_GT(for_gpu.size(), for_cpu.size());
    EXPECT_EQ(for_cpu.at(0).project(), "torch");
    EXPECT_THAT(for_cpu.at(0).libraries, testing::Contains("libtorch_cpu.so"));
    EXPECT_THAT(runtime_version(), testing::MatchesRegex("[0-9.]+"));
    for (const Wheel& pinned : for_gpu) {
        EXPECT_THAT(pinned.sha256, testing::MatchesRegex("[0-9a-f]{64}"));
        EXPECT_GT(pinned.bytes, 0U);
        EXPECT_THAT(pinned.libraries, testing::IsEmpty());
    }
}

} // namespace
} // namespace verbena
