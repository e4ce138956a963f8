#include "actions/corpora/projects.h"
#include "actions/lessons/classroom.h"
#include "actions/lessons/lesson_shelf.h"
#include "actions/lessons/live_values.h"
#include "base/resources.h"
#include "editing/corpus_edits.h"
#include "support/support.h"

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Classroom : public testing::Test {
protected:
    static Lesson lesson_of(const std::string& steps) {
        return parse_lesson("# T\n## A\n" + steps, "t.md", sample_corpus());
    }

    static std::vector<LiveValue> values_of(const std::string& lines) {
        const Lesson lesson = lesson_of(lines);
        open_classroom(lesson);
        return live_values(lesson.steps.at(0).quotes, set_stage(lesson.steps.at(0).scene, nullptr, {}), {});
    }

    static double number_in(const LiveValue& value) { return std::get<LiveNumber>(value).value; }

    TemporaryFolder home;
    ScopedVariable data{"XDG_DATA_HOME", home.path()};
};

TEST_F(Classroom, TheBuiltInLessonsHaveNoMistakes) {
    const std::vector<ShelvedLesson> lessons = list_lessons("en");
    EXPECT_EQ(lessons.size(), 7);
    for (const ShelvedLesson& shelved : lessons) {
        EXPECT_TRUE(shelved.lesson.mistakes.empty()) << shelved.lesson.mistakes.front().text();
        EXPECT_THAT(shelved.lesson.summary, testing::Not(IsEmpty()));
    }
}

TEST_F(Classroom, ATranslationShowsAndQuotesTheSameAsItsOriginal) {
    std::size_t translations = 0;
    for (const Resource& resource : resources_below("lessons/")) {
        const fs::path name = fs::path(resource.name).stem();
        if (!name.has_extension()) {
            continue;
        }
        ++translations;
        const Lesson original = find_lesson(name.stem(), "en").lesson;
        const Lesson translated = find_lesson(name.stem(), name.extension().native().substr(1)).lesson;
        EXPECT_TRUE(translated.mistakes.empty()) << translated.mistakes.front().text();
        EXPECT_NE(translated.title, original.title);
        EXPECT_TRUE(std::ranges::equal(translated.steps, original.steps, {}, &LessonStep::scene, &LessonStep::scene))
            << name;
        EXPECT_TRUE(std::ranges::equal(translated.steps, original.steps, {}, &LessonStep::quotes, &LessonStep::quotes))
            << name;
    }
    EXPECT_GT(translations, 0);
}

TEST_F(Classroom, ListsTheUsersOwnLessonsInTheirLanguage) {
    write_file(own_lessons_folder() / "a.md", "\xEF\xBB\xBF# Mine\n## A\n");
    write_file(own_lessons_folder() / "a.cy.md", "# Fy un i\n## A\n");
    write_file(own_lessons_folder() / "b.md", "# Caf\xE9\n## A\n");
    write_file(own_lessons_folder() / "c.md", std::string(most_lesson_bytes + 1, '#'));
    write_file(own_lessons_folder() / "notes.txt", "No lesson.");

    const std::vector<ShelvedLesson> lessons = list_lessons("cy");
    ASSERT_EQ(lessons.size(), 10);
    EXPECT_EQ(lessons[7].lesson.title, "Fy un i");
    EXPECT_THAT(lessons[8].lesson.mistakes.at(0).text(), testing::AllOf(HasSubstr("b.md"), HasSubstr("UTF-8")));
    EXPECT_THAT(lessons[9].lesson.mistakes.at(0).text(), HasSubstr("too long"));
    EXPECT_EQ(find_lesson("a", "ru").lesson.title, "Mine");
    EXPECT_THAT([] { find_lesson("d", "en"); }, fails_with("no lesson or file named d", "beam-search"));
}

TEST_F(Classroom, ACopyNeverReplacesAFile) {
    const fs::path first = copy_lesson("tokens", "en", std::nullopt, Overwrite::refuse);
    EXPECT_NE(copy_lesson("tokens", "en", std::nullopt, Overwrite::refuse), first);
    EXPECT_EQ(find_lesson(first, "en").lesson.title, "Tokens");
    EXPECT_THAT([&] { copy_lesson("metrics", "en", first, Overwrite::refuse); }, fails_with("--force"));
}

