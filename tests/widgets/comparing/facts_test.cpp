#include "checking/fact_records.h"
#include "compare_fixture.h"
#include "comparing/reading/verdict_grid.h"

#include <algorithm>

namespace verbena {
namespace {

class FactsOnCompare : public ComparePageTest {
protected:
    static constexpr int coverage_column = bleu_column + 4;

    /// `first` names only the first triple of each entry, and `all` every one.
    void read_a_long_entry() {
        const auto naming = [](std::size_t most) {
            return [most](const Entry& entry, const std::string& /*reference*/) {
                std::string text;
                for (const Triple& triple : std::span(entry.triples).first(std::min(most, entry.triples.size()))) {
                    text += with_spaces(triple.subject + " has " + triple.object + ". ");
                }
                return text;
            };
        };
        add_system("first", naming(1));
        add_system("all", naming(7));
        pick("examined", "first");
        document.select(entries_where([](const Entry& entry) { return entry.triples.size() == 3; }).front());
        show_tab("outputs");
        check_models_of(*grid);
    }

    QString sign_at(int triple, int text) const { return grid->model()->index(triple, text).data().toString(); }

    double coverage_of_first() const {
        show_tab("scores");
        return cells("scores", coverage_column).at(names().indexOf("first")).toDouble();
    }

    VerdictGrid* grid = &child<VerdictGrid>(page, "verdict_grid");
    TextPane* outputs = &child<TextPane>(page, "outputs");
};

TEST_F(FactsOnCompare, PointingAtATripleLightsItsWordsInEveryText) {
    read_a_long_entry();
    EXPECT_EQ(sign_at(2, 1), "✗");
    EXPECT_THAT(outputs->extraSelections(), IsEmpty());

    QTest::mouseMove(grid->viewport(), grid->visualRect(grid->model()->index(0, 0)).center());
    const QString object = QString::fromStdString(with_spaces(document.selected_entry()->triples.front().object));
    const auto is_object = [&object](const auto& light) { return object.contains(light.cursor.selectedText()); };
    ASSERT_TRUE(wait_until([&] { return std::ranges::count_if(outputs->extraSelections(), is_object) >= 2; },
                           std::chrono::seconds(5)));
    EXPECT_THAT(child<TextPane>(page, "references").extraSelections(), testing::Not(IsEmpty()));
}

TEST_F(FactsOnCompare, OneKeyOverridesAVerdictForEveryFigure) {
    read_a_long_entry();
    const double before = coverage_of_first();
    show_tab("outputs");
    page.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&page));
    grid->setFocus();
    grid->setCurrentIndex(grid->model()->index(2, 1));
    QTest::keyClick(grid, Qt::Key_Space);
    settle();

    EXPECT_EQ(sign_at(2, 1), "✓*");
    EXPECT_EQ(grid->currentIndex().row(), 2);
    EXPECT_GT(coverage_of_first(), before);
    document.undo();
    EXPECT_EQ(coverage_of_first(), before);
}

TEST_F(FactsOnCompare, SelectedWordsTeachTheLexicon) {
    read_a_long_entry();
    grid->setCurrentIndex(grid->model()->index(2, 1));
    ASSERT_TRUE(outputs->find("has"));
    trigger(page, "compare.teach_predicate");

    const Saying taught = read_lexicon_edits(document.project().writings(ItemKind::facts), "en").added.at(0);
    EXPECT_EQ(taught.term, document.selected_entry()->triples.at(2).predicate);
    EXPECT_EQ(taught.words, "has");
}

TEST_F(FactsOnCompare, FiguresOpenTheEntriesThatTheFilterFinds) {
    read_a_long_entry();
    show_tab("facts");
    EXPECT_THAT(cells("fact_table", 0), ElementsAre("References", "first", "all"));
    click_cell("fact_table", 1, 6);
    const std::vector<EntryId> lacking = listed();
    EXPECT_THAT(lacking, testing::Contains(document.selected_entry()->id));

    show_tab("facts");
    press("fact_grouping.2");
    const std::vector<double> by_position = as_numbers(cells("fact_table", 3));
    EXPECT_GT(by_position.at(0), by_position.at(1) + 40);

    document.set_filter({.filters = {.missing_fact = MissingFact{.system = "first", .language = "en"}}});
    show_tab("outputs");
    EXPECT_THAT(listed(), testing::UnorderedElementsAreArray(lacking));
}

} // namespace
} // namespace verbena
