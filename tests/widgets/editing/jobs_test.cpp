#include "controls/text_table.h"
#include "jobs/file_lock.h"
#include "queue/board.h"
#include "queue/queue.h"
#include "queueing/place_chooser.h"
#include "window_fixture.h"

#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace verbena {
namespace {

class TheJobsView : public WindowFixture {
protected:
    /// Something else holds the processor, so these jobs only ever wait.
    TheJobsView() {
        make_folder(folder() / "holder");
        holder_ = open_locked(RunFolder(folder() / "holder").log());
        change_board([this](Board& board) {
            board.add({.folder = fs::canonical(folder() / "holder"), .title = "holder", .devices = {"cpu"}});
        });
    }

    RunFolder queue_job(const std::string& name) const {
        return submit_run({.folder = folder() / name, .job = TrainingJob{.hardware = {.device = Device::cpu}}});
    }

    QString cell(int row, int column) const {
        return child<TextTable>(window(), "jobs").model()->index(row, column).data().toString();
    }

    bool comes_to_show(int row, const QString& name, const QString& state) const {
        return wait_until([&] { return cell(row, 1) == name && cell(row, 2) == state; });
    }

private:
    std::optional<Descriptor> holder_;
};

TEST_F(TheJobsView, ReordersPausesAndCancelsJobsThatAnEarlierWindowLeft) {
    queue_job("first");
    queue_job("<i>second");
    restart();
    ASSERT_TRUE(wait_until([this] { return child<QToolButton>(window(), "status_jobs").text() == "3 jobs"; }));
    child<QToolButton>(window(), "status_jobs").click();
    ASSERT_TRUE(comes_to_show(2, "<i>second", "Queued (2)"));

    child<TextTable>(window(), "jobs").selectRow(2);
    EXPECT_FALSE(child<QAction>(window(), "jobs.later").isEnabled());
    trigger(window(), "jobs.earlier");
    ASSERT_TRUE(comes_to_show(1, "<i>second", "Queued (1)"));
    trigger(window(), "jobs.pause");
    ASSERT_TRUE(comes_to_show(1, "<i>second", "Paused (1)"));
    trigger(window(), "jobs.resume");
    ASSERT_TRUE(comes_to_show(1, "<i>second", "Queued (1)"));
    trigger(window(), "jobs.cancel");
    ASSERT_TRUE(comes_to_show(2, "<i>second", "Cancelled"));
    EXPECT_EQ(child<QLabel>(window(), "job_detail").text(), "It was cancelled.");

    child<TextTable>(window(), "jobs").selectRow(1);
    trigger(window(), "jobs.stop");
    EXPECT_TRUE(comes_to_show(2, "first", "Stopped"));
}

TEST_F(TheJobsView, SetsUpAPlaceFromItsChooser) {
    PlaceChooser chooser(document().tasks());
    choose(chooser, "Set up a server or cluster…");
    const auto& dialog = child<QDialog>(chooser, "places_dialog");
    const auto said = [&dialog] { return child<QLabel>(dialog, "work_text").text(); };
    child<QLineEdit>(dialog, "place_name").setText("Lab");
    child<QLineEdit>(dialog, "place_host").setText("two words");
    child<QPushButton>(dialog, "test").click();
    EXPECT_TRUE(wait_until([&] { return said().contains("is not a host"); }));
    child<QPushButton>(dialog, "save").click();
    EXPECT_TRUE(list_places().empty());

    child<QLineEdit>(dialog, "place_host").setText(" ana@login.invalid ");
    child<QCheckBox>(dialog, "place_has_slurm").setChecked(true);
    child<QLineEdit>(dialog, "place_options").setText("--comment=two words  --qos=long");
    child<QPushButton>(dialog, "save").click();
    EXPECT_EQ(chooser.place(), "Lab");
    EXPECT_EQ(find_place("Lab").server->host, "ana@login.invalid");
    EXPECT_THAT(find_place("Lab").slurm->options, testing::ElementsAre("--comment=two words", "--qos=long"));

    child<QPushButton>(dialog, "remove").click();
    child<QPushButton>(dialog, "close").click();
    EXPECT_EQ(chooser.place(), "");
    EXPECT_TRUE(list_places().empty());
}

} // namespace
} // namespace verbena
