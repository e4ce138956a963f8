#include "export_test.h"
#include "odd_xml.h"
#include "random_corpus.h"
#include "text/unicode.h"

#include <fmt/format.h>

namespace verbena {
namespace {

constexpr unsigned seeds = 60;

/// What docs/formats.md says that the format holds. No file holds ids.
Corpus as_held_by(std::string_view extension, Corpus corpus) {
    for (Entry& entry : corpus) {
        entry.id = {};
        for (Text& text : entry.texts) {
            text.is_stale = text.is_stale && extension != "xml";
        }
        if (extension == "csv" || extension == "tsv" || extension == "xlsx") {
            entry.original_triple_sets.clear();
            entry.dbpedia_links.clear();
            entry.links.clear();
            entry.file_order.clear();
        }
    }
    return corpus;
}

Corpus without_ids(Corpus corpus) {
    return as_held_by("json", std::move(corpus));
}

class EveryFormat : public ExportTest, public testing::WithParamInterface<const char*> {};
INSTANTIATE_TEST_SUITE_P(Export, EveryFormat, testing::Values("xml", "json", "jsonl", "csv", "tsv", "xlsx"),
                         [](const auto& format) { return format.param; });

TEST_P(EveryFormat, WriteThenReadKeepsEveryFieldThatItHolds) {
    for (unsigned seed = 0; seed < seeds; ++seed) {
        const Corpus corpus = RandomCorpus(seed).corpus();
        const fs::path file = write(corpus, fmt::format("tŷ bach.{}", GetParam()));
        ASSERT_EQ(without_ids(read(file)), as_held_by(GetParam(), corpus)) << "seed " << seed;
    }
}

class EditedXml : public ExportTest {
protected:
    void expect_edits_to_read_back(const Corpus& original) {
        for (unsigned seed = 0; seed < seeds; ++seed) {
            RandomCorpus random(seed);
            Corpus corpus = original;
            for (unsigned edits = 0; edits <= seed % 20; ++edits) {
                random.edit(corpus);
            }
            ASSERT_EQ(without_ids(read(write(corpus, "out.xml"))), as_held_by("xml", corpus)) << "seed " << seed;
        }
    }
};

TEST_F(EditedXml, ReadsBackWithItsEdits) {
    expect_edits_to_read_back(saved("odd.xml", odd_xml));
}

TEST_F(EditedXml, ReadsBackWithWindowsLineEnds) {
    expect_edits_to_read_back(saved("odd.xml", replace_all(odd_xml, "\n", "\r\n")));
}

TEST_F(EditedXml, ReadsBackFromOneLine) {
    expect_edits_to_read_back(saved("odd.xml", replace_all(replace_all(odd_xml, "\n", ""), "\t", "")));
}

TEST_F(EditedXml, ReadsBackWhenJoinedFromSeveralFiles) {
    saved("in/train.xml", odd_xml);
    write(RandomCorpus(1).corpus(), "in/more.xml");
    expect_edits_to_read_back(read(scratch / "in"));
}

} // namespace
} // namespace verbena
