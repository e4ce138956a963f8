#include "charts/bar_chart.h"
#include "controls/text_table.h"
#include "window_fixture.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTabWidget>
#include <QTest>

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Browsing : public WindowFixture {
protected:
    void search(const QString& text) const {
        auto& line = on_page<QLineEdit>("search");
        line.selectAll();
        type_text(line, text);
        settle();
    }

    void click(const QString& name) const {
        on_page<QAbstractButton>(name).click();
        settle();
    }

    void pick(const QString& name, const QString& text) const {
        choose(on_page<QComboBox>(name), text);
        settle();
    }

    void visit(const QString& survey) const {
        trigger(window(), "corpus." + survey);
        settle();
    }

    QString cell(const QString& table, int row, int column) const {
        return on_page<TextTable>(table).model()->index(row, column).data().toString();
    }

    void open_row(const QString& name, int row) const {
        auto& table = on_page<TextTable>(name);
        table.selectRow(row);
        QTest::keyClick(&table, Qt::Key_Return);
        settle();
    }

    void add_system(const std::string& output) const {
        System system{.name = "Mine", .language = "en"};
        system.outputs[entry(2).id].text = output;
        ASSERT_TRUE(document().apply({.title = Message(phrase("Add")), .changes = {PutSystem{.system = system}}}));
        settle();
    }

    bool shows_entries() const { return on_page<QWidget>("entries").isVisible(); }
    const std::vector<std::size_t>& listed() const { return document().visible(); }
};

TEST_F(Browsing, SearchesLooselyExactlyOrByWholeWord) {
    search("DWR");
    EXPECT_THAT(listed(), ElementsAre(0));
    click("search_exact");
    EXPECT_THAT(listed(), IsEmpty());
    search("Ura");
    EXPECT_THAT(listed(), ElementsAre(2));
    click("search_whole-words");
    EXPECT_THAT(listed(), IsEmpty());
}

TEST_F(Browsing, ExplainsABadPatternInPlaceAndKeepsTheList) {
    click("search_regex");
    search("^Orsk (is");
    const auto& mistake = on_page<QLabel>("search_mistake");
    EXPECT_TRUE(mistake.isVisible());
    EXPECT_THAT(mistake.text().toStdString(), testing::HasSubstr("not a regular expression"));
    EXPECT_THAT(listed(), ElementsAre(2));
    EXPECT_EQ(banner(), "");

    search("^(Orsk|Vela) (is|lies)");
    EXPECT_FALSE(mistake.isVisible());
    EXPECT_THAT(listed(), ElementsAre(0, 2));
}

TEST_F(Browsing, FollowsARemovalUnderASlowSearch) {
    click("search_regex");
    search("Orsk|Soup");
    ASSERT_TRUE(document().apply({.title = Message(phrase("Remove")), .changes = {RemoveEntry{.id = entry(0).id}}}));
    EXPECT_THAT(listed(), testing::Each(testing::Lt(2U)));
    settle();
    EXPECT_THAT(listed(), ElementsAre(0, 1));
}

TEST_F(Browsing, FindsOutputsAsTheyArrive) {
    search("flows");
    EXPECT_THAT(listed(), IsEmpty());
    add_system("The Ural flows by Orsk.");
    EXPECT_THAT(listed(), ElementsAre(2));
    click("more_filters");
    pick("scope_filter", "Search texts");
    EXPECT_THAT(listed(), IsEmpty());
}

TEST_F(Browsing, FiltersByPredicateLanguageAndState) {
    click("more_filters");
    pick("language_filter", "Without Welsh");
    EXPECT_THAT(listed(), ElementsAre(1, 2));
    pick("predicate_filter", "river");
    EXPECT_THAT(listed(), ElementsAre(2));
    click("more_filters");
    EXPECT_THAT(listed(), ElementsAre(0, 1, 2));

    document().edit_entry(entry(1).id, phrase("Edit"), [](Entry& edited) { edited.category = "Dish"; });
    click("more_filters");
    pick("state_filter", "Edited or added");
    EXPECT_THAT(listed(), ElementsAre(1));
}

TEST_F(Browsing, ABarOpensItsEntries) {
    visit("statistics");
    auto& chart = on_page<BarChart>("statistics_chart");
    EXPECT_THAT(chart.bars().groups, ElementsAre("City", "Food"));
    EXPECT_EQ(cell("statistics_table", 0, 1), "2");
    const QPointF in_first_bar = chart.chart()->mapToScene(chart.chart()->mapToPosition({0, 1}));
    QTest::mouseClick(chart.viewport(), Qt::LeftButton, {}, chart.mapFromScene(in_first_bar));
    settle();
    EXPECT_TRUE(shows_entries());
    EXPECT_THAT(listed(), ElementsAre(0, 2));
    EXPECT_EQ(on_page<QComboBox>("category_filter").currentText(), "City");

    visit("statistics");
    pick("statistics_topic", "Text lengths");
    open_row("statistics_table", 0);
    EXPECT_THAT(listed(), ElementsAre(1));
    EXPECT_EQ(on_page<QAbstractButton>("filter_chip").text(), "0–4 words in English");
    click("filter_chip");
    EXPECT_THAT(listed(), ElementsAre(0, 1, 2));
}

TEST_F(Browsing, TheConcordanceShowsEachSystemAndOpensALine) {
    add_system("The Ural flows by Orsk.");
    visit("concordance");
    pick("concordance_predicate", "river");
    EXPECT_EQ(cell("concordance_voices", 0, 2), "X is on the Y");
    EXPECT_EQ(cell("concordance_voices", 1, 1), "Mine");
    on_page<TextTable>("concordance_voices").selectRow(1);
    EXPECT_EQ(cell("concordance_lines", 0, 2), "flows by");
    open_row("concordance_lines", 0);
    EXPECT_TRUE(shows_entries());
    EXPECT_EQ(document().selected_position(), 2);
}

TEST_F(Browsing, ProblemsWaitUntilShownAndOpenTheirEntries) {
    visit("problems");
    // The first text says nothing of its triples, and no problem of another kind is there.
    EXPECT_EQ(cell("problem_kinds", 0, 0), "Missing facts");
    EXPECT_THAT(cell("problem_list", 0, 2).toStdString(), testing::HasSubstr("Alba"));
    on_page<QTabWidget>("corpus_views").setCurrentIndex(0);
    const std::vector<Triple> triples = entry(2).triples;
    document().edit_entry(entry(1).id, phrase("Edit"), [&](Entry& edited) { edited.triples = triples; });
    EXPECT_THAT(document().tasks().running(), IsEmpty());

    visit("problems");
    EXPECT_EQ(cell("problem_list", 0, 2), "Entries 2 and 3 have the same triples, in different categories.");
    open_row("problem_list", 0);
    EXPECT_TRUE(shows_entries());
    EXPECT_THAT(listed(), ElementsAre(1, 2));
}

} // namespace
} // namespace verbena
