#include "actions/recipes/recipe_edits.h"
#include "charts/line_chart.h"
#include "document/qt_text.h"
#include "editing/entry_edits.h"
#include "experiment_support.h"
#include "jobs/run_writer.h"
#include "pages/train/runs/runs_model.h"
#include "pages/train/train_page.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabBar>
#include <QTableView>

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class TrainPageTest : public ExperimentTest {
protected:
    void SetUp() override {
        check_models_of(child<QTableView>(page, "runs"));
        show_page(page);
        settle();
    }

    void settle() const {
        ASSERT_TRUE(wait_until([this] { return page.is_ready(); }));
    }

    std::string label(const QString& name) const { return child<QLabel>(page, name).text().toStdString(); }
    std::string command() const { return child<QPlainTextEdit>(page, "command").toPlainText().toStdString(); }
    QStringList states() const { return column_of(child<QTableView>(page, "runs"), RunsModel::state_column); }
    bool offers(const QString& action) const { return child<QAction>(page, action).isEnabled(); }

    QStringList column(const QString& table, int number) const {
        return column_of(child<QTableView>(page, table), number);
    }
    void click(const QString& button) const { child<QAbstractButton>(page, button).click(); }

    RunFolder make_run(const std::string& name, TrainingSettings settings = {}) const {
        return RunFolder::create(document.project().runs_folder() / name,
                                 TrainingJob{.model_name = "tiny", .training = std::move(settings), .language = "cy"});
    }

    TrainPage page{document};
};

TEST_F(TrainPageTest, CountsTheTextsOfTheDocumentsLanguage) {
    document.set_language("cy");
    settle();

    std::map<Subset, std::size_t> texts;
    for (const Entry& entry : document.corpus()) {
        texts[entry.subset] += references_of(entry, "cy").size();
    }
    EXPECT_EQ(label("training_language"), "Welsh");
    EXPECT_EQ(label("train_texts"), std::to_string(texts[Subset::train]) + " texts");
    EXPECT_EQ(label("dev_texts"), std::to_string(texts[Subset::dev]) + " texts");
}

TEST_F(TrainPageTest, SuggestsALengthForTheModelUntilOneIsChosen) {
    EXPECT_THAT(command(), testing::AllOf(HasSubstr("--model tiny"), testing::Not(HasSubstr("--max-"))));

    choose(child<QComboBox>(page, "model"), "google-t5/t5-small");
    EXPECT_THAT(command(), HasSubstr("--max-minutes 10"));

    choose(child<QComboBox>(page, "length_unit"), "epochs");
    child<QSpinBox>(page, "batch").setValue(8);
    choose(child<QComboBox>(page, "model"), "tiny");
    EXPECT_THAT(command(), testing::AllOf(HasSubstr("--epochs 3"), HasSubstr("--batch 8")));
}

TEST_F(TrainPageTest, ShowsARefusalInPlaceAndMakesNoRun) {
    choose(child<QComboBox>(page, "model"), "Another model…");
    EXPECT_FALSE(offers("train.start"));
    type_text(child<QLineEdit>(page, "model_name"), "no such model");

    trigger(page, "train.start");
    settle();

    const auto& failure = child<QLabel>(child<QWidget>(page, "training_form"), "task_failure");
    EXPECT_THAT(failure.text().toStdString(), HasSubstr("no model \"no such model\""));
    EXPECT_TRUE(failure.isVisible());
    EXPECT_THAT(list_runs(document.project().runs_folder()), IsEmpty());
    EXPECT_TRUE(offers("train.start"));
}

