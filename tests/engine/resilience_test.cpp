// A trainer's step gives the same update after a restart, with too little memory, and padded to a bucket.

#include "engine/bucketed_passes.h"
#include "engine/trainer.h"
#include "tiny_models.h"

#include <ATen/Parallel.h>
#include <c10/core/CPUAllocator.h>
#include <c10/util/ScopeExit.h>

#include <cmath>
#include <set>

namespace verbena {
namespace {

/// While it lives, LibTorch gets no block on the CPU that is larger than the limit.
class ScarceMemory : public c10::Allocator {
public:
    explicit ScarceMemory(std::size_t limit) : limit_(limit) { c10::SetCPUAllocator(this, priority); }
    ~ScarceMemory() override { c10::SetCPUAllocator(usual_, priority); }
    ScarceMemory(const ScarceMemory&) = delete;
    ScarceMemory(ScarceMemory&&) = delete;
    ScarceMemory& operator=(const ScarceMemory&) = delete;
    ScarceMemory& operator=(ScarceMemory&&) = delete;

    c10::DataPtr allocate(std::size_t bytes) override {
        if (bytes > limit_) {
            throw std::bad_alloc();
        }
        return usual_->allocate(bytes);
    }
    void copy_data(void* to, const void* from, std::size_t bytes) const override { default_copy_data(to, from, bytes); }

private:
    static constexpr std::uint8_t priority = 255;

