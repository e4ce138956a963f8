#include "charts/interval_plot.h"
#include "learn_fixture.h"
#include "learning/inside/attention_grid.h"
#include "learning/inside/beam_tree.h"
#include "learning/inside/token_flow.h"
#include "learning/sandbox/inside_wording.h"

#include <QComboBox>
#include <QSlider>
#include <QTest>

namespace verbena {
namespace {

class InsideTest : public LearnFixture {
protected:
    void step_through_the_tree() {
        auto& tree = child<BeamTree>(page, "learn_tree");
        const std::size_t all_marks = tree.mark_count();
        QTest::keyClick(&tree, Qt::Key_Home);
        const std::size_t first_marks = tree.mark_count();
        QTest::keyClick(&tree, Qt::Key_Right);
        EXPECT_TRUE(label("learn_step_caption").startsWith("Step 2 of"));
        EXPECT_GT(tree.mark_count(), first_marks);
        QTest::keyClick(&tree, Qt::Key_End);
        EXPECT_EQ(tree.mark_count(), all_marks);

        // The second candidate of the first step.
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return}) {
            QTest::keyClick(&tree, key);
        }
        settle();
    }

    void force_a_token() {
        auto& tokens = child<TokenFlow>(page, "learn_tokens");
        auto& alternatives = child<IntervalPlot>(page, "learn_alternatives");
        click(tokens, 2);
        const QString runner_up = alternatives.intervals().rows.at(1).name;
        ASSERT_NE(runner_up, tokens.tokens().at(2).label);
        click(alternatives, 1);
        EXPECT_EQ(tokens.tokens().at(2).label, runner_up);
        EXPECT_TRUE(tokens.tokens().at(2).is_forced);
    }

    void follow_attention() {
        auto& grid = child<AttentionGrid>(page, "learn_attention");
        const auto& source = child<TokenFlow>(page, "learn_source");
        ASSERT_EQ(grid.mark_count(), label("learn_winner").split(u' ').size());
        click(grid, 1);
        const double in_all_layers = source.tokens().at(0).share;
        EXPECT_EQ(in_all_layers, grid.words().at(1).to_source.at(0));
        choose(child<QComboBox>(page, "learn_layer"), "Layer 1");
        EXPECT_NE(source.tokens().at(0).share, in_all_layers);
    }
};

TEST_F(InsideTest, ShowsTheSearchTokensAndAttentionOfThePlaygroundsText) {
    train_model();
    const QString written = sentence();
    act("learn.show_search");
    EXPECT_EQ(label("learn_winner"), written);

    step_through_the_tree();
    EXPECT_NE(label("learn_winner"), written);
    act("learn.release");
    EXPECT_EQ(label("learn_winner"), written);

    act("learn.show_tokens");
    force_a_token();
    act("learn.release");

    act("learn.show_attention");
    follow_attention();
    with_file_dialog({folder / "attention.svg"}, [this] { trigger(page, "learn.export_chart"); });
    EXPECT_THAT(read_file(folder / "attention.svg"), testing::HasSubstr("capital | Vela"));
    with_file_dialog({folder / "inside.md"}, [this] { trigger(page, "learn.export_insight"); });
    EXPECT_THAT(read_file(folder / "inside.md"), testing::HasSubstr("Rest of the prompt"));

    choose_model("rules");
    EXPECT_THAT(excuse().toStdString(), testing::HasSubstr("has no inside"));
}

TEST(TreeRows, KeepSiblingsTogetherSoThatNoBranchesCross) {
    const std::vector<SearchStep> steps{
        {{}, {}}, {{.parent = 1}, {.parent = 0}, {.parent = 1}, {.parent = 0}}, {{.parent = 2}, {.parent = 0}}};
    const TreeRows rows = tree_rows(steps);
    EXPECT_EQ(rows.count, 4);
    EXPECT_EQ(rows.of_nodes, (std::vector<std::vector<std::size_t>>{{0, 1}, {2, 0, 3, 1}, {3, 2}}));
}

TEST(ChanceText, NeverRoundsToCertainty) {
    EXPECT_EQ(chance_text(0.426), "43%");
    EXPECT_EQ(chance_text(0.001), "<1%");
    EXPECT_EQ(chance_text(0.999), ">99%");
    EXPECT_EQ(chance_text(1), "100%");
}

} // namespace
} // namespace verbena
