#include "actions/corpora/projects.h"
#include "audited_walk.h"
#include "audits.h"
#include "base/platform.h"
#include "jobs/child_process.h"
#include "pages/rate/rated_text.h"
#include "painted_text.h"
#include "style/direction.h"
#include "support/support.h"
#include "walking/furnished_project.h"
#include "widget_support/widget_support.h"

#include <QTest>

namespace verbena {
namespace {

/// Model-written. It starts with a Latin name, as translations of WebNLG often do.
constexpr std::string_view arabic = "Zeta هي مدينة جميلة تقع في شمال البلاد قرب البحر.";

Project arabic_project(const fs::path& folder) {
    Corpus corpus = sample_corpus();
    for (Entry& entry : corpus) {
        entry.texts.push_back({.language = "ar", .content = std::string(arabic), .lid = unused_lid(entry)});
    }
    return furnished_project(folder / "project", corpus, {"ar"});
}

/// The name must stand at the right of the words that follow it. Adds where it does to `right`.
QStringList direction_faults(const QWidget& window, QStringList& right) {
    QStringList faults;
    for (QWidget* widget : shown_widgets(window)) {
        const std::vector<PaintedRun> runs = text_painted_by(*widget);
        for (const PaintedRun& name : runs) {
            const auto has_arabic_at = [&](int x) {
                return std::ranges::any_of(runs, [&](const PaintedRun& run) {
                    return run.text.isRightToLeft() && run.box.contains(x, name.box.center().y());
                });
            };
            if (name.text.contains("Zeta") && has_arabic_at(name.box.left() - 7)) {
                right.append(widget->parent()->objectName());
            } else if (name.text.contains("Zeta") && has_arabic_at(name.box.right() + 7)) {
                faults.append(describe_widget(*widget) + " shows Arabic from the left");
            }
        }
    }
    return faults;
}

TEST(RightToLeft, GoesByMostOfTheWords) {
    EXPECT_EQ(direction_of(QString::fromUtf8(arabic)), Qt::RightToLeft);
    EXPECT_EQ(direction_of("Aarhus Airport נמצא בדנמרק 1946 2,776."), Qt::RightToLeft);
    EXPECT_EQ(direction_of("القاهرة is the Arabic name of Cairo."), Qt::LeftToRight);
    EXPECT_EQ(direction_of("Вела — столица."), Qt::LeftToRight);
    EXPECT_EQ(direction_of({}), Qt::LeftToRight);
}

TEST(RightToLeft, IsPaintedSoOnEveryPage) {
    const TemporaryFolder folder;
    const ScopedVariable offline("HF_HUB_OFFLINE", "1");
    QStringList right;
    MainWindow window(MainWindow::Memory::forget);
    AuditedWalk walk(window, arabic_project(folder.path()).folder(),
                     {[&right](const QWidget& shown) { return direction_faults(shown, right); }});
    walk.through_pages();

    right.removeDuplicates();
    EXPECT_TRUE(walk.faults().empty()) << walk.faults();
    EXPECT_THAT(right, testing::IsSupersetOf<QString>({"outputs", "references", "correction", "machine", "rate.text",
                                                       "rate.list", "concordance_lines"}));
    EXPECT_THAT(right, testing::Contains(testing::Property(&QString::toStdString, testing::StartsWith("text_"))));
}

TEST(RightToLeft, HasTheLeftKeyPickTheNextWord) {
    RatedText text;
    text.show_text(std::string(arabic));
    text.pick({.begin = 0, .end = 4});
    QTest::keyClick(&text, Qt::Key_Left);
    EXPECT_EQ(text.picked_words().of(arabic), "هي");
}

TEST(RightToLeft, IsMarkedInTheReport) {
    const TemporaryFolder folder;
    const ProgramResult result =
        run_to_end({.words = {program_folder() / "verbena-cli", "report", arabic_project(folder.path()).folder(),
                              "--metrics", "chrf++", "--out", folder / "report.html"}});
    ASSERT_TRUE(result.exit.is_success()) << result.complaint;
    const std::string page = read_file(folder / "report.html");
    EXPECT_TRUE(page.find(R"("direction":"rtl")") != std::string::npos);
    EXPECT_TRUE(page.find(R"(dir="rtl">)") != std::string::npos);
}

} // namespace
} // namespace verbena
