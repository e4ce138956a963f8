#include "actions/corpora/import_files.h"

#include "actions/corpora/outputs.h"
#include "actions/corpora/projects.h"
#include "actions/corpora/references.h"
#include "corpus/layers.h"
#include "readers/corpus_file.h"

#include <algorithm>

namespace verbena {
namespace {

std::vector<PlannedFile> files_for(FileRole role, const ImportPlan& plan) {
    std::vector<PlannedFile> files;
    std::ranges::copy_if(plan.files, std::back_inserter(files),
                         [role](const PlannedFile& file) { return file.role == role; });
    return files;
}

Corpus read_planned_corpus(const ImportPlan& plan, Corpus corpus, const Monitor& monitor) {
    std::vector<CorpusPath> paths;
    for (const PlannedFile& file : files_for(FileRole::corpus, plan)) {
        paths.push_back({.path = file.path, .hints = file.hints});
        paths.back().hints.layer = to_layer(file.hints.layer);
    }
    // The plan has shown which files of a folder are broken.
    merge_into(corpus, load_corpus(paths, BadFiles::skip_with_warning, monitor));
    if (corpus.empty()) {
        throw Error(phrase("None of the files is a corpus; add the one that the others belong to."));
    }
    for (const PlannedFile& file : files_for(FileRole::labels, plan)) {
        attach_labels(corpus, file.path);
    }
    std::map<std::pair<std::string, std::string>, std::vector<fs::path>> references;
    for (const PlannedFile& file : files_for(FileRole::references, plan)) {
        references[{language_of(file), to_layer(file.hints.layer)}].push_back(file.path);
    }
    for (const auto& [place, files] : references) {
        for (ReferenceSet& set : group_references(read_line_files(files))) {
            std::tie(set.language, set.layer) = place;
            attach_references(corpus, std::move(set));
        }
    }
    return corpus;
}

std::vector<System> read_planned_systems(const ImportPlan& plan, const Corpus& corpus, const Monitor& monitor) {
    const std::vector<PlannedFile> files = files_for(FileRole::outputs, plan);
    std::vector<System> systems;
    for (const PlannedFile& file : files) {
        monitor.throw_if_stopped();
        System& system = systems.emplace_back(import_outputs(file.path, corpus, language_of(file)));
        const auto is_namesake = [&file](const PlannedFile& other) {
            return other.path.stem() == file.path.stem() && other.hints.language == file.hints.language;
        };
        if (std::ranges::count_if(files, is_namesake) > 1) {
            system.name = file.path;
        }
    }
    return systems;
}

} // namespace

Project import_as_project(const ImportPlan& plan, const std::optional<fs::path>& folder, const Monitor& monitor) {
    Corpus corpus = read_planned_corpus(plan, {}, monitor);
    std::vector<System> systems = read_planned_systems(plan, corpus, monitor);
    const fs::path destination = folder ? *folder : new_project_folder(files_for(FileRole::corpus, plan).front().path);
    return Project::create(destination, std::move(corpus), std::move(systems), monitor);
}

ChangeSet import_as_changes(const ImportPlan& plan, const Corpus& existing, const Monitor& monitor) {
    Corpus corpus = read_planned_corpus(plan, existing, monitor);
    std::vector<System> systems = read_planned_systems(plan, corpus, monitor);
    ChangeSet change_set{.title = Message(phrase("Import files")), .changes = changes_to(std::move(corpus), existing)};
    for (System& system : systems) {
        change_set.changes.emplace_back(PutSystem{.system = std::move(system)});
    }
    return change_set;
}

void attach_labels(Corpus& corpus, const fs::path& file) {
    const Labels labels = read_labels(file);
    for (const std::vector<std::size_t>& positions : entry_sets_of_size(labels.size(), corpus)) {
        std::vector<Entry*> entries;
        std::ranges::transform(positions, std::back_inserter(entries),
                               [&corpus](std::size_t position) { return &corpus[position]; });
        if (apply_labels(labels, entries)) {
            return;
        }
    }
    throw Error(phrase("The %1 labels in %2 match no set of entries; add the test set that they are for."),
                labels.size(), file);
}

const std::string& language_of(const PlannedFile& file) {
    if (!file.hints.language) {
        throw Error(phrase("Nothing says which language %1 is in; put a tag such as cy in its name, or choose one."),
                    file.path);
    }
    return *file.hints.language;
}

} // namespace verbena
