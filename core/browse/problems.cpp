#include "browse/problems.h"

#include "quality/scripts.h"
#include "text/language_title.h"
#include "text/unicode.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <unordered_map>

namespace verbena {
namespace {

/// The groups of indexes below `count` that have equal keys, each in order. Lone ones are left out.
std::vector<std::vector<std::size_t>> groups_alike(std::size_t count, const auto& key_of) {
    std::unordered_map<decltype(key_of(0)), std::size_t> firsts(count);
    std::map<std::size_t, std::vector<std::size_t>> groups;
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t first = firsts.try_emplace(key_of(index), index).first->second;
        if (first != index) {
            groups.try_emplace(first, 1, first).first->second.push_back(index);
        }
    }
    std::vector<std::vector<std::size_t>> listed;
    listed.reserve(groups.size());
    for (auto& [first, group] : groups) {
        listed.push_back(std::move(group));
    }
    return listed;
}

/// The same for the same triples in any order.
std::string facts_of(const Entry& entry) {
    std::set<std::string> lines;
    for (const Triple& triple : entry.triples) {
        lines.insert(to_text(triple) + '\n');
    }
    return std::accumulate(lines.begin(), lines.end(), std::string());
}

std::set<std::string_view> languages_in(const Entry& entry) {
    std::set<std::string_view> languages;
    for (const Text& text : entry.texts) {
        if (!is_blank(text.content)) {
            languages.insert(text.language);
        }
    }
    return languages;
}

/// The entries' numbers, such as `4, 17 and 3 more`.
Message numbers_of(std::span<const ProblemSite> sites) {
    constexpr std::size_t most_named = 5;
    std::vector<std::size_t> numbers;
    for (const ProblemSite& site : sites) {
        if (numbers.empty() || numbers.back() != site.position + 1) {
            numbers.push_back(site.position + 1);
        }
    }
    const std::size_t leading = std::min(numbers.size() - 1, most_named - 1);
    std::string list;
    for (const std::size_t number : std::span(numbers).first(leading)) {
        list += (list.empty() ? "" : ", ") + std::to_string(number);
    }
    return numbers.size() > most_named ? Message(phrase("%1 and %2 more"), list, numbers.size() - leading)
                                       : Message(phrase("%1 and %2"), list, numbers.back());
}

class ProblemFinder {
public:
    explicit ProblemFinder(std::span<const Entry> corpus) : corpus_(corpus) {}

    void check_texts_of(std::size_t position) {
        const Entry& entry = corpus_[position];
        for (std::size_t index = 0; index < entry.texts.size(); ++index) {
            const Text& text = entry.texts[index];
            const ProblemSite site{.entry = entry.id, .position = position, .text = index};
            if (is_blank(text.content)) {
                add(ProblemKind::empty_text, Message(phrase("A text in %1 is empty."), language_title(text.language)),
                    {site});
                continue;
            }
            if (text.rejection != Rejection::none || is_corrected(entry, text)) {
                continue;
            }
            // A machine may well say what a person said.
            if (text.layer.empty()) {
                texts_.push_back(site);
            }
            const ScriptCheck& script = script_checks_.try_emplace(text.language, text.language).first->second;
            if (std::optional<ScriptFault> fault = script.fault_of(text.content, entry)) {
                add(ProblemKind::wrong_script, std::move(fault->sentence), {site});
            }
            if (text.is_stale) {
                add(ProblemKind::stale_text,
                    Message(phrase("The triples have changed since a text in %1 was written."),
                            language_title(text.language)),
                    {site});
            }
        }
    }

    /// Call it once every entry's texts are checked.
    void compare_texts() {
        const auto content = [this](std::size_t index) { return trim(text_at(texts_[index]).content); };
        for (const std::vector<std::size_t>& group : groups_alike(texts_.size(), content)) {
            std::map<std::string_view, std::vector<ProblemSite>> by_language;
            for (const std::size_t index : group) {
                by_language[text_at(texts_[index]).language].push_back(texts_[index]);
            }
            for (const auto& [language, sites] : by_language) {
                report_equal_texts(sites, language);
            }
        }
    }

    void compare_entries() {
        const auto facts = [this](std::size_t position) { return facts_of(corpus_[position]); };
        for (const std::vector<std::size_t>& group : groups_alike(corpus_.size(), facts)) {
            if (corpus_[group.front()].triples.empty()) {
                continue;
            }
            for (const std::vector<std::size_t>& rivals : by_shared_language(group)) {
                report_equal_entries(rivals);
            }
        }
    }

