// Each fast metric against a plain one, on random texts of so few different words that repeats and ties abound.
#include "plain_metrics.h"
#include "support/support.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace verbena {
namespace {

class RandomTexts {
public:
    RandomTexts(unsigned seed, std::string_view vocabulary) : random_(seed), vocabulary_(plain_words(vocabulary)) {}

    /// The references are the output, more or less disturbed.
    std::vector<PlainSegment> segments(std::size_t longest) {
        std::vector<PlainSegment> segments(1 + below(3));
        for (auto& [output, references] : segments) {
            output.resize(below(longest + 1));
            std::ranges::generate(output, [this] { return word(); });
            references.resize(1 + below(3), output);
            std::ranges::for_each(references, [this](Words& reference) { disturb(reference); });
        }
        return segments;
    }

private:
    std::size_t below(std::size_t limit) { return random_() % limit; }
    std::string word() { return vocabulary_[below(vocabulary_.size())]; }

    void disturb(Words& words) {
        const auto place = [&] { return words.begin() + static_cast<std::ptrdiff_t>(below(words.size())); };
        for (std::size_t changes = below(6); changes > 0 && !words.empty(); --changes) {
            std::array cuts{place(), place(), place()};
            std::ranges::sort(cuts);
            std::rotate(cuts[0], cuts[1], cuts[2]);
            *place() = word();
            if (below(2) == 0) {
                words.erase(place());
            } else {
                words.insert(cuts[1], word());
            }
        }
        if (words.empty()) {
            words.push_back(word());
        }
    }

    std::mt19937 random_;
    Words vocabulary_;
};

struct Trial {
    MetricKind kind{};
    Profile profile{};
    std::string language = "cy";
    std::string vocabulary = "a b c ab ba dŵr мир";
    std::size_t longest = 18;
    std::optional<fs::path> meteor_data;
};

void expect_agreement(const Trial& trial, const std::function<double(std::span<const PlainSegment>)>& plain) {
    for (unsigned seed = 1; seed <= 60; ++seed) {
        const std::vector<PlainSegment> segments = RandomTexts(seed, trial.vocabulary).segments(trial.longest);
        std::vector<std::string> outputs;
        References references;
        for (const PlainSegment& segment : segments) {
            outputs.push_back(fmt::to_string(fmt::join(segment.output, " ")));
            references.emplace_back();
            for (const Words& reference : segment.references) {
                references.back().push_back(fmt::to_string(fmt::join(reference, " ")));
            }
        }
        const auto metric = make_metric(trial.kind, trial.profile, trial.language, references, trial.meteor_data);
        EXPECT_NEAR(metric->score(sum_of(metric->count(outputs, {}))), plain(segments), 1e-9)
            << "seed " << seed << ": " << testing::PrintToString(outputs) << testing::PrintToString(references);
    }
}

TEST(FastBleu, IsThePlainOne) {
    expect_agreement({.kind = MetricKind::bleu}, plain_bleu);
    expect_agreement({.kind = MetricKind::bleu, .longest = 5}, plain_bleu);
}

TEST(FastChrf, IsThePlainOneInBothProfiles) {
    for (const Profile profile : {Profile::webnlg_2023, Profile::sacrebleu}) {
        const auto plain = [profile](auto segments) { return plain_chrf(segments, profile); };
        expect_agreement({.kind = MetricKind::chrf, .profile = profile}, plain);
        expect_agreement({.kind = MetricKind::chrf, .profile = profile, .longest = 3}, plain);
    }
}

TEST(FastTer, IsThePlainOneInBothProfiles) {
    for (const Profile profile : {Profile::webnlg_2023, Profile::sacrebleu}) {
        expect_agreement({.kind = MetricKind::ter, .profile = profile},
                         [profile](auto segments) { return plain_ter(segments, profile); });
    }
}

TEST(FastMeteor, IsThePlainOneOnExactMatches) {
    const PlainMeteor other{.alpha = 0.75, .beta = 1.4, .gamma = 0.7, .delta = 0.5, .weights = {1}};
    const auto plain = [&other](auto segments) { return plain_meteor(segments, other); };
    expect_agreement({.kind = MetricKind::meteor}, plain);
}

TEST(FastMeteor, IsThePlainOneOnStemsSynonymsAndParaphrases) {
    const TemporaryFolder folder;
    const ScopedVariable cache("XDG_CACHE_HOME", folder / "cache");
    const PlainMeteor english{
        .alpha = 0.85,
        .beta = 0.2,
        .gamma = 0.6,
        .delta = 0.75,
        .weights = {1, 0.6, 0.8, 0.6},
        .function_words = {"the", "of"},
        .stems = {{"car", "cars"}, {"mirn", "mirns"}},
        .synonyms = {{"car", "cars"}, {"car", "auto"}, {"cars", "auto"}, {"big", "large"}},
        .paraphrases = {
            {{"the"}, {"of"}}, {{"big"}, {"of", "the"}}, {{"the", "car"}, {"auto"}}, {{"of", "the"}, {"the", "big"}}}};
    std::string table;
    for (const auto& [from, to] : english.paraphrases) {
        table += fmt::format("0.5\n{}\n{}\n", fmt::join(from, " "), fmt::join(to, " "));
    }
    write_file(folder / "data/paraphrase-en.gz", table);
    write_file(folder / "function/english.words", "the\nof\n");
    expect_agreement({.kind = MetricKind::meteor,
                      .language = "en",
                      .vocabulary = "the the of car cars auto big large mirn mirns",
                      .longest = 12,
                      .meteor_data = folder.path()},
                     [&english](auto segments) { return plain_meteor(segments, english); });
}

} // namespace
} // namespace verbena
