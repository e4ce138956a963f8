// Explanations are held against the scores by what a student could do with them: count the marks, replay the edits,
// and do the arithmetic.
#include "actions/explaining/worked_scores.h"
#include "metrics/words.h"
#include "support/support.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <random>

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Works out a step's arithmetic.
class Calculator {
public:
    static double value_of(std::string_view arithmetic) {
        Calculator calculator(arithmetic);
        const double value = calculator.sum();
        EXPECT_EQ(calculator.rest_, "") << arithmetic;
        return value;
    }

private:
    explicit Calculator(std::string_view arithmetic) : rest_(arithmetic) {}

    bool take(std::string_view sign) {
        const bool is_next = rest_.starts_with(sign);
        rest_.remove_prefix(is_next ? sign.size() : 0);
        return is_next;
    }

    double sum() {
        double value = product();
        while (rest_.starts_with(" + ") || rest_.starts_with(" − ")) {
            value += take(" − ") ? -product() : (take(" + "), product());
        }
        return value;
    }

    double product() {
        double value = power();
        while (rest_.starts_with(" × ") || rest_.starts_with(" ÷ ")) {
            value *= take(" ÷ ") ? 1 / power() : (take(" × "), power());
        }
        return value;
    }

    double power() {
        const double base = term();
        return take(" ^ ") ? std::pow(base, term()) : base;
    }

    double term() {
        if (take("exp")) {
            return std::exp(term());
        }
        double value = 0;
        if (take("(")) {
            value = sum();
            take(")");
        } else {
            rest_ = {std::from_chars(rest_.begin(), rest_.end(), value).ptr, rest_.end()};
        }
        return value;
    }

    std::string_view rest_;
};

/// Of so few different words that repeats, ties, stems and synonyms abound.
ScoreRequest random_request(unsigned seed, MetricKind metric) {
    std::mt19937 random(seed);
    const Words vocabulary = plain_words("the the of car cars auto big large Big dŵr мир мира it's , end.");
    // Every tenth is long and lopsided enough to leave Tercom's beam.
    const std::size_t longest = seed % 10 == 0 ? 90 : 14;
    const auto text = [&](std::size_t least) {
        Words words(least + random() % longest);
        std::ranges::generate(words, [&] { return vocabulary[random() % vocabulary.size()]; });
        return fmt::to_string(fmt::join(words, " "));
    };
    std::vector<std::string> references(1 + random() % 3);
    std::ranges::generate(references, [&] { return text(1); });
    return {.systems = {{.texts = {seed % 17 == 0 ? references.back() : text(0)}}},
            .references = {references},
            .language = std::array{"en", "ru", "cy"}.at(seed % 3),
            .profile = random() % 2 == 0 ? Profile::webnlg_2023 : Profile::sacrebleu,
            .metrics = {metric},
            .wants_side_scores = false};
}

/// Checks the arithmetic of many random explanations, and leaves their marks to `check`.
void for_random_texts(MetricKind metric, const std::function<void(const WorkedScore&, Profile)>& check) {
    for (unsigned seed = 1; seed <= 300; ++seed) {
        const ScoreRequest request = random_request(seed, metric);
        SCOPED_TRACE(fmt::format("seed {}: {} / {}", seed, request.systems[0].texts[0],
                                 fmt::join(request.references[0], " / ")));
        const WorkedScore explanation =
            work_out_scores(request.systems[0].texts[0], request.references[0], request, {}).explanations.at(0);
        EXPECT_EQ(explanation.steps.back().value, score(request, {}).systems[0].scores.at(0).of_segment(0));
        for (const ScoreStep& step : explanation.steps) {
            // Its figures are rounded.
            if (!step.arithmetic.empty()) {
                EXPECT_NEAR(Calculator::value_of(step.arithmetic), step.value, 0.005 * step.value + 0.0001)
                    << step.arithmetic;
            }
        }
        check(explanation, request.profile);
    }
}

double count_of(PieceMark mark, const ExhibitText& text) {
    return static_cast<double>(std::ranges::count(text.pieces, mark, &MarkedPiece::mark));
}

double size_of(const ExhibitText& text) {
    return static_cast<double>(text.pieces.size());
}

