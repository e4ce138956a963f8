// What happened inside a model while it wrote one text: its search, its probabilities and its attention.
#pragma once

#include "search/fate.h"
#include "text/text_range.h"
#include "tokenizers/tokenizer.h"

namespace verbena {

/// A token of the prompt.
struct SourceToken {
    Piece piece;
    /// In the prompt. The end token's is empty.
    TextRange range;
    /// The triple whose subject, predicate or object it spells. The template's own words belong to none.
    std::optional<std::size_t> triple;
};

struct Alternative {
    Piece piece;
    double probability = 0;
};

/// A token of the text. Probabilities are the model's own, before any repetition penalty.
struct WrittenToken {
    Piece piece;
    double probability = 0;
    bool is_forced = false;
    /// The likeliest tokens at this place, best first. The one that was written is usually among them.
    std::vector<Alternative> alternatives;
    /// For each layer of the decoder, a weight for each source token: the mean over heads, which sums to 1.
    std::vector<std::vector<float>> attention;
};

/// A candidate of one step: a beam of the step before, and one more token.
struct SearchNode {
    /// Its place among the nodes of the step before. Those of the first step have none.
    std::optional<std::size_t> parent;
    Piece piece;
    /// As the search saw it, after the repetition penalty.
    double log_probability = 0;
    /// The sum of the log-probabilities up to here, which ranks a step's candidates. Finished texts are ranked by
    /// this over their number of steps.
    double score = 0;
    Fate fate = Fate::dropped;
    /// The winner's path has one node in each step up to its end. The search may go on for some steps more.
    bool leads_to_winner = false;
};

/// Best first: the kept and the finished candidates, and the best of the dropped ones.
using SearchStep = std::vector<SearchNode>;

struct Insight {
    std::vector<SourceToken> source;
    /// 0 for a ready-made prompt.
    std::size_t triple_count = 0;
    /// The winner's, with its end token unless the length limit cut it off.
    std::vector<WrittenToken> tokens;
    std::vector<SearchStep> steps;
    std::shared_ptr<const Tokenizer> tokenizer;

    std::size_t layers() const { return tokens.empty() ? 0 : tokens.front().attention.size(); }
};

/// The tokens from the start of the search up to and with a node, and their text.
Tokens tokens_up_to(const Insight& insight, std::size_t step, std::size_t node);
std::string text_up_to(const Insight& insight, std::size_t step, std::size_t node);

/// The opening that keeps the winner's tokens before `place`, and puts `token` there.
Tokens opening_with(const Insight& insight, std::size_t place, TokenId token);

/// A word of the text, and where the model looked while it wrote it: the mean over the word's tokens.
struct AttendingWord {
    std::string text;
    /// Its tokens, in `Insight::tokens`.
    std::size_t first_token = 0;
    std::size_t token_count = 0;
    /// The product of its tokens'.
    double probability = 1;
    /// One for each source token. They sum to 1.
    std::vector<double> to_source;
    /// The same, summed for each triple. With `to_template`, they sum to 1.
    std::vector<double> to_triples;
    double to_template = 0;
};

/// In one layer of the decoder, from 0, or else the mean over all. The end token is no word.
std::vector<AttendingWord> attention_by_word(const Insight& insight, std::optional<std::size_t> layer = {});

} // namespace verbena
