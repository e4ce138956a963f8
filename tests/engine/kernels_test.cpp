// The CPU's own loops, against LibTorch's operators.

#include "kernels/activation.h"
#include "kernels/cpu_attention.h"
#include "kernels/dropout.h"
#include "kernels/head_product.h"
#include "kernels/int8_matrix.h"
#include "kernels/loss.h"
#include "kernels/norm.h"
#include "kernels/shortlist.h"
#include "tiny_models.h"

#include <ATen/Context.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/eye.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/ones.h>
#include <ATen/ops/rand.h>
#include <ATen/ops/randn.h>
#include <ATen/ops/rms_norm.h>

namespace verbena {
namespace {

/// The output, and then each input's gradient in a direction that is the same for the same shape.
std::vector<Tensor> with_gradients(const Tensor& output, const std::vector<Tensor>& inputs) {
    at::manual_seed(7);
    output.mul(at::randn(output.sizes())).sum().backward();
    std::vector<Tensor> results{output.detach()};
    for (const Tensor& input : inputs) {
        results.push_back(std::exchange(input.mutable_grad(), {}));
    }
    return results;
}

void expect_all_close(const std::vector<Tensor>& actual, const std::vector<Tensor>& expected, double share) {
    for (std::size_t index = 0; index < expected.size(); ++index) {
        EXPECT_TRUE(is_close(actual[index], expected[index], share)) << index;
    }
}

/// Each is sequences × heads × positions × width, and `kept` multiplies the shares.
Tensor plain_attention(const Tensor& queries, const Tensor& keys, const Tensor& values, const Tensor& bias,
                       double scale, const Tensor& kept = at::ones({1})) {
    return queries.matmul(keys.mT()).mul(scale).add(bias).softmax(-1).mul(kept).matmul(values);
}

} // namespace

TEST(DropOut, DropsItsShareIndependentlyAndKeepsTheMean) {
    at::manual_seed(1);
    const Tensor ones = at::ones({1000, 515});
    const Tensor dropped = drop_out(ones, 0.1).eq(0).to(at::kFloat);
    const auto mean = [](const Tensor& tensor) { return tensor.mean().item<double>(); };
    EXPECT_NEAR(mean(dropped), 0.1, 0.002);
    EXPECT_NEAR(mean(drop_out(ones, 0.1)), 1, 0.002);

    EXPECT_NEAR(mean(dropped.mul(dropped.roll(1, 0))), 0.01, 0.001) << "with the row above";
    EXPECT_NEAR(mean(dropped.mul(dropped.roll(1, 1))), 0.01, 0.001) << "with its neighbour";
    EXPECT_NEAR(mean(dropped.mul(drop_out(ones, 0.1).eq(0))), 0.01, 0.001) << "with the next mask";
}

TEST(DropOut, MasksTheGradientAsItMaskedTheValues) {
    for (const at::ScalarType type : {at::kFloat, at::kBFloat16}) {
        const Tensor ones = at::ones({300, 259}, type).requires_grad_();
        const Tensor kept = drop_out(ones, 0.3);
        kept.sum().backward();
        EXPECT_TRUE(ones.grad().equal(kept));
        EXPECT_NEAR(kept.max().item<double>(), 1 / 0.7, 0.005);
    }
}

TEST(RmsNorm, EqualsLibTorchsWithItsGradients) {
    const Tensor rows = at::randn({500, 131}).mul(40).requires_grad_();
    const Tensor weight = at::randn({131}).requires_grad_();
    const std::vector<Tensor> expected = with_gradients(at::rms_norm(rows, {131}, weight, 1e-6), {rows, weight});
    for (const auto& [type, share] : {std::pair(at::kFloat, 1e-5), std::pair(at::kBFloat16, 1e-2)}) {
        expect_all_close(with_gradients(rms_norm(rows, weight, 1e-6, type), {rows, weight}), expected, share);
    }
}

TEST(Kernel, AddsAndActivatesAsLibTorchDoesUnderTheSameMask) {
    const Tensor rows = at::randn({70, 134}).mul(4).requires_grad_();
    const Tensor stream = at::randn({70, 134}).requires_grad_();
    const auto compare = [](const std::vector<Tensor>& inputs, const auto& fused, const auto& plain) {
        at::manual_seed(1);
        const std::vector<Tensor> actual = with_gradients(fused(), inputs);
        at::manual_seed(1);
        expect_all_close(actual, with_gradients(plain(), inputs), 1e-5);
    };
    compare(
        {stream, rows}, [&] { return add_dropped_out(stream, rows, 0.2); },
        [&] { return stream.add(drop_out(rows, 0.2)); });
    compare(
        {rows}, [&] { return activate(rows, Activation::relu, false, 0.2); },
        [&] { return drop_out(rows.relu(), 0.2); });
    compare(
        {rows}, [&] { return activate(rows, Activation::gelu_tanh, true, 0.2); },
        [&] { return drop_out(at::gelu(rows.slice(1, 0, 67), "tanh").mul(rows.slice(1, 67)), 0.2); });
}

TEST(Kernel, ShortlistsTheIncludedTokensAndTheLikeliestOthers) {
    const Tensor logits = at::randn({9, 1003}).mul(10);
    const Tensor included = at::cat({logits.argmax(1, true), logits.argmin(1, true), logits.argmax(1, true)}, 1);
    const Shortlist list = shortlist(logits, included, 5);

    EXPECT_TRUE(list.tokens.slice(1, 0, 3).equal(included));
    EXPECT_TRUE(list.logits.equal(logits.gather(1, list.tokens)));
    EXPECT_TRUE(std::get<0>(list.logits.slice(1, 3).topk(5)).equal(std::get<0>(logits.topk(6)).slice(1, 1)));
    EXPECT_TRUE(is_close(list.log_totals, logits.logsumexp(1), 1e-6));
}

TEST(Kernel, WorksOutRoughLogitsAgainOnTheShortlist) {
    at::manual_seed(1);
    const HeadFactors factors{.rows = at::randn({9, 70}), .weight = at::randn({1003, 70})};
    const Tensor exact = factors.rows.mm(factors.weight.t());
    const Tensor included = exact.argmax(1, true).repeat({1, 2});
    const Shortlist list = shortlist(exact.add(at::randn(exact.sizes()), 0.2), included, 5, factors);

    EXPECT_TRUE(is_close(list.logits, exact.gather(1, list.tokens), 1e-6));
    EXPECT_LT(list.log_totals.sub(exact.logsumexp(1)).abs().max().item<double>(), 0.02);
}

TEST(Kernel, MultipliesByTheHeadAndLeavesOutOnlyWhatRoundingWould) {
    at::manual_seed(1);
    const Tensor peaked = at::randn({16, 9007}).mul(6).softmax(1);
    const Tensor smoothed = peaked.sub(0.1 / 9007);
    for (const auto& [arriving, type, is_exact, thins] :
         {std::tuple(peaked, at::kBFloat16, false, true), std::tuple(smoothed, at::kBFloat16, false, false),
          std::tuple(peaked, at::kFloat, true, false), std::tuple(peaked, at::kFloat, false, true)}) {
        const Tensor rows = at::randn({16, 32}).to(type).requires_grad_();
        const Tensor weight = at::randn({9000, 32}).to(type).requires_grad_();
        const Tensor more = at::randn({7, 32}).to(type).requires_grad_();
        const Tensor logits = multiply_by_head(rows, weight, more, is_exact);
        logits.backward(arriving.to(type));

        const double share = is_exact ? 1e-5 : 1e-2;
        const Tensor whole = at::cat({weight, more}).to(at::kFloat);
        EXPECT_TRUE(is_close(logits, rows.to(at::kFloat).mm(whole.t()), share));
        EXPECT_TRUE(is_close(rows.grad(), arriving.mm(whole), share));
        EXPECT_TRUE(is_close(at::cat({weight.grad(), more.grad()}), arriving.t().mm(rows.to(at::kFloat)), share));
        EXPECT_EQ(weight.grad().eq(0).all(1).sum().item<std::int64_t>() > 4500, thins);
    }
}

TEST(Kernel, AttendsBetweenSequencesAsLibTorchDoesUnderDropout) {
    constexpr std::int64_t width = 64;
    const Heads heads{.count = 2, .scale = 0.3, .dropout = 0.25};
    const Layout queries({19, 3}, at::kCPU, 8);
    const Layout keys({5, 37}, at::kCPU, 8);
    const Tensor rows = at::randn({queries.rows(), 2 * width}).requires_grad_();
    const Tensor memory = at::randn({keys.rows(), 4 * width}).requires_grad_();
    const Tensor bias = at::randn({1, 2, 19, 48}).requires_grad_();
    const auto attending = [&](const Tensor& seen, const Tensor& asking) {
        at::manual_seed(1);
        return attend_in_sequences(asking, seen, bias, queries, keys, heads);
    };
    const auto by_head = [](const Tensor& some, const Layout& layout) {
        return layout.pad(some).unflatten(2, {2, width}).transpose(1, 2);
    };

    // With a column of its own in each key's value, the output shows which shares were dropped.
    const Tensor marks = at::eye(width).index_select(0, keys.positions());
    const Tensor shown = attending(at::cat({marks, marks, marks, marks}, 1), rows.mul(0)).detach();
    const Tensor kept = by_head(shown, queries).narrow(3, 0, 37).gt(0).div(0.75);
    EXPECT_NEAR(kept[1].slice(1, 0, 3).mean().item<double>(), 1, 0.15);

    const Tensor plain = plain_attention(by_head(rows, queries), by_head(memory.chunk(2, 1)[0], keys),
                                         by_head(memory.chunk(2, 1)[1], keys),
                                         bias.narrow(3, 0, 37).add(keys.padding_mask()), heads.scale, kept);
    const std::vector<Tensor> expected =
        with_gradients(queries.unpad(plain.transpose(1, 2).flatten(2)).slice(0, 0, 22), {rows, memory, bias});
    expect_all_close(with_gradients(attending(memory, rows).slice(0, 0, 22), {rows, memory, bias}), expected, 1e-5);
}

TEST(Kernel, AttendsToVisibleKeysAsLibTorchDoes) {
    for (const auto& [beams, width] : {std::pair(4, 72), std::pair(1, 64), std::pair(6, 96), std::pair(3, 5)}) {
        const Tensor queries = at::randn({3, 2, beams, width});
        const Tensor memory = at::randn({2, 3, 2, 50, width}).narrow(3, 0, 41);
        const Tensor bias = at::randn({3, 2, beams, 41}).add(at::rand({3, 1, beams, 41}).gt(0.5), hidden_score);
        const Tensor expected =
            plain_attention(queries, memory[0], memory[1], bias, 0.2).transpose(1, 2).reshape({3L * beams, -1});
        for (const auto& [type, share] : {std::pair(at::kFloat, 1e-5), std::pair(at::kBFloat16, 2e-2)}) {
            EXPECT_TRUE(is_close(attend_to_visible(queries.to(type), memory.to(type), bias, {.count = 2, .scale = 0.2}),
                                 expected, share))
                << beams;
        }
    }
}

TEST(Kernel, MultipliesInInt8DespiteOutliersAndWhateverTheOtherRows) {
    if (!has_int8()) {
        GTEST_SKIP() << "This processor has no AVX2.";
    }
    at::manual_seed(1);
    for (const std::int64_t inputs : {24, 384, 2048}) {
        const Tensor weight = at::randn({401, inputs});
        const Tensor bias = at::randn({401});
        const Tensor rows = at::randn({13, inputs});
        rows[0].zero_();
        rows[1].mul_(1e6);
        rows.select(1, 5).mul_(inputs == 24 ? 1 : 30);
        const Int8Matrix matrix(weight, bias);
        const Tensor actual = matrix(rows);
        const Tensor expected = bias.addmm(rows, weight.t());
        EXPECT_LT(actual.sub(expected).norm(2, 1).div(expected.norm(2, 1)).max().item<double>(), 0.04) << inputs;
        EXPECT_TRUE(matrix(rows.slice(0, 2, 3)).equal(actual.slice(0, 2, 3)));
    }
}

} // namespace verbena
