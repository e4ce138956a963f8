#include "controls/model_chooser.h"
#include "controls/picture_export.h"
#include "document/qt_text.h"
#include "editing/entry_edits.h"
#include "graph/graph_view.h"
#include "graph/triple_scene.h"
#include "pages/splits/part_drag.h"
#include "splits_fixture.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QGraphicsItem>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QSpinBox>
#include <QTest>

namespace verbena {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The list starts as: Alba, capital, currency; Vela, mayor; and the row for a new part.
class SplitEntry : public SplitsFixture {
protected:
    QListWidget& list() const { return child<QListWidget>(page, "split_parts"); }
    GraphView& graph() const { return child<GraphView>(page, "splits.graph"); }

    static void drop(const Dragged& dragged, const QAbstractScrollArea& view, QPoint place) {
        const std::unique_ptr<QMimeData> data = to_mime_data(dragged);
        QDragEnterEvent enter(place, Qt::MoveAction, data.get(), Qt::LeftButton, Qt::NoModifier);
        QApplication::sendEvent(view.viewport(), &enter);
        ASSERT_TRUE(enter.isAccepted());
        QDropEvent release(place, Qt::MoveAction, data.get(), Qt::LeftButton, Qt::NoModifier);
        QApplication::sendEvent(view.viewport(), &release);
    }

    QPoint foot_of_row(int row) const { return list().visualItemRect(list().item(row)).bottomLeft() + QPoint(40, -2); }

    QPoint label_place(std::size_t triple) const {
        return graph().mapFromScene(label_of_triple(*graph().scene(), triple)->sceneBoundingRect().center());
    }

