#include "charts/line_chart.h"
#include "controls/buttons.h"
#include "editors/code_editor.h"
#include "experiment_support.h"
#include "jobs/run_writer.h"
#include "pages/train/train_page.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>
#include <QTest>

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr int recipe_tab = 2;
constexpr int steps_tab = 3;

class RecipesInTheWindow : public ExperimentTest {
protected:
    void SetUp() override {
        document.set_language("cy");
        show_page(page);
    }

    void settle() const {
        ASSERT_TRUE(wait_until([this] { return page.is_ready(); }));
    }

    void choose_recipe(const QString& title) const { choose(child<QComboBox>(page, "recipe"), title); }
    void open_tab(int tab) const { child<QTabWidget>(page, "train_tabs").setCurrentIndex(tab); }
    std::string text_of(const QString& name) const {
        return child<QPlainTextEdit>(page, name).toPlainText().toStdString();
    }
    QStringList column(const QString& table, int number) const {
        return column_of(child<QTableView>(page, table), number);
    }
    const Writings& own_recipes() const { return document.project().writings(ItemKind::recipe); }

    void enter(const QString& field, const QString& text) const {
        auto& line = child<QLineEdit>(page, field);
        line.selectAll();
        type_text(line, text);
        QTest::keyClick(&line, Qt::Key_Return);
    }

    void tick(const QString& list, const QString& title) const {
        child<QListWidget>(page, list).findItems(title, Qt::MatchExactly).at(0)->setCheckState(Qt::Checked);
    }

    TrainPage page{document};
};

TEST_F(RecipesInTheWindow, BringTheirModelAndLanguageAndLetAnotherModelIn) {
    choose_recipe("Interno: full");
    EXPECT_EQ(document.language(), "ru");
    EXPECT_THAT(text_of("command"),
                testing::AllOf(HasSubstr("train interno-full "), testing::Not(HasSubstr("--model"))));
    choose(child<QComboBox>(page, "model"), "tiny");
    EXPECT_THAT(text_of("command"), HasSubstr("--model tiny"));
}

TEST_F(RecipesInTheWindow, AreCopiedByTheFormWhichKeepsTheirComments) {
    choose_recipe("CUNI-Wue: MTL");
    open_tab(recipe_tab);
    auto& editor = child<CodeEditor>(page, "recipe_text");
    EXPECT_TRUE(editor.isReadOnly());
    EXPECT_EQ(child<QLineEdit>(page, "recipe.train.batch").text(), "8");

    enter("recipe.train.batch", "4");
    editor.setCursorPosition(editor.lines() - 2, 9);
    type_text(editor, " # small");
    enter("recipe.train.batch", "2");
    EXPECT_EQ(own_recipes().at("cuni-wue-mtl-copy"),
              "format = 1\nbased_on = \"cuni-wue-mtl\"\n\n[train]\nbatch = 2 # small\n");
    EXPECT_EQ(editor.content(), own_recipes().at("cuni-wue-mtl-copy"));

    enter("recipe.train.batch", "0");
    EXPECT_THAT(child<QLabel>(page, "recipe_problem").text().toStdString(), HasSubstr("batch size"));
    document.undo();
    EXPECT_EQ(child<QLineEdit>(page, "recipe.train.batch").text(), "4");
}

TEST_F(RecipesInTheWindow, ShowAMistakeBelowItsLine) {
    trigger(page, "train.copy_recipe");
    open_tab(recipe_tab);
    auto& editor = child<CodeEditor>(page, "recipe_text");
    editor.setCursorPosition(1, 0);
    type_text(editor, "modle = 1");
    EXPECT_TRUE(wait_until([&editor] { return editor.annotation(1).simplified().contains("did you mean model?"); }));
    trigger(page, "train.remove_recipe");
    EXPECT_TRUE(own_recipes().empty());
}

TEST_F(RecipesInTheWindow, ShowTheirStepsAndMixture) {
    choose_recipe("CUNI-Wue: MTL");
    open_tab(steps_tab);
    settle();
    EXPECT_THAT(column("recipe_steps", 0), ElementsAre("Translate", "Mix", "Train"));
    EXPECT_EQ(child<QLabel>(page, "train_texts").text(), "Yet to be translated");

    open_tab(recipe_tab);
    child<QAbstractButton>(page, "recipe.translate.done").click();
    settle();
    EXPECT_THAT(column("recipe_steps", 1), ElementsAre("Is reused", "Runs", "Runs"));
    EXPECT_THAT(column("mixture", 0), ElementsAre("Triples to text", "Translation from English", "Triples to English"));
    child<QTableView>(page, "mixture").selectRow(1);
    EXPECT_TRUE(column("samples", 0).front().startsWith("Translate from En to Welsh"));
}

TEST_F(RecipesInTheWindow, ChartTheScoreThatChoosesTheCheckpoint) {
    const RunWriter worker(RunFolder::create(document.project().runs_folder() / "run",
                                             TrainingJob{.training = {.best_by = MetricKind::meteor}}));
    worker.emit_event(Checkpointed{.step = 10, .dev_loss = 2, .dev_score = 41.5, .is_saved = true});
    worker.emit_event(Checkpointed{.step = 20, .dev_loss = 1, .dev_score = 40});
    document.runs().refresh();
    EXPECT_THAT(child<LineChart>(page, "dev_score_chart").points(0), ElementsAre(QPointF(10, 41.5), QPointF(20, 40)));
    EXPECT_EQ(child<QLabel>(page, "dev_score").text(), "METEOR 41.50");
}

TEST_F(RecipesInTheWindow, RunAsAnExperimentThatEndsInATableAndSystems) {
    child<QTabBar>(page, "train_views").setCurrentIndex(1);
    tick("experiment_recipes", "Quick: tiny model");
    tick("experiment_splits", "Whole");
    tick("experiment_splits", "By subject");
    enter("experiment.train.max_steps", "1");
    enter("experiment_settings", "generate.max_new_tokens=2; score.metrics=bleu");
    EXPECT_THAT(text_of("experiment_command"),
                HasSubstr("--lang cy --splits whole,subject --max-steps 1 --max-new-tokens 2 --metrics bleu"));

    trigger(page, "train.run_experiment");
    const auto& start = child<QAction>(page, "train.run_experiment");
    ASSERT_TRUE(wait_until([&start] { return start.isEnabled(); }, std::chrono::minutes(5)));
    EXPECT_THAT(column("experiment_queue", 3), ElementsAre("Done", "Done"));
    EXPECT_THAT(column("experiment_table", 0), ElementsAre("Quick: tiny model", "Quick: tiny model + SaG"));
    EXPECT_EQ(document.project().systems().size(), 2);

    with_file_dialog({folder / "table.csv"}, [this] { trigger(page, "train.export_table"); });
    EXPECT_THAT(read_file(folder / "table.csv"), HasSubstr("cy BLEU"));

    TrainPage reopened(document);
    show_page(reopened);
    child<QTabBar>(reopened, "train_views").setCurrentIndex(1);
    EXPECT_EQ(column_of(child<QTableView>(reopened, "experiment_table"), 1), column("experiment_table", 1));
    EXPECT_EQ(child<QPlainTextEdit>(reopened, "experiment_command").toPlainText().toStdString(),
              text_of("experiment_command"));
}

} // namespace
} // namespace verbena
