#include "controls/text_table.h"
#include "explaining_scores/metrics_tab.h"
#include "support/support.h"
#include "widget_support/page_support.h"
#include "widget_support/widget_support.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace verbena {
namespace {

using testing::ElementsAre;

Project project_to_explain(const fs::path& folder) {
    const Corpus corpus{{.id = EntryId{1},
                         .triples = {{.subject = "Ana", .predicate = "home", .object = "Vela"}},
                         .texts = {{.language = "en", .content = "Ana lives in Vela.", .lid = "1"},
                                   {.language = "en", .content = "The home of Ana is <b>Vela</b>.", .lid = "2"}}},
                        {.id = EntryId{2}, .triples = {{.subject = "Vela", .predicate = "mayor", .object = "Ana"}}}};
    return Project::create(
        folder, corpus,
        {{.name = "mine", .language = "en", .outputs = {{EntryId{1}, {.text = "in Vela Ana lives."}}}}});
}

class ExplainedMetrics : public testing::Test {
protected:
    void SetUp() override { show_page(tab); }

    QString text_of(const QString& button) {
        EXPECT_TRUE(wait_until([this] { return !tab.is_working(); }));
        return child<QPushButton>(tab, button).text().simplified();
    }
    QString exhibit() const { return child<QTextEdit>(tab, "explain.exhibit").toPlainText(); }

    TemporaryFolder folder;
    Tasks tasks;
    Document document{project_to_explain(folder / "project"), tasks};
    MetricsTab tab{document};
};

TEST_F(ExplainedMetrics, StartFromTheSystemAndFollowTheTyping) {
    EXPECT_EQ(text_of("explain.ter"), "TER 20.00");
    EXPECT_TRUE(exhibit().contains("Reference 2"));
    child<QPushButton>(tab, "explain.ter").click();
    EXPECT_THAT(column_of(child<TextTable>(tab, "explain.steps"), 2), ElementsAre("1", "0", "0", "0", "5", "20.00"));
    EXPECT_TRUE(exhibit().contains("After move 1"));

    type_text(child<QPlainTextEdit>(tab, "explain.output"), "<i> ");
    EXPECT_NE(text_of("explain.ter"), "TER 20.00");
    trigger(tab, "explain.reset");
    EXPECT_EQ(text_of("explain.ter"), "TER 20.00");
    choose(child<QComboBox>(tab, "explain.system"), "A copy of reference 1");
    EXPECT_EQ(text_of("explain.bleu"), "BLEU 100.00");
}

TEST_F(ExplainedMetrics, FollowTheProfileAndKeepMarkupAsText) {
    child<QPlainTextEdit>(tab, "explain.output").setPlainText("<b>");
    child<QPlainTextEdit>(tab, "explain.references").setPlainText("<b>");
    EXPECT_EQ(text_of("explain.chrf"), "chrF++ 62.50");
    choose(child<QComboBox>(tab, "explain.profile"), "sacreBLEU");
    EXPECT_EQ(text_of("explain.chrf"), "chrF++ 100.00");
    child<QPushButton>(tab, "explain.ter").click();
    EXPECT_TRUE(exhibit().contains("<b>"));
}

TEST_F(ExplainedMetrics, SayWhyAnEntryHasNoScore) {
    trigger(tab, "explain.next");
    EXPECT_EQ(text_of("explain.bleu"), "BLEU –");
    EXPECT_TRUE(exhibit().contains("no reference"));
}

} // namespace
} // namespace verbena
