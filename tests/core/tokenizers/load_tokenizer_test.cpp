#include "base/json.h"
#include "support/support.h"
#include "text/unicode.h"
#include "tokenizers/tokenizer.h"

#include <fstream>
#include <random>

namespace verbena {
namespace {

class LoadTokenizer : public testing::Test {
protected:
    void copy(const fs::path& name) const { fs::copy(test_data("tokenizers") / name, folder.path()); }
    auto load() const {
        return [this] { load_tokenizer(folder.path()); };
    }

    TemporaryFolder folder;
};

TEST_F(LoadTokenizer, NamesWhatIsWrongWithT5s) {
    EXPECT_THAT(load(), fails_with(folder.path(), "neither tokenizer.json nor spiece.model"));

    write_file(folder / "spiece.model", read_file(test_data("tokenizers/spiece/spiece.model")).substr(0, 20));
    EXPECT_THAT(load(), fails_with(folder.path(), "spiece.model is cut short"));

    write_file(folder / "tokenizer.json", R"({"model": {"vocab": [["<pad>", 0], ["a", -1)");
    EXPECT_THAT(load(), fails_with("tokenizer.json is not valid JSON"));

    write_file(folder / "tokenizer.json", R"({"model": {"vocab": [["<unk>", 0], ["a", -1]]}})");
    EXPECT_THAT(load(), fails_with("does not start with <pad>"));

    write_file(folder / "tokenizer.json", R"({"model": {"vocab": [["<pad>"]]}})");
    EXPECT_THAT(load(), fails_with("malformed"));

    const std::string model = R"({"model": {"vocab": [["<pad>", 0], ["</s>", 0], ["<unk>", 0], ["a", 0]]}, )";
    write_file(folder / "tokenizer.json", model + R"("added_tokens": [{"content": "b", "id": 2000000000}]})");
    EXPECT_THAT(load(), fails_with("out of sequence"));

    write_file(folder / "tokenizer.json",
               model + R"("normalizer": {"type": "Precompiled", "precompiled_charsmap": "AAQAAACQ"}})");
    EXPECT_THAT(load(), fails_with("character map is damaged"));
}

TEST_F(LoadTokenizer, NamesWhatIsWrongWithBytePairs) {
    copy("fred");
    write_file(folder / "merges.txt", "a b c\n");
    EXPECT_THAT(load(), fails_with("\"a b c\" is not two pieces"));

    write_file(folder / "merges.txt", "i s\n");
    EXPECT_THAT(load(), fails_with("merges.txt is cut short"));

    write_file(folder / "merges.txt", read_file(test_data("tokenizers/fred/merges.txt")) + "q q\n");
    EXPECT_THAT(load(), fails_with("\"qq\", which is not among its pieces"));

    fs::remove(folder / "added_tokens.json");
    write_file(folder / "merges.txt", "");
    write_file(folder / "vocab.json", R"({"</s>": 0, "a": 1})");
    EXPECT_THAT(load(), fails_with("lacks the byte"));

    fs::remove(folder / "merges.txt");
    EXPECT_THAT(load(), fails_with("neither merges.txt"));

    write_file(folder / "vocab.json", R"({"a": 0, "b": 0})");
    EXPECT_THAT(load(), fails_with("\"b\" has an id that is taken"));
}

TEST_F(LoadTokenizer, RefusesOtherFamilies) {
    write_file(folder / "vocab.txt", "a\nb\n");
    EXPECT_THAT(load(), fails_with("lacks the token [UNK]"));

    write_file(folder / "tokenizer.json", R"({"model": {"type": "BPE", "vocab": {"a": 0}, "merges": []}})");
    EXPECT_THAT(load(), fails_with("lists no languages"));
}

TEST_F(LoadTokenizer, ReadsFilesThatWindowsHasSaved) {
    copy("fred");
    for (const char* name : {"merges.txt", "vocab.json", "tokenizer_config.json"}) {
        write_file(folder / name, "\uFEFF" + replace_all(read_file(folder / name), "\n", "\r\n"));
    }
    EXPECT_EQ(load_tokenizer(folder.path())->encode("<LM>The city"),
              load_tokenizer(test_data("tokenizers/fred"))->encode("<LM>The city"));
}

TEST_F(LoadTokenizer, NumbersNllbsLanguagesAsFairseqDoes) {
    copy("nllb-spiece/sentencepiece.bpe.model");
    write_json(folder / "special_tokens_map.json", {{"additional_special_tokens", {"eng_Latn", "cym_Latn"}}});
    EXPECT_EQ(load_tokenizer(folder.path())->language_token("cy"), 302);
}

TEST_F(LoadTokenizer, PassesOverAnEmptySpecialToken) {
    copy("nllb-spiece/sentencepiece.bpe.model");
    write_json(folder / "special_tokens_map.json", {{"additional_special_tokens", {"eng_Latn", "", "cym_Latn"}}});
    EXPECT_EQ(load_tokenizer(folder.path())->language_token("cy"), 302);
}

TEST_F(LoadTokenizer, UsesOrRefusesFilesWithAChangedByte) {
    std::mt19937 random(1);
    for (const fs::path file : {"spiece/spiece.model", "m2m100/sentencepiece.bpe.model", "nllb/tokenizer.json",
                                "fred/vocab.json", "fred/added_tokens.json", "bert/vocab.txt"}) {
        const TemporaryFolder damaged;
        fs::copy(test_data("tokenizers") / file.parent_path(), damaged.path());
        const std::string intact = read_file(damaged / file.filename());
        for (int round = 0; round < 50; ++round) {
            std::string bytes = intact;
            bytes[random() % bytes.size()] = static_cast<char>(random());
            std::ofstream(damaged / file.filename(), std::ios::binary) << bytes;
            try {
                const auto tokenizer = load_tokenizer(damaged.path());
                EXPECT_EQ(tokenizer->encode("The ﬁrst\u00a0city <LM> ŵ").back(), tokenizer->end_token());
            } catch (const Error& error) {
                EXPECT_THAT(error.what(), testing::HasSubstr(damaged.path().string()));
            }
        }
    }
}

} // namespace
} // namespace verbena
