#include "actions/corpora/projects.h"
#include "actions/scoring/score.h"
#include "actions/splitting/split_study.h"
#include "actions/splitting/whole_and_split.h"
#include "editing/part_edits.h"
#include "support/support.h"

#include <algorithm>

namespace verbena {
namespace {

/// Entries of the sample with four triples about two subjects or more, and one that no split changes.
Corpus entries_to_split() {
    Corpus entries = sample_corpus();
    Entry small = entries.back();
    set_triples(small, {small.triples.front()});
    std::erase_if(entries, [](const Entry& entry) {
        return entry.triples.size() != 4 || plan_split(entry, {.strategy = SplitStrategy::subject}).parts.size() < 2;
    });
    entries.resize(3);
    entries.push_back(small);
    return entries;
}

GenerateRequest tiny_generation(Corpus entries) {
    return {.model = test_data("models/fred"),
            .inputs = std::move(entries),
            .language = "en",
            .beams = 2,
            .max_new_tokens = 6,
            .hardware = {.precision = Precision::fp32}};
}

std::vector<std::string> titles_of(std::span<const SplitSettings> splits) {
    std::vector<std::string> titles;
    std::ranges::transform(splits, std::back_inserter(titles),
                           [](const auto& split) { return title_of(split).text(); });
    return titles;
}

TEST(SplitCounts, LeaveOutLimitsThatCutNothing) {
    EXPECT_THAT(titles_of(splits_to_study(entries_to_split(), {2, 4, 2, 9})),
                testing::ElementsAre("Whole", "Triple by triple", "By subject", "By subject, at most 2", "Guided",
                                     "Guided, at most 2", "In order, at most 2"));
    EXPECT_THAT([] { splits_to_study(entries_to_split(), {0}); }, fails_with("at least one triple"));
}

TEST(SplitCounts, FollowAnEntrysOwnParts) {
    Corpus entries = entries_to_split();
    entries.front().own_parts = parse_parts("4,1-3");
    const std::array<SplitSettings, 3> splits{
        {{}, {.strategy = SplitStrategy::single}, {.strategy = SplitStrategy::automatic}}};
    const std::vector<SplitCount> counts = count_splits(entries, splits, {});
    EXPECT_EQ(counts[0].parts, 4);
    EXPECT_THAT(counts[0].changed.value(), testing::IsEmpty());
    EXPECT_EQ(counts[1].parts, 1 + 4 + 4 + 1);
    EXPECT_EQ(counts[1].changed, (std::set{entries[0].id, entries[1].id, entries[2].id}));
    EXPECT_FALSE(counts[2].parts);
}

TEST(SplitStudy, AsksForEachDistinctPartOnceAndGivesTheTextsOfGenerate) {
    const Corpus entries = entries_to_split();
    GenerateRequest request = tiny_generation(entries);
    std::vector<SplitSettings> splits = splits_to_study(entries, {1, 2, 3});
    std::erase_if(splits, [](const SplitSettings& split) { return split.strategy == SplitStrategy::automatic; });
    std::set<std::string> distinct;
    for (const SplitSettings& split : splits) {
        for (const Entry& entry : entries) {
            std::ranges::copy(built_in_prompt(default_prompt_name)->render(entry, "en", split),
                              std::inserter(distinct, distinct.end()));
        }
    }
    std::set<std::uint64_t> totals;
    const Monitor monitor{.on_progress = [&totals](const Progress& progress) { totals.insert(progress.total); }};
    const std::vector<Generation> generations = generate_splits(request, splits, monitor);
    totals.erase(0);
    EXPECT_THAT(totals, testing::ElementsAre(distinct.size()));

    request.split = splits.at(4);
    EXPECT_EQ(generations.at(4).outputs, generate(request, {}).outputs);
    EXPECT_NE(generations.at(4).outputs, generations.at(whole_split).outputs);
}

TEST(SplitStudy, GuidesAsGenerateAndTheLoadedModelDo) {
    Corpus entries = entries_to_split();
    entries.resize(1);
    entries.front().own_parts = parse_parts("4,2/1,3");
    GenerateRequest request = tiny_generation(entries);
    PartSpeaker speaker(std::make_shared<ModelSession>(request.model, request.hardware));
    const std::array<SplitSettings, 3> splits{
        {{}, {.strategy = SplitStrategy::subject}, {.strategy = SplitStrategy::automatic}}};
    const std::vector<Generation> generations = generate_splits(request, splits, {});

    request.split = splits[1];
    const WholeAndSplit said = say_whole_and_split(speaker, request, Profile::webnlg_2023, {});
    EXPECT_THAT(said.whole.texts, testing::ElementsAre(generations[0].outputs[0].text));
    EXPECT_EQ(said.split.texts, generations[1].outputs[0].parts);
    EXPECT_THAT(said.split.prompts.at(0),
                testing::EndsWith(built_in_prompt(default_prompt_name)->render(entries[0], "en", splits[1]).at(0)));

    request.split = splits[2];
    const SaidEntry guided = say_whole_and_split(speaker, request, Profile::webnlg_2023, {}).split;
    EXPECT_EQ(guided.texts, generations[2].outputs[0].parts);
    EXPECT_TRUE(are_parts_of(guided.plan.parts, 4));
}

TEST(SplitStudy, WeighsASplitOnJustTheEntriesThatItChanges) {
    Corpus entries = entries_to_split();
    entries.front().own_parts = parse_parts("4/3/2/1");
    const SplitSettings by_subject{.strategy = SplitStrategy::subject};
    GenerateRequest request{.model = "rules", .inputs = entries, .language = "en"};
    const SplitStudy study = study_splits({.generation = request, .splits = splits_to_study(entries, {2})}, {});
    const SplitFindings findings = weigh_splits(study, {}, {}, {});
    const ChangedEntries& changed = findings.changed.at(study.number_of(by_subject));
    EXPECT_THAT(changed.segments, testing::ElementsAre(0, 1, 2));

    entries.pop_back();
    request.inputs = entries;
    const auto bleu_under = [&](const SplitSettings& split) {
        request.split = split;
        const std::array systems{std::make_shared<const System>(to_system("", entries, generate(request, {})))};
        return score(line_up(entries, systems, "en").request, {}).systems.at(0).find(MetricKind::bleu)->total();
    };
    const double gain = bleu_under(by_subject) - bleu_under({});
    EXPECT_NE(gain, 0);
    EXPECT_NEAR(changed.effects.at(MetricKind::bleu).contrast.difference.score, gain, 1e-9);
    EXPECT_NEAR(weigh_splits(study, by_subject, {}, {}).ranking.estimate(whole_split, MetricKind::bleu).score,
                bleu_under({}), 1e-9);
    EXPECT_THAT([&] { weigh_splits(study, SplitSettings(), {}, {}); }, fails_with("changes none"));
}

} // namespace
} // namespace verbena
