#include "lessons/lesson.h"

#include "lessons/instructions.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {
namespace {

constexpr std::size_t most_lesson_steps = 100;
constexpr std::size_t most_quotes_in_step = 50;

/// A heading's title, if `line` is one of that level.
std::optional<std::string_view> heading_in(std::string_view line, std::size_t level) {
    if (line.find_first_not_of('#') != level) {
        return std::nullopt;
    }
    return trim(line.substr(level, line.find_last_not_of('#') + 1 - level));
}

class LessonParser {
public:
    LessonParser(const std::string& file, const Corpus& sample) : file_(&file), sample_(&sample) {}

    Lesson parse(std::string_view text) && {
        for (const std::string& line : split_lines(to_nfc(text))) {
            ++line_;
            noting_mistakes(line_, [&] { read_line(line); });
        }
        end_step();
        noting_mistakes(opened_at_, [this] { check_nothing_is_open(); });
        noting_mistakes(1, [this] { check_outline(); });
        start_model_early();
        return std::move(lesson_);
    }

private:
    enum class Within : std::uint8_t { prose, code, comment };

    void noting_mistakes(std::size_t line, const std::function<void()>& work) {
        try {
            work();
        } catch (const Error& error) {
            lesson_.mistakes.emplace_back(phrase("%1, line %2: %3"), *file_, line, error.message());
        }
    }

    void read_line(std::string_view line) {
        while (within_ == Within::comment || (within_ == Within::prose && trim(line).starts_with("<!--"))) {
            line = skip_comment(line);
            if (is_blank(line)) {
                return;
            }
        }
        const std::string_view words = trim(line);
        if (within_ == Within::code || words.starts_with("```")) {
            read_code(line);
        } else if (const auto title = heading_in(words, 1)) {
            set_title(*title);
        } else if (const auto step = heading_in(words, 2)) {
            begin_step(*step);
        } else if (words.starts_with('@')) {
            read_instruction(words.substr(1));
        } else if (!lesson_.steps.empty()) {
            read_prose(line);
        } else if (!lesson_.title.empty() && !words.empty()) {
            lesson_.summary.append(lesson_.summary.empty() ? "" : " ").append(words);
        }
    }

    void enter(Within place) { opened_at_ = std::exchange(within_, place) == Within::prose ? line_ : opened_at_; }

    void read_code(std::string_view line) {
        enter(within_ == Within::code && trim(line).starts_with("```") ? Within::prose : Within::code);
        if (!lesson_.steps.empty()) {
            lesson_.steps.back().prose.back().append(line).push_back('\n');
        }
    }

    /// Returns what follows it on the line.
    std::string_view skip_comment(std::string_view line) {
        const std::size_t end = line.find("-->");
        enter(end == std::string_view::npos ? Within::comment : Within::prose);
        return within_ == Within::prose ? line.substr(end + 3) : std::string_view();
    }

    void set_title(std::string_view title) {
        if (!lesson_.title.empty()) {
            throw Error(phrase("a lesson has one title; start a step with two signs, as in \"## %1\"."), title);
        }
        lesson_.title = title;
    }

    void begin_step(std::string_view title) {
        if (lesson_.steps.size() == most_lesson_steps) {
            throw Error(phrase("a lesson has at most %1 steps; make two of this one."), most_lesson_steps);
        }
        end_step();
        LessonScene scene = lesson_.steps.empty() ? LessonScene() : lesson_.steps.back().scene;
        lesson_.steps.push_back({.title = std::string(title), .scene = std::move(scene)});
        step_line_ = line_;
        quote_lines_.clear();
        instructions_.clear();
    }

    void read_instruction(std::string_view text) {
        if (lesson_.steps.empty()) {
            throw Error(phrase("an instruction belongs to a step; put a line such as \"## First step\" above it."));
        }
        const LessonInstruction instruction = parse_instruction(text);
        LessonScene& scene = lesson_.steps.back().scene;
        // A step's triples add up, and take the place of those of earlier steps.
        if (instructions_.insert(instruction.verb).second && instruction.verb == LessonVerb::triple) {
            scene.triples.clear();
        }
        follow_instruction(instruction, scene, *sample_);
        if (instruction.verb == LessonVerb::train) {
            lesson_.watched_models.insert(scene.model.value());
        }
    }