    std::string after_key(Qt::Key key) const {
        QTest::keyClick(&list(), key, Qt::AltModifier | Qt::ShiftModifier);
        return own_parts();
    }
};

TEST_F(SplitEntry, FollowsTheStrategyAndTheLimit) {
    const auto& totals = child<QLabel>(page, "split_totals");
    EXPECT_EQ(totals.text(), "1 of 3 entries split, 4 parts in all");
    const QImage by_subject = graph().grab().toImage();
    child<QSpinBox>(page, "split_limit").setValue(1);
    EXPECT_EQ(totals.text(), "1 of 3 entries split, 5 parts in all");
    EXPECT_EQ(list().count(), 3 + 3 + 1);
    EXPECT_NE(graph().grab().toImage(), by_subject);
    child<QSpinBox>(page, "split_limit").setValue(0);
    EXPECT_EQ(graph().grab().toImage(), by_subject);
    choose(child<QComboBox>(page, "split_strategy"), "Keep whole");
    EXPECT_EQ(totals.text(), "0 of 3 entries split, 3 parts in all");
}

TEST_F(SplitEntry, ShowsEachPartsPromptAndSentenceBesideTheWhole) {
    const auto prompts = document.prompt().prompt.render(entry(), "en", document.split());
    EXPECT_THAT(text_of("part_prompts"), HasSubstr("2\n" + prompts.at(1) + "\nThe mayor of Vela is Ana Lind."));
    EXPECT_THAT(text_of("whole_text"),
                AllOf(HasSubstr("no fact lacking"), HasSubstr("BLEU"), HasSubstr("Lind. The currency")));
    EXPECT_THAT(text_of("split_text"), AllOf(HasSubstr("chrF++"), HasSubstr("2\nThe mayor of Vela is Ana Lind.")));
}

TEST_F(SplitEntry, NamesTheFactsThatAModelLeavesOut) {
    auto& chooser = child<ModelChooser>(page, "splits_model");
    chooser.choose(path_text(test_data("models/fred")));
    settle();
    for (const char* side : {"whole_text", "split_text"}) {
        EXPECT_THAT(text_of(side), AllOf(HasSubstr("lacks 3 of 3 triples"), HasSubstr("Vela | mayor | Ana Lind")));
    }
    chooser.choose(path_text(folder.path()));
    settle();
    EXPECT_THAT(text_of("whole_text"), AllOf(HasSubstr(folder.path()), Not(HasSubstr("lacks"))));
}

TEST_F(SplitEntry, StoresADragInTheListAsOneEdit) {
    drop({.triples = {2}}, list(), foot_of_row(4));
    EXPECT_EQ(own_parts(), "1/2,3");
    drop({.triples = {1, 2}, .is_part = true}, list(), foot_of_row(0) - QPoint(0, 8));
    EXPECT_EQ(own_parts(), "2,3/1");
    drop({.triples = {1}}, list(), foot_of_row(5));
    EXPECT_EQ(Project::open(document.project().folder()).corpus().front().own_parts, (TripleParts{{2}, {0}, {1}}));
    settle();
    EXPECT_THAT(text_of("split_text"), HasSubstr("3\nThe mayor"));

    std::optional<PageId> asked;
    QObject::connect(&document, &Document::page_requested, [&asked](PageId id) { asked = id; });
    document.undo();
    EXPECT_EQ(own_parts(), "2,3/1");
    EXPECT_EQ(asked, PageId::splits);
    trigger(page, "splits.clear_parts");
    EXPECT_EQ(own_parts(), "");
}

TEST_F(SplitEntry, TakesADragInTheGraphAndKeepsItsZoom) {
    trigger(page, "splits.graph.zoom-out");
    const QTransform zoomed = graph().transform();
    drop({.triples = {2}}, graph(), label_place(0));
    EXPECT_EQ(own_parts(), "");
    drop({.triples = {0}}, graph(), label_place(1));
    EXPECT_EQ(own_parts(), "3/2,1");
    drop({.triples = {1}}, graph(), {3, 3});
    EXPECT_EQ(own_parts(), "3/1/2");
    EXPECT_EQ(graph().transform(), zoomed);
}

TEST_F(SplitEntry, MovesTriplesAndPartsByTheKeys) {
    list().setFocus();
    list().setCurrentRow(1);
    EXPECT_EQ(after_key(Qt::Key_Down), "3,1/2");
    EXPECT_EQ(after_key(Qt::Key_Down), "3/1,2");
    EXPECT_EQ(after_key(Qt::Key_Right), "3/2/1");
    EXPECT_FALSE(child<QAction>(page, "splits.move_down").isEnabled());
    QTest::keyClick(&list(), Qt::Key_Up);
    EXPECT_EQ(after_key(Qt::Key_Up), "3/1/2");
    EXPECT_EQ(after_key(Qt::Key_Up), "1/3/2");
    EXPECT_EQ(after_key(Qt::Key_Down), "3/1/2");
    EXPECT_EQ(after_key(Qt::Key_Left), "3,1/2");
}

TEST_F(SplitEntry, LeavesKeepWholeForAMoveToShow) {
    document.set_split({});
    drop({.triples = {0}}, list(), foot_of_row(4));
    EXPECT_EQ(own_parts(), "2,3/1");
    EXPECT_EQ(document.split().strategy, SplitStrategy::subject);
}

TEST_F(SplitEntry, ShowsTheOutputsOfTheChosenLanguage) {
    const auto system = [this](const std::string& name, const std::string& language, const Output& output) {
        return PutSystem{{.name = name, .language = language, .outputs = {{entry().id, output}}}};
    };
    document.apply({.title = Message(phrase("Import")),
                    .changes = {system("<i>A</i>", "en", {.text = "All at once."}),
                                system("B", "en", {.text = "One. Two.", .parts = {"One.", "Two."}}),
                                system("C", "cy", {.text = "Cymraeg."})}});
    drop({.triples = {2}}, list(), foot_of_row(4));
    EXPECT_THAT(text_of("part_outputs"),
                AllOf(HasSubstr("<i>A</i>"), HasSubstr("All at once."), HasSubstr("1\nOne.\n2\nTwo."),
                      Not(HasSubstr("Cymraeg")), Not(HasSubstr("edited"))));
    document.edit_entry(entry().id, phrase("Edit triples"),
                        [](Entry& edited) { edit_triples(edited, {edited.triples[1]}); });
    EXPECT_THAT(text_of("part_outputs"), HasSubstr("before the entry was edited"));
    settle();
    EXPECT_THAT(text_of("whole_text"), AllOf(HasSubstr("Ana Lind"), Not(HasSubstr("Alba"))));
}

TEST_F(SplitEntry, SavesTheGraphAsAPicture) {
    for (const char* name : {"graph.png", "graph.svg", "graph.pdf"}) {
        graph().save_picture(folder / name);
    }
    EXPECT_THAT(read_file(folder / "graph.png"), testing::StartsWith("\x89PNG"));
    EXPECT_THAT(read_file(folder / "graph.svg"), HasSubstr("Ana Lind"));
    EXPECT_THAT(read_file(folder / "graph.pdf"), testing::StartsWith("%PDF"));
    EXPECT_THAT([&] { graph().save_picture(folder / "graph.doc"); }, fails_with("graph.doc"));
    EXPECT_THAT([&] { save_drawing({}, folder / "empty.png"); }, fails_with("nothing to draw"));
    EXPECT_FALSE(fs::exists(folder / "empty.png"));
}

TEST_F(SplitEntry, OpensALargeGraphLegiblyAndCanFitAllOfIt) {
    std::vector<Triple> triples;
    triples.reserve(252);
    for (std::size_t number = 0; number < 252; ++number) {
        triples.push_back(
            {.subject = std::to_string(number / 9), .predicate = "has", .object = std::to_string(number + 1)});
    }
    graph().show_triples(triples);
    const auto seen = [this] { return graph().mapToScene(graph().viewport()->rect()).boundingRect(); };
    EXPECT_GE(graph().transform().m11(), 0.5);
    EXPECT_TRUE(graph().viewport()->rect().contains(label_place(0)));
    const QRectF before = seen();
    QTest::keyClick(&graph(), Qt::Key_Down);
    EXPECT_GT(seen().top(), before.top());
    trigger(page, "splits.graph.fit");
    EXPECT_TRUE(seen().contains(graph().scene()->itemsBoundingRect()));
}

} // namespace
} // namespace verbena