Words texts_of(const ExhibitText& text, const std::function<bool(const MarkedPiece&)>& is_wanted = {}) {
    Words words;
    for (const MarkedPiece& piece : text.pieces) {
        if (!is_wanted || is_wanted(piece)) {
            words.push_back(piece.text);
        }
    }
    return words;
}

Words marked_as(PieceMark mark, const ExhibitText& text) {
    return texts_of(text, [mark](const MarkedPiece& piece) { return piece.mark == mark; });
}

TEST(ExplainedBleu, MarksAddUpToTheScore) {
    for_random_texts(MetricKind::bleu, [](const WorkedScore& bleu, Profile) {
        double product = 1;
        double smoothed = 1;
        for (const Exhibit& order : bleu.exhibits) {
            const double matches = count_of(PieceMark::matched, order.front());
            smoothed /= matches > 0 ? 1 : 2;
            product *= (matches > 0 ? matches : smoothed) / size_of(order.front());
        }
        const Exhibit& words = bleu.exhibits.front();
        const double length = size_of(words.front());
        const double nearest = size_of(std::ranges::min(std::span(words).subspan(1), {}, [&](const ExhibitText& text) {
            return std::pair(std::abs(size_of(text) - length), size_of(text));
        }));
        const double mean = std::pow(product, 1 / static_cast<double>(bleu.exhibits.size()));
        const bool has_match = count_of(PieceMark::matched, words.front()) > 0;
        EXPECT_NEAR(has_match ? 100 * mean * std::min(1.0, std::exp(1 - nearest / length)) : 0, bleu.score, 1e-9);
    });
}

TEST(ExplainedChrf, MarksAddUpToTheScore) {
    for_random_texts(MetricKind::chrf, [](const WorkedScore& chrf, Profile profile) {
        const auto f_score = [](double p, double r) { return r > 0 ? 5 * p * r / (4 * p + r) : 0; };
        double precisions = 0;
        double recalls = 0;
        double f_scores = 0;
        double orders = 0;
        for (const Exhibit& order : chrf.exhibits) {
            EXPECT_THAT(marked_as(PieceMark::matched, order[0]),
                        testing::UnorderedElementsAreArray(marked_as(PieceMark::matched, order[1])));
            if (size_of(order[0]) > 0 && size_of(order[1]) > 0) {
                const double matches = count_of(PieceMark::matched, order[0]);
                precisions += matches / size_of(order[0]);
                recalls += matches / size_of(order[1]);
                f_scores += f_score(matches / size_of(order[0]), matches / size_of(order[1]));
                ++orders;
            }
        }
        const double of_means = orders > 0 ? f_score(precisions / orders, recalls / orders) : 0;
        EXPECT_NEAR(100 * (profile == Profile::sacrebleu ? of_means : f_scores / 8), chrf.score, 1e-9);
    });
}

/// Whether taking the marked phrase out of `after` and putting it back elsewhere gives `before`.
bool is_one_move(const Words& before, const ExhibitText& after) {
    const Words moved = marked_as(PieceMark::moved, after);
    const Words rest = marked_as(PieceMark::plain, after);
    for (std::ptrdiff_t place = 0; place <= std::ssize(rest); ++place) {
        Words words = rest;
        words.insert(words.begin() + place, moved.begin(), moved.end());
        if (words == before) {
            return true;
        }
    }
    return false;
}

TEST(ExplainedTer, EditsGiveTheReferenceAndAddUpToTheScore) {
    std::size_t all_moves = 0;
    for_random_texts(MetricKind::ter, [&](const WorkedScore& ter, Profile) {
        const Exhibit& way = ter.exhibits.front();
        const std::size_t moves = way.size() - 3;
        for (std::size_t move = 1; move <= moves; ++move) {
            EXPECT_TRUE(is_one_move(texts_of(way[move - 1]), way[move]));
        }
        const ExhibitText& edits = way[moves + 1];
        EXPECT_EQ(texts_of(edits, [](const MarkedPiece& piece) { return piece.mark != PieceMark::inserted; }),
                  texts_of(way[moves]));
        Words edited;
        for (const MarkedPiece& piece : edits.pieces) {
            if (piece.mark != PieceMark::removed) {
                edited.push_back(piece.mark == PieceMark::replaced ? piece.replacement : piece.text);
            }
        }
        EXPECT_EQ(edited, texts_of(way.back()));
        const double count = static_cast<double>(moves) + size_of(edits) - count_of(PieceMark::plain, edits);
        EXPECT_NEAR(100 * count / ter.steps.at(4).value, ter.score, 1e-9);
        all_moves += moves;
    });
    EXPECT_GT(all_moves, 200U);
}

