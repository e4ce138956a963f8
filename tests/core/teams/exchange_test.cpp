#include "inputs/sheet.h"
#include "team.h"
#include "text/unicode.h"
#include "writers/table_writer.h"

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pair;

constexpr const char* awkward = "=1+1 <b>ŵ</b> & {{x}} 5\u00A0km\n_x000D_ \"dau\"";

Corpus awkward_towns() {
    Corpus corpus = towns(4);
    corpus[3].texts[1].content = awkward;
    return corpus;
}

class Handouts : public testing::TestWithParam<BatchFormat> {};

TEST_P(Handouts, ComeBackUnchanged) {
    TestTeam team(awkward_towns());
    correct(team.lead, 1, "Un.");
    review(team.lead, {.text = welsh(2), .verdict = ReviewVerdict::needs_work, .comment = "Pam?"});
    review(team.lead, {.text = welsh(3), .verdict = ReviewVerdict::rejected});
    const fs::path file = team.deal({.deals_again = true, .holders = {"Siân"}}, GetParam()).at(0).file;
    EXPECT_TRUE(is_handout_file(file));
    EXPECT_EQ(merge(team.lead, file).taken, 0);
    EXPECT_THAT(Ledger(team.lead).worked_on(), IsEmpty());

    TestTeam other;
    EXPECT_THAT([&] { merge(other.lead, file); }, fails_with("has not dealt"));
}

INSTANTIATE_TEST_SUITE_P(Formats, Handouts,
                         testing::Values(BatchFormat::xlsx, BatchFormat::xliff, BatchFormat::xliff2));

class Workbooks : public testing::Test {
protected:
    enum Column : std::uint8_t { english = 2, translation = 3, status = 4, comment = 5, id = 8 };

    Workbooks() {
        const fs::path file = team.deal({.holders = {"Siân"}}, BatchFormat::xlsx).at(0).file;
        const std::vector<Sheet> sheets = parse_xlsx(read_file(file), file);
        for (const SheetRow& row : sheets.at(0).rows) {
            rows.push_back(row.cells);
        }
        std::ranges::sort(std::span(rows).subspan(1), {}, [](const auto& cells) { return cells[english]; });
    }

    /// Under a title, and with its rows and columns the other way round.
    fs::path save() {
        ExportTable table{.name = "Fy ngwaith",
                          .columns = std::vector<ExportColumn>(rows[0].size(), {.name = "Batch", .width = 9}),
                          .rows = rows};
        std::ranges::reverse(table.rows);
        std::ranges::for_each(table.rows, std::ranges::reverse);
        fs::path file = unused_path(team.folder.path(), "saved") / "texts.xlsx";
        write_file(file, table_to_xlsx(table));
        return file;
    }

    TestTeam team{awkward_towns()};
    std::vector<std::vector<std::string>> rows;
};

TEST_F(Workbooks, MergeThreeWayHoweverTheyAreRearranged) {
    EXPECT_EQ(rows[4][translation], awkward);
    rows[1][translation] = "=Un ";
    rows[1][status] = " OK";
    rows[2][status] = "Needs-Work";
    rows[2][comment] = "Pa dref?";
    rows[4][translation] = "Pedwar.";
    rows.erase(rows.begin() + 3);
    correct(team.lead, 3, "Tri.");
    correct(team.lead, 4, "Y pedwerydd.");
    const fs::path first = save();
    EXPECT_EQ(merge(team.lead, first).conflicts, 1);
    EXPECT_EQ(words_of(team.lead, 1) + words_of(team.lead, 3), "=UnTri.");
    EXPECT_EQ(state_of(team.lead, 1), ReviewState::approved);
    EXPECT_EQ(state_of(team.lead, 2), ReviewState::needs_work);
    EXPECT_THAT(review_of(team.lead, 2).comments, ElementsAre(Pair("Siân", "Pa dref?")));

    rows[1][translation] = "Un.";
    EXPECT_EQ(merge(team.lead, save()).taken, 1);
    EXPECT_EQ(merge(team.lead, first).taken, 0);
    EXPECT_EQ(words_of(team.lead, 1), "Un.");
}

TEST_F(Workbooks, TwoCopiesThatWereFilledInApartConflict) {
    const auto blank = rows;
    rows[1][translation] = "Un.";
    rows[2][translation] = "Dau.";
    merge(team.lead, save());
    rows = blank;
    rows[1][translation] = "Cyntaf.";
    EXPECT_EQ(merge(team.lead, save()).conflicts, 1);
    EXPECT_EQ(words_of(team.lead, 1) + words_of(team.lead, 2), "Un.Dau.");
}

