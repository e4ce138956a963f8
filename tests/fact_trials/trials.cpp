#include "fact_trials/trials.h"

#include "facts/matching/alignment.h"
#include "readers/read_corpus.h"
#include "text/characters.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <random>
#include <ranges>

namespace verbena {
namespace {

Corpus read_files(const fs::path& path) {
    return read_corpus(std::array{path}, BadFiles::fail, {});
}

bool is_all_of(std::string_view text, std::string_view characters) {
    return !text.empty() && text.find_first_not_of(characters) == std::string_view::npos;
}

bool is_iso_date(std::string_view text) {
    return text.size() == 10 && text[4] == '-' && text[7] == '-' && is_all_of(text, "0123456789-");
}

/// The number or date that is the whole object, but for a unit. Empty if it is anything else.
std::string figure_in(std::string_view object) {
    const std::string words = readable_term(object);
    const std::string figure(trim(std::string_view(words).substr(0, words.find('('))));
    return is_iso_date(figure) ||
                   (is_all_of(figure, "0123456789.") && is_digit(static_cast<unsigned char>(figure.back())))
               ? figure
               : "";
}

class TrialMaker {
public:
    TrialMaker(std::span<const Entry> entries, std::string_view language) : entries_(entries), language_(language) {
        for (const Entry& entry : entries) {
            for (const Triple& triple : entry.triples) {
                all_.push_back(&triple);
                by_category_[entry.category].push_back(&triple);
                by_subject_[triple.subject].push_back(&triple);
            }
        }
    }

    std::vector<FactTrial> make() && {
        for (const Entry& entry : entries_) {
            const std::vector<std::string> texts = references_of(entry, language_);
            FactTrial trial{
                .entry = {.triples = entry.triples, .dbpedia_links = entry.dbpedia_links, .links = entry.links}};
            for (const auto& text : std::views::reverse(texts)) {
                trial.text = text;
                trials_.push_back(trial);
            }
            if (texts.empty()) {
                continue;
            }
            add_triple(trial, Fault::added_from_any, all_);
            add_triple(trial, Fault::added_from_category, by_category_[entry.category]);
            add_triple(trial, Fault::added_with_subject,
                       by_subject_[entry.triples[pick(entry.triples.size())].subject]);
            for (trial.triple = 0; trial.triple < entry.triples.size(); ++trial.triple) {
                change_figure(trial);
            }
        }
        return std::move(trials_);
    }

private:
    std::size_t pick(std::size_t count) { return random_() % count; }

    /// A text may well say a triple that has the subject and object of one of its own, so none such is added.
    void add_triple(FactTrial trial, Fault fault, const std::vector<const Triple*>& pool) {
        for (int attempt = 0; attempt < 20; ++attempt) {
            const Triple& added = *pool[pick(pool.size())];
            const auto is_alike = [&added](const Triple& own) {
                return own.subject == added.subject && term_key(own.object) == term_key(added.object);
            };
            if (std::ranges::none_of(trial.entry.triples, is_alike)) {
                trial.fault = fault;
                trial.triple = trial.entry.triples.size();
                trial.entry.triples.push_back(added);
                trials_.push_back(std::move(trial));
                return;
            }
        }
    }

    static std::string slightly_changed(std::string figure) {
        char& digit = figure[figure.size() - (figure.ends_with(".0") ? 3 : 1)];
        digit = static_cast<char>(digit == '9' || figure.ends_with("-31") ? digit - 1 : digit + 1);
        return figure;
    }

    std::string wholly_changed(std::string figure) {
        if (is_iso_date(figure)) {
            return fmt::format("{}-{:02}-{:02}", std::stoi(figure) - 1 - static_cast<int>(pick(40)), 1 + pick(12),
                               1 + pick(28));
        }
        for (char& digit : figure) {
            if (digit != '.') {
                digit = static_cast<char>('1' + (static_cast<std::size_t>(digit - '0') + pick(8)) % 9);
            }
        }
        return figure;
    }

