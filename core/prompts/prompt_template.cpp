#include "prompts/prompt_template.h"

#include "base/error.h"
#include "base/resources.h"
#include "prompts/template_scan.h"
#include "prompts/term_spans.h"
#include "text/language_title.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <kainjow/mustache.hpp>

#include <algorithm>
#include <numeric>

namespace verbena {
namespace {

namespace mustache = kainjow::mustache;

/// Bytes that UTF-8 never has. A marked term is the start, its triple's place, the middle, the term and the end.
constexpr char term_start = '\xFD';
constexpr char term_middle = '\xFE';
constexpr char term_end = '\xFF';

std::string marked_if_asked(const std::string& text, const FieldDefinition& field, const FieldContext& context) {
    const bool is_marked = context.marks_terms && field.kind == FieldKind::term &&
                           context.position < context.part.size() &&
                           context.item == &context.entry->triples[context.part[context.position]];
    return is_marked ? term_start + std::to_string(context.part[context.position]) + term_middle + text + term_end
                     : text;
}

SpannedPrompt without_term_marks(std::string_view marked) {
    SpannedPrompt prompt;
    for (std::size_t start = marked.find(term_start); start != std::string_view::npos;
         start = marked.find(term_start)) {
        const std::size_t middle = marked.find(term_middle, start);
        const std::size_t end = marked.find(term_end, middle);
        prompt.text += marked.substr(0, start);
        const std::size_t begin = prompt.text.size();
        prompt.text += marked.substr(middle + 1, end - middle - 1);
        prompt.spans.push_back({.range = {.begin = begin, .end = prompt.text.size()},
                                .triple = std::stoul(std::string(marked.substr(start + 1, middle - start - 1)))});
        marked.remove_prefix(end + 1);
    }
    prompt.text += marked;
    return prompt;
}

mustache::mustache renderer_of(std::string_view text) {
    mustache::mustache renderer(fmt::to_string(fmt::join(split_lines(text), "\n")));
    renderer.set_custom_escape(std::identity());
    return renderer;
}

/// The values of `fields` for an entry's part, or for the list item that `context` has.
mustache::data values_of(const std::set<const FieldDefinition*>& fields, const FieldContext& context) {
    mustache::data values;
    for (const FieldDefinition* field : fields) {
        if (field->of_item != (context.item != nullptr)) {
            continue;
        }
        mustache::data& slot = values[std::string(field->name)];
        const FieldValue value = field->value(context);
        if (const auto* text = std::get_if<std::string>(&value)) {
            // As false, an empty text also hides a section of its name.
            slot = text->empty() ? mustache::data(false) : mustache::data(marked_if_asked(*text, *field, context));
        } else if (const auto* flag = std::get_if<bool>(&value)) {
            slot = mustache::data(*flag);
        } else {
            slot = mustache::data(mustache::data::type::list);
            FieldContext inner = context;
            inner.count = std::get<FieldList>(value).size();
            for (const Triple* item : std::get<FieldList>(value)) {
                inner.item = item;
                slot.push_back(values_of(fields, inner));
                ++inner.position;
            }
        }
    }
    return values;
}

} // namespace

struct PromptTemplate::Compiled {
    std::string name;
    std::string text;
    std::vector<std::string> markers;
    /// Only what the template names is worked out.
    std::set<const FieldDefinition*> fields;
    /// Rendering is not const, but changes the object only for partials and lambdas, which prompts never have.
    mutable mustache::mustache renderer;
};

PromptTemplate::PromptTemplate(std::string text, std::string_view name) {
    TemplateScan scan = scan_template(text);
    if (!scan.problems.empty()) {
        const TemplateProblem& problem = scan.problems.front();
        throw Error(phrase("%1, line %2: %3"), name, line_number_at(text, problem.offset), problem.message);
    }
    mustache::mustache renderer = renderer_of(text);
    compiled_ = std::make_shared<const Compiled>(Compiled{.name = std::string(name),
                                                          .text = std::move(text),
                                                          .markers = std::move(scan.markers),
                                                          .fields = std::move(scan.fields),
                                                          .renderer = std::move(renderer)});
}

const std::string& PromptTemplate::text() const {
    return compiled_->text;
}

const std::vector<std::string>& PromptTemplate::markers() const {
    return compiled_->markers;
}

bool PromptTemplate::translates(TermKind kind) const {
    return compiled_->fields.contains(translating_field(kind));
}

PromptTemplate PromptTemplate::with_dictionary(const std::string& language, const Dictionary& dictionary) const {
    PromptTemplate extended = *this;
    if (needs_dictionary() && !dictionary.empty()) {
        Dictionaries all = dictionaries();
        all[language].put_all(dictionary);
        extended.dictionaries_ = std::make_shared<const Dictionaries>(std::move(all));
    }
    return extended;
}

const Dictionary* PromptTemplate::dictionary_for(std::string_view language) const {
    if (lacks_dictionary(language)) {
        throw Error(phrase("The prompt %1 needs a dictionary of predicates and categories in %2; name a file with "
                           "--dictionary, or make one on the Prompts page or with \"verbena-cli dictionary fill\"."),
                    compiled_->name, language_title(language));
    }
    return needs_dictionary() ? &dictionaries_->find(language)->second : nullptr;
}

std::vector<CorpusTerm> PromptTemplate::untranslated_terms(std::span<const Entry> entries,
                                                           std::string_view language) const {
    const Dictionary* dictionary = dictionary_for(language);
    if (dictionary == nullptr) {
        return {};
    }
    std::vector<CorpusTerm> terms = missing_from(*dictionary, terms_of(entries));
    std::erase_if(terms, [this](const CorpusTerm& term) { return !translates(term.kind); });
    return terms;
}

std::vector<std::string> PromptTemplate::render(const Entry& entry, std::string_view language,
                                                const SplitSettings& split) const {
    std::vector<std::string> prompts;
    for (const std::vector<std::size_t>& part : plan_split(entry, split).parts) {
        prompts.push_back(render_part(entry, language, part));
    }
    return prompts;
}

std::string PromptTemplate::render_part(const Entry& entry, std::string_view language,
                                        std::span<const std::size_t> part) const {
    FieldContext context{.entry = &entry, .language = language, .dictionary = dictionary_for(language)};
    context.part = part;
    std::string prompt;
    const mustache::mustache::render_handler append = [&prompt](const std::string& piece) { prompt += piece; };
    compiled_->renderer.render(values_of(compiled_->fields, context), append);
    return prompt;
}

SpannedPrompt render_with_spans(const PromptTemplate& prompt, const Entry& entry, std::string_view language) {
    std::vector<std::size_t> all(entry.triples.size());
    std::iota(all.begin(), all.end(), 0);
    // This also refuses a prompt that lacks its dictionary.
    if (find_invalid_utf8(prompt.render_part(entry, language, all)) != std::string_view::npos) {
        throw Error(phrase("The triples are not in UTF-8."));
    }
    const FieldContext context{.entry = &entry,
                               .part = all,
                               .language = language,
                               .dictionary =
                                   prompt.needs_dictionary() ? &prompt.dictionaries().find(language)->second : nullptr,
                               .marks_terms = true};
    return without_term_marks(
        renderer_of(prompt.text()).render(values_of(scan_template(prompt.text()).fields, context)));
}

std::vector<std::string> built_in_prompt_names() {
    std::vector<std::string> names;
    for (const Resource& resource : resources_below("prompts/")) {
        names.push_back(fs::path(resource.name).stem());
    }
    std::ranges::sort(names);
    return names;
}

std::optional<PromptTemplate> built_in_prompt(std::string_view name) {
    const std::optional<std::string_view> text = find_resource(fmt::format("prompts/{}.mustache", name));
    return text ? std::optional(PromptTemplate(std::string(*text), name)) : std::nullopt;
}

} // namespace verbena
