#include "prompts/prompt_template.h"
#include "prompts/verbaliser.h"
#include "prompts/wording.h"
#include "support/support.h"

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Entry airport() {
    return {
        .category = "AirportSite",
        .triples = {{.subject = "Aarhus_Airport", .predicate = "location", .object = "Tirstrup"},
                    {.subject = "Tirstrup", .predicate = "country", .object = "Denmark"}},
        .dbpedia_links = {{.triple = {.subject = "Denmark", .predicate = "sameAs", .object = "Дания"},
                           .direction = "en2ru"}},
        .links = {{.triple = {.subject = "Tirstrup", .predicate = "includes", .object = "Тир"}, .direction = "en2ru"},
                  {.triple = {.subject = "Aarhus Airport", .predicate = "sameAs", .object = "аэропорт Орхус"},
                   .direction = "en2ru"}}};
}

std::string rendered(const std::string& text, const Entry& entry = airport()) {
    return PromptTemplate(text, "mine").render(entry, "cy").at(0);
}

/// The text that each problem marks.
std::vector<std::string> marked(std::string_view text) {
    std::vector<std::string> marks;
    for (const TemplateProblem& problem : check_template(text)) {
        marks.emplace_back(text.substr(problem.offset, problem.length));
    }
    return marks;
}

TEST(Prompt, CuniWueIsThePapers) {
    EXPECT_THAT(built_in_prompt_names(), testing::Contains(default_prompt_name));
    EXPECT_THAT(built_in_prompt("cuni-wue")->render(airport(), "cy"),
                ElementsAre("RDF-to-text in Welsh: <extra_id_2> Aarhus Airport <extra_id_4> Tirstrup <extra_id_3> "
                            "location <extra_id_2> Tirstrup <extra_id_4> Denmark <extra_id_3> country"));
    EXPECT_FALSE(built_in_prompt("unknown"));
}

TEST(Prompt, HasFieldsForTheEntryAndItsTriples) {
    EXPECT_EQ(rendered("{{language_code}} {{category}}/{{category_words}} {{size}}: "
                       "{{#triples}}{{#first}}[{{/first}}{{number}}={{subject_raw}}{{#between}}; {{/between}}"
                       "{{#last}}]{{/last}}{{/triples}}"),
              "cy AirportSite/Airport site 2: [1=Aarhus_Airport; 2=Tirstrup]");
}

TEST(Prompt, ListsLinks) {
    const std::string text =
        "{{#triples}}{{object}} {{/triples}}{{^links}}none{{/links}}{{#links}}{ {{subject}} "
        "{{^same_as}}>{{/same_as}}= {{object}} }{{/links}}{{#dbpedia_links}}{{object}}{{/dbpedia_links}}";
    EXPECT_EQ(rendered(text), "Tirstrup Denmark { Tirstrup >= Тир }{ Aarhus Airport = аэропорт Орхус }Дания");
    EXPECT_EQ(rendered(text, {.triples = {{.subject = "a", .predicate = "b", .object = "c"}}}), "c none");
}

TEST(Prompt, LeavesUsersTextAsText) {
    const Entry entry{.triples = {{.subject = "=1+1", .predicate = "<b>&\"", .object = "{{language}} {{#x}} %1"}}};
    EXPECT_EQ(rendered("{{#triples}}{{subject}} {{predicate}} {{{object}}}{{/triples}}", entry),
              "=1+1 <b>&\" {{language}} {{#x}} %1");
}

TEST(Prompt, DropsOneLastLineBreakAndReadsCrlfAsLf) {
    EXPECT_EQ(rendered("Say:\r\n{{#triples}}\r\n- {{object}}\r\n{{/triples}}\r\nText:\r\n"),
              "Say:\n- Tirstrup\n- Denmark\nText:");
    EXPECT_EQ(rendered("{{#triples}}{{object}}{{/triples}}\n\n"), "TirstrupDenmark\n");
}

TEST(Prompt, IsRenderedForEachPart) {
    const PromptTemplate prompt("{{size}}{{#triples}} {{object}}{{/triples}}", "mine");
    EXPECT_THAT(prompt.render(airport(), "en", {.strategy = SplitStrategy::subject}),
                ElementsAre("1 Tirstrup", "1 Denmark"));
}

TEST(Prompt, AcceptsEveryFieldThatItOffers) {
    Dictionary welsh;
    welsh.put({.term = "country", .text = "gwlad"});
    const auto tag = [](const std::string& content) { return "{{" + content + "}}"; };
    for (const TemplateField& field : template_fields()) {
        const std::string name(field.name);
        const std::string use = field.is_section ? tag("^" + name) + tag("/" + name) : tag(name);
        EXPECT_THAT(PromptTemplate("{{#triples}}{{subject}}" + use + "{{/triples}}", "mine")
                        .with_dictionary("cy", welsh)
                        .render(airport(), "cy"),
                    ElementsAre(testing::StartsWith("Aarhus")))
            << name;
    }
}

