#include "compare_fixture.h"
#include "controls/announcer.h"
#include "document/qt_text.h"
#include "editing/note_edits.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QProcess>
#include <QSignalSpy>

namespace verbena {
namespace {

class ExportingTest : public ComparePageTest {
protected:
    /// Saves what the open dialog offers, and expects its command to write the same.
    std::string save_and_run_command(const std::string& name) {
        const QString command = child<QPlainTextEdit>(page, "export_command").toPlainText();
        with_file_dialog({folder / "saved" / name}, [this] { press("accept"); });

        QProcess shell;
        shell.setWorkingDirectory(path_text(folder / "commanded"));
        shell.start("sh", {"-c", R"(PATH="$0:$PATH"; )" + command, QCoreApplication::applicationDirPath()});
        EXPECT_TRUE(shell.waitForFinished(120'000));
        EXPECT_EQ(shell.exitCode(), 0) << command.toStdString() << shell.readAllStandardError().toStdString();
        EXPECT_EQ(read_file(folder / "commanded" / name), read_file(folder / "saved" / name)) << command.toStdString();
        return read_file(folder / "saved" / name);
    }

    void SetUp() override {
        ComparePageTest::SetUp();
        make_folder(folder / "saved");
        make_folder(folder / "commanded");
        add_patchy_and_steady();
    }

    void offer_table(const QString& format) const {
        trigger(page, "compare.export_table");
        pick("export_format", format);
    }
};

TEST_F(ExportingTest, WritesThePapersTableAsItsCommandDoes) {
    add_system("it's short, too",
               [](const Entry& /*entry*/, const std::string& text) { return text.substr(0, text.find(' ')); });
    add_system("hidden", [](const Entry& /*entry*/, const std::string& text) { return text; });
    document.set_scoring({.rules = {.profile = Profile::sacrebleu, .metrics = {MetricKind::chrf, MetricKind::ter}},
                          .resampling = {.test = SignificanceTest::bootstrap, .resamples = 200, .seed = 7},
                          .hidden = {"en/hidden"},
                          .baseline = "it's short, too"});
    document.set_filter({.search = {.text = "the", .whole_words = true}, .filters = {.subset = Subset::test}});
    offer_table("LaTeX");

    EXPECT_THAT(save_and_run_command("scores-en.tex"), testing::AllOf(HasSubstr("\\toprule"), HasSubstr("seed:7")));
}

TEST_F(ExportingTest, OffersTheTableOfTheTabInFront) {
    show_tab("breakdown");
    pick("metric", "TER");
    offer_table("CSV");
    EXPECT_THAT(save_and_run_command("category-en.csv"), HasSubstr("Astronaut"));

    add_system("best", [](const Entry& /*entry*/, const std::string& text) { return text; });
    show_tab("phrases");
    offer_table("Markdown");
    EXPECT_THAT(save_and_run_command("ngrams-en.md"), testing::AllOf(HasSubstr("patchy"), HasSubstr("stars")));
}

TEST_F(ExportingTest, WritesTheTags) {
    show_tab("errors");
    offer_table("CSV");
    EXPECT_FALSE(child<QPushButton>(page, "accept").isEnabled());
    child<QDialog>(page, "table_dialog").reject();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);

    const Project& project = document.project();
    document.apply(tag_span(project, entries_where(is_astronaut).front(), *project.systems().front(),
                            {.range = {.begin = 3, .end = 7}, .category = "invention"}));
    offer_table("CSV");
    EXPECT_THAT(save_and_run_command("notes-en.csv"), HasSubstr("invention,flew"));
}

TEST_F(ExportingTest, WritesTheWholeReport) {
    document.set_split({.strategy = SplitStrategy::subject, .max_triples = 2});
    trigger(page, "compare.export_report");

    EXPECT_THAT(save_and_run_command("report-en.html"), HasSubstr("It flew to the stars."));
}

TEST_F(ExportingTest, CopiesATable) {
    offer_table("Markdown");
    press("export_copy");

    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(), HasSubstr("| steady"));
}

TEST_F(ExportingTest, WritesTheChartInView) {
    show_tab("breakdown");
    with_file_dialog({folder / "chart.svg"}, [this] { trigger(page, "compare.export_chart"); });

    EXPECT_THAT(read_file(folder / "chart.svg"), HasSubstr("Category: Astronaut"));
    show_tab("phrases");
    EXPECT_FALSE(child<QAction>(page, "compare.export_chart").isEnabled());
}

TEST_F(ExportingTest, SaysWhatBecameOfAChart) {
    const QSignalSpy announced(new Announcer(page), &Announcer::announced);
    show_tab("breakdown");
    for (const char* name : {"chart.png", "chart.gif"}) {
        with_file_dialog({folder / name}, [this] { trigger(page, "compare.export_chart"); });
    }

    ASSERT_EQ(announced.size(), 2);
    EXPECT_EQ(announced[0][0].toString(), "Wrote " + path_text(folder / "chart.png") + '.');
    EXPECT_THAT(announced[1][0].toString().toStdString(), HasSubstr("cannot be saved as chart.gif"));
}

TEST_F(ExportingTest, WritesTheExaminedSystemAsASubmission) {
    with_file_dialog({folder / "submission.txt"}, [this] { trigger(page, "compare.submission"); });
    settle();

    const QString lines = to_qt(read_file(folder / "submission.txt"));
    EXPECT_EQ(lines.count(u'\n'), test_set.size());
    EXPECT_EQ(lines.count("It flew to the stars.\n"), 11);
}

} // namespace
} // namespace verbena
