#include "readers/json_corpus.h"

#include "base/json.h"
#include "base/limits.h"
#include "corpus/entry_limits.h"
#include "readers/json_entry.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {
namespace {

/// Calls `visit` with the offset and depth, from 1, of each bracket and brace that opens, until it returns true.
/// Returns that offset. The library tells neither, and would build a value of any depth.
std::size_t find_opening(std::string_view text, const auto& visit) {
    std::size_t depth = 0;
    bool in_string = false;
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        const char byte = text[offset];
        if (in_string) {
            offset += byte == '\\' ? 1U : 0U;
            in_string = byte != '"' && byte != '\n';
        } else if (byte == '"') {
            in_string = true;
        } else if ((byte == '{' || byte == '[') && visit(offset, ++depth)) {
            return offset;
        } else if ((byte == '}' || byte == ']') && depth > 0) {
            --depth;
        }
    }
    return std::string_view::npos;
}

std::size_t find_too_deep(std::string_view text) {
    return find_opening(text, [](std::size_t /*offset*/, std::size_t depth) { return depth > limits::nesting; });
}

std::string_view first_line_of(std::string_view text) {
    text = trim(text);
    return text.substr(0, text.find_first_of("\r\n"));
}

bool is_json_lines(std::string_view text) {
    const std::string_view first = first_line_of(text);
    return first.size() < trim(text).size() && first.starts_with('{') && Json::accept(first);
}

Labels labels_in(const Json& object) {
    Labels labels;
    for (const auto& [eid, label] : object.items()) {
        const std::optional<Familiarity> familiarity =
            label.is_string() ? familiarity_named(label.get_ref<const std::string&>()) : std::nullopt;
        if (!familiarity) {
            return {};
        }
        labels.emplace(eid, *familiarity);
    }
    return labels;
}

class JsonCorpusReader {
public:
    JsonCorpusReader(std::string_view text, fs::path file, Subset subset)
        : text_(text), file_(std::move(file)), context_{.subset = subset} {}

    CorpusFile read() {
        if (is_blank(text_)) {
            throw NotACorpus(phrase("%1 is empty; choose a file with entries."), file_);
        }
        if (is_json_lines(text_)) {
            read_json_lines();
        } else {
            read_document(parse(text_, 1));
        }
        if (content_.entries.empty() && content_.labels.empty()) {
            refuse_as_no_corpus(1);
        }
        return std::move(content_);
    }

private:
    Json parse(std::string_view text, std::size_t first_line) const {
        if (const std::size_t offset = find_too_deep(text); offset != std::string_view::npos) {
            throw Error(phrase("%1, line %2: the JSON is nested deeper than the limit of %3 levels."), file_,
                        first_line + line_number_at(text, offset) - 1, limits::nesting);
        }
        try {
            return Json::parse(text);
        } catch (const Json::parse_error& error) {
            // The library's sentence starts with a position of its own, and may end with bytes of the file.
            const std::string reason = reason_of(error);
            const std::string_view cause = std::string_view(reason).substr(0, reason.find("; last read"));
            throw Error(phrase("%1, line %2: the JSON is not valid (%3); correct it there or just above."), file_,
                        first_line + line_number_at(text, error.byte - 1) - 1, cause.substr(cause.find(": ") + 2));
        } catch (const Json::exception& error) {
            throw Error(phrase("%1 is not valid JSON: %2."), file_, reason_of(error));
        }
    }

    void read_json_lines() {
        std::size_t number = 0;
        for (const std::string& line : split_lines(text_)) {
            ++number;
            if (!is_blank(line)) {
                add(parse(line, number), [number] { return number; });
            }
        }
    }

    void read_document(const Json& document) {
        if (document.is_array()) {
            read_list(document, 0, 2);
            return;
        }
        if (!document.is_object()) {
            return;
        }
        if (const auto language = document.find("language"); language != document.end() && language->is_string()) {
            context_.language = language->get<std::string>();
        }
        for (const char* key : {"entries", "values", "data"}) {
            if (const auto list = document.find(key); list != document.end() && list->is_array()) {
                read_list(*list, text_.find('"' + std::string(key) + '"'), 3);
                return;
            }
        }
        content_.labels = labels_in(document);
        if (content_.labels.empty()) {
            add(document, [] { return std::size_t{1}; });
        }
    }

    /// The list starts after `start`, and its items are at `depth`.
    void read_list(const Json& list, std::size_t start, std::size_t depth) {
        for (std::size_t index = 0; index < list.size(); ++index) {
            add(list[index], [&] {
                std::size_t seen = 0;
                const auto is_item = [&](std::size_t offset, std::size_t level) {
                    return offset > start && level == depth && seen++ == index;
                };
                return line_number_at(text_, find_opening(text_, is_item));
            });
        }
    }

    /// Finding the line takes a pass over the text, so only an error asks for it.
    void add(const Json& record, const std::function<std::size_t()>& line) {
        if (content_.entries.empty() && !is_json_entry(record)) {
            refuse_as_no_corpus(line());
        }
        try {
            JsonEntry read = read_json_entry(record, context_);
            if (read.is_one_of_its_texts && continues_last_entry(read.entry)) {
                std::ranges::move(read.entry.texts, std::back_inserter(content_.entries.back().texts));
            } else {
                content_.entries.push_back(std::move(read.entry));
            }
            if (const std::optional<Message> limit = exceeded_limit(content_.entries.back())) {
                throw Error(*limit);
            }
        } catch (const Error& error) {
            throw Error(phrase("%1, line %2, entry %3: %4"), file_, line(), records_ + 1, error.message());
        }
        ++records_;
    }

    bool continues_last_entry(const Entry& entry) const {
        const auto key = [](const Entry& one) { return std::tie(one.eid, one.category, one.subset, one.triples); };
        return !content_.entries.empty() && key(content_.entries.back()) == key(entry);
    }

    [[noreturn]] void refuse_as_no_corpus(std::size_t line) const {
        throw NotACorpus(phrase("%1, line %2: this JSON is not a corpus, whose entries have \"triples\", "
                                "\"modifiedtripleset\", \"tripleset\" or an \"input\" of triples."),
                         file_, line);
    }

    std::string_view text_;
    fs::path file_;
    JsonContext context_;
    CorpusFile content_;
    std::size_t records_ = 0;
};

} // namespace

CorpusFile parse_json_corpus(std::string_view text, const fs::path& file, Subset subset) {
    return JsonCorpusReader(text, file, subset).read();
}

bool starts_with_json_entry(std::string_view text) {
    const std::string_view line = first_line_of(text);
    if (find_too_deep(line) != std::string_view::npos) {
        return false;
    }
    const Json record = Json::parse(line, nullptr, false);
    return is_json_entry(record) && !record.contains("source");
}

} // namespace verbena
