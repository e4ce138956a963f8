#include "browse/regex.h"

#include "base/error.h"
#include "text/characters.h"
#include "text/unicode.h"

#include <pcre2.h>

#include <array>

namespace verbena {
namespace {

template <typename Object, void (*release)(Object*)>
using Owned = std::unique_ptr<Object, std::integral_constant<decltype(release), release>>;
using CompiledPattern = Owned<pcre2_code, pcre2_code_free>;

constexpr std::uint32_t most_steps_in_a_text = 1'000'000;
constexpr std::size_t first_stack_bytes = 32U << 10U;
constexpr std::size_t most_stack_bytes = 16U << 20U;

PCRE2_SPTR code_units(std::string_view text) {
    return reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data());
}

std::string pcre_reason(int code) {
    std::array<PCRE2_UCHAR, 256> reason{};
    pcre2_get_error_message(code, reason.data(), reason.size());
    return reinterpret_cast<const char*>(reason.data());
}

CompiledPattern compile_pattern(std::string_view pattern, bool ignore_case) {
    const std::uint32_t flags = PCRE2_UTF | PCRE2_UCP | PCRE2_NEVER_BACKSLASH_C | (ignore_case ? PCRE2_CASELESS : 0);
    int error = 0;
    std::size_t offset = 0;
    CompiledPattern code(pcre2_compile(code_units(pattern), pattern.size(), flags, &error, &offset, nullptr));
    if (code == nullptr) {
        throw Error(phrase("\"%1\" is not a regular expression: %2, at character %3."), pattern, pcre_reason(error),
                    std::min(to_code_points(pattern.substr(0, offset)).size() + 1, to_code_points(pattern).size()));
    }
    return code;
}

/// Called at the end of the pattern. Refusing there makes PCRE2 try the other ways to match, as `Tex|Texas` needs.
int refuse_parts_of_words(pcre2_callout_block* match, void* /*data*/) {
    const std::string_view text(reinterpret_cast<const char*>(match->subject), match->subject_length);
    return is_whole_words(text, {.begin = match->start_match, .end = match->current_position}) ? 0 : 1;
}

} // namespace

struct Regex::State {
    std::string pattern;
    CompiledPattern code;
    Owned<pcre2_match_data, pcre2_match_data_free> match;
    Owned<pcre2_match_context, pcre2_match_context_free> context{pcre2_match_context_create(nullptr)};
    Owned<pcre2_jit_stack, pcre2_jit_stack_free> stack{
        pcre2_jit_stack_create(first_stack_bytes, most_stack_bytes, nullptr)};
};

Regex::Regex(std::string_view pattern, Options options) : state_(std::make_unique<State>()) {
    state_->pattern = pattern;
    // Compiled as typed first, so that an error speaks of the user's pattern.
    state_->code = compile_pattern(pattern, options.ignore_case);
    if (options.whole_words) {
        state_->code = compile_pattern("(?:" + state_->pattern + "\\E)(?C)", options.ignore_case);
        pcre2_set_callout(state_->context.get(), refuse_parts_of_words, nullptr);
    }
    pcre2_jit_compile(state_->code.get(), PCRE2_JIT_COMPLETE);
    pcre2_jit_stack_assign(state_->context.get(), nullptr, state_->stack.get());
    pcre2_set_match_limit(state_->context.get(), most_steps_in_a_text);
    state_->match.reset(pcre2_match_data_create_from_pattern(state_->code.get(), nullptr));
}

Regex::Regex(Regex&& other) noexcept = default;
Regex& Regex::operator=(Regex&& other) noexcept = default;
Regex::~Regex() = default;

std::optional<TextRange> Regex::find(std::string_view text, std::optional<TextRange> previous) {
    const std::uint32_t flags = previous ? PCRE2_NO_UTF_CHECK | PCRE2_NOTEMPTY_ATSTART : 0;
    const int result = pcre2_match(state_->code.get(), code_units(text), text.size(), previous ? previous->end : 0,
                                   flags, state_->match.get(), state_->context.get());
    switch (result) {
    case PCRE2_ERROR_NOMATCH:
        return std::nullopt;
    case PCRE2_ERROR_MATCHLIMIT:
    case PCRE2_ERROR_DEPTHLIMIT:
    case PCRE2_ERROR_HEAPLIMIT:
    case PCRE2_ERROR_JIT_STACKLIMIT:
        throw_runaway_regex(state_->pattern);
    default:
        break;
    }
    if (result < 0) {
        throw Error(phrase("The regular expression \"%1\" failed: %2."), state_->pattern, pcre_reason(result));
    }
    const std::size_t* bounds = pcre2_get_ovector_pointer(state_->match.get());
    return TextRange{.begin = bounds[0], .end = bounds[1]};
}

std::string Regex::expand(std::string_view text, std::string_view replacement) const {
    constexpr std::uint32_t flags = PCRE2_SUBSTITUTE_MATCHED | PCRE2_SUBSTITUTE_REPLACEMENT_ONLY |
                                    PCRE2_SUBSTITUTE_UNSET_EMPTY | PCRE2_SUBSTITUTE_OVERFLOW_LENGTH;
    std::string expanded;
    // A call with too little room says how much is needed.
    std::size_t length = replacement.size() + 1;
    int result = PCRE2_ERROR_NOMEMORY;
    while (result == PCRE2_ERROR_NOMEMORY && length > expanded.size()) {
        expanded.resize(length);
        result = pcre2_substitute(state_->code.get(), code_units(text), text.size(), 0, flags, state_->match.get(),
                                  state_->context.get(), code_units(replacement), replacement.size(),
                                  reinterpret_cast<PCRE2_UCHAR*>(expanded.data()), &length);
    }
    if (result < 0) {
        throw Error(phrase("The replacement \"%1\" does not fit the regular expression: %2. Write $1 for its first "
                           "group, and $$ for a dollar sign."),
                    replacement, pcre_reason(result));
    }
    expanded.resize(length);
    return expanded;
}

void throw_runaway_regex(std::string_view pattern) {
    throw Error(phrase("The regular expression \"%1\" takes too long and was stopped; avoid repeats that can match "
                       "the same text in many ways, such as (a+)+."),
                pattern);
}

} // namespace verbena
