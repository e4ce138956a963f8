#include "tiny_models.h"

#include "models/safetensors.h"

#include <algorithm>

namespace verbena {

void TinyModel::SetUp() {
    if (const auto obstacle = backend().is_cpu() ? std::nullopt : load_cuda()) {
        GTEST_SKIP() << obstacle->text();
    }
}

std::vector<Example> expected_examples(const fs::path& folder) {
    const Json json = read_json(folder / "expected.json");
    std::vector<Example> pairs;
    pairs.reserve(json.at("sources").size());
    for (std::size_t index = 0; index < json.at("sources").size(); ++index) {
        pairs.push_back({.source = json.at("sources").at(index), .target = json.at("targets").at(index)});
    }
    return pairs;
}

Tensor expected_tensor_in(const fs::path& folder, const std::string& name) {
    return to_tensor(map_safetensors(folder / "expected.safetensors").tensors.at(name));
}

Weights gradients_of(const Parameters& parameters) {
    return unstack(parameters.trained(), [](const Parameter& parameter) { return dense(parameter.value.grad()); });
}

testing::AssertionResult is_close(const Tensor& actual, const Tensor& expected, double share) {
    if (actual.sizes() != expected.sizes()) {
        return testing::AssertionFailure() << "the shape is " << actual.sizes() << ", not " << expected.sizes();
    }
    const Tensor wanted = expected.cpu().to(at::kFloat);
    const auto difference = actual.cpu().sub(wanted).abs().max().item<double>();
    const auto largest = wanted.abs().max().item<double>();
    return testing::AssertionResult(difference <= share * largest) << "differs by " << difference << " in " << largest;
}

INSTANTIATE_TEST_SUITE_P(All, TinyModel,
                         testing::Combine(testing::Values("t5-tied", "t5-gated", "mt5", "t5-no-shared"),
                                          testing::Values(Backend::Processor::cpu, Backend::Processor::cuda)),
                         [](const auto& test) {
                             std::string name = std::get<0>(test.param);
                             std::ranges::replace(name, '-', '_');
                             return name + (std::get<1>(test.param) == Backend::Processor::cpu ? "_cpu" : "_cuda");
                         });

} // namespace verbena