TEST_F(TrainPageTest, StopsARunKeepsItsModelAndResumesIt) {
    choose(child<QComboBox>(page, "length_unit"), "steps");
    child<QSpinBox>(page, "length").setValue(1'000'000);
    trigger(page, "train.start");
    const auto& chart = child<LineChart>(page, "loss_chart");
    ASSERT_TRUE(wait_until([&chart] { return chart.points(0).size() >= 2; }, std::chrono::minutes(5)));
    EXPECT_THAT(states(), ElementsAre("Training"));
    EXPECT_FALSE(offers("train.generate"));

    trigger(page, "train.stop");

    ASSERT_TRUE(wait_until([this] { return states().front() == "Stopped"; }, std::chrono::minutes(5)));
    EXPECT_FALSE(offers("train.stop"));
    EXPECT_TRUE(offers("train.generate"));
    EXPECT_GE(child<QComboBox>(page, "model").findText("Run tiny-en"), 0);

    const double stopped_at = chart.points(0).back().x();
    trigger(page, "train.resume");
    ASSERT_TRUE(wait_until([&] { return chart.points(0).back().x() > stopped_at; }, std::chrono::minutes(5)));
    EXPECT_EQ(child<QAction>(page, "train.start").text(), "Add to the queue");
}

TEST_F(TrainPageTest, FollowsARunThatSomebodyElseStarted) {
    const RunWriter worker(make_run("elsewhere"));
    worker.emit_event(Started{.device = "CPU"});
    worker.emit_event(Notice{Message(phrase("Mind the %1."), "<b>gap</b>")});
    worker.emit_event(Trained{.step = 410, .total_steps = 2000, .loss = 1.82, .seconds_left = 360});
    worker.emit_event(Checkpointed{.step = 410, .dev_loss = 2.5, .is_saved = true});

    ASSERT_TRUE(wait_until([this] { return !states().isEmpty(); }));
    EXPECT_EQ(label("step"), "410 of 2,000");
    EXPECT_EQ(label("time"), "6 min left");
    EXPECT_EQ(label("run_notices"), "Mind the <b>gap</b>.");
    EXPECT_THAT(child<LineChart>(page, "loss_chart").points(1), ElementsAre(QPointF(410, 2.5)));

    worker.emit_event(Failed{Message(phrase("The loss is no longer a number."))});
    ASSERT_TRUE(wait_until([this] { return states().front() == "Failed"; }));
    EXPECT_EQ(label("run_failure"), "The loss is no longer a number.");
}

TEST_F(TrainPageTest, EstimatesAndShowsTheFirstBatch) {
    child<QSpinBox>(page, "batch").setValue(3);
    trigger(page, "train.show_estimate");
    settle();
    EXPECT_THAT(label("estimate_summary"), testing::StartsWith("About "));
    EXPECT_EQ(label("estimate_verdict"), "This run fits");
    EXPECT_TRUE(wait_until([this] { return column("first_batch", 0).size() == 3; }));

    choose(child<QComboBox>(page, "model"), "google/mt5-xl");
    settle();
    EXPECT_TRUE(offers("train.estimate"));
    EXPECT_THAT(column("first_batch", 0), IsEmpty());
}

TEST_F(TrainPageTest, NamesNoFlagInARefusal) {
    choose(child<QComboBox>(page, "recipe"), "Interno: simple, translated");
    settle();
    EXPECT_THAT(label("data_problem"), testing::AllOf(HasSubstr("needs a dictionary"), testing::Not(HasSubstr("--"))));
}