    /// Braces between backticks are left alone, so that a lesson can speak of templates.
    void read_prose(std::string_view line) {
        LessonStep& step = lesson_.steps.back();
        bool is_code = false;
        while (!line.empty()) {
            is_code = is_code != line.starts_with('`');
            if (!is_code && line.starts_with("![")) {
                throw Error(phrase("a lesson shows no pictures, only Verbena's own pages; remove this one."));
            }
            if (!is_code && line.starts_with("{{")) {
                line = read_quote(line.substr(2));
            } else {
                step.prose.back().push_back(line.front());
                line.remove_prefix(1);
            }
        }
        step.prose.back().push_back('\n');
    }

    /// Returns what follows it.
    std::string_view read_quote(std::string_view text) {
        const std::size_t end = text.find("}}");
        if (end == std::string_view::npos) {
            throw Error(phrase("a value that starts with {{ must end with }} on the same line."));
        }
        if (quote_lines_.size() == most_quotes_in_step) {
            throw Error(phrase("a step quotes at most %1 values; make two of this one."), most_quotes_in_step);
        }
        lesson_.steps.back().quotes.push_back(parse_quote(text.substr(0, end)));
        lesson_.steps.back().prose.emplace_back();
        quote_lines_.push_back(line_);
        return text.substr(end + 2);
    }

    /// Only now is the scene known, since instructions may follow the prose.
    void end_step() {
        if (lesson_.steps.empty()) {
            return;
        }
        LessonStep& step = lesson_.steps.back();
        if (shows_model_at_work(step.scene.view) || std::ranges::any_of(step.quotes, needs_model)) {
            await_model(step.scene);
        }
        noting_mistakes(step_line_, [&] { check_scene(step.scene, *sample_); });
        for (std::size_t number = 0; number < step.quotes.size(); ++number) {
            noting_mistakes(quote_lines_[number], [&] { check_quote(step.quotes[number], step.scene, *sample_); });
        }
    }

    void check_nothing_is_open() const {
        if (within_ == Within::code) {
            throw Error(phrase("this block of code never ends; close it with a line of three backticks."));
        }
        if (within_ == Within::comment) {
            throw Error(phrase("this note never ends; close it with -->."));
        }
    }

    void check_outline() const {
        if (lesson_.title.empty()) {
            throw Error(phrase("the lesson has no title; start it with a line such as \"# My lesson\"."));
        }
        if (lesson_.steps.empty() && lesson_.mistakes.empty()) {
            throw Error(phrase("the lesson has no steps; start each with a line such as \"## First step\"."));
        }
    }

    /// The model learns while the class reads the first steps, unless the class is to watch that.
    void start_model_early() {
        const auto has_model = [](const LessonStep& step) { return step.scene.model.has_value(); };
        const auto first = std::ranges::find_if(lesson_.steps, has_model);
        if (first != lesson_.steps.end() && !lesson_.watched_models.contains(*first->scene.model)) {
            for (LessonStep& step : std::span(lesson_.steps.begin(), first)) {
                step.scene.model = first->scene.model;
            }
        }
    }

    const std::string* file_;
    const Corpus* sample_;
    Lesson lesson_;
    Within within_ = Within::prose;
    std::size_t line_ = 0;
    std::size_t opened_at_ = 0;

    /// Of the step that is being read.
    std::size_t step_line_ = 0;
    std::vector<std::size_t> quote_lines_;
    std::set<LessonVerb> instructions_;
};

} // namespace

Lesson parse_lesson(std::string_view text, const std::string& file, const Corpus& sample) {
    return LessonParser(file, sample).parse(text);
}

std::string prose_with(const LessonStep& step, const std::function<std::string(std::size_t)>& spell) {
    std::string prose = step.prose.front();
    for (std::size_t number = 0; number < step.quotes.size(); ++number) {
        prose += spell(number) + step.prose[number + 1];
    }
    return prose;
}

} // namespace verbena
