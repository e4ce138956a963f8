#include "actions/lessons/classroom.h"
#include "actions/lessons/lesson_shelf.h"
#include "actions/lessons/live_values.h"
#include "cli/commands.h"
#include "cli/flags.h"
#include "text/unicode.h"

#include <chrono>

namespace verbena {
namespace {

struct LessonFlags {
    std::vector<std::string> names;
    std::string name;
    std::optional<std::string> language;
    std::optional<std::string> out;
    Overwrite overwrite = Overwrite::refuse;
    bool as_json = false;

    std::string reading_language() const { return language.value_or("en"); }
};

std::vector<std::string> mistakes_in(const Lesson& lesson) {
    std::vector<std::string> mistakes;
    std::ranges::transform(lesson.mistakes, std::back_inserter(mistakes),
                           [](const Message& mistake) { return mistake.text(); });
    return mistakes;
}

void print_lessons(std::span<const ShelvedLesson> lessons, bool as_json, Console& console) {
    Table table{.align = Table::Align::left, .rows = {{"Lesson", "Steps", "Title"}}};
    JsonResult listed = JsonResult::array();
    for (const auto& [name, is_built_in, lesson] : lessons) {
        table.rows.push_back({name, lesson.mistakes.empty() ? std::to_string(lesson.steps.size()) : "-", lesson.title});
        listed.push_back({{"name", name},
                          {"built_in", is_built_in},
                          {"title", lesson.title},
                          {"summary", lesson.summary},
                          {"steps", lesson.steps.size()},
                          {"mistakes", mistakes_in(lesson)}});
    }
    if (as_json) {
        console.print_json({{"folder", own_lessons_folder().native()}, {"lessons", listed}});
        return;
    }
    console.print_table(table);
    for (const ShelvedLesson& shelved : lessons) {
        std::ranges::for_each(mistakes_in(shelved.lesson), std::bind_front(&Console::print_line, &console));
    }
}

void run_lessons_list(const LessonFlags& flags, Console& console) {
    print_lessons(list_lessons(flags.reading_language()), flags.as_json, console);
    console.note("Your own lessons go in " + own_lessons_folder().native());
}

void run_lessons_check(const LessonFlags& flags, Console& console) {
    std::vector<ShelvedLesson> lessons;
    if (flags.names.empty()) {
        lessons = list_lessons(flags.reading_language());
    }
    std::ranges::transform(flags.names, std::back_inserter(lessons),
                           [&flags](const std::string& name) { return find_lesson(name, flags.reading_language()); });
    print_lessons(lessons, flags.as_json, console);
    const auto faulty = std::ranges::count_if(lessons, [](const auto& read) { return !read.lesson.mistakes.empty(); });
    if (faulty > 0) {
        Console::flush();
        throw Error(plural("%1 lessons have mistakes.").or_one("%1 lesson has mistakes."), faulty);
    }
}

void run_lessons_copy(const LessonFlags& flags, Console& console) {
    console.print_line(copy_lesson(flags.name, flags.reading_language(), flags.out, flags.overwrite).native());
}

std::string spell_live_value(const LiveValue& value) {
    const auto* number = std::get_if<LiveNumber>(&value);
    return number != nullptr ? fmt::format("{:.{}f}", number->value, number->decimals)
                             : "`" + std::get<std::string>(value) + "`";
}

void run_lessons_print(const LessonFlags& flags, Console& console) {
    console.stop_on_signals();
    const Lesson lesson = find_lesson(flags.name, flags.reading_language()).lesson;
    open_classroom(lesson);

    std::string handout = fmt::format("# {}\n\n{}\n", lesson.title, lesson.summary);
    JsonResult steps = JsonResult::array();
    std::optional<LessonStage> stage;
    for (const LessonStep& step : lesson.steps) {
        const auto start = std::chrono::steady_clock::now();
        stage = set_stage(step.scene, stage ? &*stage : nullptr, console.monitor());
        const std::vector<LiveValue> values = live_values(step.quotes, *stage, console.monitor());
        const std::chrono::duration<double> wait = std::chrono::steady_clock::now() - start;
        const std::string prose =
            prose_with(step, [&](std::size_t number) { return spell_live_value(values[number]); });
        handout += fmt::format("\n## {}\n\n{}\n", step.title, trim(prose));
        steps.push_back({{"title", step.title}, {"text", trim(prose)}, {"seconds", wait.count()}});
    }
    if (flags.as_json) {
        console.print_json({{"title", lesson.title}, {"steps", steps}});
    } else {
        console.print_lines(handout);
    }
}

} // namespace

void add_lessons_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<LessonFlags>();
    CLI::App& lessons = *program.add_subcommand("lessons", "List, check, copy and print lessons");
    lessons.require_subcommand(1);
    const auto add = [&](const std::string& name, const std::string& help, auto run) -> CLI::App& {
        CLI::App& command = *lessons.add_subcommand(name, help);
        add_language(command, "--lang", flags->language, "Read a lesson's translation, where it has one");
        command.callback([flags, run, &console] { run(*flags, console); });
        return command;
    };
    add_json_flag(add("list", "The built-in lessons and your own", run_lessons_list), flags->as_json);

    CLI::App& check = add("check", "Name every mistake by its file and line", run_lessons_check);
    check.add_option("LESSON", flags->names, "Names or files; without any, all that are listed");
    add_json_flag(check, flags->as_json);

    CLI::App& copy = add("copy", "Copy a built-in lesson, to make your own of it", run_lessons_copy);
    copy.add_option("LESSON", flags->name, "Its name")->required();
    add_text(copy, "--out", flags->out, "By default, a file among your own lessons")->type_name("FILE");
    add_force_flag(copy, flags->overwrite);

    CLI::App& print = add("print", "Run a lesson, and print it with its values as a handout", run_lessons_print);
    print.add_option("LESSON", flags->name, "A name or a file")->required();
    add_json_flag(print, flags->as_json);
}

} // namespace verbena
