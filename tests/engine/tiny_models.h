// The tiny random models of `tests/data/models`, with what Transformers computes for them.
#pragma once

#include "base/json.h"
#include "engine/example.h"
#include "nn/parameters.h"
#include "support/support.h"

#include <tuple>

namespace verbena {

/// What the folder's `expected.json` and `expected.safetensors` hold.
std::vector<Example> expected_examples(const fs::path& folder);
Tensor expected_tensor_in(const fs::path& folder, const std::string& name);

/// Runs a test for each model on each processor, and skips it on a GPU that is not there.
class TinyModel : public testing::TestWithParam<std::tuple<const char*, Backend::Processor>> {
protected:
    void SetUp() override;

    static fs::path folder() { return test_data("models") / std::get<0>(GetParam()); }
    static Backend backend() { return {.processor = std::get<1>(GetParam())}; }
    static ModelConfig config() { return read_model_config(folder()); }
    static Json expected() { return read_json(folder() / "expected.json"); }
    static std::vector<Example> examples() { return expected_examples(folder()); }
    static Tensor expected_tensor(const std::string& name) { return expected_tensor_in(folder(), name); }
};

/// By the names of the trained weights.
Weights gradients_of(const Parameters& parameters);

/// Whether no element differs by more than `share` of the largest expected one.
testing::AssertionResult is_close(const Tensor& actual, const Tensor& expected, double share);

} // namespace verbena
