// Rows for new tokens. While a model is trained they are weights of their own, beside the embedding and the head: they
// must learn faster than the old rows, and under LoRA they alone learn.
#pragma once

#include "nn/weights.h"

#include <span>

namespace verbena {

struct NewRow {
    std::int64_t token = 0;
    /// Old tokens whose mean it starts from. Without any, it starts from the mean of all.
    std::vector<std::int64_t> like;
};

std::string new_rows_name(std::string_view weight);

/// Splits the embedding and the head at the first new token. `rows` are in the order of their tokens.
void add_new_rows(Weights& weights, std::span<const NewRow> rows);

/// Makes the two parts one weight again.
void join_new_rows(Weights& weights);

} // namespace verbena
