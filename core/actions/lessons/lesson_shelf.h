// Finding and reading lessons: those that come with Verbena, and the user's own.
#pragma once

#include "base/files.h"
#include "lessons/lesson.h"

namespace verbena {

/// It is taken like a lesson, and not listed among them.
inline constexpr std::string_view tour_name = "tour";

struct ShelvedLesson {
    /// What `find_lesson` takes: a built-in lesson's name, or a file.
    std::string name;
    bool is_built_in = false;
    Lesson lesson;
};

fs::path own_lessons_folder();

/// The built-in lessons in their order, and then the user's own by name. Where `NAME.md` has a `NAME.LANGUAGE.md`
/// beside it, that takes its place. A file that cannot be read is listed with that mistake.
std::vector<ShelvedLesson> list_lessons(std::string_view language);

/// A built-in lesson, one in the user's folder, or any file. Refuses a name that is none of those, but no mistake.
ShelvedLesson find_lesson(const std::string& name, std::string_view language);

/// Writes a built-in lesson's Markdown for a teacher to change, and returns the file: `out`, or else a new one among
/// the user's own lessons.
fs::path copy_lesson(const std::string& name, std::string_view language, const std::optional<fs::path>& out,
                     Overwrite overwrite);

} // namespace verbena