TEST_F(Classroom, AStepUndoesWhatLaterStepsAndTheUserDid) {
    const Lesson lesson = lesson_of(
        "## B\n@damage numbers\n@fake numbers\n@template {{#triples}}{{object}}{{/triples}}\n@triple a | b | c");
    Project project = open_classroom(lesson);
    project.apply(changes_for_stage(project, set_stage(lesson.steps.at(1).scene, nullptr, {})));
    EXPECT_EQ(project.corpus().front().triples.front().subject, "a");
    EXPECT_EQ(project.systems().size(), 2);
    EXPECT_EQ(project.prompts().size(), 1);
    project.apply(delete_entries(std::array{project.corpus()[4].id, project.corpus()[5].id}));
    project.apply(duplicate_entries(project, std::array{project.corpus()[9].id}));

    const LessonStage first = set_stage(lesson.steps.at(0).scene, nullptr, {});
    project.apply(changes_for_stage(project, first));
    EXPECT_TRUE(project.corpus() == sample_corpus());
    EXPECT_EQ(project.systems().size(), 1);
    EXPECT_THAT(project.prompts(), IsEmpty());
    EXPECT_TRUE(project.apply(changes_for_stage(project, first)).empty());
}

TEST_F(Classroom, RefusesToChangeAnyOtherProject) {
    const Lesson lesson = lesson_of("@damage sentences");
    open_classroom(lesson);
    const LessonStage stage = set_stage(lesson.steps.at(0).scene, nullptr, {});
    EXPECT_THAT([&] { changes_for_stage(open_sample_project(), stage); }, fails_with("only its own copy"));
}

TEST_F(Classroom, QuotesTheEntryAndItsPrompt) {
    EXPECT_THAT(values_of("@entry 292\n@split single\n@template {{#triples}}{{object}};{{/triples}}\n"
                          "{{triples}} {{parts}} {{prompt}}"),
                ElementsAre(LiveValue(LiveNumber{.value = 3}), LiveValue(LiveNumber{.value = 3}),
                            LiveValue("Valdoro;Italy;Rome;")));
}

TEST_F(Classroom, ScoresAnOutputAgainstTheEntrysReferences) {
    const auto copied = values_of("@entry 309\n@output Tiramisu is served as a dessert and contains coffee.\n"
                                  "{{bleu}} {{ter}} {{missing}}");
    EXPECT_NEAR(number_in(copied.at(0)), 100, 1e-9);
    EXPECT_EQ(number_in(copied.at(1)), 0);
    EXPECT_EQ(number_in(copied.at(2)), 0);
    EXPECT_EQ(number_in(values_of("@entry 309\n@output Tiramisu is served as a dessert.\n{{missing}}").at(0)), 1);
}

TEST_F(Classroom, CountsWhatAFilterCatchesOfTheDamage) {
    const std::string scene =
        "@language cy\n@entry 79\n@damage sentences\n{{damaged}} {{caught}} {{missed}} {{false-alarms}}\n";
    const auto lax = values_of(scene + "@threshold 0");
    const auto strict = values_of(scene + "@threshold 1");
    EXPECT_GT(number_in(lax.at(0)), 0);
    EXPECT_EQ(number_in(lax.at(1)), 0);
    EXPECT_EQ(lax.at(2), lax.at(0));
    EXPECT_EQ(number_in(lax.at(3)), 0);
    EXPECT_EQ(strict.at(1), strict.at(0));
    EXPECT_GT(number_in(strict.at(3)), 0);
}

TEST_F(Classroom, TrainsAModelOnceUnlessTheClassIsToWatch) {
    const Lesson needing = lesson_of("@model 10\n{{steps}} {{examples}}");
    open_classroom(needing);
    const LessonStage stage = set_stage(needing.steps.at(0).scene, nullptr, {});
    EXPECT_THAT(live_values(needing.steps.at(0).quotes, stage, {}),
                ElementsAre(LiveValue(LiveNumber{.value = 10}), LiveValue(LiveNumber{.value = 500})));
    const auto trained_at = fs::last_write_time(stage.run->events());

    open_classroom(needing);
    EXPECT_EQ(fs::last_write_time(set_stage(needing.steps.at(0).scene, nullptr, {}).run->events()), trained_at);
    open_classroom(lesson_of("@train 10"));
    EXPECT_FALSE(fs::exists(stage.run->path()));
}

} // namespace
} // namespace verbena
