#include "cli/destination.h"

#include "actions/corpora/browse.h"
#include "actions/corpora/export_corpus.h"
#include "actions/corpora/projects.h"
#include "base/usage_error.h"

namespace verbena {

Project open_project_to_change(const CorpusSource& source) {
    const std::optional<fs::path> folder = project_named_alone(source);
    if (!folder) {
        throw UsageError(phrase("Name a file for the result with --out; only a project is changed in place."));
    }
    return Project::open(*folder);
}

void check_corpus_destination(const fs::path& out, Overwrite overwrite) {
    const ExportFormat format = export_format_of(out);
    if (format == ExportFormat::references) {
        throw UsageError(phrase("%1 could not say which English text each translation is of; name an .xml, .json, "
                                ".jsonl, .csv, .tsv or .xlsx file."),
                         out);
    }
    if (format == ExportFormat::folder) {
        std::error_code ignored;
        if (overwrite == Overwrite::refuse && fs::exists(out, ignored) && !fs::is_empty(out, ignored)) {
            throw Error(phrase("%1 is not empty; name a new folder, or add --force."), out);
        }
    } else {
        check_writable(out, overwrite);
    }
}

} // namespace verbena
