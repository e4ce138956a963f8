// The ways in which the published scorers cut a text into words. Their quirks are kept, because scores depend on them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace verbena {

using Words = std::vector<std::string>;
using WordTokenizer = Words (*)(std::string_view);

/// The runs of `text` between white space.
Words plain_words(std::string_view text);

/// Tercom's default: plain words in lower case.
Words tercom_words(std::string_view text);

/// The words of mteval-v13a, for BLEU.
Words mteval_words(std::string_view text);

/// The words of chrF++, which takes at most one punctuation mark off each.
Words chrf_words(std::string_view text);

/// NLTK 3.5's `word_tokenize`, with a rule in place of its trained sentence splitter.
Words nltk_words(std::string_view text);

/// The tokens of razdel 0.5, which the challenge uses for Russian.
Words razdel_words(std::string_view text);

/// The tokeniser of the challenge's TER and METEOR, and its name in signatures.
struct ChallengeWords {
    WordTokenizer tokenize = nullptr;
    std::string_view name;
};
ChallengeWords challenge_words_for(std::string_view language);

} // namespace verbena
