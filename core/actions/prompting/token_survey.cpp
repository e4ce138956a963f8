#include "actions/prompting/token_survey.h"

#include "base/parallel.h"
#include "editing/stale_texts.h"
#include "text/unicode.h"
#include "tokenizers/extend_tokenizer.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace verbena {
namespace {

/// What a model makes of an entry's prompts, or of its texts.
struct TokenReading {
    std::vector<std::size_t> lengths;
    std::map<char32_t, std::size_t> lost;
};

TokenReading read_as_tokens(const Tokenizer& tokenizer, std::span<const std::string> texts) {
    TokenReading reading;
    for (const std::string& text : texts) {
        const std::vector<Piece> pieces = tokenizer.pieces(text);
        reading.lengths.push_back(pieces.size());
        for (const Piece& piece : pieces) {
            for (const char32_t character : piece.is_unknown ? to_code_points(piece.text) : U"") {
                ++reading.lost[character];
            }
        }
    }
    reading.lost.erase(U'▁');
    return reading;
}

class TokenTally {
public:
    void add(std::size_t position, EntryId entry, const TokenReading& prompts, const TokenReading& texts) {
        const auto add_side = [&](const TokenReading& reading, TokenLengths& lengths,
                                  std::size_t LostCharacter::* uses) {
            for (const std::size_t tokens : reading.lengths) {
                lengths.counts.push_back({.tokens = tokens, .position = position, .entry = entry});
            }
            for (const auto& [character, count] : reading.lost) {
                lost_[character].*uses += count;
                lost_[character].entries.insert(entry);
            }
        };
        add_side(prompts, survey_.prompts, &LostCharacter::in_prompts);
        add_side(texts, survey_.texts, &LostCharacter::in_texts);
        survey_.entries_with_losses += prompts.lost.empty() && texts.lost.empty() ? 0U : 1U;
    }

    TokenSurvey survey() && {
        for (auto& [character, lost] : lost_) {
            lost.character = to_utf8({&character, 1});
            survey_.lost.push_back(std::move(lost));
        }
        std::ranges::stable_sort(survey_.lost, std::ranges::greater(),
                                 [](const LostCharacter& lost) { return lost.in_prompts + lost.in_texts; });
        std::ranges::stable_sort(survey_.prompts.counts, std::ranges::greater(), &TokenCount::tokens);
        std::ranges::stable_sort(survey_.texts.counts, std::ranges::greater(), &TokenCount::tokens);
        return std::move(survey_);
    }

private:
    TokenSurvey survey_;
    std::map<char32_t, LostCharacter> lost_;
};

/// The least of 1, 2, 5, 10, 20, 50 and so on that covers `range` in few enough bars.
std::size_t round_bar_width(std::size_t range) {
    constexpr std::size_t most_bars = 20;
    for (std::size_t scale = 1;; scale *= 10) {
        for (const std::size_t step : {1U, 2U, 5U}) {
            if (range / (step * scale) < most_bars) {
                return step * scale;
            }
        }
    }
}

} // namespace

MarkedVocabulary with_markers(std::shared_ptr<const Tokenizer> tokenizer, std::vector<std::string> markers,
                              std::string_view prompt) {
    if (prompt.find('\n') != std::string_view::npos) {
        markers.emplace_back("\n");
    }
    std::erase_if(markers, [&tokenizer](const std::string& marker) { return tokenizer->has_token(marker); });
    if (!markers.empty()) {
        tokenizer = extend_tokenizer(*tokenizer, {}, markers).tokenizer;
    }
    return {.tokenizer = std::move(tokenizer), .new_markers = std::move(markers)};
}

double TokenLengths::mean() const {
    const std::size_t total = std::transform_reduce(counts.begin(), counts.end(), std::size_t(), std::plus(),
                                                    std::mem_fn(&TokenCount::tokens));
    return counts.empty() ? 0 : static_cast<double>(total) / static_cast<double>(counts.size());
}

std::size_t TokenLengths::percentile(std::size_t percent) const {
    const std::size_t longer = counts.size() * (100 - percent) / 100;
    return counts.empty() ? 0 : counts[std::min(longer, counts.size() - 1)].tokens;
}

std::vector<TokenCount> TokenLengths::longest_entries(std::size_t limit) const {
    std::vector<TokenCount> longest;
    std::set<std::size_t> seen;
    for (const TokenCount& count : counts) {
        if (longest.size() < limit && seen.insert(count.position).second) {
            longest.push_back(count);
        }
    }
    return longest;
}

std::vector<Bucket> TokenLengths::histogram() const {
    if (counts.empty()) {
        return {};
    }
    const std::size_t width = round_bar_width(counts.front().tokens - counts.back().tokens);
    const std::size_t start = counts.back().tokens / width * width;
    std::vector<Bucket> buckets;
    for (std::size_t fewest = start; fewest <= counts.front().tokens; fewest += width) {
        buckets.push_back(
            {.label = width == 1 ? fmt::to_string(fewest) : fmt::format("{}–{}", fewest, fewest + width - 1),
             .filters = {.ids = std::set<EntryId>()}});
    }
    for (const TokenCount& count : counts) {
        Bucket& bucket = buckets[(count.tokens - start) / width];
        ++bucket.count;
        bucket.filters.ids->insert(count.entry);
    }
    return buckets;
}

TokenSurvey survey_tokens(std::span<const Entry> entries, const TokenSurveyRequest& request, const Monitor& monitor) {
    // Between rounds, the caller's thread can report.
    constexpr std::size_t entries_in_round = 1024;
    const Triple triple{.subject = "a", .predicate = "b", .object = "c"};
    const Entry example{.triples = {triple, triple}};
    MarkedVocabulary vocabulary = with_markers(request.tokenizer, request.prompt.markers(),
                                               request.prompt.render(example, request.language).front());
    TokenTally tally;
    for (std::size_t start = 0; start < entries.size(); start += entries_in_round) {
        monitor.report({.activity = Message(phrase("Counting tokens")), .done = start, .total = entries.size()});
        const std::span<const Entry> round = entries.subspan(start, std::min(entries_in_round, entries.size() - start));
        std::vector<TokenReading> prompts(round.size());
        std::vector<TokenReading> texts(round.size());
        parallel_for(round.size(), [&](std::size_t index) {
            monitor.throw_if_stopped();
            const Entry& entry = round[index];
            prompts[index] =
                read_as_tokens(*vocabulary.tokenizer, request.prompt.render(entry, request.language, request.split));
            texts[index] = read_as_tokens(*vocabulary.tokenizer, fresh_references_of(entry, request.language));
        });
        for (std::size_t index = 0; index < round.size(); ++index) {
            tally.add(start + index, round[index].id, prompts[index], texts[index]);
        }
    }
    TokenSurvey survey = std::move(tally).survey();
    survey.new_markers = std::move(vocabulary.new_markers);
    return survey;
}

} // namespace verbena
