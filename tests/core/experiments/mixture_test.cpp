#include "actions/translating/translate_corpus.h"
#include "recipe_test.h"

#include <fmt/format.h>

namespace verbena {
namespace {

using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Mixing : public RecipeTest {
protected:
    Mixture mix(const Recipe& recipe, const std::string& language = "cy") {
        return mix_samples(recipe, language, data, context);
    }

    static std::vector<std::string> parts_of(const Mixture& mixture) {
        std::vector<std::string> parts;
        parts.reserve(mixture.parts.size());
        for (const MixturePart& part : mixture.parts) {
            parts.push_back(fmt::format("{} {} {}", name_of(part.task), part.language, part.weighted_size()));
        }
        return parts;
    }
};

TEST_F(Mixing, TellsTasksApartByTheirPrompts) {
    const Mixture mixture = mix(brief("cuni-wue-mtl", {"translate.done=true"}));
    ASSERT_THAT(parts_of(mixture),
                ElementsAre("rdf-to-text cy 4", "translation cy 4", StartsWith("rdf-to-english en")));
    const Entry& entry = data.train.front();
    EXPECT_THAT(mixture.parts[0].samples[0].source, StartsWith("RDF-to-text in Welsh: "));
    EXPECT_THAT(mixture.parts[1].samples[0].source, StartsWith("Translate from En to Welsh: "));
    EXPECT_EQ(mixture.parts[1].samples[0].target, references_of(entry, "cy").front());
    EXPECT_THAT(mixture.parts[2].samples[0].source, StartsWith("RDF-to-text in English: "));
    EXPECT_EQ(mixture.parts[2].samples[0].target, references_of(entry, "en").front());
    EXPECT_THAT(mixture.pairs.dev, Each(Field(&Sample::source, StartsWith("RDF-to-text in Welsh"))));
}

TEST_F(Mixing, IsTheSameInEachOfItsLanguages) {
    const Recipe recipe = brief("cuni-wue-mlm", {"translate.done=true"});
    const Mixture welsh = mix(recipe);
    EXPECT_EQ(welsh.parts.size(), 4);
    EXPECT_EQ(welsh.pairs.train, mix(recipe, "ga").pairs.train);
    EXPECT_EQ(welsh.pairs.dev, mix(recipe, "ga").pairs.dev);
    EXPECT_THAT([&] { mix(brief("quick-tiny", {"mix.languages=de"})); }, fails_with("also trains on German"));
}

TEST_F(Mixing, MultipliesTheWeightsOfTaskAndLanguage) {
    const Mixture mixture = mix(brief(
        "quick-tiny", {"mix.tasks=rdf-to-text,translation", "mix.languages=ga", "mix.weights=translation:0.5,cy:3"}));
    EXPECT_THAT(parts_of(mixture),
                ElementsAre("rdf-to-text cy 12", "translation cy 6", "rdf-to-text ga 4", "translation ga 2"));
    EXPECT_EQ(mixture.pairs.train.size(), 24);
    const std::vector<Sample>& samples = mixture.parts[3].samples;
    EXPECT_THAT(weighted_samples(mixture.parts[3]), ElementsAre(samples[0], samples[2]));
}

TEST_F(Mixing, FiltersAlsoWhenRejectedTextsAreKept) {
    add_translation(data.train.front(), 0, {.language = "cy", .content = "Byr."});
    add_translation(data.train.back(), 0, {.language = "cy", .content = "Na.", .rejection = Rejection::manual});
    const Mixture mixture = mix(brief("cuni-wue-base-df", {"data.keep_rejected=true"}));
    EXPECT_THAT(mixture.pairs.train, Not(Contains(Field(&Sample::target, "Byr."))));
    EXPECT_THAT(mixture.pairs.train, Contains(Field(&Sample::target, "Na.")));
}

TEST_F(Mixing, FiltersOnlyTheTrainingTexts) {
    for (Corpus* entries : {&data.train, &data.dev}) {
        add_translation(entries->front(), 0, {.language = "cy", .content = "Byr."});
    }
    const Mixture mixture = mix(brief("cuni-wue-base-df"));
    EXPECT_THAT(mixture.pairs.train, Not(Contains(Field(&Sample::target, "Byr."))));
    EXPECT_THAT(mixture.pairs.dev, Contains(Field(&Sample::target, "Byr.")));
    EXPECT_THAT(steps.at(0).detail.text(), HasSubstr("1 of 5 texts"));
}

TEST_F(Mixing, TakesTheTranslationsThatTheDataHolds) {
    const Recipe recipe = brief("cuni-wue-base-nllb");
    EXPECT_THAT([&] { mix(recipe); }, fails_with("nllb-200", "--translator", "--retranslated"));
    const std::string layer = layer_for({.model = *recipe.translation.model});
    for (Corpus* entries : {&data.train, &data.dev}) {
        add_translation(entries->front(), 0, {.language = "cy", .content = "Peiriant.", .layer = layer});
    }
    std::vector<std::string> warnings;
    context.monitor.on_warning = [&warnings](const Message& warning) { warnings.push_back(warning.text()); };
    const Mixture mixture = mix(recipe);
    EXPECT_THAT(warnings, Contains(HasSubstr("3 of 4 training entries")));
    EXPECT_THAT(mixture.pairs.train, ElementsAre(Field(&Sample::target, "Peiriant.")));
    EXPECT_EQ(mixture.pairs.dev.size(), 2);
    EXPECT_THAT(mixture.pairs.dev, Not(Contains(Field(&Sample::target, "Peiriant."))));
}

TEST_F(Mixing, TranslatesAgainOnlyWhenTheTextsOrTheModelChange) {
    const fs::path translator = train_translator();
    const auto recipe_with = [](const fs::path& model) {
        return brief("cuni-wue-base-nllb", {"translate.model=" + model.string()});
    };
    const auto translation_step = [&](const fs::path& model) {
        steps.clear();
        mix(recipe_with(model));
        return states_of(steps).at(0);
    };
    const RecipePreview preview = preview_recipe({.recipe = recipe_with(translator), .language = "cy"}, data, context);
    EXPECT_THAT(states_of(preview.steps), ElementsAre("translate waiting", "mix waiting", "train waiting"));
    EXPECT_FALSE(fs::exists(context.folder));

    const Mixture first = mix(recipe_with(translator));
    EXPECT_EQ(states_of(steps).at(0), "translate done");
    fs::rename(translator, folder / "moved");
    EXPECT_EQ(translation_step(folder / "moved"), "translate reused");
    EXPECT_EQ(mix(recipe_with(folder / "moved")).pairs.train, first.pairs.train);

    write_file(folder / "moved/model/generation_config.json", "{}");
    EXPECT_EQ(translation_step(folder / "moved"), "translate done");
    data.train.front().texts.push_back({.language = "en", .content = "Another text."});
    EXPECT_EQ(translation_step(folder / "moved"), "translate done");
}

TEST_F(Mixing, AsksForADictionaryOrTakesOne) {
    EXPECT_THAT([&] { mix(brief("interno-simple-translated"), "ru"); }, fails_with("--dictionary", "--translator"));
    write_file(folder / "terms.json",
               fmt::format(R"({{"{}": "связь"}})", data.train.front().triples.front().predicate));
    const Recipe recipe =
        brief("interno-simple-translated", {"prompt.dictionaries=" + (folder / "terms.json").string()});
    EXPECT_THAT(mix(recipe, "ru").pairs.train.front().source, HasSubstr("связь"));
}

} // namespace
} // namespace verbena
