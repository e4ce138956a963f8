#include "corpus/text_sources.h"

#include "text/unicode.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace verbena {
namespace {

/// What survives translation: names, numbers and their order, punctuation, and roughly the length.
class Silhouette {
public:
    explicit Silhouette(std::string_view text)
        : letters_(to_code_points(to_lower(text))),
          stops_(std::ranges::count(text, '.')),
          commas_(std::ranges::count(text, ',')) {
        for (std::size_t start = 0; start + gram_size <= letters_.size(); ++start) {
            grams_.emplace_back(
                std::hash<std::u32string_view>()(std::u32string_view(letters_).substr(start, gram_size)),
                static_cast<double>(start) / static_cast<double>(letters_.size()));
        }
        std::ranges::sort(grams_);
    }

    /// Higher for a likelier pair.
    double likeness(const Silhouette& other) const {
        constexpr double length_weight = 0.15;
        constexpr double mark_weight = 0.02;
        const double stretch = static_cast<double>(letters_.size()) / static_cast<double>(other.letters_.size());
        const auto marks = static_cast<double>(std::abs(stops_ - other.stops_) + std::abs(commas_ - other.commas_));
        return shared_grams(other) - (length_weight * std::abs(std::log(stretch))) - (mark_weight * marks);
    }

private:
    static constexpr std::size_t gram_size = 3;

    /// The share of grams that both have, each counting for less the further apart it stands in the two.
    double shared_grams(const Silhouette& other) const {
        double shared = 0;
        auto mine = grams_.begin();
        auto theirs = other.grams_.begin();
        while (mine != grams_.end() && theirs != other.grams_.end()) {
            if (mine->first == theirs->first) {
                shared += std::max(0.0, 1 - (2 * std::abs(mine->second - theirs->second)));
                ++mine;
                ++theirs;
            } else {
                ++(mine->first < theirs->first ? mine : theirs);
            }
        }
        return 2 * shared / static_cast<double>(letters_.size() + other.letters_.size());
    }

    std::u32string letters_;
    std::ptrdiff_t stops_;
    std::ptrdiff_t commas_;
    /// Each gram's hash, and where it stands, from 0 to 1.
    std::vector<std::pair<std::size_t, double>> grams_;
};

using Sources = std::vector<std::optional<TextSource>>;

struct CandidatePair {
    double likeness = 0;
    std::size_t text = 0;
    std::size_t english = 0;
};

/// `group` is the texts of one language and layer. They are taken to translate different English texts while there
/// are any left, so the likeliest pairs choose first.
void guess_sources(const Entry& entry, std::span<const std::size_t> group, std::span<const std::size_t> english,
                   Sources& sources) {
    std::vector<Silhouette> silhouettes;
    silhouettes.reserve(english.size());
    for (const std::size_t index : english) {
        silhouettes.emplace_back(entry.texts[index].content);
    }
    std::vector<bool> is_taken(entry.texts.size());
    std::vector<CandidatePair> pairs;
    for (const std::size_t index : group) {
        if (const std::optional<TextSource>& stated = sources[index]) {
            is_taken[stated->index] = true;
            continue;
        }
        const Silhouette silhouette(entry.texts[index].content);
        for (std::size_t place = 0; place < english.size(); ++place) {
            pairs.push_back(
                {.likeness = silhouette.likeness(silhouettes[place]), .text = index, .english = english[place]});
        }
    }
    std::ranges::stable_sort(pairs, std::greater(), &CandidatePair::likeness);
    for (const bool may_share : {false, true}) {
        for (const CandidatePair& pair : pairs) {
            if (!sources[pair.text] && (may_share || !is_taken[pair.english])) {
                // A stated source that is gone was not the one that is left.
                const bool is_guess = english.size() > 1 || !entry.texts[pair.text].source.empty();
                sources[pair.text] = TextSource{.index = pair.english, .is_guess = is_guess};
                is_taken[pair.english] = true;
            }
        }
    }
}

std::optional<std::size_t> find_text(const Entry& entry, std::string_view language, std::string_view lid) {
    const auto found = std::ranges::find_if(
        entry.texts, [&](const Text& text) { return !lid.empty() && text.lid == lid && is_text_in(text, language); });
    return found == entry.texts.end() ? std::nullopt : std::optional<std::size_t>(found - entry.texts.begin());
}

} // namespace

std::optional<std::size_t> stated_source(const Entry& entry, const Text& text) {
    if (is_text_in(text, source_language)) {
        return std::nullopt;
    }
    return find_text(entry, source_language, text.source.empty() ? text.lid : text.source);
}

std::optional<std::size_t> corrected_by(const Entry& entry, const Text& correction) {
    return find_text(entry, correction.language, correction.corrects);
}

Sources sources_of(const Entry& entry) {
    Sources sources(entry.texts.size());
    std::vector<std::size_t> english;
    std::map<std::pair<std::string_view, std::string_view>, std::vector<std::size_t>> groups;
    std::vector<std::pair<std::size_t, std::size_t>> corrections;
    for (std::size_t index = 0; index < entry.texts.size(); ++index) {
        const Text& text = entry.texts[index];
        if (is_reference_in(entry, text, source_language)) {
            english.push_back(index);
        }
        if (is_blank(text.content) || is_text_in(text, source_language)) {
            continue;
        }
        if (const std::optional<std::size_t> stated = stated_source(entry, text)) {
            sources[index] = TextSource{.index = *stated};
        }
        if (const std::optional<std::size_t> corrected = corrected_by(entry, text)) {
            corrections.emplace_back(index, *corrected);
        } else {
            groups[{text.language, text.layer}].push_back(index);
        }
    }
    for (const auto& [name, group] : groups) {
        if (std::ranges::any_of(group, [&sources](std::size_t index) { return !sources[index]; })) {
            guess_sources(entry, group, english, sources);
        }
    }
    for (const auto& [correction, corrected] : corrections) {
        if (!sources[correction]) {
            sources[correction] = sources[corrected];
        }
    }
    return sources;
}

std::string own_lid(Entry& entry, std::size_t index) {
    Text& text = entry.texts.at(index);
    const auto is_namesake = [&text](const Text& other) {
        return other.lid == text.lid && other.language == text.language;
    };
    // A lid leads to the first text that has it.
    if (text.lid.empty() || std::ranges::any_of(std::span(entry.texts).first(index), is_namesake)) {
        text.lid = unused_lid(entry);
    }
    return text.lid;
}

void add_translation(Entry& entry, std::size_t source, Text text) {
    text.source = own_lid(entry, source);
    text.lid = unused_lid(entry);
    entry.texts.push_back(std::move(text));
}

} // namespace verbena
