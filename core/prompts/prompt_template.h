// A prompt template: Mustache text that turns triples into a model's input.
#pragma once

#include "base/message.h"
#include "corpus/entry.h"
#include "prompts/split_plan.h"
#include "prompts/terms.h"

#include <memory>
#include <optional>
#include <span>

namespace verbena {

/// A name that a template may use, for completion and help.
struct TemplateField {
    std::string_view name;
    Phrase description;
    /// Written `{{#name}}…{{/name}}`, not `{{name}}`.
    bool is_section = false;
};
std::span<const TemplateField> template_fields();

/// A mistake in a template, at a range of its bytes.
struct TemplateProblem {
    std::size_t offset = 0;
    std::size_t length = 0;
    Message message;
};
std::vector<TemplateProblem> check_template(std::string_view text);

/// Cheap to copy, and safe to share between threads.
class PromptTemplate {
public:
    /// Throws the first problem of `text`, with its line; `name` is what the error calls the template. A line break at
    /// the very end is not part of the prompt, and CRLF reads as LF.
    PromptTemplate(std::string text, std::string_view name);

    const std::string& text() const;

    /// The tokens such as `<subject>` in the template's own text, each once.
    const std::vector<std::string>& markers() const;

    bool translates(TermKind kind) const;
    bool needs_dictionary() const { return translates(TermKind::predicate) || translates(TermKind::category); }
    bool lacks_dictionary(std::string_view language) const {
        return needs_dictionary() && !dictionaries_->contains(language);
    }

    /// The same template with `dictionary`'s terms laid over those that it has for `language`. A template that needs
    /// no dictionary keeps none.
    PromptTemplate with_dictionary(const std::string& language, const Dictionary& dictionary) const;
    /// None of them is empty.
    const Dictionaries& dictionaries() const { return *dictionaries_; }
    /// The terms of `entries` that stay in English, the most frequent first. Throws as `render` does.
    std::vector<CorpusTerm> untranslated_terms(std::span<const Entry> entries, std::string_view language) const;

    /// One prompt for each part of the entry. Throws if it needs a dictionary and has none for `language`.
    std::vector<std::string> render(const Entry& entry, std::string_view language,
                                    const SplitSettings& split = {}) const;
    /// The prompt for the entry's triples at those places.
    std::string render_part(const Entry& entry, std::string_view language, std::span<const std::size_t> part) const;

private:
    /// Null if it needs none.
    const Dictionary* dictionary_for(std::string_view language) const;

    struct Compiled;
    std::shared_ptr<const Compiled> compiled_;
    std::shared_ptr<const Dictionaries> dictionaries_ = std::make_shared<const Dictionaries>();
};

inline constexpr std::string_view default_prompt_name = "cuni-wue";
std::vector<std::string> built_in_prompt_names();
std::optional<PromptTemplate> built_in_prompt(std::string_view name);

} // namespace verbena
