#include "kernels/cpu_attention.h"
#include "kernels/dropout_mask.h"
#include "kernels/tile.h"

#include <ATen/ops/empty_like.h>

namespace verbena {
namespace {

struct AttentionShape : torch::CustomClassHolder {
    AttentionShape(Layout query_layout, Layout key_layout, Heads head_settings)
        : queries(std::move(query_layout)), keys(std::move(key_layout)), heads(head_settings) {}

    /// Head after head, so that equal shares of the indices are equal shares of the work.
    template <typename Body>
    void for_each_head(const Body& body) const {
        vectorised_for(
            heads.count * queries.count(), 16 * queries.longest() * keys.longest(),
            [&](std::int64_t index, auto lanes) { body(index / queries.count(), index % queries.count(), lanes); });
    }

    Layout queries;
    Layout keys;
    Heads heads;
};

/// Queries, keys and values, or their gradients, each as rows × heads × width. All are views of the given rows.
struct Projections {
    Projections(const Tensor& rows, const Tensor& memory, std::int64_t heads) {
        const auto part = [heads](const Tensor& whole, std::int64_t parts, std::int64_t index) {
            return whole.unflatten(1, {parts, heads, -1}).select(1, index);
        };
        queries = memory.defined() ? part(rows, 1, 0) : part(rows, 3, 0);
        keys = memory.defined() ? part(memory, 2, 0) : part(rows, 3, 1);
        values = memory.defined() ? part(memory, 2, 1) : part(rows, 3, 2);
    }

    Tensor queries;
    Tensor keys;
    Tensor values;
};

struct HeadTiles {
    Tile queries;
    Tile keys;
    Tile values;
    Tile transposed;
    /// Queries × keys.
    Tile shares;
    Tile share_gradients;
    Tile arriving;
    Tile result;
};

/// One head of one sequence. The backward pass works the shares of attention out again, which is quicker than keeping
/// them.
template <std::int64_t Count, typename Element>
class OneHead {
public:
    OneHead(const AttentionShape& shape, const Projections& inputs, const Tensor& bias, std::int64_t head,
            std::int64_t sequence)
        : shape_(&shape),
          head_(head),
          sequence_(sequence),
          queries_(shape.queries.length(sequence)),
          keys_(shape.keys.length(sequence)) {
        thread_local HeadTiles own;
        tiles_ = &own;
        read(own.queries, inputs.queries, shape.queries);
        read(own.keys, inputs.keys, shape.keys);
        read(own.values, inputs.values, shape.keys);
        own.transposed.transpose(own.keys);
        own.shares.multiply<Count>(own.queries, own.transposed);
        for (std::int64_t query = 0; query < queries_; ++query) {
            to_shares(own.shares[query], bias.defined() ? row_of_bias(bias, 0, query) : nullptr);
        }
    }

    void forward(DropoutMask mask, const Tensor& mixed) {
        for (std::int64_t query = 0; query < queries_ && shape_->heads.dropout > 0; ++query) {
            for_each_key([=, shares = tiles_->shares[query], first = first_in_mask(query)](std::int64_t key) {
                shares[key] *= mask[first + key];
            });
        }
        tiles_->result.template multiply<Count>(tiles_->shares, tiles_->values);
        write_result(mixed, shape_->queries);
    }

    /// `bias_gradients` has a bias for each thread.
    void backward(DropoutMask mask, const Tensor& arriving, const Projections& gradients,
                  const Tensor& bias_gradients) {
        HeadTiles& own = *tiles_;
        read(own.arriving, arriving, shape_->queries);
        own.transposed.transpose(own.values);
        own.share_gradients.multiply<Count>(own.arriving, own.transposed);
        const int thread = at::get_thread_num();
        for (std::int64_t query = 0; query < queries_; ++query) {
            to_score_gradients(query, mask,
                               bias_gradients.defined() ? row_of_bias(bias_gradients, thread, query) : nullptr);
        }
        own.result.multiply<Count, Tile::Left::transposed>(own.shares, own.arriving);
        write_result(gradients.values, shape_->keys);
        own.result.multiply<Count>(own.share_gradients, own.keys);
        write_result(gradients.queries, shape_->queries);
        own.result.multiply<Count, Tile::Left::transposed>(own.share_gradients, own.queries);
        write_result(gradients.keys, shape_->keys);
    }

private:
    Element* start_in(const Tensor& rows, const Layout& layout) const {
        return data_of<Element>(rows) + layout.first_row(sequence_) * rows.stride(0) + head_ * rows.stride(1);
    }
    void read(Tile& tile, const Tensor& rows, const Layout& layout) const {
        tile.read(start_in(rows, layout), rows.stride(0), layout.length(sequence_), rows.size(2));
    }
    void write_result(const Tensor& rows, const Layout& layout) const {
        tiles_->result.write(start_in(rows, layout), rows.stride(0));
    }

    float* row_of_bias(const Tensor& bias, std::int64_t copy, std::int64_t query) const {
        return data_of<float>(bias) + copy * bias.stride(0) + head_ % bias.size(1) * bias.stride(1) +
               query * bias.stride(2);
    }
    std::int64_t first_in_mask(std::int64_t query) const {
        return (head_ * shape_->queries.rows() + shape_->queries.first_row(sequence_) + query) * shape_->keys.longest();
    }
    /// With the padding, whose shares are zero.
    void for_each_key(const auto& body) const { for_each_in_row(0, round_up(keys_, widest_register), body); }

