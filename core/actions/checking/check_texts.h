// Checks a system's outputs, or a corpus's own texts: which facts each says, and what else is wrong with it.
#pragma once

#include "actions/corpora/inputs.h"
#include "checks/problem.h"
#include "facts/fact_check.h"

namespace verbena {

struct CheckRequest {
    CorpusSource corpus;
    std::string language;
    /// A file of outputs, or the name of one of a project's systems. Without either, the corpus's own texts.
    std::optional<fs::path> output;
    std::optional<std::string> system;
    /// Of the corpus's own texts, only those of this layer.
    std::optional<std::string> layer;
    std::vector<fs::path> learn_from;
    bool checks_spelling = false;
};

struct CheckedText {
    /// Its entry's, in the whole corpus.
    std::size_t position = 0;
    /// The same as users see it: from 1, and in files within the chosen subset.
    std::size_t number = 0;
    /// Among the entry's texts. An output has none.
    std::optional<std::size_t> index;
    std::string text;
    FactCheck facts;
    /// The gravest first, and the notes last.
    std::vector<TextProblem> problems;
};

struct CheckedTexts {
    std::shared_ptr<const Corpus> corpus;
    /// In the order of the output's lines, or of the corpus. Empty texts are among them.
    std::vector<CheckedText> texts;
    std::string signature;
};

CheckedTexts check_texts(const CheckRequest& request, const Monitor& monitor);

} // namespace verbena
