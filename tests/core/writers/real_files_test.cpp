#include "export_test.h"
#include "project/project.h"

namespace verbena {
namespace {

class RealFiles : public ExportTest {
protected:
    void SetUp() override {
        if (!real_data()) {
            GTEST_SKIP() << "VERBENA_REAL_DATA is not set";
        }
    }

    static fs::path data(const fs::path& name) { return *real_data() / "data" / name; }
};

TEST_F(RealFiles, ComeBackByteForByte) {
    std::size_t count = 0;
    for (const fs::directory_entry& item : fs::recursive_directory_iterator(data(""))) {
        const fs::path& file = item.path();
        const bool is_broken = file.stem() == "portuguese-bare-ampersands" || file.stem() == "text-to-rdf-output";
        if (file.extension() == ".xml" && !is_broken) {
            EXPECT_TRUE(written(read(file)) == read_file(file)) << file;
            ++count;
        }
    }
    EXPECT_GT(count, 250);
}

TEST_F(RealFiles, ComeBackAsTheSameFolderFromAProject) {
    for (const std::string name : {"webnlg-3.0", "webnlg-2023/dev"}) {
        const Project project = Project::create(scratch / "projects" / name, read(data(name)));
        std::map<std::string, std::string> exported = files_below(write(project.corpus(), name + "/"));
        for (const auto& [file, content] : files_below(data(name))) {
            EXPECT_TRUE(exported[file] == content) << file;
            exported.erase(file);
        }
        EXPECT_EQ(exported.size(), 0);
    }
}

TEST_F(RealFiles, KeepTheirTriplesAndTextsInEveryFormat) {
    for (const char* name : {"webnlg-3.0/ru/test", "dialects/dart-dev.xml", "dialects/enriched-1.6-de.xml"}) {
        const Corpus corpus = read(data(name));
        for (const char* copy : {"a.xml", "a.json", "a.jsonl", "a.csv", "a.tsv", "a.xlsx"}) {
            const auto says_the_same = [](const Entry& one, const Entry& other) {
                return one.triples == other.triples && one.texts == other.texts && one.subset == other.subset;
            };
            EXPECT_TRUE(std::ranges::equal(read(write(corpus, copy, {.is_standard = true})), corpus, says_the_same))
                << name << " as " << copy;
        }
    }
}

} // namespace
} // namespace verbena