TEST(ExplainedMeteor, MatchesPairUpInTheirChunks) {
    for_random_texts(MetricKind::meteor, [](const WorkedScore& meteor, Profile) {
        const std::vector<MarkedPiece>& output = meteor.exhibits[0][0].pieces;
        const std::vector<MarkedPiece>& reference = meteor.exhibits[0][1].pieces;
        double chunks = 0;
        std::size_t matches = 0;
        std::optional<std::ptrdiff_t> continuation;
        for (const MarkedPiece& theirs : reference) {
            if (!theirs.match) {
                continuation.reset();
                continue;
            }
            const auto ours = std::ranges::find(output, theirs.match, &MarkedPiece::match);
            ASSERT_NE(ours, output.end());
            EXPECT_EQ(ours->text == theirs.text, theirs.mark == PieceMark::matched);
            chunks += continuation == ours - output.begin() ? 0 : 1;
            continuation = ours - output.begin() + 1;
            ++matches;
        }
        if (matches > 0) {
            const bool is_whole = chunks == 1 && matches == output.size() && matches == reference.size();
            EXPECT_EQ(meteor.steps.at(7).value, is_whole ? 0 : chunks);
        }
    });
}

WorkedScore explained(MetricKind metric, const std::string& output, const std::vector<std::string>& references) {
    return work_out_scores(output, references, {.language = "en", .metrics = {metric}}, {}).explanations.at(0);
}

TEST(ExplainedBleu, TellsARepeatFromAnUnknownWord) {
    const ExhibitText words =
        explained(MetricKind::bleu, "the the the cat", {"the dog", " ", "the end of the road"}).exhibits[0][0];
    EXPECT_THAT(marked_as(PieceMark::matched, words), ElementsAre("the", "the"));
    EXPECT_EQ(words.pieces.at(2).mark, PieceMark::clipped);
    EXPECT_EQ(words.pieces.at(3).mark, PieceMark::unmatched);
}

TEST(ExplainedTer, NamesTheClosestReferenceByItsOwnNumber) {
    const Exhibit way = explained(MetricKind::ter, "in Vela Ana lives", {"a b c d", "Ana lives in Vela"}).exhibits[0];
    EXPECT_THAT(texts_of(way.at(1)), ElementsAre("Ana", "lives", "in", "Vela"));
    EXPECT_EQ(way.back().title.text(), "Reference 2");
}

TEST(ExplainedMeteor, NamesStems) {
    const Exhibit texts = explained(MetricKind::meteor, "Ana runs", {"Ana running"}).exhibits[0];
    EXPECT_THAT(marked_as(PieceMark::stem, texts[1]), ElementsAre("running"));
}

TEST(ExplainScores, ComposesTheTextsFirst) {
    EXPECT_EQ(explained(MetricKind::ter, "dw\u0302r", {"d\u0175r"}).score, 0);
}

TEST(ExplainScores, RefusesWhatCannotBeExplained) {
    EXPECT_THAT([] { explained(MetricKind::bleu, "a", {"", " "}); }, fails_with("no reference"));
    EXPECT_THAT([] { explained(MetricKind::bleu, "a", {"a", std::string(3001, 'a')}); },
                fails_with("Reference 2 is too long"));
    EXPECT_THAT([] { explained(MetricKind::bleu, "a", std::vector<std::string>(21, "a")); }, fails_with("at most 20"));
    const WorkedScores scores = work_out_scores("a", {"a"}, {.language = "en", .metrics = {MetricKind::bertscore}}, {});
    EXPECT_THAT(scores.unavailable.at(0).reason.text(), HasSubstr("can be explained"));
}

} // namespace
} // namespace verbena
