// The main job from start to end, by mouse and keyboard, in the real window and with the real worker.
#include "actions/corpora/projects.h"
#include "charts/interval_plot.h"
#include "charts/line_chart.h"
#include "comparing/scores/score_table.h"
#include "document/qt_text.h"
#include "editors/template_editor.h"
#include "support/support.h"
#include "widget_support/widget_support.h"
#include "window/main_window.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>
#include <QTest>

#include <algorithm>

namespace verbena {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr int training_steps = 400;
/// Only there so that a hang fails.
constexpr std::chrono::minutes patience(10);

class WholeLoop : public testing::Test {
protected:
    void open_the_sample();
    void edit_a_triple();
    void edit_the_prompt();
    void see_the_split();
    void train_the_tiny_model();
    void generate_whole_and_split();
    void read_the_scores();

private:
    template <typename Widget>
    Widget& on_page(const QString& name) const {
        return child<Widget>(child<QWidget>(window_, "page." + to_qt(name_of(window_.page()))), name);
    }

    void settle() const {
        QCoreApplication::processEvents();
        ASSERT_TRUE(wait_until([this] { return window_.is_ready(); }, patience));
    }

    void press(const QString& action) const {
        auto& button = on_page<QPushButton>(action + ".button");
        ASSERT_TRUE(button.isVisible() && button.isEnabled()) << action.toStdString();
        QTest::mouseClick(&button, Qt::LeftButton);
    }

    static void click(const QAbstractItemView& view, int row, int column = 0) {
        const QPoint middle = view.visualRect(view.model()->index(row, column)).center();
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, middle);
    }

    static void type_over(QWidget& editor, const QString& text) {
        editor.setFocus();
        QTest::keyClick(&editor, Qt::Key_A, Qt::ControlModifier);
        type_text(editor, text);
    }

    void go_to(PageId page) const {
        click(child<QListWidget>(window_, "page_list"), static_cast<int>(page));
        ASSERT_EQ(window_.page(), page);
        settle();
    }

    Document& document() const { return *window_.document(); }

    ScopedVariable offline_{"HF_HUB_OFFLINE", "1"};
    MainWindow window_{MainWindow::Memory::forget};
};

void WholeLoop::open_the_sample() {
    window_.show();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window_));
    press("file.open_sample");
    settle();
    ASSERT_EQ(window_.page(), PageId::corpus);
    ASSERT_EQ(document().language(), "en");
}

/// Edits a training entry that has two subjects, and leaves it selected.
void WholeLoop::edit_a_triple() {
    const auto entry = std::ranges::find_if(document().corpus(), [](const Entry& candidate) {
        return candidate.subset == Subset::train &&
               plan_split(candidate.triples, {.strategy = SplitStrategy::subject}).parts.size() == 2;
    });
    ASSERT_NE(entry, document().corpus().end());
    const auto row = static_cast<int>(entry - document().corpus().begin());
    auto& entries = on_page<QTableView>("entries");
    entries.scrollTo(entries.model()->index(row, 0));
    click(entries, row);

    auto& triples = on_page<QTableView>("triples");
    click(triples, 0, 2);
    QTest::keyClick(&triples, Qt::Key_F2);
    auto* cell = triples.indexWidget(triples.currentIndex());
    ASSERT_NE(cell, nullptr);
    type_over(*cell, "Zembla");
    QTest::keyClick(cell, Qt::Key_Return);
    settle();

    // The entry's texts are now stale, and training leaves those out.
    auto& text = on_page<QWidget>("text_0");
    type_over(text, "It is in Zembla.");
    QTest::keyClick(&text, Qt::Key_Return);
    settle();

    const Project stored = Project::open(document().project().folder());
    ASSERT_EQ(stored.corpus().at(static_cast<std::size_t>(row)).triples.front().object, "Zembla");
}

void WholeLoop::edit_the_prompt() {
    go_to(PageId::prompts);
    auto& editor = on_page<TemplateEditor>("template");
    editor.setFocus();
    QTest::keyClick(&editor, Qt::Key_Home, Qt::ControlModifier);
    type_text(editor, "Please ");
    settle();

    const std::string preview = on_page<QPlainTextEdit>("prompt_preview").toPlainText().toStdString();
    EXPECT_THAT(preview, testing::AllOf(StartsWith("Please RDF-to-text"), HasSubstr("Zembla")));
}

