#include "models/weight_plan.h"

#include "models/weight_names.h"

namespace verbena {
namespace {

class WeightPlanner {
public:
    explicit WeightPlanner(const ModelConfig& config) : config_(&config), width_(config.width) {}

    std::vector<WeightPlan> plan() && {
        add_table(embedding_name, config_->vocabulary_size, width_, 1);
        if (config_->family == Family::bert) {
            add_table(learned_positions_name, config_->position_limit, width_, 1);
            add_table(segments_name, config_->segment_kinds, width_, 1);
        }
        for (const Side side : sides_of(*config_)) {
            add_stack(stack_names(*config_, side));
        }
        return std::move(plans_);
    }

private:
    void add_stack(const StackNames& stack) {
        if (stack.position_bias) {
            // Far larger than T5's own, from which a short training cannot grow a sense of word order.
            add_table(*stack.position_bias, config_->position_buckets, config_->heads, 0.25);
        }
        add_norm(stack.outer_norm);
        for (const auto& [self_attention, cross_attention, feed_forward] : stack.blocks) {
            add_attention(self_attention);
            if (cross_attention) {
                add_attention(*cross_attention);
            }
            add_norm(feed_forward.norm);
            for (const std::string& input : feed_forward.inputs) {
                add_projection(input, config_->feed_forward_width, width_, width_);
            }
            add_projection(feed_forward.output, width_, config_->feed_forward_width, config_->feed_forward_width);
        }
    }

    void add_attention(const AttentionNames& names) {
        const std::int64_t all_heads = config_->heads * config_->head_width;
        add_norm(names.norm);
        // T5 does not scale attention scores; its queries start smaller instead.
        add_projection(names.query, all_heads, width_, width_ * config_->head_width);
        add_projection(names.key, all_heads, width_, width_);
        add_projection(names.value, all_heads, width_, width_);
        add_projection(names.output, width_, all_heads, all_heads);
    }

    void add_table(const std::string& name, std::int64_t rows, std::int64_t columns, double fan) {
        plans_.push_back({.name = name, .shape = {rows, columns}, .fan = fan});
    }

    void add_projection(const std::string& name, std::int64_t outputs, std::int64_t inputs, std::int64_t fan) {
        plans_.push_back({.name = name, .shape = {outputs, inputs}, .fan = fan, .is_projection = true});
        add_bias(name, outputs);
    }

    void add_norm(const std::string& name) {
        plans_.push_back({.name = name, .shape = {width_}});
        add_bias(name, width_);
    }

    void add_bias(const std::string& weight, std::int64_t size) {
        if (config_->family != Family::t5) {
            plans_.push_back({.name = bias_of(weight), .shape = {size}});
        }
    }

    const ModelConfig* config_;
    std::int64_t width_;
    std::vector<WeightPlan> plans_;
};

} // namespace

std::vector<WeightPlan> plan_weights(const ModelConfig& config) {
    return WeightPlanner(config).plan();
}

} // namespace verbena
