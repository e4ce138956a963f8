#include "models/model_folder.h"
#include "support/support.h"

#include <algorithm>
#include <array>

namespace verbena {
namespace {

class Safetensors : public testing::Test {
protected:
    StoredTensor tensor(ElementType type, std::vector<std::int64_t> shape) const {
        return {.type = type, .shape = std::move(shape), .bytes = std::as_bytes(std::span(values))};
    }

    /// Reads a file with this header and 8 bytes of data.
    std::function<void()> reading(const std::string& header) const {
        write_file(folder / weights_file,
                   static_cast<char>(header.size()) + std::string(7, '\0') + header + "12345678");
        return loading();
    }

    std::function<void()> loading() const {
        return [this] { map_weights(folder.path()); };
    }

    TemporaryFolder folder;
    std::array<float, 6> values{1, 2, 3, 4, 5, 6};
};

TEST_F(Safetensors, RewritesTheReferenceLibrarysFile) {
    const MappedTensors original = map_weights(test_data("models/t5-gated"));
    EXPECT_THAT(original.tensors.at("lm_head.weight").shape, testing::ElementsAre(64, 16));
    write_safetensors(folder / weights_file, original.tensors);

    const std::string ours = read_file(folder / weights_file);
    const std::string theirs = read_file(test_data("models/t5-gated") / weights_file);
    EXPECT_EQ(ours.size(), theirs.size());
    EXPECT_TRUE(ours.ends_with(theirs.substr(theirs.find("]}}") + 10)));
}

TEST_F(Safetensors, JoinsShardsOfAnyType) {
    write_safetensors(folder / "1.safetensors", {{"a", tensor(ElementType::f32, {2, 3})}});
    write_safetensors(folder / "2.safetensors",
                      {{"b", tensor(ElementType::bf16, {12})}, {"c", tensor(ElementType::f16, {3, 4})}});
    write_file(folder / "model.safetensors.index.json",
               R"({"weight_map": {"a": "1.safetensors", "b": "2.safetensors", "c": "2.safetensors"}})");
    const MappedTensors mapped = map_weights(folder.path());
    EXPECT_EQ(mapped.tensors.size(), 3);
    EXPECT_THAT(mapped.tensors.at("c"), testing::FieldsAre(ElementType::f16, testing::ElementsAre(3, 4), testing::_));
    EXPECT_TRUE(std::ranges::equal(mapped.tensors.at("c").bytes, std::as_bytes(std::span(values))));
}

TEST_F(Safetensors, ChecksEveryOffsetAndSize) {
    const auto entry = [&](const std::string& shape, const std::string& offsets) {
        return reading(R"({"a": {"dtype": "F32", "shape": )" + shape + R"(, "data_offsets": )" + offsets + "}}");
    };
    EXPECT_NO_THROW(entry("[2]", "[0, 8]")());
    EXPECT_THAT(entry("[2]", "[4, 12]"), fails_with("cut short"));
    EXPECT_THAT(entry("[3]", "[0, 8]"), fails_with("cut short"));
    EXPECT_THAT(entry("[-1, -2]", "[0, 8]"), fails_with("cut short"));
    EXPECT_THAT(entry("[2]", "[-8, 0]"), fails_with("cut short"));
    EXPECT_THAT(entry("[4611686018427387906]", "[0, 8]"), fails_with("cut short"));
}

TEST_F(Safetensors, PassesOverWholeNumbers) {
    reading(R"({"ids": {"dtype": "I64"}, "a": {"dtype": "F32", "shape": [2], "data_offsets": [0, 8]}})");
    EXPECT_THAT(map_weights(folder.path()).tensors, testing::ElementsAre(testing::Key("a")));
}

TEST_F(Safetensors, NamesWhatElseIsWrong) {
    EXPECT_THAT(loading(), fails_with("no model.safetensors"));
    for (const char* content : {"", "short", "<html>Not found</html>"}) {
        write_file(folder / weights_file, content);
        EXPECT_THAT(loading(), fails_with(folder / weights_file, "not a safetensors file"));
    }
    write_file(folder / weights_file, "version https://git-lfs.github.com/spec/v1\n");
    EXPECT_THAT(loading(), fails_with("git lfs pull"));
    EXPECT_THAT(reading(R"({"a": {"dtype": "I8"}})"), fails_with("stores a as I8"));
}

} // namespace
} // namespace verbena
