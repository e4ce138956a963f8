#include "actions/corpora/projects.h"

#include "base/hash.h"
#include "base/parallel.h"
#include "base/platform.h"
#include "base/resources.h"
#include "corpus/selection.h"
#include "corpus/webnlg_xml.h"
#include "jobs/run_follower.h"
#include "platform/disks.h"
#include "prompts/verbaliser.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace verbena {
namespace {

fs::path projects_folder() {
    return data_folder() / "projects";
}

std::string file_fingerprint(const InputFile& file) {
    std::error_code ignored;
    const fs::path name = fs::weakly_canonical(file.path, ignored);
    try {
        return hex_digest(HashKind::sha256, {name.native(), "\n", file.read()});
    } catch (const Error&) {
        // Reading the corpus will name the cause, or skip the file.
        return name;
    }
}

fs::path project_name_for(const fs::path& corpus) {
    std::error_code ignored;
    const fs::path path = fs::weakly_canonical(corpus, ignored);
    const fs::path name = fs::is_directory(path, ignored) ? path.filename() : path.stem();
    return name.empty() ? "corpus" : name;
}

/// Depends on the files' places and contents, and ends in a name that the user will know.
fs::path project_folder_for(std::span<const fs::path> paths) {
    std::vector<InputFile> files;
    for (const fs::path& path : paths) {
        const std::optional<fs::path> project = project_at(path);
        std::ranges::copy(corpus_files(project ? *project / project_file_name : path), std::back_inserter(files));
    }
    std::vector<std::string> fingerprints(files.size());
    parallel_for(files.size(), [&](std::size_t index) { fingerprints[index] = file_fingerprint(files[index]); });

    return projects_folder() / fmt::format("{:016x}", stable_hash(fmt::to_string(fmt::join(fingerprints, "\n")))) /
           project_name_for(paths.front());
}

std::vector<System> sample_baselines(const Corpus& corpus) {
    const Corpus test_set = entries_in(corpus, Subset::test);
    std::vector<System> systems;
    for (const std::string& language : verbaliser_languages()) {
        const Verbaliser verbaliser(language);
        System system{.name = std::string(baseline_system_name), .language = language, .origin = "rules"};
        for (const Entry& entry : entries_with_texts(test_set, language)) {
            system.outputs[entry.id].text = verbaliser.say(entry);
        }
        systems.push_back(std::move(system));
    }
    return systems;
}

void check_no_run_is_active(const fs::path& project_folder) {
    for (const RunFolder& run : list_runs(project_folder / "runs")) {
        if (is_at_work(run)) {
            throw Error(phrase("The project cannot move while its run %1 is active; stop it or wait for its end."),
                        run.name());
        }
    }
}

/// The original goes only when the whole copy is on the disk under its final name.
void move_across_disks(const fs::path& folder, const fs::path& destination) {
    const TemporaryFolder staging(destination.parent_path());
    fs::copy(folder, staging / "project", fs::copy_options::recursive | fs::copy_options::copy_symlinks);
    if (!flush_disk_of(staging.path())) {
        throw Error(phrase("Cannot move the project to %1: %2."), destination, last_system_error());
    }
    fs::rename(staging / "project", destination);
    std::error_code ignored;
    fs::remove_all(folder, ignored);
}

} // namespace

std::optional<fs::path> project_at(const fs::path& path) {
    const fs::path folder = path.filename() == project_file_name ? fs::absolute(path).parent_path() : path;
    return Project::exists_at(folder) ? std::optional(folder) : std::nullopt;
}

Corpus load_corpus(std::span<const CorpusPath> paths, BadFiles bad_files, const Monitor& monitor) {
    std::vector<Corpus> corpora;
    while (!paths.empty()) {
        const auto project =
            std::ranges::find_if(paths, [](const CorpusPath& chosen) { return project_at(chosen.path).has_value(); });
        if (project == paths.begin()) {
            corpora.push_back(Project::open(*project_at(project->path)).corpus());
            paths = paths.subspan(1);
        } else {
            corpora.push_back(read_corpus(std::span(paths.begin(), project), bad_files, monitor));
            paths = {project, paths.end()};
        }
    }
    return merge_corpora(std::move(corpora));
}

Corpus load_corpus(std::span<const fs::path> paths, BadFiles bad_files, const Monitor& monitor) {
    return load_corpus(with_hints(paths, {}), bad_files, monitor);
}

fs::path new_project_folder(const fs::path& corpus) {
    return unused_path(projects_folder(), project_name_for(corpus).native());
}

Project open_project(std::span<const fs::path> paths, BadFiles bad_files, const Monitor& monitor) {
    if (paths.empty()) {
        throw Error(phrase("Name a project, or the files or folder of a corpus."));
    }
    if (const std::optional<fs::path> named = project_at(paths.front()); named && paths.size() == 1) {
        return Project::open(*named);
    }
    const fs::path folder = project_folder_for(paths);
    if (Project::exists_at(folder)) {
        return Project::open(folder);
    }
    return Project::create(folder, load_corpus(paths, bad_files, monitor), {}, monitor);
}

Corpus sample_corpus() {
    CorpusMerger merger;
    for (const Subset subset : {Subset::train, Subset::dev, Subset::test}) {
        const std::string name = fmt::format("sample/{}.xml", name_of(subset));
        merger.add(parse_webnlg_xml(find_resource(name).value(), name, subset));
    }
    return std::move(merger).take();
}

Project open_sample_project() {
    const fs::path folder = projects_folder() / "Sample";
    if (Project::exists_at(folder)) {
        return Project::open(folder);
    }
    const Corpus corpus = sample_corpus();
    return Project::create(folder, corpus, sample_baselines(corpus));
}

ChangeSet add_entries(const Corpus& corpus, Corpus added) {
    Corpus merged = corpus;
    merge_into(merged, std::move(added));
    return {.title = Message(phrase("Add entries")), .changes = changes_to(std::move(merged), corpus)};
}

std::vector<Change> changes_to(Corpus extended, const Corpus& corpus) {
    std::vector<Change> changes;
    auto known = corpus.begin();
    for (Entry& entry : extended) {
        if (known == corpus.end()) {
            changes.emplace_back(PutEntry{.entry = std::move(entry)});
        } else if (entry.id != known->id) {
            changes.emplace_back(PutEntry{.entry = std::move(entry), .before = known->id});
        } else {
            if (entry != *known) {
                changes.emplace_back(PutEntry{.entry = std::move(entry)});
            }
            ++known;
        }
    }
    return changes;
}

void move_project(const fs::path& folder, const fs::path& destination) {
    if (!Project::exists_at(folder)) {
        throw Error(phrase("%1 is not a project; choose a folder that holds a project.db."), folder);
    }
    Project::check_vacant(destination);
    check_no_run_is_active(folder);
    try {
        const fs::path source = fs::canonical(folder);
        const fs::path target = (fs::weakly_canonical(fs::absolute(destination)) / "").parent_path();
        if (std::ranges::mismatch(source, target).in1 == source.end()) {
            throw Error(phrase("%1 is inside the project; choose a folder elsewhere."), destination);
        }
        make_folder(target.parent_path());
        std::error_code failure;
        fs::rename(source, target, failure);
        if (failure == std::errc::cross_device_link) {
            move_across_disks(source, target);
        } else if (failure) {
            throw fs::filesystem_error("rename", failure);
        }
    } catch (const fs::filesystem_error& failure) {
        throw Error(phrase("Cannot move the project to %1: %2."), destination, failure.code().message());
    }
}

} // namespace verbena
