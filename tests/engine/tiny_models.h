// The tiny random models of `tests/data/models`, with what Transformers computes for them.
#pragma once

#include "base/json.h"
#include "engine/example.h"
#include "nn/weights.h"
#include "support/support.h"

#include <tuple>

namespace verbena {

/// Runs a test for each model on each processor, and skips it on a GPU that is not there.
class TinyModel : public testing::TestWithParam<std::tuple<const char*, Backend::Processor>> {
protected:
    void SetUp() override;

    static fs::path folder() { return test_data("models") / std::get<0>(GetParam()); }
    static Backend backend() { return {.processor = std::get<1>(GetParam())}; }
    static ModelConfig config() { return read_model_config(folder()); }
    static Json expected() { return read_json(folder() / "expected.json"); }
    static std::vector<Example> examples();
    static Tensor expected_tensor(const std::string& name);
};

/// Whether no element differs by more than `share` of the largest expected one.
testing::AssertionResult is_close(const Tensor& actual, const Tensor& expected, double share);

} // namespace verbena