    void change_figure(const FactTrial& original) {
        const std::string& object = original.entry.triples[original.triple].object;
        const std::string figure = figure_in(object);
        if (figure.empty()) {
            return;
        }
        const auto add = [&](Fault fault, const std::string& new_object, const std::string& text) {
            FactTrial& trial = trials_.emplace_back(original);
            trial.fault = fault;
            trial.entry.triples[trial.triple].object = new_object;
            trial.text = text;
        };
        add(Fault::triple_slightly_changed, replace_all(object, figure, slightly_changed(figure)), original.text);
        add(Fault::triple_wholly_changed, replace_all(object, figure, wholly_changed(figure)), original.text);

        // In the text, a date's year is changed, or a number that is written once and as the triple has it.
        const std::string digits = is_iso_date(figure)
                                       ? figure.substr(0, 4)
                                       : figure.substr(0, figure.size() - (figure.ends_with(".0") ? 2 : 0));
        const std::size_t place = original.text.find(digits);
        const TextRange range{.begin = place, .end = place + digits.size()};
        const bool is_written_once = place != std::string::npos && place == original.text.rfind(digits);
        if (is_written_once && !splits_word(original.text, range.begin) &&
            (!splits_word(original.text, range.end) || figure.ends_with(".0"))) {
            add(Fault::text_slightly_changed, object, replace_all(original.text, digits, slightly_changed(digits)));
            add(Fault::text_wholly_changed, object, replace_all(original.text, digits, wholly_changed(digits)));
        }
    }

    std::span<const Entry> entries_;
    std::string_view language_;
    std::vector<const Triple*> all_;
    std::map<std::string, std::vector<const Triple*>> by_category_;
    std::map<std::string, std::vector<const Triple*>> by_subject_;
    std::mt19937 random_{1}; // NOLINT(cert-msc51-cpp)
    std::vector<FactTrial> trials_;
};

} // namespace

Corpus read_webnlg(const fs::path& data, std::string_view language, Subset subset) {
    const bool is_from_2020 = language == "en" || language == "ru";
    const std::string_view folder = is_from_2020 ? language : "en";
    if (subset != Subset::test) {
        return read_files(is_from_2020 ? data / "webnlg-3.0" / folder / name_of(subset)
                                       : data / fmt::format("webnlg-2023/dev/{}_dev.xml", language));
    }
    Corpus corpus = read_files(
        data / fmt::format("webnlg-3.0/{0}/test/rdf-to-text-generation-test-data-with-refs-{0}.xml", folder));
    for (const int number : {0, 1}) {
        const fs::path file = data / fmt::format("webnlg-2023/test-references/{}_reference{}", language, number);
        const std::vector<std::string> lines = fs::exists(file) ? read_lines(file) : std::vector<std::string>();
        for (std::size_t line = 0; line < lines.size(); ++line) {
            corpus.at(line).texts.push_back({.language = std::string(language), .content = lines[line]});
        }
    }
    return corpus;
}

std::vector<FactTrial> make_trials(std::span<const Entry> entries, std::string_view language) {
    return TrialMaker(entries, language).make();
}

std::size_t VerdictCounts::total() const {
    return std::reduce(counts.begin(), counts.end());
}

double VerdictCounts::percent(std::initializer_list<Verdict> verdicts) const {
    std::size_t count = 0;
    for (const Verdict verdict : verdicts) {
        count += counts.at(static_cast<std::size_t>(verdict));
    }
    return 100 * static_cast<double>(count) / static_cast<double>(total());
}

std::array<VerdictCounts, fault_count> run_trials(std::span<const FactTrial> trials, const FactChecker& checker) {
    std::array<VerdictCounts, fault_count> results;
    for (const FactTrial& trial : trials) {
        const FactCheck check = checker.check(trial.entry, trial.text);
        for (std::size_t triple = 0; triple < check.triples.size(); ++triple) {
            if (trial.fault == Fault::none || triple == trial.triple) {
                ++results.at(static_cast<std::size_t>(trial.fault))
                      .counts.at(static_cast<std::size_t>(check.triples[triple].verdict));
            }
        }
    }
    return results;
}

} // namespace verbena
