#include "platform/bundle/bundle.h"

#include "base/copying.h"
#include "base/platform.h"
#include "base/resources.h"
#include "jobs/child_process.h"
#include "metrics/meteor/wordnet.h"
#include "platform/libraries.h"
#include "runtime/runtime.h"
#include "text/lines.h"

#include <fmt/format.h>

#include <array>
#include <random>

namespace verbena {
namespace {

constexpr std::string_view loader_name = "verbena-loader";
constexpr std::array program_names{"verbena", "verbena-cli", "verbena-worker"};
/// Without the input contexts there are no dead keys, and so no `ŵ`.
constexpr std::array plugin_names{"platforms/libqxcb.so",
                                  "platforms/libqoffscreen.so",
                                  "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
                                  "platforminputcontexts/libibusplatforminputcontextplugin.so",
                                  "iconengines/libqsvgicon.so",
                                  "imageformats/libqjpeg.so",
                                  "imageformats/libqsvg.so"};

/// Where the parts of the running installation are.
struct Installation {
    fs::path loader = "/lib64/ld-linux-x86-64.so.2";
    fs::path programs = program_folder();
    fs::path plugins = VERBENA_QT_PLUGINS;
    fs::path runtime = require_runtime();
    /// Empty for the system's.
    std::string libraries;
    /// The others must not take OpenMP's library from the runtime, which they run without.
    std::string worker_libraries = runtime / "lib";

    bool has_window() const { return fs::exists(programs / "verbena"); }
};

Installation find_installation() {
    Installation installed;
    if (const fs::path parts = program_folder() / "parts"; fs::exists(program_folder() / loader_name)) {
        installed.loader = program_folder() / loader_name;
        installed.programs = parts / "bin";
        installed.plugins = parts / "plugins";
        installed.libraries = parts / "lib";
        installed.worker_libraries += ':' + installed.libraries;
    }
    return installed;
}

/// By the names that they are asked for under. The loader prints lines such as `libz.so.1 => /lib/libz.so.1 (0x7f00)`.
std::map<std::string, fs::path> libraries_needed_by(const fs::path& binary, const Installation& installed) {
    const std::string& path = binary.filename() == "verbena-worker" ? installed.worker_libraries : installed.libraries;
    const ProgramResult listing = run_to_end({.words = {installed.loader, "--library-path", path, "--list", binary}});
    if (!listing.exit.is_success()) {
        throw Error(phrase("The libraries of %1 cannot be listed: %2"), binary, listing.complaint);
    }
    constexpr std::string_view arrow = " => ";
    std::map<std::string, fs::path> libraries;
    for (const std::string& line : split_lines(listing.output)) {
        const std::size_t name_end = line.find(arrow);
        if (name_end != std::string::npos && line.find('/') > name_end) {
            const std::size_t start = name_end + arrow.size();
            libraries.emplace(line.substr(1, name_end - 1), line.substr(start, line.rfind(" (") - start));
        }
    }
    return libraries;
}

/// What a bundle holds, by the paths that it has there.
class BundlePlan {
public:
    BundlePlan(fs::path folder, Installation installed, BundledRuntime runtime)
        : folder_(std::move(folder)), installed_(std::move(installed)), runtime_(runtime) {}

    void add(const fs::path& place, const fs::path& file) { copies_.emplace(folder_ / place, file); }

    /// With the libraries that it needs.
    void add_binary(const fs::path& place, const fs::path& file) {
        add(place, file);
        for (const auto& [name, library] : libraries_needed_by(file, installed_)) {
            // Those of NVIDIA are reached from there too, by `..`.
            if (!library.native().starts_with((installed_.runtime / "lib").native())) {
                add(fs::path("parts/lib") / name, library);
            } else if (runtime_ == BundledRuntime::cpu) {
                add(fs::path(own_runtime_name) / "lib" / name, library);
            }
        }
    }

    /// The files of `source` that have `part` in their names. A folder that is missing has none.
    void add_those_named(std::string_view part, const fs::path& source, const fs::path& place) {
        std::error_code missing;
        for (const fs::directory_entry& file : fs::directory_iterator(source, missing)) {
            if (file.path().filename().native().find(part) != std::string::npos) {
                add(place / file.path().filename(), file.path());
            }
        }
    }

    const FileCopies& copies() const { return copies_; }

private:
    fs::path folder_;
    Installation installed_;
    BundledRuntime runtime_;
    FileCopies copies_;
};

void write_script(const fs::path& file, std::string_view resource) {
    write_file(file, find_resource(resource).value());
    allow_running(file);
}

/// What no program links, but loads when it needs it.
void add_late_parts(BundlePlan& plan, const Installation& installed) {
    const std::string curl = library_name("curl", 4);
    if (const void* function = nullptr; SharedLibrary(curl).find(function, "curl_easy_init")) {
        plan.add_binary(fs::path("parts/lib") / curl, library_that_holds(function));
    }
    plan.add_those_named(library_name("verbena-cuda"), program_folder(), {});
    plan.add_those_named("index.", wordnet_folder(), "parts/wordnet");
    plan.add_those_named(".exc", wordnet_folder(), "parts/wordnet");
    if (installed.has_window()) {
        for (const char* plugin : plugin_names) {
            plan.add_binary(fs::path("parts/plugins") / plugin, installed.plugins / plugin);
        }
    }
}

} // namespace

void write_bundle(const fs::path& folder, BundledRuntime runtime, const Monitor& monitor) {
    const Installation installed = find_installation();
    BundlePlan plan(folder, installed, runtime);
    plan.add(loader_name, installed.loader);
    for (const char* program : program_names) {
        if (fs::exists(installed.programs / program)) {
            plan.add_binary(fs::path("parts/bin") / program, installed.programs / program);
            write_script(folder / program, "system/launch.sh");
        }
    }
    add_late_parts(plan, installed);
    if (runtime == BundledRuntime::cpu) {
        plan.add_those_named("", installed.runtime / "licences", fs::path(own_runtime_name) / "licences");
    }
    copy_files(plan.copies(), Message(phrase("Copying the programs")), monitor);
    write_file(folder / "qt.conf", "[Paths]\nPrefix = parts\n");
}

void check_has_window() {
    if (!fs::exists(program_folder() / "verbena")) {
        throw Error(phrase("This Verbena was built without its window, which students need; export the pack from a "
                           "whole installation."));
    }
}

void write_pack_starters(const fs::path& pack, std::string_view project_name) {
    // Students' copies are named by this, so that those of two packs are never taken for each other.
    write_file(pack / "edition", fmt::format("{:08x}\n{}\n", std::random_device()(), project_name));
    write_script(pack / "start.sh", "system/start.sh");
    write_script(pack / "Verbena.desktop", "system/start.desktop");
    write_file(pack / "README.txt", find_resource("system/pack-readme.txt").value());
}

} // namespace verbena
