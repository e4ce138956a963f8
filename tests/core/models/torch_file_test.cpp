#include "models/model_folder.h"
#include "models/torch_file.h"
#include "support/support.h"

#include <algorithm>

namespace verbena {
namespace {

using namespace std::string_literals;

std::string torch_file(const std::string& name) {
    return read_file(test_data("torch") / (name + ".bin"));
}

std::function<void()> parsing_torch(const std::string& bytes) {
    return [bytes] { parse_torch_file(bytes, "weights.bin"); };
}

void expect_torchs_tensors(const MappedTensors& actual) {
    const MappedTensors expected = map_safetensors(test_data("torch/expected.safetensors"));
    ASSERT_EQ(actual.tensors.size(), expected.tensors.size());
    for (const auto& [name, tensor] : expected.tensors) {
        EXPECT_EQ(actual.tensors.at(name).type, tensor.type) << name;
        EXPECT_EQ(actual.tensors.at(name).shape, tensor.shape) << name;
        EXPECT_TRUE(std::ranges::equal(actual.tensors.at(name).bytes, tensor.bytes)) << name;
    }
}

/// The legacy file with other numbers for the view `transposed`: offset 0, shape (6, 4) and strides (1, 6).
std::string with_view(const std::string& offset, const std::string& shape, const std::string& strides) {
    std::string bytes = torch_file("legacy");
    const std::size_t at = bytes.find("K\0K\6K\4\x86"s);
    const std::size_t end = bytes.find("K\1K\6\x86", at) + 4;
    return bytes.replace(at, end - at, offset + shape + "\x86" + strides);
}

TEST(TorchFile, GivesTorchsTensorsInEveryLayout) {
    const TemporaryFolder folder;
    for (const char* layout : {"zip", "zip64", "protocol-4", "legacy"}) {
        SCOPED_TRACE(layout);
        write_file(folder / "pytorch_model.bin", torch_file(layout));
        expect_torchs_tensors(map_weights(folder.path()));
    }
}

TEST(TorchFile, IsReadAsAShardAndAsAnAdapter) {
    const TemporaryFolder folder;
    write_file(folder / "adapter_model.bin", torch_file("zip"));
    expect_torchs_tensors(map_adapter_weights(folder.path()));
    write_file(folder / "pytorch_model.bin.index.json", R"({"weight_map": {"shared": "adapter_model.bin"}})");
    expect_torchs_tensors(map_weights(folder.path()));
}

TEST(TorchFile, CopiesOnlyWhatIsNotStoredRowByRow) {
    const std::string bytes = torch_file("zip");
    const MappedTensors parsed = parse_torch_file(bytes, "weights.bin");
    EXPECT_EQ(parsed.copies.size(), 4);
    EXPECT_EQ(parsed.tensors.at("rows").bytes.data(), &parsed.tensors.at("tied").bytes[6 * sizeof(float)]);
}

TEST(TorchFile, RefusesAnyOtherFunctionByItsName) {
    EXPECT_THAT(parsing_torch(torch_file("calls-print")), fails_with("weights.bin calls for __builtin__.print"));
    EXPECT_THAT(parsing_torch("cmath\nsqrt\n."), fails_with("math.sqrt"));
    EXPECT_THAT(parsing_torch("\x80\4\x8c\5torch\x8c\5\x1bload\x93."), fails_with("torch.?load"));
}

TEST(TorchFile, ExplainsATrainersCheckpoint) {
    EXPECT_THAT(parsing_torch(torch_file("checkpoint")), fails_with("no weights by name", "state_dict"));
}

TEST(TorchFile, RefusesAFileThatIsCutAnywhere) {
    for (const char* layout : {"zip", "legacy"}) {
        const std::string bytes = torch_file(layout);
        for (std::size_t size = 0; size < bytes.size(); size += 7) {
            ASSERT_THAT(parsing_torch(bytes.substr(0, size)), fails_with("cut short")) << layout << size;
        }
    }
}

TEST(TorchFile, ChecksEveryOffsetSizeAndStride) {
    const std::string largest = "\x8a\x08\xff\xff\xff\xff\xff\xff\xff\x7f";
    EXPECT_NO_THROW(parsing_torch(with_view("K\0"s, "K\6K\4", "K\1K\6"))());
    EXPECT_THAT(parsing_torch(with_view("K\1", "K\6K\4", "K\1K\6")), fails_with("cut short"));
    EXPECT_THAT(parsing_torch(with_view("K\0"s, "K\7K\4", "K\1K\6")), fails_with("cut short"));
    EXPECT_THAT(parsing_torch(with_view("K\0"s, "K\6K\4", "J\xff\xff\xff\xffK\6")), fails_with("cut short"));
    EXPECT_THAT(parsing_torch(with_view("K\0"s, "K\6K\4", largest + "K\6")), fails_with("cut short"));
    // One element, repeated until it fills 16 GB.
    EXPECT_THAT(parsing_torch(with_view("K\0"s, "M\xff\xffM\xff\xff", "K\0K\0"s)), fails_with("cut short"));
}

TEST(TorchFile, SurvivesAnyDepthOfNesting) {
    EXPECT_THAT(parsing_torch("N" + std::string(2'000'000, '\x85') + "."), fails_with("cut short"));
}

} // namespace
} // namespace verbena
