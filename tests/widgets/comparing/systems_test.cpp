#include "compare_fixture.h"
#include "document/new_systems.h"
#include "text/lines.h"

#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QSpinBox>

namespace verbena {
namespace {

void type_new_name(ScoreTable& table, const QWidget& page, const QString& name) {
    trigger(page, "compare.rename");
    auto* editor = table.findChild<QLineEdit*>();
    ASSERT_NE(editor, nullptr);
    type_text(*editor, name);
    QTest::keyClick(editor, Qt::Key_Return);
    QTest::qWait(0);
    QTest::qWait(0);
}

/// False if the page leaves the drop to the main window.
bool drop_on(QWidget& page, const fs::path& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(QString::fromStdString(path))});
    QDragEnterEvent enter({50, 50}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
    QCoreApplication::sendEvent(&page, &enter);
    if (enter.isAccepted()) {
        QDropEvent drop({50, 50}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QCoreApplication::sendEvent(&page, &drop);
        EXPECT_EQ(drop.dropAction(), Qt::CopyAction);
    }
    return enter.isAccepted();
}

TEST_F(ComparePageTest, ImportsADroppedFolderButLeavesACorpusToTheWindow) {
    make_folder(folder / "outputs");
    write_outputs("outputs/one.txt");
    write_outputs("outputs/two.hyp", 40);
    write_file(folder / "outputs/README", "Two systems.");

    EXPECT_TRUE(drop_on(page, folder / "outputs"));
    settle();

    EXPECT_THAT(names(), ElementsAre("one", "two"));
    EXPECT_THAT(complaints, IsEmpty());
    EXPECT_FALSE(drop_on(page, folder / "test.xml"));
    EXPECT_FALSE(drop_on(page, document.project().folder()));
}

TEST_F(ComparePageTest, KeepsTheWholePassWhenALaterOneIsCancelled) {
    GenerationOrder order{
        .model = test_data("models/fred"), .subset = Subset::test, .strategies = {SplitStrategy::whole}, .beams = 1};
    order.strategies.resize(50, SplitStrategy::subject);
    Task* task = generate_systems(document, order);
    // Each pass begins by loading the model.
    bool has_generated = false;
    QObject::connect(task, &Task::progressed, task, [task, &has_generated] {
        const std::string activity = task->progress().activity.text();
        if (has_generated && activity == "Loading the model") {
            task->cancel();
        }
        has_generated = has_generated || activity == "Generating" || activity.starts_with("Working on");
    });
    settle();

    const SystemList& systems = document.project().systems();
    ASSERT_THAT(systems.size(), testing::AllOf(testing::Ge(1), testing::Lt(order.strategies.size())));
    EXPECT_EQ(systems.front()->outputs.size(), test_set.size());
}

TEST_F(ComparePageTest, OffersTheNextStepWhileEmpty) {
    EXPECT_FALSE(table->isVisible());
    EXPECT_THAT(child<QLabel>(child<QWidget>(page, "no_systems"), "sentence").text().toStdString(),
                HasSubstr("no outputs in English"));
    EXPECT_FALSE(child<QAction>(page, "compare.remove").isEnabled());
}

TEST_F(ComparePageTest, ImportsTheFilesThatFitAndNamesThoseThatDoNot) {
    write_file(folder / "short.txt", "one\ntwo\n");

    import_files({write_outputs("perfect.txt"), folder / "short.txt"});

    EXPECT_THAT(names(), ElementsAre("perfect"));
    EXPECT_THAT(complaints, ElementsAre(HasSubstr("short.txt has 2 lines")));
}

TEST_F(ComparePageTest, NeverReplacesASystem) {
    import_files({write_outputs("mine.txt")});
    import_files({write_outputs("mine.txt", 40)});

    EXPECT_THAT(names(), ElementsAre("mine", "mine (2)"));
    EXPECT_THAT(bleu_scores(), ElementsAre("100.00", testing::Ne("100.00")));
}

TEST_F(ComparePageTest, GeneratesTheBaselineForTheChosenEntries) {
    trigger(page, "compare.generate");
    auto& dialog = child<QDialog>(page, "generate_dialog");
    EXPECT_EQ(child<QComboBox>(dialog, "model").currentText(), "Rule-based baseline");
    EXPECT_TRUE(child<QComboBox>(dialog, "subset").currentText().startsWith("Test"));
    QTest::mouseClick(&child<QPushButton>(dialog, "accept"), Qt::LeftButton);
    settle();

    ASSERT_THAT(names(), ElementsAre("Rule-based"));
    EXPECT_EQ(document.project().systems().front()->outputs.size(), test_set.size());
    EXPECT_GT(bleu_scores().front().toDouble(), 10);
}

TEST_F(ComparePageTest, ShowsTheCommandsThatGenerateTheSame) {
    trigger(page, "compare.generate");
    auto& dialog = child<QDialog>(page, "generate_dialog");
    const auto commands = [&] {
        settle();
        return split_lines(child<QLabel>(dialog, "command").text().toStdString());
    };
    EXPECT_THAT(commands(), ElementsAre(testing::AllOf(testing::StartsWith("verbena-cli generate "),
                                                       HasSubstr(" --subset test --model rules --lang "))));

    choose(child<QComboBox>(dialog, "model"), "Another model…");
    type_text(child<QLineEdit>(dialog, "model_name"), "someone/model");
    for (int step = 0; step < 3; ++step) {
        child<QDoubleSpinBox>(dialog, "repetition_penalty").stepUp();
    }
    EXPECT_THAT(commands(),
                ElementsAre(testing::EndsWith(" --out whole.txt --split whole --repetition-penalty 1.2"),
                            testing::EndsWith(" --out subject.txt --split subject --repetition-penalty 1.2")));
}

TEST_F(ComparePageTest, ShowsWhyAModelCannotGenerate) {
    trigger(page, "compare.generate");
    auto& dialog = child<QDialog>(page, "generate_dialog");
    choose(child<QComboBox>(dialog, "model"), "Another model…");
    EXPECT_FALSE(child<QPushButton>(dialog, "accept").isEnabled());
    type_text(child<QLineEdit>(dialog, "model_name"), "no such model");
    QTest::mouseClick(&child<QPushButton>(dialog, "accept"), Qt::LeftButton);
    settle();

    EXPECT_THAT(complaints, ElementsAre(HasSubstr("no model \"no such model\"")));
    EXPECT_THAT(names(), IsEmpty());
}

TEST_F(ComparePageTest, RenamesASystemButNotToATakenName) {
    import_two_systems();
    table->selectRow(1);
    type_new_name(*table, page, "perfect");
    EXPECT_THAT(names(), ElementsAre("perfect", "clipped"));
    EXPECT_THAT(complaints, ElementsAre(HasSubstr("already a system named perfect")));

    type_new_name(*table, page, "<b>dŵr</b>");
    EXPECT_THAT(names(), UnorderedElementsAre("<b>dŵr</b>", "perfect"));
}

TEST_F(ComparePageTest, RemovesASystemUntilUndone) {
    import_two_systems();
    table->selectRow(1);

    trigger(page, "compare.remove");
    EXPECT_THAT(names(), ElementsAre("perfect"));
    document.undo();
    EXPECT_THAT(names(), UnorderedElementsAre("clipped", "perfect"));
}

TEST_F(ComparePageTest, ExportsWhatWasImported) {
    import_two_systems();
    table->selectRow(0);

    with_file_dialog({folder / "exported.txt"}, [this] { trigger(page, "compare.export"); });
    settle();

    EXPECT_EQ(read_file(folder / "exported.txt"), read_file(folder / "perfect.txt"));
}

} // namespace
} // namespace verbena
