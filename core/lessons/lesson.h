// A lesson: a Markdown file whose steps say what the window shows. docs/lessons.md describes it for teachers.
#pragma once

#include "lessons/quotes.h"

#include <functional>

namespace verbena {

inline constexpr std::size_t most_lesson_bytes = 200'000;

struct LessonStep {
    std::string title;
    LessonScene scene;
    /// Markdown, cut where a value is quoted, so there is one piece more than there are quotes.
    std::vector<std::string> prose{{}};
    std::vector<LiveQuote> quotes;
};

struct Lesson {
    std::string title;
    /// Plain text.
    std::string summary;
    std::vector<LessonStep> steps;
    /// The class watches these learn, so they are trained anew each time.
    std::set<LessonModel> watched_models;
    /// Each names the file and the line. A lesson that has any cannot be taken, and one that has none has steps.
    std::vector<Message> mistakes;
};

/// `file` is what mistakes call the text.
Lesson parse_lesson(std::string_view text, const std::string& file, const Corpus& sample);

/// The step's Markdown, with `spell(number)` in place of each quote.
std::string prose_with(const LessonStep& step, const std::function<std::string(std::size_t)>& spell);

} // namespace verbena
