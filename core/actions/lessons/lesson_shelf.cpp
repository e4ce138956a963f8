#include "actions/lessons/lesson_shelf.h"

#include "actions/corpora/projects.h"
#include "base/platform.h"
#include "base/resources.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace verbena {
namespace {

constexpr std::array built_in_lessons{"prompt",    "tokens",    "learning", "beam-search",
                                      "splitting", "filtering", "metrics"};

std::optional<std::string_view> built_in_text(std::string_view name, std::string_view language) {
    const auto translated = find_resource(fmt::format("lessons/{}.{}.md", name, language));
    return translated ? translated : find_resource(fmt::format("lessons/{}.md", name));
}

[[noreturn]] void refuse_lesson_name(const std::string& name) {
    throw Error(phrase("There is no lesson or file named %1; name a Markdown file or one of these lessons: %2."), name,
                fmt::to_string(fmt::join(built_in_lessons, ", ")));
}

bool is_file(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

fs::path in_language(const fs::path& file, std::string_view language) {
    const fs::path translation =
        fs::path(file).replace_extension(fmt::format("{}{}", language, file.extension().native()));
    return is_file(translation) ? translation : file;
}

/// `NAME.ru.md` is one if `NAME.md` is there.
bool is_translation(const fs::path& file) {
    return file.stem().has_extension() && is_file(file.parent_path() / file.stem().replace_extension(file.extension()));
}

ShelvedLesson read_lesson_file(const fs::path& file, const Corpus& sample) {
    try {
        std::error_code ignored;
        if (fs::file_size(file, ignored) > most_lesson_bytes && !ignored) {
            throw Error(phrase("%1 is too long for a lesson, which has at most %2 bytes."), file, most_lesson_bytes);
        }
        return {.name = file, .lesson = parse_lesson(read_text(file), file, sample)};
    } catch (const Error& error) {
        return {.name = file, .lesson = {.mistakes = {error.message()}}};
    }
}

std::vector<fs::path> own_lesson_files() {
    std::vector<fs::path> files;
    std::error_code ignored;
    for (const fs::path& file : fs::directory_iterator(own_lessons_folder(), ignored)) {
        const bool is_hidden = file.filename().native().starts_with('.');
        if (to_lower(file.extension().native()) == ".md" && is_file(file) && !is_hidden && !is_translation(file)) {
            files.push_back(file);
        }
    }
    std::ranges::sort(files);
    return files;
}

ShelvedLesson read_built_in(const std::string& name, std::string_view text, const Corpus& sample) {
    return {.name = name, .is_built_in = true, .lesson = parse_lesson(text, name, sample)};
}

} // namespace

fs::path own_lessons_folder() {
    return data_folder() / "lessons";
}

std::vector<ShelvedLesson> list_lessons(std::string_view language) {
    const Corpus sample = sample_corpus();
    std::vector<ShelvedLesson> lessons;
    std::ranges::transform(built_in_lessons, std::back_inserter(lessons), [&](const std::string& name) {
        return read_built_in(name, built_in_text(name, language).value(), sample);
    });
    std::ranges::transform(own_lesson_files(), std::back_inserter(lessons),
                           [&](const fs::path& file) { return read_lesson_file(in_language(file, language), sample); });
    return lessons;
}

ShelvedLesson find_lesson(const std::string& name, std::string_view language) {
    if (const auto text = built_in_text(name, language)) {
        return read_built_in(name, *text, sample_corpus());
    }
    for (const fs::path& file : {fs::path(name), own_lessons_folder() / name, own_lessons_folder() / (name + ".md")}) {
        if (is_file(file)) {
            return read_lesson_file(in_language(file, language), sample_corpus());
        }
    }
    refuse_lesson_name(name);
}

fs::path copy_lesson(const std::string& name, std::string_view language, const std::optional<fs::path>& out,
                     Overwrite overwrite) {
    const std::optional<std::string_view> text = built_in_text(name, language);
    if (!text) {
        throw Error(phrase("%1 is no built-in lesson; choose from %2."), name,
                    fmt::to_string(fmt::join(built_in_lessons, ", ")));
    }
    fs::path file = out.value_or(own_lessons_folder() / fmt::format("my-{}.md", name));
    for (int number = 2; !out && is_file(file); ++number) {
        file.replace_filename(fmt::format("my-{}-{}.md", name, number));
    }
    check_writable(file, overwrite);
    write_file(file, *text);
    return file;
}

} // namespace verbena
