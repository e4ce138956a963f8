#include "comparing/state/figure_table.h"
#include "controls/text_table.h"
#include "learn_fixture.h"
#include "probes/probe.h"

#include <QComboBox>
#include <QTest>

namespace verbena {
namespace {

class ProbesTest : public LearnFixture {
protected:
    FigureTable& figures() const { return child<FigureTable>(page, "learn_probe_figures"); }

    void open_figure(int row, int column) const {
        QTest::mouseClick(figures().viewport(), Qt::LeftButton, {},
                          figures().visualRect(figures().model()->index(row, column)).center());
    }
};

TEST_F(ProbesTest, ChangeOneThingAtEachClick) {
    choose_model("rules");
    act("learn.probe_number");
    const QString first_change = sentence("learn_probe_after");
    EXPECT_TRUE(sentence("learn_probe_before").contains("5200"));
    EXPECT_FALSE(first_change.contains("5200"));
    EXPECT_TRUE(label("learn_probe_outcome").startsWith("✓"));
    act("learn.probe_number");
    EXPECT_NE(sentence("learn_probe_after"), first_change);

    choose(child<QComboBox>(page, "learn_probe_target"), "Alba | capital | Vela");
    EXPECT_THAT(excuse().toStdString(), testing::HasSubstr("chosen triple"));
    act("learn.probe_drop");
    EXPECT_FALSE(sentence("learn_probe_after").contains("Alba"));

    act("learn.next_entry");
    EXPECT_EQ(excuse().toStdString(), why_impossible(ProbeKind::drop).text());
}

TEST_F(ProbesTest, CoverTheFilteredEntriesAndOpenEachNumber) {
    choose_model("rules");
    document.set_filter({.filters = {.size = 1}});
    act("learn.show_corpus_probes");
    act("learn.probe_corpus");
    check_models_of(figures());
    EXPECT_THAT(column_of(figures(), 3), testing::ElementsAre("2", "2", "0", "0", "0"));
    with_file_dialog({folder / "texts.csv"}, [this] { trigger(page, "learn.export_probe_texts"); });
    EXPECT_THAT(read_file(folder / "texts.csv"), testing::HasSubstr("Ana Berg"));

    open_figure(1, 3);
    EXPECT_THAT(column_of(child<TextTable>(page, "learn_probe_list"), 0), testing::ElementsAre("Orsk", "Lind"));
    EXPECT_TRUE(sentence("learn_listed_probe_before").contains("Ural"));
    act("learn.open_probed");
    EXPECT_EQ(document.filter().filters.ids, (std::set{EntryId{2}, EntryId{3}}));
}

TEST_F(ProbesTest, CatchAModelThatSaysWhatItRemembersAndNoteItsSize) {
    train_model();
    act("learn.probe_number");
    EXPECT_FALSE(label("learn_probe_outcome").startsWith("✓"));
    EXPECT_THAT(label("learn_probe_caveat").toStdString(), testing::HasSubstr("size"));

    act("learn.compare");
    act("learn.show_corpus_probes");
    act("learn.probe_corpus");
    EXPECT_THAT(column_of(figures(), 0), testing::IsSupersetOf({"pupil", "Rule-based baseline"}));
    EXPECT_TRUE(label("learn_corpus_caveat").startsWith("pupil"));
}

} // namespace
} // namespace verbena
