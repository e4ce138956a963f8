#include "charts/line_chart.h"
#include "document/qt_text.h"
#include "experiment_support.h"
#include "jobs/run_writer.h"
#include "pages/train/runs_model.h"
#include "pages/train/train_page.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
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

    RunFolder make_run(const std::string& name) const {
        return RunFolder::create(document.project().runs_folder() / name, TrainingJob{.model_name = "tiny"});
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

TEST_F(TrainPageTest, StopsARunAndKeepsItsModel) {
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
