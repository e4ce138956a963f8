#include "actions/corpora/import_plan.h"

#include "actions/corpora/import_files.h"
#include "actions/corpora/line_files.h"
#include "actions/corpora/outputs.h"
#include "actions/corpora/projects.h"
#include "actions/corpora/references.h"
#include "corpus/statistics.h"
#include "readers/corpus_file.h"
#include "readers/text_language.h"

#include <algorithm>

namespace verbena {
namespace {

class ImportPlanner {
public:
    ImportPlanner(const Corpus& existing, ReadHints hints, Monitor monitor)
        : corpora_{existing}, hints_(std::move(hints)), monitor_(std::move(monitor)) {}

    ImportPlan plan(std::span<const fs::path> paths) && {
        for (const fs::path& path : paths) {
            monitor_.throw_if_stopped();
            look_at(path);
        }
        corpus_ = merge_corpora(std::move(corpora_));
        for (PlannedFile& file : plan_.files) {
            if (file.role == FileRole::labels) {
                try_out(file, [&] { attach_labels(corpus_, file.path); });
            }
        }
        std::ranges::for_each(group_references(std::move(references_)),
                              [this](const auto& set) { plan_references(set); });
        std::ranges::for_each(outputs_, [this](const LineFile& file) { plan_outputs(file); });
        return std::move(plan_);
    }

private:
    static void try_out(PlannedFile& file, const std::function<void()>& step) {
        try {
            step();
        } catch (const Error& error) {
            file.role = FileRole::ignored;
            file.notes.push_back(error.message());
        }
    }

    void look_at(const fs::path& path) {
        PlannedFile row{.path = path, .role = FileRole::corpus, .hints = hints_, .is_table = is_table_file(path)};
        std::vector<InputFile> files;
        try_out(row, [&] {
            files = project_at(path) ? std::vector<InputFile>() : list_input_files(path);
            read_as_corpus(row);
        });
        const std::size_t line_files = references_.size() + outputs_.size();
        for (const InputFile& file : files) {
            if (may_hold_lines(file.path) && (file.was_found || row.role == FileRole::ignored)) {
                read_as_lines(file);
            }
        }
        // What holds only line files needs no row of its own, unless it has a corpus file that could not be read.
        const bool has_corpus_files =
            std::ranges::any_of(files, [](const InputFile& file) { return format_named_by(file.path).has_value(); });
        if (row.role != FileRole::ignored || has_corpus_files || references_.size() + outputs_.size() == line_files) {
            plan_.files.push_back(std::move(row));
        }
    }

    void read_as_corpus(PlannedFile& row) {
        if (format_named_by(row.path) == CorpusFormat::json) {
            if (const Labels labels = read_labels(row.path); !labels.empty()) {
                row.role = FileRole::labels;
                row.count = labels.size();
                return;
            }
        }
        const Monitor noting{.on_progress = monitor_.on_progress,
                             .on_warning = [&row](const Message& warning) { row.notes.push_back(warning); },
                             .stop = monitor_.stop};
        Corpus entries = load_corpus(with_hints({&row.path, 1}, row.hints), BadFiles::skip_with_warning, noting);
        row.count = entries.size();
        for (const auto& [language, count] : count_corpus(entries).texts) {
            row.languages.push_back(language);
        }
        corpora_.push_back(std::move(entries));
    }

    void read_as_lines(const InputFile& input) {
        PlannedFile unreadable{.path = input.path};
        try_out(unreadable, [&] {
            (names_references(input.path) ? references_ : outputs_)
                .push_back(parse_line_file(input.read(), input.path));
        });
        if (!unreadable.notes.empty() && input.was_found) {
            plan_.files.push_back(std::move(unreadable));
        }
    }

    void plan_references(const ReferenceSet& set) {
        PlannedFile row{.role = FileRole::references};
        if (!set.language.empty()) {
            row.hints.language = set.language;
        }
        try_out(row, [&] { attach_references(corpus_, set); });
        for (const LineFile& file : set.files) {
            row.path = file.path;
            row.count = file.length();
            plan_.files.push_back(row);
        }
    }

    void plan_outputs(const LineFile& file) {
        monitor_.throw_if_stopped();
        PlannedFile& row =
            plan_.files.emplace_back(PlannedFile{.path = file.path, .role = FileRole::outputs, .count = file.length()});
        // A poor system answers in English whatever it is asked for, so a folder named for a language knows best.
        row.hints.language = language_in_path(file.path.parent_path() / "outputs");
        if (!row.hints.language) {
            row.hints.language = likely_language(file.lines, file.path);
        }
        try_out(row, [&] { to_system(file, corpus_, language_of(row)); });
    }

    std::vector<Corpus> corpora_;
    Corpus corpus_;
    std::vector<LineFile> references_;
    std::vector<LineFile> outputs_;
    ImportPlan plan_;
    ReadHints hints_;
    Monitor monitor_;
};

} // namespace

bool ImportPlan::has(FileRole role) const {
    return std::ranges::find(files, role, &PlannedFile::role) != files.end();
}

bool needs_import_plan(std::span<const fs::path> paths) {
    return std::ranges::any_of(paths, [](const fs::path& path) {
        try {
            return !project_at(path) && std::ranges::any_of(list_input_files(path), [](const InputFile& file) {
                return may_hold_lines(file.path) || (!file.was_found && is_table_file(file.path));
            });
        } catch (const Error&) {
            return false;
        }
    });
}

ImportPlan plan_import(std::span<const fs::path> paths, const Corpus& existing, const Monitor& monitor,
                       const ReadHints& hints) {
    return ImportPlanner(existing, hints, monitor).plan(paths);
}

void plan_as_layer(ImportPlan& plan, const std::string& layer) {
    for (PlannedFile& file : plan.files) {
        file.hints.layer = layer;
        if (file.role == FileRole::outputs) {
            file.role = FileRole::references;
        }
    }
}

} // namespace verbena