    c10::Allocator* usual_ = c10::GetCPUAllocator();
    std::size_t limit_;
};

StartingPoint gated_model() {
    const fs::path folder = test_data("models/t5-gated");
    return {.config = read_model_config(folder), .model_folder = folder};
}

std::vector<Example> long_batch(std::size_t count) {
    std::vector<Example> batch(count);
    for (std::size_t index = 0; index < count; ++index) {
        for (std::size_t place = 0; place < 60 + index; ++place) {
            batch[index].source.push_back(static_cast<TokenId>(3 + (place * 7 + index) % 20));
            batch[index].target.push_back(static_cast<TokenId>(3 + (place * 3 + index) % 20));
        }
    }
    return batch;
}

std::function<void()> repeat_eagerly(const std::function<void()>& work) {
    work();
    return work;
}

} // namespace

TEST_P(TinyModel, GoesOnFromItsSavedStateAsIfUnbroken) {
    for (const auto numbers : {Backend::Numbers::fp32, Backend::Numbers::bf16}) {
        const StartingPoint start{.config = config(), .model_folder = folder()};
        const TrainerSettings settings{
            .backend = {.processor = backend().processor, .numbers = numbers}, .dropout = 0.1, .weight_decay = 0.01};
        const auto three_more_losses = [](Trainer& trainer) {
            for (int step = 0; step < 3; ++step) {
                trainer.step(examples(), 0.01);
            }
            return trainer.take_losses();
        };
        const TemporaryFolder saved;
        Trainer unbroken(start, settings);
        three_more_losses(unbroken);
        unbroken.save_state(saved / "state");
        Trainer resumed(start, settings);
        resumed.load_state(saved / "state", 3);
        // A GPU adds some gradients up in no fixed order.
        const float tolerance = backend().is_cpu() ? 0 : 0.02F;
        EXPECT_THAT(three_more_losses(resumed),
                    testing::Pointwise(testing::FloatNear(tolerance), three_more_losses(unbroken)));
    }
}

TEST_P(TinyModel, GivesTheSameLossAndGradientsPaddedToABucket) {
    Parameters parameters(load_weights(folder(), config()), backend(), Purpose::training);
    const Transformer model(config(), parameters);
    const auto clear_gradients = [&parameters] {
        for (const Parameter& parameter : parameters.trained()) {
            parameter.value.mutable_grad().reset();
        }
    };
    BucketedPasses passes(model, parameters.trained(), repeat_eagerly);
    const Objective objective{.label_smoothing = 0.1};

    // The last batch falls into the bucket of the first, and so is run by what was recorded for that.
    const std::vector<Example> first{{.source = {5, 6, 7, 1}, .target = {8, 1}},
                                     {.source = {9, 1}, .target = {4, 5, 1}}};
    const std::vector<Example> last{{.source = {7, 1}, .target = {3, 4, 5, 6, 1}},
                                    {.source = {4, 4, 1}, .target = {1}}};
    ASSERT_EQ(bucket_of(first), bucket_of(last));
    for (const std::vector<Example>& batch : {first, examples(), long_batch(2), last}) {
        clear_gradients();
        const auto loss = mean_loss(model, batch, objective).item<double>();
        const Weights unpadded = gradients_of(parameters);
        clear_gradients();
        EXPECT_NEAR(passes.mean_loss(batch, objective).item<double>(), loss, 1e-4 * loss);
        for (const auto& [name, gradient] : gradients_of(parameters)) {
            EXPECT_TRUE(is_close(gradient, unpadded.at(name), 1e-3)) << name;
        }
    }
}

TEST(Buckets, AreFewAndWasteAtMostAThirdOfALongSequence) {
    std::set<Bucket> buckets;
    for (std::size_t length = 1; length <= 512; ++length) {
        const Example example{.source = Tokens(length), .target = {1}};
        const Bucket bucket = *buckets.insert(bucket_of(std::span(&example, 1))).first;
        EXPECT_GE(bucket.source_length, length);
        EXPECT_LE(bucket.source_length, std::max<std::size_t>(32, length * 3 / 2));
    }
    EXPECT_EQ(buckets.size(), 10);
}

TEST(Trainer, GivesTheSameLossesWithCudaGraphs) {
    if (const std::optional<Message> obstacle = load_cuda()) {
        GTEST_SKIP() << obstacle->text();
    }
    const auto losses_with = [](bool uses_graphs) {
        Trainer trainer(gated_model(),
                        {.backend = {.processor = Backend::Processor::cuda}, .uses_graphs = uses_graphs});
        for (std::size_t step = 0; step < 12; ++step) {
            trainer.step(long_batch(4 + step % 3), 1e-3);
        }
        return trainer.take_losses();
    };
    EXPECT_THAT(losses_with(true), testing::Pointwise(testing::FloatNear(1e-3F), losses_with(false)));
}

TEST(Trainer, SplitsTheBatchWhenTheMemoryRunsOut) {
    // Each thread has a gradient of the position bias, which no splitting makes smaller.
    const auto restore = c10::make_scope_exit([threads = at::get_num_threads()] { at::set_num_threads(threads); });
    at::set_num_threads(1);
    const std::vector<Example> batch = long_batch(16);
    Trainer roomy(gated_model(), {});
    Trainer cramped(gated_model(), {});
    const auto train = [&batch](Trainer& trainer) {
        for (int step = 0; step < 3; ++step) {
            trainer.step(batch, 1e-2);
        }
        return trainer.take_losses();
    };
    const std::vector<float> expected = train(roomy);
    {
        // A third of the batch's logits.
        const auto row = static_cast<std::size_t>(roomy.config().vocabulary_size) * sizeof(float);
        const ScarceMemory scarcity(count_target_tokens(batch) * row / 3);
        EXPECT_THAT(train(cramped), testing::Pointwise(testing::FloatNear(1e-3F), expected));
        EXPECT_GE(cramped.thrift().accumulation, 4);
        EXPECT_EQ(roomy.thrift(), Thrift());
        EXPECT_TRUE(std::isfinite(cramped.measure_loss(batch)));
    }
    const ScarceMemory famine(64);
    EXPECT_THROW(cramped.step(batch, 1e-2), std::bad_alloc);
    EXPECT_EQ(cramped.thrift(), (Thrift{.accumulation = 16, .recomputes = true}));
}

} // namespace verbena