TEST_F(Workbooks, RefuseWhatWouldPutWordsOnTheWrongText) {
    const auto merging_after = [this](const auto& change) {
        const auto sound = rows;
        change();
        const fs::path file = save();
        rows = sound;
        return [this, file] { merge(team.lead, file); };
    };
    EXPECT_THAT(merging_after([&] { std::swap(rows[1][id], rows[2][id]); }), fails_with("sort whole rows"));
    EXPECT_THAT(merging_after([&] { rows[2][id].clear(); }), fails_with("sheet Fy ngwaith, row 4", "id is missing"));
    EXPECT_THAT(merging_after([&] { rows[2][id].pop_back(); }), fails_with("names no text"));
    EXPECT_THAT(merging_after([&] { rows[2][id] = rows[1][id]; }), fails_with("same id"));
    EXPECT_THAT(merging_after([&] { rows[1][status] = "maybe"; }), fails_with("“maybe” is no status"));
    EXPECT_THAT(merging_after([&] { rows[2][translation] = "#NAME?"; }), fails_with("row 4", "replaced the text"));
    EXPECT_THAT(merging_after([&] { rows[0][translation] = "Welsh"; }), fails_with("title “Translation”"));
}

TEST_F(Workbooks, AnEmptiedTextStays) {
    rows[1][translation].clear();
    std::vector<std::string> warnings;
    merge_files(team.lead, {.files = {save()}},
                {.on_warning = [&warnings](const Message& warning) { warnings.push_back(warning.text()); }});
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("stay as they were: 1")));
    EXPECT_EQ(words_of(team.lead, 1), "Safle 1.");
}

class XliffFiles : public testing::Test {
protected:
    /// `{0}` to `{2}` stand for the ids of the first entries' texts.
    void merge_xliff(std::string_view pattern) {
        const fs::path sent = team.deal({.holders = {"Siân"}}, BatchFormat::xlsx).at(0).file;
        const std::vector<Sheet> sheets = parse_xlsx(read_file(sent), sent);
        std::map<std::string, std::string> ids;
        for (const SheetRow& row : sheets.at(0).rows) {
            ids[row.cells[3]] = row.cells.back();
        }
        write_file(team.folder / "back.xlf",
                   fmt::format(fmt::runtime(pattern), ids["Safle 1."], ids["Safle 2."], ids["Safle 3."]));
        merge(team.lead, team.folder / "back.xlf");
    }

    TestTeam team;
};

TEST_F(XliffFiles, OfVersionOneMayHaveSegmentsMarksAndSuggestions) {
    merge_xliff(R"(<x:xliff version="1.2" xmlns:x="urn:oasis:names:tc:xliff:document:1.2"><x:file><x:body><x:group>
<x:trans-unit id="{1}"><x:target state="needs-l10n">Dau<x:x id="1" equiv-text="!"/></x:target>
  <x:note>Triples: a | b | c</x:note><x:note from="me">Pam?</x:note></x:trans-unit>
<x:trans-unit id="{0}"><x:source>One</x:source>
  <x:target state="translated"><x:mrk mtype="seg">Un <x:g id="1">a</x:g>.</x:mrk> <x:mrk mtype="seg"><x:ph>&lt;b></x:ph><![CDATA[&]]></x:mrk></x:target>
  <x:alt-trans><x:target>Arall</x:target></x:alt-trans></x:trans-unit>
<x:trans-unit id="{2}" approved="yes"><x:target>Safle 3.</x:target></x:trans-unit>
</x:group></x:body></x:file></x:xliff>)");
    EXPECT_EQ(words_of(team.lead, 1) + words_of(team.lead, 2), "Un a. <b>&Dau!");
    EXPECT_THAT((std::array{state_of(team.lead, 1), state_of(team.lead, 2), state_of(team.lead, 3)}),
                ElementsAre(ReviewState::approved, ReviewState::needs_work, ReviewState::approved));
    EXPECT_THAT(review_of(team.lead, 2).comments, ElementsAre(Pair("Siân", "Pam?")));
}

TEST_F(XliffFiles, OfVersionTwoMayBeSegmentedAgain) {
    merge_xliff(R"(<xliff version="2.0" xmlns="urn:oasis:names:tc:xliff:document:2.0"><file id="f">
<unit id="{0}"><originalData><data id="d">&lt;b></data></originalData>
  <segment state="final"><source>A.</source><target order="3">Dau<ph id="1" dataRef="d"/>.</target></segment>
  <ignorable><source> </source></ignorable>
  <segment state="reviewed"><source>B.</source><target order="1"><pc id="2">Un</pc><cp hex="0175"/>.</target></segment></unit>
<unit id="{1}"><segment state="translated"><source>A.</source><target>Ail.</target></segment>
  <segment><source>B.</source><target> Eto.</target></segment></unit>
<unit id="{2}"><segment state="final"><source>A.</source><target>Hanner.</target></segment>
  <segment><source>B.</source></segment></unit></file></xliff>)");
    EXPECT_EQ(words_of(team.lead, 1) + words_of(team.lead, 2) + words_of(team.lead, 3),
              "Unŵ. Dau<b>.Ail. Eto.Safle 3.");
    EXPECT_THAT((std::array{state_of(team.lead, 1), state_of(team.lead, 2), state_of(team.lead, 3)}),
                ElementsAre(ReviewState::approved, ReviewState::edited, ReviewState::unreviewed));
}

} // namespace
} // namespace verbena