TEST_F(TrainPageTest, ShowsARunsCurvesSamplesAndLog) {
    const RunFolder run = make_run("watched");
    write_samples(run.dev_samples(), std::array{Sample{.source = "in", .target = "Right."}});
    const RunWriter worker(run);
    worker.emit_event(Trained{.step = 10, .learning_rate = 2e-5, .peak_memory = 1'500'000'000});
    worker.emit_event(Checkpointed{.step = 10, .dev_loss = 2, .is_saved = true, .sample_outputs = {"Wrong."}});
    worker.emit_event(Checkpointed{.step = 20, .dev_loss = 3, .sample_outputs = {"Nearly."}});
    document.runs().refresh();
    EXPECT_EQ(label("memory"), "1.5 GB");

    click("run_tab.1");
    EXPECT_THAT(child<LineChart>(page, "curve_chart").points(0), ElementsAre(QPointF(10, 2e-5)));
    click("run_tab.4");
    ASSERT_TRUE(wait_until([this] { return !column("sample_outputs", 1).isEmpty(); }));
    EXPECT_THAT(column("sample_outputs", 1), ElementsAre("Right.", "Nearly.", "Wrong."));
    click("run_tab.6");
    EXPECT_THAT(child<QPlainTextEdit>(page, "run_log").toPlainText().toStdString(),
                HasSubstr("Step 20: checkpoint, dev loss 3.0000; no better."));
}

TEST_F(TrainPageTest, OverlaysRunsAndShowsWhereTheyDiffer) {
    RunWriter(make_run("a", {.batch = 8})).emit_event(Trained{.step = 1, .loss = 3});
    RunWriter(make_run("b", {.batch = 4})).emit_event(Trained{.step = 1, .loss = 5});
    document.runs().refresh();
    trigger(page, "train.overlay");

    const auto& chart = child<LineChart>(page, "overlay_chart");
    EXPECT_THAT(chart.points(0), ElementsAre(QPointF(1, 5)));
    EXPECT_THAT(chart.points(1), ElementsAre(QPointF(1, 3)));
    EXPECT_THAT(column("run_differences", 0), ElementsAre("Batch size"));
    EXPECT_THAT(column("run_differences", 2), ElementsAre("8"));
    EXPECT_FALSE(offers("train.like"));
}

TEST_F(TrainPageTest, SetsUpANewRunFromAnOldOneAndDeletesThat) {
    const RunFolder run = make_run("old", {.batch = 5, .gradient_checkpointing = true, .length = {.steps = 7}});
    document.runs().refresh();
    child<QSpinBox>(page, "batch").setValue(99);
    trigger(page, "train.like");
    EXPECT_THAT(command(), testing::AllOf(HasSubstr("train like-old "), testing::Not(HasSubstr("--batch"))));
    EXPECT_THAT(document.project().writings(ItemKind::recipe).at("like-old"), HasSubstr("batch = 5"));
    EXPECT_EQ(document.language(), "cy");
    EXPECT_TRUE(child<QAbstractButton>(page, "tick.train.gradient_checkpointing").isChecked());

    trigger(page, "train.delete");
    ASSERT_TRUE(wait_until([this] { return page.findChild<QAbstractButton*>("confirm_removal") != nullptr; }));
    EXPECT_TRUE(fs::exists(run.path()));
    click("confirm_removal");
    EXPECT_TRUE(wait_until([this] { return states().isEmpty(); }));
}

TEST_F(TrainPageTest, TestsTheCorrections) {
    child<QTabBar>(page, "train_views").setCurrentIndex(2);
    ASSERT_TRUE(wait_until([this] { return !offers("train.run_trial"); }));
    EXPECT_THAT(label("trial_check"), HasSubstr("nothing to compare"));

    document.edit_entry(std::ranges::find(document.corpus(), Subset::train, &Entry::subset)->id, phrase("Correct"),
                        [](Entry& entry) { entry.texts[add_correction(entry, 0)].content = "It is right now."; });
    document.apply(put_recipe("terse", "format = 1\n[generate]\nmax_new_tokens = 2\n"));
    choose(child<QComboBox>(page, "trial_recipe"), "terse");
    choose(child<QComboBox>(page, "trial_length_unit"), "steps");
    child<QSpinBox>(page, "trial_length").setValue(1);
    child<QSpinBox>(page, "trial_seeds").setValue(2);
    ASSERT_TRUE(wait_until([this] { return label("trial_check").starts_with("1 of "); }));

    trigger(page, "train.run_trial");
    ASSERT_TRUE(wait_until([this] { return offers("train.run_trial"); }, std::chrono::minutes(5)));
    EXPECT_THAT(label("trial_verdict"), HasSubstr("The corrections made no clear difference"));
    EXPECT_THAT(column("trial_trainings", 2), ElementsAre("Done", "Done", "Done", "Done"));
}

TEST_F(TrainPageTest, ListsADamagedRunAndForgetsADeletedOne) {
    const RunFolder run = make_run("old");
    write_file(run.path() / "run.json", "{");
    document.runs().refresh();
    EXPECT_THAT(states(), ElementsAre("Interrupted"));
    EXPECT_FALSE(offers("train.generate"));

    fs::remove_all(run.path());
    document.runs().refresh();
    EXPECT_THAT(states(), IsEmpty());
}

} // namespace
} // namespace verbena
