#include "graph/graph_view.h"
#include "window_fixture.h"

#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QTextEdit>

namespace verbena {
namespace {

class Splitting : public WindowFixture {
protected:
    void SetUp() override { window().show_page(PageId::splits); }

    std::string text_of(const QString& name) const { return on_page<QTextEdit>(name).toPlainText().toStdString(); }
};

TEST_F(Splitting, CountsPartsOverTheCorpus) {
    const auto& totals = on_page<QLabel>("split_totals");
    EXPECT_EQ(totals.text(), "1 of 3 entries split, 4 parts in all");
    on_page<QSpinBox>("split_limit").setValue(1);
    EXPECT_EQ(totals.text(), "1 of 3 entries split, 5 parts in all");
    on_page<QSpinBox>("split_limit").setValue(0);
    choose(on_page<QComboBox>("split_strategy"), "Keep whole");
    EXPECT_EQ(totals.text(), "0 of 3 entries split, 3 parts in all");
}

TEST_F(Splitting, NumbersEachPartsPrompt) {
    const auto prompts = document().prompt().prompt.render(entry(0), "en", document().split());
    EXPECT_THAT(text_of("part_prompts"), testing::HasSubstr("1\n" + prompts.at(0) + "\n2\n" + prompts.at(1)));
}

TEST_F(Splitting, ShowsWholeAndSplitOutputsInTheChosenLanguage) {
    const auto system = [this](const std::string& name, const std::string& language, const Output& output) {
        return PutSystem{{.name = name, .language = language, .outputs = {{entry(0).id, output}}}};
    };
    document().apply({.title = Message(phrase("Import")),
                      .changes = {system("<i>A</i>", "en", {.text = "All at once."}),
                                  system("B", "en", {.text = "One. Two.", .parts = {"One.", "Two."}}),
                                  system("C", "cy", {.text = "Cymraeg."})}});
    EXPECT_THAT(text_of("part_outputs"),
                testing::AllOf(testing::HasSubstr("<i>A</i>"), testing::HasSubstr("All at once."),
                               testing::HasSubstr("1\nOne.\n2\nTwo."), testing::Not(testing::HasSubstr("Cymraeg"))));
    EXPECT_THAT(text_of("part_outputs"), testing::Not(testing::HasSubstr("edited")));
    trigger(window(), "corpus.add_triple");
    EXPECT_THAT(text_of("part_outputs"), testing::HasSubstr("before the entry was edited"));
}

TEST_F(Splitting, SavesTheGraphAsAPicture) {
    const auto& graph = on_page<GraphView>("splits.graph");
    for (const char* name : {"graph.png", "graph.svg", "graph.pdf"}) {
        graph.save_picture(folder() / name);
    }
    EXPECT_THAT(read_file(folder() / "graph.png"), testing::StartsWith("\x89PNG"));
    EXPECT_THAT(read_file(folder() / "graph.svg"), testing::HasSubstr("Ana Lind"));
    EXPECT_THAT(read_file(folder() / "graph.pdf"), testing::StartsWith("%PDF"));
    EXPECT_THAT([&] { graph.save_picture(folder() / "graph.doc"); }, fails_with("graph.doc"));
}

} // namespace
} // namespace verbena
