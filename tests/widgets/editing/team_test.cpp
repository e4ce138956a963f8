#include "actions/teams/team_work.h"
#include "controls/text_table.h"
#include "document/qt_text.h"
#include "editors/text_editor.h"
#include "review/review_edits.h"
#include "teams/packing.h"
#include "teamwork/team_window.h"
#include "widget_support/page_support.h"
#include "window_fixture.h"

#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTextEdit>

namespace verbena {
namespace {

class Teamwork : public WindowFixture {
protected:
    TextKey welsh_text() const { return text_key(entry(0), 1); }
    std::string welsh_words() const { return current_text(entry(0), 1).content; }

    void open_file(const fs::path& file) const {
        window().workspace().take({file}, Workspace::Destination::new_project);
        settle();
    }

    TeamWindow& team_window() const {
        auto& team = child<TeamWindow>(window(), "team_window");
        EXPECT_TRUE(wait_until([&team] { return team.is_up_to_date(); }));
        return team;
    }

    /// The files of Siân and Rhys, who both get the one Welsh text.
    std::vector<fs::path> deal_in_window() const {
        document().set_language("cy");
        trigger(window(), "team.deal");
        auto& dialog = child<QDialog>(window(), "deal_dialog");
        child<QLineEdit>(dialog, "deal_people").setText("Siân, Rhys");
        const auto& shares = child<QLabel>(dialog, "deal_shares");
        EXPECT_TRUE(wait_until([&shares] { return shares.text().contains("too few entries"); }));
        child<QWidget>(dialog, "deal_overlap").setProperty("value", 100);
        EXPECT_TRUE(wait_until([&shares] { return shares.text().contains("Rhys: 1"); }));
        make_folder(folder() / "out");
        with_file_dialog({folder() / "out"}, [&dialog] { dialog.accept(); });
        settle();
        return {folder() / "out/dŵr-corpus-batch-1-Siân.verbena-batch",
                folder() / "out/dŵr-corpus-batch-2-Rhys.verbena-batch"};
    }

    fs::path corrected_elsewhere(const fs::path& file, const std::string& words) const {
        const TeamBatch batch = read_batch_file(file);
        Project desk = unpack_batch(batch, folder() / batch.card.holder, batch.card.holder);
        desk.apply(review_text(desk, {.text = welsh_text(), .words = words, .verdict = ReviewVerdict::approved}));
        fs::path returned = folder() / (batch.card.holder + ".verbena-batch");
        send_batch(desk, batch.card, returned, BatchFormat::verbena, Overwrite::refuse);
        return returned;
    }
};

TEST_F(Teamwork, AColleagueOpensABatchAndSendsItBackToTheLead) {
    const fs::path lead = document().project().folder();
    open_file(deal_in_window().front());
    auto& dialog = child<QDialog>(window(), "name_dialog");
    EXPECT_EQ(child<QLineEdit>(dialog, "your_name").text(), "Siân");
    child<QLineEdit>(dialog, "your_name").setText("Siân Jones");
    dialog.accept();
    settle();
    ASSERT_EQ(document().corpus().size(), 1);
    EXPECT_EQ(document().language(), "cy");

    document().apply(review_text(document().project(), {.text = welsh_text(), .words = "Ger y môr."}));
    trigger(window(), "team.send");
    auto& saving = child<QFileDialog>(window(), "send_destination");
    const fs::path returned = to_path(saving.selectedFiles().at(0));
    static_cast<QDialog&>(saving).accept();
    settle();
    EXPECT_EQ(returned.filename(), "dŵr-corpus-batch-1-Siân-Jones-returned.verbena-batch");

    open_file(returned);
    EXPECT_EQ(document().project().folder(), lead);
    EXPECT_EQ(welsh_words(), "Ger y môr.");
    trigger(window(), "team.show");
    EXPECT_THAT(column_of(child<TextTable>(team_window(), "team_batches"), 3),
                testing::ElementsAre("Finished", "Not begun"));
    child<QPushButton>(child<QWidget>(team_window(), "team_edits"), "take.0").click();
    EXPECT_EQ(welsh_words(), "Mae’r dref ger y dŵr.");
}

TEST_F(Teamwork, AConflictShowsBothSidesAsPlainText) {
    const std::vector<fs::path> files = deal_in_window();
    open_file(corrected_elsewhere(files[0], "<b>Un</b>"));
    open_file(corrected_elsewhere(files[1], "Dau."));
    const auto& view = child<QWidget>(team_window(), "team_conflicts");
    EXPECT_TRUE(view.isVisible());
    EXPECT_EQ(child<QTextEdit>(view, "version.1").toPlainText(), "<b>Un</b>");
    EXPECT_EQ(child<QTextEdit>(view, "version.2").toPlainText(), "Dau.");

    child<QPushButton>(view, "take.2").click();
    EXPECT_EQ(welsh_words(), "Dau.");
    document().undo();
    team_window();
    child<TextEditor>(view, "own_words").set_content("Tri.");
    trigger(view, "team.use_words");
    EXPECT_EQ(welsh_words(), "Tri.");
    EXPECT_THAT(column_of(child<TextTable>(view, "questions"), 0), testing::IsEmpty());
}

} // namespace
} // namespace verbena
