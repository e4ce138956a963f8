// Runs the decoder a token at a time, for several beams of each of several sources.
#pragma once

#include "nn/transformer.h"

namespace verbena {

/// Beams change places at every step, but their cached keys and values never move: each source's cache only grows, by
/// a position for each beam, and a mask tells each beam which positions are its ancestors. A source's beams are thus
/// the queries of one sequence, and they share its encoding too.
class BeamDecoder {
public:
    BeamDecoder(const Transformer& model, const Sequences& sources, std::int64_t beams);

    /// Takes the newest token of each beam, source after source, and which of the source's beams it continues. Returns
    /// the decoder's row for each.
    Tensor step(const Tensor& tokens, const Tensor& parents);

    /// Drops the source at `index`. The last one takes its place.
    void remove(std::int64_t index);

private:
    Tensor extend_cache(std::size_t block, const Tensor& added);

    const Transformer* model_;
    std::int64_t beams_;
    std::int64_t steps_ = 0;
    Tensor source_mask_;
    /// Sources × beams × cached positions: 0 for a beam's ancestors, `hidden_score` for the rest.
    Tensor ancestry_;
    /// For each block, 2 × sources × heads × positions × head width.
    std::vector<Tensor> source_memory_;
    std::vector<Tensor> caches_;
};

} // namespace verbena
