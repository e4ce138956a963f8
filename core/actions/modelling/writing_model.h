// A model that writes from triples, and what a request to it leaves open: the language, the prompt and the decoding.
#pragma once

#include "actions/modelling/generate.h"
#include "actions/modelling/models.h"
#include "models/model_config.h"
#include "tokenizers/tokenizer.h"

namespace verbena {

/// Refuses settings that are out of range, and inputs that the model or the split cannot take.
void check_generate_request(const GenerateRequest& request);

[[noreturn]] void ask_for_language(const GenerateRequest& request);

class WritingModel {
public:
    /// Another family of model is refused here, before its weights are downloaded.
    WritingModel(const std::string& name, const Monitor& monitor);

    const ModelConfig& config() const { return config_; }
    /// Empty, with Verbena's default decoding, unless a run trained it.
    const TrainingJob& remembered() const { return remembered_; }
    /// It is loaded when it is first needed.
    const std::shared_ptr<const Tokenizer>& tokenizer();

    DecodingSettings decoding_for(const GenerateRequest& request) const;
    /// Refuses a language that the model cannot write. Ready-made prompts may have none.
    std::string language_for(const GenerateRequest& request, const Monitor& monitor);
    /// With its dictionary, for a request with entries.
    NamedPrompt prompt_for(const GenerateRequest& request, const std::string& language, const Monitor& monitor);

private:
    NamedPrompt choose_prompt(const GenerateRequest& request, const Monitor& monitor);
    void check_writes(const GenerateRequest& request, std::string_view language, const Monitor& monitor);

    FoundModel found_;
    ModelConfig config_;
    TrainingJob remembered_;
    std::shared_ptr<const Tokenizer> tokenizer_;
};

/// `entries` are being checked, so their references must not teach.
CheckerSource withholding(CheckerSource source, const Corpus& entries, const std::string& language);

} // namespace verbena