void WholeLoop::see_the_split() {
    go_to(PageId::splits);
    settle();
    const QString parts = on_page<QTextEdit>("part_prompts").toPlainText();
    EXPECT_EQ(parts.count("Please RDF-to-text"), 2);
    // In one prompt, and in the baseline's sentence for it.
    EXPECT_EQ(parts.count("Zembla"), 2);
}

void WholeLoop::train_the_tiny_model() {
    go_to(PageId::train);
    ASSERT_EQ(on_page<QComboBox>("model").currentText(), "tiny");
    QTest::keyClick(&on_page<QComboBox>("length_unit"), Qt::Key_S);
    type_over(on_page<QSpinBox>("length"), QString::number(training_steps));
    press("train.start");
    settle();
    ASSERT_EQ(document().runs().all().size(), 1)
        << child<QLabel>(on_page<QWidget>("training_form"), "task_failure").text().toStdString();

    const auto& chart = on_page<LineChart>("loss_chart");
    const auto status = [this] { return document().runs().all().front().status(); };
    ASSERT_TRUE(wait_until([&] { return !is_active(status().state); }, patience));
    ASSERT_EQ(status().state, RunState::finished) << status().failure.text();

    const QList<QPointF> losses = chart.points(0);
    EXPECT_TRUE(chart.isVisible());
    ASSERT_GE(losses.size(), 2);
    EXPECT_EQ(losses.back().x(), training_steps);
    EXPECT_LT(losses.back().y(), losses.front().y() / 2);
    EXPECT_FALSE(chart.points(1).isEmpty());

    const std::vector<Sample> samples = read_samples(document().runs().all().front().run().training_samples());
    EXPECT_THAT(samples, testing::Each(testing::Field(&Sample::source, StartsWith("Please "))));
    EXPECT_THAT(samples, testing::Contains(testing::Field(&Sample::source, HasSubstr("Zembla"))));
}

void WholeLoop::generate_whole_and_split() {
    press("train.generate");
    settle();
    ASSERT_EQ(window_.page(), PageId::compare);

    const auto& systems = document().project().systems();
    const auto has_parts = [](const auto& output) { return output.second.parts.size() > 1; };
    EXPECT_TRUE(std::ranges::none_of(systems.at(systems.size() - 2)->outputs, has_parts));
    EXPECT_TRUE(std::ranges::any_of(systems.back()->outputs, has_parts));
}

void WholeLoop::read_the_scores() {
    const QAbstractItemModel& table = *on_page<QTableView>("scores").model();
    const auto& plot = on_page<IntervalPlot>("score_plot");
    EXPECT_TRUE(plot.isVisible());
    ASSERT_EQ(table.rowCount(), 3);
    ASSERT_EQ(plot.mark_count(), 3);

    QStringList names;
    for (int row = 0; row < table.rowCount(); ++row) {
        const IntervalRow& bar = plot.intervals().rows.at(static_cast<std::size_t>(row));
        names.append(table.index(row, ScoreTable::name_column).data().toString());
        EXPECT_EQ(bar.name, names.back());
        EXPECT_NEAR(table.index(row, ScoreTable::first_metric_column).data().toDouble(), bar.reading.value, 0.006);
        // A model that has learned nothing stays below BLEU 1.
        EXPECT_GT(bar.reading.value, 10) << bar.name.toStdString();
    }
    EXPECT_THAT(names,
                testing::UnorderedElementsAre(to_qt(baseline_system_name), "tiny-en", "tiny-en, split by subject"));
}

TEST_F(WholeLoop, LeadsFromTheSampleToScoresBesideTheBaseline) {
    ASSERT_NO_FATAL_FAILURE(open_the_sample());
    ASSERT_NO_FATAL_FAILURE(edit_a_triple());
    ASSERT_NO_FATAL_FAILURE(edit_the_prompt());
    ASSERT_NO_FATAL_FAILURE(see_the_split());
    ASSERT_NO_FATAL_FAILURE(train_the_tiny_model());
    ASSERT_NO_FATAL_FAILURE(generate_whole_and_split());
    ASSERT_NO_FATAL_FAILURE(read_the_scores());
}

} // namespace
} // namespace verbena
