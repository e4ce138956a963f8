#include "controls/text_table.h"
#include "library/models_dialog.h"
#include "support/cached_model.h"
#include "window_fixture.h"

#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace verbena {
namespace {

class Models : public WindowFixture {
protected:
    void open_dialog() {
        trigger(window(), "run.models");
        settle();
    }

    ModelsDialog& dialog() const { return child<ModelsDialog>(window(), "models_dialog"); }
    TextTable& table() const { return child<TextTable>(dialog(), "models"); }
    QString cell(int row, int column) const { return table().model()->index(row, column).data().toString(); }
    std::string label(const QString& name) const { return child<QLabel>(dialog(), name).text().toStdString(); }

    void click(const QString& button) const {
        child<QPushButton>(dialog(), button).click();
        settle();
    }

    fs::path snapshot = put_model_in_cache(folder() / "cache", "t5", "cc-by-nc-4.0");
    ScopedVariable cache{"HF_HUB_CACHE", folder() / "cache"};
    ScopedVariable offline{"HF_HUB_OFFLINE", "1"};
};

TEST_F(Models, ListsTheCacheBeforeTheSuggestionsAndWarnsOfALicence) {
    open_dialog();
    EXPECT_EQ(cell(0, 0), "acme/t5");
    EXPECT_THAT(label("model_caution"), testing::HasSubstr("does not allow commercial use"));
    table().selectRow(1);
    EXPECT_EQ(cell(1, 1), "Not downloaded");
    EXPECT_FALSE(child<QPushButton>(dialog(), "remove").isEnabled());
    click("download");
    EXPECT_THAT(label("work_text"), testing::HasSubstr("HF_HUB_OFFLINE"));
}

TEST_F(Models, RemovesOnlyAfterAConfirmation) {
    open_dialog();
    click("remove");
    EXPECT_THAT(dialog().findChild<QMessageBox*>()->text().toStdString(), testing::HasSubstr("other programs share"));
    EXPECT_TRUE(fs::exists(snapshot));
    click("confirm_removal");
    EXPECT_FALSE(fs::exists(snapshot));
    EXPECT_NE(cell(0, 0), "acme/t5");
}

TEST_F(Models, DeletesARunOfTheProject) {
    RunFolder::create(document().project().runs_folder() / "failed", TrainingJob());
    open_dialog();
    EXPECT_EQ(cell(0, 0), "failed");
    click("remove");
    click("confirm_removal");
    EXPECT_THAT(list_runs(document().project().runs_folder()), testing::IsEmpty());
}

TEST_F(Models, FinishesAnExportAfterItHasClosed) {
    open_dialog();
    dialog().start_export({.model = "acme/t5", .folder = folder() / "copy"});
    dialog().close();
    settle();
    EXPECT_TRUE(fs::exists(folder() / "copy/model.safetensors"));
}

TEST_F(Models, OpensFromTheModelChooser) {
    window().show_page(PageId::train);
    on_page<QAbstractButton>("model_library").click();
    EXPECT_TRUE(dialog().isVisible());
    settle();
}

} // namespace
} // namespace verbena