    void to_shares(float* scores, const float* bias) const {
        for_each_key(
            [scores, scale = static_cast<float>(shape_->heads.scale)](std::int64_t key) { scores[key] *= scale; });
        if (bias != nullptr) {
            for_each_key([=](std::int64_t key) { scores[key] += bias[key]; });
        }
        const float sum = exponentiate<Count>(scores, keys_).second;
        for_each_key([scores, scale = 1 / sum](std::int64_t key) { scores[key] *= scale; });
    }

    /// Also leaves the query's shares under the mask, as the values met them.
    void to_score_gradients(std::int64_t query, DropoutMask mask, float* bias_gradients) const {
        float* shares = tiles_->shares[query];
        float* gradients = tiles_->share_gradients[query];
        const std::int64_t first = first_in_mask(query);
        for_each_key([=](std::int64_t key) { gradients[key] *= shares[key] * mask[first + key]; });
        const float sum = fold_row<Count>(gradients, round_up(keys_, widest_register), std::plus());
        for_each_key([=](std::int64_t key) { gradients[key] -= shares[key] * sum; });
        if (bias_gradients != nullptr) {
            for_each_key([=](std::int64_t key) { bias_gradients[key] += gradients[key]; });
        }
        for_each_key([=, scale = static_cast<float>(shape_->heads.scale)](std::int64_t key) {
            gradients[key] *= scale;
            shares[key] *= mask[first + key];
        });
    }

    const AttentionShape* shape_;
    HeadTiles* tiles_ = nullptr;
    std::int64_t head_;
    std::int64_t sequence_;
    std::int64_t queries_;
    std::int64_t keys_;
};

Tensor with_zero_filler(Tensor rows, const Layout& layout) {
    rows.slice(0, layout.first_row(layout.count())).zero_();
    return rows;
}

struct SequenceAttention : torch::autograd::Function<SequenceAttention> {
    static Tensor forward(torch::autograd::AutogradContext* context, const Tensor& rows,
                          const std::optional<Tensor>& own_memory, const std::optional<Tensor>& own_bias,
                          const c10::intrusive_ptr<AttentionShape>& shape) {
        const Tensor memory = own_memory.value_or(Tensor());
        const Tensor bias = own_bias.value_or(Tensor());
        const DropoutMask mask = draw_mask(*context, shape->heads.dropout);
        const Projections inputs(rows, memory, shape->heads.count);
        Tensor mixed = with_zero_filler(rows.new_empty({rows.size(0), shape->heads.count * inputs.queries.size(2)}),
                                        shape->queries);
        const Tensor by_head = mixed.view(inputs.queries.sizes());
        with_element_type(rows, [&]<typename Element>(Element) {
            shape->for_each_head([&](std::int64_t head, std::int64_t sequence, auto lanes) {
                OneHead<lanes(), Element>(*shape, inputs, bias, head, sequence).forward(mask, by_head);
            });
        });
        context->saved_data["shape"] = c10::IValue::make_capsule(shape);
        context->save_for_backward({rows, memory, bias});
        return mixed;
    }

    static std::vector<Tensor> backward(torch::autograd::AutogradContext* context, std::vector<Tensor> arriving) {
        const auto shape = c10::static_intrusive_pointer_cast<AttentionShape>(context->saved_data["shape"].toCapsule());
        const DropoutMask mask = saved_mask(*context);
        const std::vector<Tensor> saved = context->get_saved_variables();
        const Tensor& memory = saved[1];
        const Tensor& bias = saved[2];
        const Projections inputs(saved[0], memory, shape->heads.count);
        const Tensor by_head = arriving[0].contiguous().view(inputs.queries.sizes());

        const Tensor of_rows = with_zero_filler(at::empty_like(saved[0]), shape->queries);
        const Tensor of_memory = memory.defined() ? with_zero_filler(at::empty_like(memory), shape->keys) : Tensor();
        const bool trains_bias = bias.defined() && bias.requires_grad();
        const Tensor of_bias =
            trains_bias ? bias.new_zeros({at::get_num_threads(), bias.size(1), bias.size(2), bias.size(3)}) : Tensor();
        const Projections gradients(of_rows, of_memory, shape->heads.count);
        with_element_type(of_rows, [&]<typename Element>(Element) {
            shape->for_each_head([&](std::int64_t head, std::int64_t sequence, auto lanes) {
                OneHead<lanes(), Element>(*shape, inputs, bias, head, sequence)
                    .backward(mask, by_head, gradients, of_bias);
            });
        });
        return {of_rows, of_memory, trains_bias ? of_bias.sum(0, /*keepdim=*/true) : Tensor(), {}};
    }
};

} // namespace

Tensor attend_in_sequences(const Tensor& rows, const std::optional<Tensor>& memory, const std::optional<Tensor>& bias,
                           const Layout& queries, const Layout& keys, Heads heads) {
    TORCH_CHECK(!bias || bias->size(3) % widest_register == 0);
    return SequenceAttention::apply(rows, memory, bias, c10::make_intrusive<AttentionShape>(queries, keys, heads));
}

} // namespace verbena