TEST(TemplateProblems, MarkExactlyTheirTags) {
    EXPECT_THAT(marked("ŵ {{#triples}}{{subjct}} {{ object }}{{/triples}} {{}}"), ElementsAre("{{subjct}}", "{{}}"));
    EXPECT_THAT(marked("{{#triples}}{{subject} {{object}}{{/triples}}"), ElementsAre("{{subject} "));
    EXPECT_THAT(marked("{{language\nmore"), ElementsAre("{{language"));
    EXPECT_THAT(marked("{{"), ElementsAre("{{"));
    EXPECT_THAT(marked("{{#triples}}{{#last}}{{subject}}{{/triples}}"), ElementsAre("{{#last}}"));
    EXPECT_THAT(marked("{{#triples}}{{subject}}{{/triple}}"), ElementsAre("{{#triples}}", "{{/triple}}"));
    EXPECT_THAT(marked("{{#tripls}}{{subject}}{{/tripls}}"), ElementsAre("{{#tripls}}"));
    EXPECT_THAT(marked("{{> other}}{{=< >=}}"), ElementsAre("{{> other}}", "{{=< >=}}"));
    EXPECT_THAT(marked("{{subject}} {{triples}}"), ElementsAre("{{subject}}", "{{triples}}"));
    EXPECT_THAT(marked("{{#triples}}{{#links}}{{/links}}{{/triples}}"), ElementsAre("{{#links}}"));
    EXPECT_THAT(marked("{{! a {{note }}{{#triples}}{{&subject}}{{/triples}}"), IsEmpty());
}

TEST(TemplateProblems, IncludeNeverUsingTheTriples) {
    for (const char* text : {"", "In {{language}}", "{{#triples}}x{{/triples}}{{#links}}{{object}}{{/links}}"}) {
        EXPECT_THAT([&] { rendered(text); }, fails_with("never uses the triples")) << text;
    }
}

TEST(TemplateProblems, AreThrownWithTheirLine) {
    EXPECT_THAT([] { rendered("One\r\n{{lang}}"); }, fails_with("mine, line 2", "no field \"lang\"", "language_code"));
}

TEST(SplitPlan, GroupsBySubjectAndCutsToSize) {
    const std::vector<Triple> triples{{.subject = "Alba", .predicate = "p", .object = ""},
                                      {.subject = "Vela", .predicate = "p", .object = ""},
                                      {.subject = "Alba", .predicate = "q", .object = ""},
                                      {.subject = "Alba", .predicate = "r", .object = ""}};
    using Parts = std::vector<std::vector<std::size_t>>;
    EXPECT_EQ(plan_split(triples, {}).parts, (Parts{{0, 1, 2, 3}}));
    EXPECT_EQ(plan_split(triples, {.max_triples = 3}).parts, (Parts{{0, 1, 2}, {3}}));
    EXPECT_EQ(plan_split(triples, {.strategy = SplitStrategy::subject}).parts, (Parts{{0, 2, 3}, {1}}));
    EXPECT_EQ(plan_split(triples, {.strategy = SplitStrategy::subject, .max_triples = 2}).parts,
              (Parts{{0, 2}, {3}, {1}}));
    EXPECT_EQ(plan_split(triples, {.strategy = SplitStrategy::single}).parts, (Parts{{0}, {1}, {2}, {3}}));
    EXPECT_THAT(plan_split(Entry(), {}).parts, IsEmpty());
    EXPECT_THAT([&] { plan_split(triples, {.max_triples = 0}); }, fails_with("at least one triple"));
}

TEST(Wording, SplitsAtCapitalsAndKeepsAcronyms) {
    EXPECT_EQ(split_at_capitals("isPartOf"), "is part of");
    EXPECT_EQ(split_at_capitals("LCCNNumber"), "LCCN number");
    EXPECT_EQ(split_at_capitals("iso6391Code_inUSA"), "iso6391 code in USA");
    EXPECT_EQ(split_at_capitals("местоРождения"), "место рождения");
}

TEST(Verbaliser, SaysASentenceForEachTriple) {
    const Entry entry{
        .triples = {{.subject = "éva_Nagy", .predicate = "birthPlace", .object = "\"Washington, D.C.\"@en"},
                    {.subject = "{object}", .predicate = "shoeSize", .object = "\"38\"^^xsd:int"}}};
    const Verbaliser verbaliser("en");
    EXPECT_EQ(verbaliser.say(entry), "Éva Nagy was born in Washington, D.C. The shoe size of {object} is 38.");
    EXPECT_THAT(verbaliser.say_parts(entry, {.strategy = SplitStrategy::subject}),
                ElementsAre("Éva Nagy was born in Washington, D.C.", "The shoe size of {object} is 38."));
}

TEST(Verbaliser, TakesNamesFromTheLinksOfItsLanguage) {
    const Triple triple{.subject = "Aarhus_Airport", .predicate = "other", .object = "Denmark"};
    EXPECT_EQ(Verbaliser("ru").say(triple, airport()), "Аэропорт Орхус: other — Дания.");
    EXPECT_EQ(Verbaliser("ru").say({.subject = "Tirstrup", .predicate = "other", .object = "x"}, airport()),
              "Tirstrup: other — x.");
    EXPECT_EQ(Verbaliser("cy").say(triple, airport()), "Other Aarhus Airport yw Denmark.");
}

TEST(Verbaliser, NamesTheLanguagesThatItHas) {
    EXPECT_THAT([] { Verbaliser("de").say(airport()); }, fails_with("German", "br, cy, en, ga, mt, ru"));
}

} // namespace
} // namespace verbena
