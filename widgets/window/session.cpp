#include "window/session.h"

#include "base/hash.h"
#include "document/qt_text.h"
#include "document/settings.h"

#include <QSplitter>

#include <algorithm>

namespace verbena {
namespace {

QString place_key(const fs::path& project) {
    std::error_code ignored;
    return "places/" + QString::number(stable_hash(fs::weakly_canonical(project, ignored).native()), 16);
}

std::string text_in(const QVariantMap& place, const char* key) {
    return place.value(key).toString().toStdString();
}

std::optional<std::size_t> count_in(const QVariantMap& place, const char* key) {
    const std::size_t count = place.value(key).toUInt();
    return count > 0 ? std::optional(count) : std::nullopt;
}

std::optional<std::string> choice_in(const QVariantMap& place, const char* key) {
    std::string text = text_in(place, key);
    return text.empty() ? std::nullopt : std::optional(std::move(text));
}

/// Without the entries that a chart's bar of lengths or a problem opened, which are a passing visit.
QVariantMap saved_filter(const Query& query) {
    const Filters& filters = query.filters;
    return {
        {"search", to_qt(query.search.text)},
        {"exact", query.search.exact},
        {"whole_words", query.search.whole_words},
        {"regex", query.search.regex},
        {"in_labels", query.scope.labels},
        {"in_triples", query.scope.triples},
        {"in_texts", query.scope.texts},
        {"in_links", query.scope.links},
        {"in_outputs", query.scope.outputs},
        {"category", to_qt(filters.category.value_or(""))},
        {"size", static_cast<uint>(filters.size.value_or(0))},
        {"subset", filters.subset ? to_qt(name_of(*filters.subset)) : QString()},
        {"predicate", to_qt(filters.predicate.value_or(""))},
        {"with_language", to_qt(filters.with_language.value_or(""))},
        {"without_language", to_qt(filters.without_language.value_or(""))},
        {"layer", to_qt(filters.layer.value_or(""))},
        {"state", filters.state ? to_qt(name_of(*filters.state)) : QString()},
        {"missing_fact", filters.missing_fact ? to_qt(to_text(*filters.missing_fact)) : QString()},
        {"fact_language", to_qt(filters.missing_fact.value_or(MissingFact()).language.value_or(""))},
    };
}

std::optional<MissingFact> restored_missing_fact(const QVariantMap& saved) {
    const std::optional<std::string> where = choice_in(saved, "missing_fact");
    if (!where) {
        return std::nullopt;
    }
    MissingFact filter = parse_missing_fact(*where);
    filter.language = choice_in(saved, "fact_language");
    return filter;
}

Query restored_filter(const QVariantMap& saved) {
    if (saved.isEmpty()) {
        return {};
    }
    const auto is_on = [&saved](const char* key) { return saved.value(key).toBool(); };
    return {.search = {.text = text_in(saved, "search"),
                       .exact = is_on("exact"),
                       .whole_words = is_on("whole_words"),
                       .regex = is_on("regex")},
            .scope = {.labels = is_on("in_labels"),
                      .triples = is_on("in_triples"),
                      .texts = is_on("in_texts"),
                      .links = is_on("in_links"),
                      .outputs = is_on("in_outputs")},
            .filters = {.category = choice_in(saved, "category"),
                        .size = count_in(saved, "size"),
                        .subset = enum_named<Subset>(text_in(saved, "subset")),
                        .predicate = choice_in(saved, "predicate"),
                        .with_language = choice_in(saved, "with_language"),
                        .without_language = choice_in(saved, "without_language"),
                        .layer = choice_in(saved, "layer"),
                        .state = enum_named<EntryState>(text_in(saved, "state")),
                        .missing_fact = restored_missing_fact(saved)}};
}

QVariantMap saved_scoring(const ScoringChoices& scoring) {
    QStringList metrics;
    for (const MetricKind metric : scoring.rules.metrics) {
        metrics.append(to_qt(name_of(metric)));
    }
    return {
        {"profile", to_qt(name_of(scoring.rules.profile))},
        {"metrics", metrics},
        {"meteor_data", scoring.rules.meteor_data},
        {"bertscore_model", scoring.rules.bertscore_model},
        {"test", to_qt(name_of(scoring.resampling.test))},
        {"resamples", static_cast<uint>(scoring.resampling.resamples)},
        {"seed", static_cast<qulonglong>(scoring.resampling.seed)},
        {"hidden", scoring.hidden},
        {"system", scoring.system},
        {"baseline", scoring.baseline},
        {"metric", to_qt(name_of(scoring.metric))},
        {"published", scoring.published},
    };
}

ScoringChoices restored_scoring(const QVariantMap& saved) {
    ScoringChoices usual;
    const QStringList names = saved.value("metrics").toStringList();
    std::vector<MetricKind> metrics;
    std::ranges::copy_if(all_metrics, std::back_inserter(metrics),
                         [&names](MetricKind metric) { return names.contains(to_qt(name_of(metric))); });
    if (metrics.empty()) {
        return usual;
    }
    return {.rules = {.profile = enum_named<Profile>(text_in(saved, "profile")).value_or(usual.rules.profile),
                      .metrics = metrics,
                      .meteor_data = saved.value("meteor_data").toString(),
                      .bertscore_model = saved.value("bertscore_model").toString()},
            .resampling = {.test = enum_named<SignificanceTest>(text_in(saved, "test")).value_or(usual.resampling.test),
                           .resamples = count_in(saved, "resamples").value_or(usual.resampling.resamples),
                           .seed = saved.value("seed").toULongLong()},
            .hidden = saved.value("hidden").toStringList(),
            .system = saved.value("system").toString(),
            .baseline = saved.value("baseline").toString(),
            .metric = enum_named<MetricKind>(text_in(saved, "metric")).value_or(usual.metric),
            .published = saved.value("published").toStringList()};
}

QString splitter_key(const QSplitter& splitter) {
    return "splitters/" + splitter.objectName();
}

} // namespace

void save_place(const Document& document, PageId page) {
    const Entry* selected = document.selected_entry();
    const QVariantMap place{
        {"page", to_qt(name_of(page))},
        {"language", to_qt(document.language())},
        {"filter", saved_filter(document.filter())},
        {"entry", selected != nullptr ? static_cast<qulonglong>(selected->id) : 0ULL},
        {"prompt", to_qt(document.prompt_name())},
        {"split", to_qt(name_of(document.split().strategy))},
        {"max_triples", static_cast<uint>(document.split().max_triples.value_or(0))},
        {"scoring", saved_scoring(document.scoring())},
    };
    window_settings().setValue(place_key(document.project().folder()), place);
}

PageId restore_place(Document& document) {
    const QVariantMap place = window_settings().value(place_key(document.project().folder())).toMap();
    if (place.isEmpty()) {
        return PageId::corpus;
    }
    document.set_language(text_in(place, "language"));
    document.set_filter(restored_filter(place.value("filter").toMap()));
    document.select(static_cast<EntryId>(place.value("entry").toULongLong()));
    document.set_prompt_name(text_in(place, "prompt"));
    document.set_split({.strategy = enum_named<SplitStrategy>(text_in(place, "split")).value_or(SplitStrategy::subject),
                        .max_triples = count_in(place, "max_triples")});
    document.set_scoring(restored_scoring(place.value("scoring").toMap()));

    // Whoever opens a project wants to see it, even if they left it by way of the Start page.
    return std::max(enum_named<PageId>(text_in(place, "page")).value_or(PageId::corpus), PageId::corpus);
}

void copy_place(const fs::path& project, const fs::path& moved_project) {
    QSettings settings = window_settings();
    settings.setValue(place_key(moved_project), settings.value(place_key(project)));
}

void save_splitters(const QWidget& window) {
    QSettings settings = window_settings();
    for (const QSplitter* splitter : window.findChildren<QSplitter*>()) {
        if (!splitter->objectName().isEmpty()) {
            settings.setValue(splitter_key(*splitter), splitter->saveState());
        }
    }
}

void restore_splitters(const QWidget& window) {
    const QSettings settings = window_settings();
    for (QSplitter* splitter : window.findChildren<QSplitter*>()) {
        splitter->restoreState(settings.value(splitter_key(*splitter)).toByteArray());
    }
}

} // namespace verbena
