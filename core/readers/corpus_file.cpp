#include "readers/corpus_file.h"

#include "corpus/entry_ids.h"
#include "corpus/layers.h"
#include "corpus/webnlg_xml.h"
#include "inputs/archive.h"
#include "inputs/input_file.h"
#include "readers/json_corpus.h"
#include "readers/table_corpus.h"
#include "readers/text_language.h"
#include "text/language.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {
namespace {

/// For pipes, and files with another extension or none.
CorpusFormat format_of_content(std::string_view bytes, const fs::path& file) {
    static constexpr std::array others{".7z",      ".bz2", ".db",  ".docx", ".gz",  ".numbers", ".ods",
                                       ".parquet", ".pdf", ".rar", ".tar",  ".tgz", ".xls",     ".xz"};
    if (std::ranges::find(others, extension_of(file)) != others.end()) {
        throw NotACorpus(phrase("%1 is a kind of file that Verbena does not read; unpack it, or save it as XML, JSON, "
                                "JSON Lines, CSV, TSV, XLSX or ZIP."),
                         file);
    }
    if (is_zip(bytes)) {
        return CorpusFormat::xlsx;
    }
    const std::string_view start = bytes.substr(std::min(bytes.find_first_not_of("\xEF\xBB\xBF \t\r\n"), bytes.size()));
    if (start.starts_with('<')) {
        return CorpusFormat::xml;
    }
    return start.starts_with('{') || start.starts_with('[') ? CorpusFormat::json : CorpusFormat::delimited;
}

/// Tells a stray file that cannot be read from a corpus that cannot. An empty file or one in UTF-16 could be either.
bool may_be_a_corpus(std::string_view bytes) {
    static constexpr std::array<std::string_view, 8> signs{"<benchmark", "<entries", "\"entries\"", "riple",
                                                           "RIPLE",      "ubject",   " | ",         {"\0", 1}};
    const auto holds = [bytes](std::string_view sign) { return bytes.find(sign) != std::string_view::npos; };
    return is_blank(bytes) || std::ranges::any_of(signs, holds);
}

CorpusFile parse_xml_corpus(std::string bytes, const fs::path& file, Subset subset) {
    SourceFile source{.path = file, .subset = subset, .has_byte_order_mark = bytes.starts_with("\xEF\xBB\xBF")};
    source.bytes = to_checked_text(std::move(bytes), file);
    const std::string_view text = source.bytes;
    try {
        return {.entries = parse_webnlg_xml(text, file, subset), .source = std::move(source)};
    } catch (const Error& error) {
        const auto holds = [text](std::string_view tag) { return text.find(tag) != std::string_view::npos; };
        if (holds("<generatedtripleset") || (holds("<") && !holds("<benchmark") && !holds("tripleset"))) {
            throw NotACorpus(error.message());
        }
        throw;
    }
}

CorpusFile parse_as(CorpusFormat format, std::string bytes, const fs::path& file, Subset subset,
                    const ReadHints& hints) {
    switch (format) {
    case CorpusFormat::xml:
        return parse_xml_corpus(std::move(bytes), file, subset);
    case CorpusFormat::json:
        return parse_json_corpus(to_checked_text(std::move(bytes), file), file, subset);
    case CorpusFormat::delimited:
    case CorpusFormat::xlsx:
        break;
    }
    return read_tables(parse_sheets(std::move(bytes), file), file, subset, hints);
}

/// Forks such as the German one keep the layout of the English corpus, where a text names no language.
void settle_language(CorpusFile& content, const fs::path& file, std::optional<std::string> language) {
    constexpr std::size_t sample_size = 40;
    std::vector<std::string> sample;
    for (const Entry& entry : content.entries) {
        if (std::ranges::any_of(entry.texts, [](const Text& text) { return text.language != "en"; })) {
            return;
        }
        if (sample.size() < sample_size && !entry.texts.empty()) {
            sample.push_back(entry.texts.front().content);
        }
    }
    if (!language && englishness_of(sample) == Englishness::other) {
        language = language_in_path(file);
        if (content.source && language && language != "en") {
            content.source->language = *language;
        }
        if (!language && sample.size() == sample_size) {
            content.warnings.emplace_back(phrase("The texts of %1 are filed as English but do not look it; name their "
                                                 "language with --text-lang."),
                                          file);
        }
    }
    if (!language) {
        return;
    }
    for (Entry& entry : content.entries) {
        for (Text& text : entry.texts) {
            text.language = *language;
        }
    }
}

} // namespace

std::optional<CorpusFormat> format_named_by(const fs::path& file) {
    using enum CorpusFormat;
    static const std::map<std::string, CorpusFormat> formats{
        {".xml", xml},       {".json", json},     {".jsonl", json}, {".ndjson", json},
        {".csv", delimited}, {".tsv", delimited}, {".xlsx", xlsx}};
    const auto found = formats.find(extension_of(file));
    return found != formats.end() ? std::optional(found->second) : std::nullopt;
}

bool is_table_file(const fs::path& file) {
    const std::optional<CorpusFormat> format = format_named_by(file);
    return format == CorpusFormat::delimited || format == CorpusFormat::xlsx;
}

CorpusFile parse_corpus_file(std::string bytes, const fs::path& file, Subset subset, const ReadHints& hints) {
    const std::optional<CorpusFormat> named = format_named_by(file);
    const CorpusFormat format = named ? *named : format_of_content(bytes, file);
    const bool is_stray = !may_be_a_corpus(bytes);
    if (is_stray && !named && format == CorpusFormat::delimited && !hints.columns) {
        throw NotACorpus(phrase("%1 is not a corpus, for it has no triples; attach a file of references to a corpus "
                                "with --refs."),
                         file);
    }
    CorpusFile content;
    try {
        content = parse_as(format, std::move(bytes), file, subset, hints);
    } catch (const Error& error) {
        if (is_stray) {
            throw NotACorpus(error.message());
        }
        throw;
    }
    settle_language(content, file, hints.language);
    if (!hints.layer.empty()) {
        move_to_layer(content.entries, hints.layer);
    }
    EntryIds ids;
    for (Entry& entry : content.entries) {
        entry.subset = hints.subset.value_or(entry.subset);
        if (format != CorpusFormat::xml) {
            entry.id = ids.claim(natural_id(entry));
        }
    }
    return content;
}

Labels read_labels(const fs::path& file) {
    return parse_corpus_file(read_input(file), file, Subset::unassigned, {}).labels;
}

std::vector<Sheet> parse_sheets(std::string bytes, const fs::path& file) {
    std::vector<Sheet> sheets;
    if (is_zip(bytes)) {
        sheets = parse_xlsx(std::move(bytes), file);
    } else if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
        throw Error(phrase("%1 has a password or is in Excel's old format; save it as a plain .xlsx file."), file);
    } else {
        sheets.push_back(parse_delimited(to_checked_text(std::move(bytes), file), file));
    }
    if (sheets.empty() || sheets.front().rows.empty()) {
        throw NotACorpus(phrase("%1 is empty; choose a file with entries."), file);
    }
    return sheets;
}

} // namespace verbena
