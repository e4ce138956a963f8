#include "actions/prompting/dictionaries.h"
#include "actions/prompting/dictionary_files.h"
#include "support/support.h"

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Dictionary dictionary_with(std::initializer_list<TermTranslation> translations) {
    Dictionary dictionary;
    for (const TermTranslation& translation : translations) {
        dictionary.put(translation);
    }
    return dictionary;
}

class DictionaryFiles : public testing::Test {
protected:
    Dictionary read(std::initializer_list<std::pair<const char*, std::string>> files) {
        std::vector<fs::path> paths;
        for (const auto& [name, content] : files) {
            write_file(paths.emplace_back(folder / name), content);
        }
        return read_dictionaries(
            paths, "cy", {.on_warning = [this](const Message& warning) { warnings.push_back(warning.text()); }});
    }

    auto reading(const char* name, const std::string& content) {
        return [=, this] { read({{name, content}}); };
    }

    TemporaryFolder folder;
    std::vector<std::string> warnings;
};

TEST_F(DictionaryFiles, AreReadAsPeopleSaveThem) {
    const Dictionary expected =
        dictionary_with({{.term = "category", .text = "math"}, {.term = "river", .text = "dŵr, afon"}});
    for (const auto& [name, content] : std::initializer_list<std::pair<const char*, std::string>>{
             {"a.json",
              "\xEF\xBB\xBF{\"category\": \"math\", \"river\": \"dw\u0302r, afon\", \"age\": \"\", \"x\": null}"},
             {"a.txt", R"( {"category": "math", "river": "dŵr, afon"})"},
             {"a.csv", "category,math\r\nriver,\"dŵr, afon\"\r\nage,\r\n"},
             {"a.CSV", "\xEF\xBB\xBFPredicate;Cymraeg\n category ; math\n\nriver;dŵr, afon"},
             {"a.tsv", "My terms\t\nsource\ttarget\ncategory\tmath\nriver\tdŵr, afon\n"},
             {"a.tsv", "Welsh\tEnglish\nmath\tcategory\ndŵr, afon\triver\n"},
             {"a.tsv", "en\tru\tcy\ncategory\tвид\tmath\nriver\tрека\tdŵr, afon\n"}}) {
        EXPECT_EQ(read({{name, content}}), expected) << content;
    }
    EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(DictionaryFiles, CombineAndNameTheirConflicts) {
    const Dictionary dictionary =
        read({{"a.json", R"({"is part of": "rhan o", "age": "oed", "age": "oedran", "mayor": "maer"})"},
              {"b.csv", "mayor,maer\nisPartOf,yn rhan o\n"}});
    EXPECT_EQ(dictionary.translations().size(), 3);
    EXPECT_EQ(dictionary.find("is_part_of")->text, "yn rhan o");
    EXPECT_THAT(warnings,
                ElementsAre(HasSubstr("age is \"oed\""), AllOf(HasSubstr("isPartOf is \"rhan o\" in"),
                                                               HasSubstr("a.json"), HasSubstr("b.csv, line 2"))));
}

TEST_F(DictionaryFiles, ThatAreSomethingElseAreRefused) {
    EXPECT_THAT(reading("a.json", R"(["age"])"), fails_with("a.json is not a JSON object"));
    EXPECT_THAT(reading("a.json", R"({"age": {"cy": "oed"}})"), fails_with("a.json", "\"age\" is not a text"));
    EXPECT_THAT(reading("a.json", R"({"age": "oed",})"), fails_with("a.json is not valid JSON", "line 1"));
    EXPECT_THAT(reading("a.csv", "age,oed\nriver,dŵr, afon\n"), fails_with("a.csv, line 2", "in quotes"));
    EXPECT_THAT(reading("a.csv", "age,oed\n,afon\n"), fails_with("a.csv, line 2", "has no term"));
    EXPECT_THAT(reading("a.csv", "age\nriver\n"), fails_with("a.csv has no translations"));
    EXPECT_THAT(reading("a.csv", "en,ru\nage,возраст\n"), fails_with("a.csv, line 1", "Russian, not Welsh"));
}

TEST_F(DictionaryFiles, ComeBackFromEveryExport) {
    const Dictionary dictionary =
        dictionary_with({{.term = "age", .text = "=1+1 \"oed\"; 007"}, {.term = "other", .text = "007"}});
    const Corpus corpus{{.category = "City", .triples = {{.subject = "a", .predicate = "age", .object = "1"}}}};
    const std::vector<DictionaryRow> rows = dictionary_rows(dictionary, terms_of(corpus));
    ASSERT_EQ(rows.size(), 3);
    for (const char* name : {"d.json", "d.csv", "d.tsv", "d.xlsx"}) {
        const std::vector files{folder / name};
        export_dictionary(rows, files[0], Overwrite::refuse);
        EXPECT_EQ(read_dictionaries(files, "cy", {}), dictionary) << name;
    }
    EXPECT_THAT(read_file(folder / "d.tsv"), HasSubstr("\nCity\t\t"));
    EXPECT_THAT([&] { export_dictionary(rows, folder / "d.json", Overwrite::refuse); }, fails_with("d.json"));
    EXPECT_THAT([&] { export_dictionary(rows, folder / "d.xml", Overwrite::refuse); }, fails_with(".xlsx"));
}

TEST(ProjectDictionary, KeepsTypedTranslationsFromMachinesAndMarksFromImports) {
    const TemporaryFolder folder;
    Project project = Project::create(folder / "p", {});
    const Message title(phrase("Edit"));
    const std::vector<TermTranslation> start{{.term = "age", .text = "oed"},
                                             {.term = "mayor", .text = "maer", .is_machine = true},
                                             {.term = "river", .text = "afan", .is_machine = true}};
    project.apply(put_translations(project, "cy", start, title));

    const DictionaryMerge merge = merge_dictionary(project, "cy",
                                                   dictionary_with({{.term = "Age", .text = "oes", .is_machine = true},
                                                                    {.term = "mayor", .text = "maer"},
                                                                    {.term = "river", .text = "afon"},
                                                                    {.term = "city", .text = "dinas"}}),
                                                   title);
    EXPECT_EQ(merge.added, 1);
    EXPECT_EQ(merge.replaced, 1);
    project.apply(merge.change_set);
    EXPECT_EQ(
        dictionary_of(project, "cy"),
        dictionary_with({start[0], start[1], {.term = "river", .text = "afon"}, {.term = "city", .text = "dinas"}}));
    EXPECT_TRUE(dictionary_of(project, "ru").empty());
    project.undo();
    EXPECT_EQ(dictionary_of(project, "cy"), dictionary_with({start[0], start[1], start[2]}));
}

} // namespace
} // namespace verbena