    std::vector<CorpusProblem> take() && {
        std::ranges::stable_sort(problems_, {}, [](const CorpusProblem& problem) {
            return std::pair(problem.kind, problem.sites.front().position);
        });
        return std::move(problems_);
    }

private:
    const Text& text_at(const ProblemSite& site) const { return corpus_[site.position].texts[*site.text]; }

    void add(ProblemKind kind, Message sentence, std::vector<ProblemSite> sites) {
        problems_.push_back({.kind = kind, .sentence = std::move(sentence), .sites = std::move(sites)});
    }

    void report_equal_texts(const std::vector<ProblemSite>& sites, std::string_view language) {
        std::map<std::size_t, std::vector<ProblemSite>> by_entry;
        for (const ProblemSite& site : sites) {
            by_entry[site.position].push_back(site);
        }
        std::set<std::string> meanings;
        for (const auto& [position, copies] : by_entry) {
            meanings.insert(facts_of(corpus_[position]));
            if (copies.size() > 1) {
                add(ProblemKind::duplicate_text,
                    Message(phrase("The entry has the same text in %1 %2 times."), language_title(language),
                            copies.size()),
                    copies);
            }
        }
        if (meanings.size() > 1) {
            add(ProblemKind::reused_text,
                Message(phrase("Entries %1 have the same text in %2 for different triples."), numbers_of(sites),
                        language_title(language)),
                sites);
        }
    }

    /// Each language's release is divided in its own way, so equal entries clash only within a language. An entry
    /// without texts is there to be generated in any.
    std::set<std::vector<std::size_t>> by_shared_language(const std::vector<std::size_t>& positions) const {
        std::map<std::string_view, std::vector<std::size_t>> by_language;
        for (const std::size_t position : positions) {
            for (const std::string_view language : languages_in(corpus_[position])) {
                by_language.try_emplace(language);
            }
        }
        if (by_language.empty()) {
            return {positions};
        }
        std::set<std::vector<std::size_t>> groups;
        for (auto& [language, group] : by_language) {
            std::ranges::copy_if(positions, std::back_inserter(group), [&, tag = language](std::size_t position) {
                const std::set<std::string_view> languages = languages_in(corpus_[position]);
                return languages.empty() || languages.contains(tag);
            });
            groups.insert(group);
        }
        return groups;
    }

    void report_equal_entries(const std::vector<std::size_t>& positions) {
        std::vector<ProblemSite> sites;
        std::set<Subset> subsets;
        std::set<std::string_view> categories;
        for (const std::size_t position : positions) {
            sites.push_back({.entry = corpus_[position].id, .position = position});
            subsets.insert(corpus_[position].subset);
            categories.insert(corpus_[position].category);
        }
        const bool in_test = subsets.contains(Subset::test);
        if (subsets.contains(Subset::train) && (in_test || subsets.contains(Subset::dev))) {
            const Phrase sentence = in_test ? phrase("Entries %1 have the same triples, in train and in test.")
                                            : phrase("Entries %1 have the same triples, in train and in dev.");
            add(ProblemKind::shared_with_train, Message(sentence, numbers_of(sites)), sites);
        } else if (sites.size() > 1) {
            const Phrase sentence = categories.size() > 1
                                        ? phrase("Entries %1 have the same triples, in different categories.")
                                        : phrase("Entries %1 have the same triples.");
            add(ProblemKind::duplicate_entry, Message(sentence, numbers_of(sites)), sites);
        }
    }

    std::span<const Entry> corpus_;
    /// By language.
    std::map<std::string, ScriptCheck> script_checks_;
    /// Those in use that people wrote.
    std::vector<ProblemSite> texts_;
    std::vector<CorpusProblem> problems_;
};

} // namespace

std::vector<CorpusProblem> find_problems(std::span<const Entry> corpus, const Monitor& monitor) {
    ProblemFinder finder(corpus);
    for (std::size_t position = 0; position < corpus.size(); ++position) {
        monitor.throw_if_stopped();
        finder.check_texts_of(position);
    }
    finder.compare_texts();
    monitor.throw_if_stopped();
    finder.compare_entries();
    return std::move(finder).take();
}

Message title_of(ProblemKind kind) {
    constexpr std::array titles{phrase("Shared with train"), phrase("Duplicate entries"),
                                phrase("Empty texts"),       phrase("Wrong script"),
                                phrase("Stale texts"),       phrase("One text for different triples"),
                                phrase("Duplicate texts"),   phrase("Wrong numbers and dates"),
                                phrase("Missing facts")};
    return Message(titles.at(static_cast<std::size_t>(kind)));
}

} // namespace verbena
