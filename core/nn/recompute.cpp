#include "nn/recompute.h"

#include <ATen/Context.h>
#include <torch/csrc/autograd/custom_function.h>

namespace verbena {
namespace {

struct Replay : torch::CustomClassHolder {
    Replay(BlockFunction function, at::Device device)
        : block(std::move(function)),
          generator(at::globalContext().defaultGenerator(device)),
          random_state(generator.get_state()) {}

    Tensor operator()(const Tensor& stream, const Tensor& encoded) {
        const Tensor later_state = generator.get_state();
        generator.set_state(random_state);
        Tensor output = block(stream, encoded);
        generator.set_state(later_state);
        return output;
    }

    BlockFunction block;
    at::Generator generator;
    Tensor random_state;
};

Tensor new_leaf(const Tensor& tensor) {
    return tensor.defined() ? tensor.detach().requires_grad_() : tensor;
}

struct Recomputed : torch::autograd::Function<Recomputed> {
    static Tensor forward(torch::autograd::AutogradContext* context, BlockFunction block, const Tensor& stream,
                          const std::optional<Tensor>& encoded) {
        const auto replay = c10::make_intrusive<Replay>(std::move(block), stream.device());
        context->saved_data["replay"] = c10::IValue::make_capsule(replay);
        context->save_for_backward({stream, encoded.value_or(Tensor())});
        return replay->block(stream, encoded.value_or(Tensor()));
    }

    static std::vector<Tensor> backward(torch::autograd::AutogradContext* context, std::vector<Tensor> gradients) {
        const at::AutoGradMode with_gradients(true);
        const std::vector<Tensor> saved = context->get_saved_variables();
        const Tensor stream = new_leaf(saved[0]);
        const Tensor encoded = new_leaf(saved[1]);
        const auto replay = c10::static_intrusive_pointer_cast<Replay>(context->saved_data["replay"].toCapsule());
        // The graph is retained because every block's gradient also flows into the one position bias.
        (*replay)(stream, encoded).backward(gradients[0], /*retain_graph=*/true);
        return {{}, stream.grad(), encoded.defined() ? encoded.grad() : Tensor()};
    }
};

} // namespace

Tensor call_and_recompute(BlockFunction block, const Tensor& stream, const Tensor& encoded) {
    // Under LoRA the embedding takes no gradient, and without one the backward pass would not come here.
    return Recomputed::apply(std::move(block), stream.requires_grad() ? stream : new_leaf(stream),
                             encoded.defined() ? std::optional(encoded) : std::nullopt);
}

} // namespace verbena
