#include "actions/corpora/projects.h"
#include "lessons/damage.h"
#include "lessons/lesson.h"
#include "text/unicode.h"

#include <gmock/gmock.h>

namespace verbena {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

Lesson parsed(std::string_view text) {
    static const Corpus sample = sample_corpus();
    return parse_lesson(text, "mine.md", sample);
}

std::vector<std::string> mistakes_of(std::string_view text) {
    std::vector<std::string> mistakes;
    std::ranges::transform(parsed(text).mistakes, std::back_inserter(mistakes),
                           [](const Message& mistake) { return mistake.text(); });
    return mistakes;
}

/// The lines start at the third.
std::vector<std::string> mistakes_in_step(const std::string& lines) {
    return mistakes_of("# Title\n## Step\n" + lines);
}

std::string marked_prose(const LessonStep& step) {
    return std::string(trim(prose_with(step, [](std::size_t number) { return "<" + std::to_string(number) + ">"; })));
}

TEST(Lesson, HasATitleASummaryAndSteps) {
    const Lesson lesson =
        parsed("# Cuts\n\nWhy we\ncut.\n\n## One\n@show splits\nIn {{parts}} parts.\n### Why\n## Two ##\n");
    EXPECT_THAT(lesson.mistakes, IsEmpty());
    EXPECT_EQ(lesson.title, "Cuts");
    EXPECT_EQ(lesson.summary, "Why we cut.");
    ASSERT_EQ(lesson.steps.size(), 2);
    EXPECT_EQ(marked_prose(lesson.steps[0]), "In <0> parts.\n### Why");
    EXPECT_EQ(lesson.steps[0].quotes.at(0).kind, QuoteKind::parts);
    EXPECT_EQ(lesson.steps[1].title, "Two");
}

TEST(Lesson, AStepKeepsWhatItDoesNotChange) {
    const Lesson lesson = parsed("# T\n## A\n@show splits\n@entry 281\n@limit 2\n## B\n@language Welsh\n@limit none\n");
    EXPECT_EQ(lesson.steps.at(0).scene.language, "en");
    EXPECT_EQ(lesson.steps.at(0).scene.split.max_triples, 2);
    EXPECT_EQ(lesson.steps.at(1).scene, LessonScene({.view = LessonView::splits, .position = 280, .language = "cy"}));
}

TEST(Lesson, ReadsWhatTeachersReallyType) {
    const Lesson clean = parsed("# T\n## A\n@show compare-facts\n@threshold 0.8\n{{bleu rules}}\n");
    const Lesson typed = parsed("#T\r\n##A \r\n  @Show: Compare Facts \r\n@ threshold\t0,8\r\n{{ BLEU  Rules }}");
    EXPECT_THAT(typed.mistakes, IsEmpty());
    EXPECT_EQ(typed.steps.at(0).scene, clean.steps.at(0).scene);
    EXPECT_EQ(typed.steps.at(0).quotes, clean.steps.at(0).quotes);
}

TEST(Lesson, LeavesCodeAloneAndNotesOut) {
    const Lesson lesson =
        parsed("# T\n## A\n`{{subject}}`\n<!-- For me:\n@show rate\n--> On.\n```\n## B\n@x {{y}}\n```\n");
    EXPECT_THAT(lesson.mistakes, IsEmpty());
    ASSERT_EQ(lesson.steps.size(), 1);
    EXPECT_EQ(lesson.steps[0].scene, LessonScene());
    EXPECT_EQ(marked_prose(lesson.steps[0]), "`{{subject}}`\n On.\n```\n## B\n@x {{y}}\n```");
}

TEST(Lesson, TakesAnyNumberOfNotesOnALine) {
    std::string text = "# T\n## A\n";
    for (int note = 0; note < 25'000; ++note) {
        text += "<!---->";
    }
    const Lesson lesson = parsed(text + "On.\n");
    EXPECT_THAT(lesson.mistakes, IsEmpty());
    EXPECT_EQ(marked_prose(lesson.steps.at(0)), "On.");
}

TEST(Lesson, AStepsTriplesReplaceThoseBeforeIt) {
    const Lesson lesson = parsed("# T\n## A\n@triple a|b|c\n@triple d|e|f\n## B\n## C\n@triple g|h|i\n## D\n@entry 2");
    EXPECT_EQ(lesson.steps.at(1).scene.triples.size(), 2);
    EXPECT_THAT(lesson.steps.at(2).scene.triples, ElementsAre(Triple{.subject = "g", .predicate = "h", .object = "i"}));
    EXPECT_THAT(lesson.steps.at(3).scene.triples, IsEmpty());
}

TEST(Lesson, StartsTheModelEarlyAndWaitsOnlyWhereItIsNeeded) {
    for (const std::string need : {"@show beams", "{{loss}}", "{{tokens}}", "@generate", "@model"}) {
        const Lesson lesson = parsed("# T\n## A\n## B\n" + need);
        EXPECT_EQ(lesson.steps.at(0).scene.model, LessonModel{.language = "en"}) << need;
        EXPECT_FALSE(lesson.steps.at(0).scene.awaits_model) << need;
        EXPECT_TRUE(lesson.steps.at(1).scene.awaits_model) << need;
    }
    EXPECT_EQ(parsed("# T\n## A\n{{bleu rules}}").steps.at(0).scene.model, std::nullopt);
}

TEST(Lesson, AModelThatIsWatchedStartsInItsOwnStep) {
    const Lesson lesson = parsed("# T\n## A\n## B\n@language ru\n@train 200");
    const LessonModel model{.language = "ru", .steps = 200};
    EXPECT_EQ(lesson.steps.at(0).scene.model, std::nullopt);
    EXPECT_EQ(lesson.steps.at(1).scene.model, model);
    EXPECT_FALSE(lesson.steps.at(1).scene.awaits_model);
    EXPECT_THAT(lesson.watched_models, ElementsAre(model));
}

TEST(Lesson, NamesEachMistakeByFileAndLine) {
    const std::map<std::string, std::string> causes{{"@shwo corpus", "show, list, entry"},
                                                    {"@show graph", "corpus, statistics"},
                                                    {"@entry 321", "from 1 to 320"},
                                                    {"@entry 2.5", "whole number"},
                                                    {"@threshold nan", "from 0 to 1"},
                                                    {"@language de", "br, cy, en, ga, mt, ru"},
                                                    {"@triple a | b", "subject | predicate | object"},
                                                    {"@template {{#triples}}", "triples"},
                                                    {"@prompt interno-full-translated", "cuni-wue"},
                                                    {"@reject all", "stands alone"},
                                                    {"{{blue}}", "bleu"},
                                                    {"{{loss", "must end with }}"},
                                                    {"{{parts 3}}", "stands alone"},
                                                    {"{{bleu}}", "\"@output\""},
                                                    {"{{bleu subject}}", "\"@generate subject\""},
                                                    {"{{coverage numbers}}", "\"@fake numbers\""},
                                                    {"{{output rules}}", "from 281 to 320"},
                                                    {"# Second", "one title"},
                                                    {"```", "never ends"},
                                                    {"<!-- note", "never ends"}};
    for (const auto& [line, cause] : causes) {
        EXPECT_THAT(mistakes_in_step(line), ElementsAre(AllOf(StartsWith("mine.md, line 3: "), HasSubstr(cause))))
            << line;
    }
}

TEST(Lesson, GoesOnAfterAMistake) {
    EXPECT_THAT(mistakes_in_step("@entry 0\n\n@beams 99"), ElementsAre(HasSubstr("line 3"), HasSubstr("line 5")));
}

TEST(Lesson, RefusesInstructionsThatDoNotGoTogether) {
    EXPECT_THAT(mistakes_in_step("@language cy\n@entry 282"),
                ElementsAre(HasSubstr("line 2: in this step, entry 282")));
    EXPECT_THAT(mistakes_in_step("@generate\n@language ru\n{{bleu whole}}"),
                ElementsAre(HasSubstr("\"@language en\"")));
}

TEST(Lesson, NeedsATitleAndAStep) {
    EXPECT_THAT(mistakes_of(""), ElementsAre(HasSubstr("no title")));
    EXPECT_THAT(mistakes_of("# Title\nWords."), ElementsAre(HasSubstr("no steps")));
    EXPECT_THAT(mistakes_of("# Title\n@show corpus\n## A"), ElementsAre(HasSubstr("line 2: an instruction belongs")));
}

TEST(Lesson, HasNoWordForAFileAProgramOrADownload) {
    for (const std::string line : {"@run true", "@export out.xml", "@prompt notes.txt", "@model google-t5/t5-small",
                                   "@metric bertscore", "@template {{> notes.txt}}", "![](picture.png)"}) {
        EXPECT_THAT(mistakes_in_step(line), ElementsAre(HasSubstr("line 3"))) << line;
    }
}

TEST(TextDamage, DropsTheLastSentenceOrChangesANumber) {
    EXPECT_EQ(damaged("It is long. It opened in 1987.", TextDamage::sentences), "It is long.");
    EXPECT_EQ(damaged("It opened in 1987.", TextDamage::sentences), "It opened in 1987.");
    EXPECT_EQ(damaged("In 1987, 12 of them.", TextDamage::numbers), "In 1957, 12 of them.");
    EXPECT_EQ(damaged("Lyra 4", TextDamage::numbers), "Lyra 7");
    EXPECT_EQ(damaged("None.", TextDamage::numbers), "None.");
}

} // namespace
} // namespace verbena
