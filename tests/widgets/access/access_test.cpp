#include "actions/corpora/projects.h"
#include "actions/modelling/models.h"
#include "actions/modelling/train.h"
#include "audited_walk.h"
#include "audits.h"
#include "style/colors.h"
#include "style/contrast.h"
#include "style/theme.h"
#include "support/support.h"
#include "walking/furnished_project.h"
#include "widget_support/widget_support.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace verbena {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;

class Access : public testing::TestWithParam<Theme> {
protected:
    void SetUp() override { apply_theme(GetParam()); }
    void TearDown() override { apply_theme(Theme::light); }

    /// With outputs to compare and rate, and a run to look into.
    fs::path make_project() const {
        const Project project = furnished_project(folder_ / "project", sample_corpus(), {"cy"});
        const RunFolder run = start_training(
            {.model = std::string(scratch_model),
             .data = divide_for_training(project.corpus(), "cy", find_prompt(std::string(default_prompt_name))),
             .out = project.runs_folder() / "run",
             .length = {.steps = 2},
             .hardware = {.placement = {.skips_queue = true}}},
            {});
        wait_for_run(run, {});
        return project.folder();
    }

private:
    TemporaryFolder folder_;
    ScopedVariable offline_{"HF_HUB_OFFLINE", "1"};
};

TEST_P(Access, HoldsOnEveryPageTabAndDialog) {
    std::vector<AuditedWalk::Audit> audits{contrast_faults};
    if (GetParam() == Theme::light) {
        audits.insert(audits.end(), {naming_faults, colour_faults, keyboard_faults});
    }
    MainWindow window(MainWindow::Memory::forget);
    AuditedWalk walk(window, make_project(), audits);
    walk.through_pages();
    walk.through_dialogs();

    EXPECT_TRUE(walk.faults().empty()) << walk.faults();
    EXPECT_THAT(walk.places(), IsSupersetOf<QString>({"Start", "Corpus ▸ Lexicon", "Compare ▸ Side by side",
                                                      "Rate ▸ A or B", "edit.replace", "Importing a table"}));
}

TEST_P(Access, EverySeriesStandsOutFromThePage) {
    const QColor page = QApplication::palette().color(QPalette::Window);
    for (std::size_t series = 0; series < 8; ++series) {
        EXPECT_GE(contrast_between(series_color(series), page), least_shape_contrast) << series;
        EXPECT_GE(contrast_between(legible(series_color(series)), tint(series_color(series))), least_text_contrast);
    }
}

INSTANTIATE_TEST_SUITE_P(Themes, Access, testing::Values(Theme::light, Theme::dark),
                         [](const auto& theme) { return std::string(name_of(theme.param)); });

TEST(Contrast, IsThatOfTheGuidelines) {
    EXPECT_NEAR(contrast_between(Qt::black, Qt::white), 21, 1e-6);
    EXPECT_NEAR(contrast_between(Qt::white, QColor(0x76, 0x76, 0x76)), 4.54, 0.005);
}

TEST(Audits, FindWhatIsPlanted) {
    QWidget window;
    auto* column = new QVBoxLayout(&window);
    const auto add = [column](auto* widget, const char* name) {
        widget->setObjectName(name);
        column->addWidget(widget);
        return widget;
    };
    auto* top = add(new QLineEdit, "nameless");
    auto* middle = add(new QPushButton("Middle"), "middle");
    add(new QPushButton("Bottom"), "plain")->setStyleSheet("border: none; outline: none");
    add(new QPushButton("Unreached"), "unreached")->setFocusPolicy(Qt::NoFocus);
    add(new QLabel("Faint words"), "faint")->setStyleSheet("color: #999999");
    auto* trap = add(new QPlainTextEdit, "trap");
    QTextCharFormat tinted;
    tinted.setBackground(Qt::yellow);
    trap->textCursor().insertText("Plain, ");
    trap->textCursor().insertText("tinted", tinted);
    window.show();

    const auto says = [](const char* words) {
        return Contains(testing::Property(&QString::toStdString, HasSubstr(words)));
    };
    EXPECT_THAT(naming_faults(window), says("nameless in  has no accessible name"));
    EXPECT_THAT(contrast_faults(window), says("faint in  writes #999999"));
    EXPECT_THAT(colour_faults(window), says("trap"));
    EXPECT_THAT(keyboard_faults(window), says("trap in  traps"));

    trap->hide();
    QWidget::setTabOrder(middle, top);
    const QStringList faults = keyboard_faults(window);
    EXPECT_THAT(faults, says("Tab goes back"));
    EXPECT_THAT(faults, says("never reaches QPushButton unreached"));
    EXPECT_THAT(faults, says("plain in  does not show"));
}

} // namespace
} // namespace verbena
