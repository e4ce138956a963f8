#include "comparing/reading/shown_texts.h"

#include "analysis/overlap.h"
#include "checking/checker.h"
#include "comparing/state/score_display.h"
#include "controls/verdicts.h"
#include "controls/wording.h"
#include "document/checking.h"
#include "document/qt_text.h"
#include "editing/stale_texts.h"
#include "style/colors.h"
#include "text/word_diff.h"

#include <algorithm>

namespace verbena {
namespace {

QColor marker(QColor ink, float opacity) {
    ink.setAlphaF(opacity);
    return ink;
}

void highlight_changes(ShownText& shown, std::span<const TextRange> ranges) {
    constexpr std::size_t amber = 1;
    for (const TextRange range : ranges) {
        shown.highlights.push_back({.range = range, .color = marker(series_color(amber), 0.3F)});
    }
}

/// The longer the n-gram, the deeper the colour.
void highlight_matches(ShownText& shown, std::span<const std::string> others) {
    const QColor ink = series_color(*verdict_color(TestVerdict::better));
    for (const MatchedRun& run : matched_ngrams(shown.text, others)) {
        shown.highlights.push_back(
            {.range = run.range, .color = marker(ink, 0.03F + 0.06F * static_cast<float>(run.order))});
    }
}

void highlight_wording(ShownText& shown, std::string_view wording) {
    const std::vector<TextRange> tokens = token_ranges(shown.text);
    const std::vector<TextRange> wanted = token_ranges(wording);
    const auto is_same = [&](TextRange token, TextRange other) { return token.of(shown.text) == other.of(wording); };
    for (std::span rest(tokens); !wanted.empty() && rest.size() >= wanted.size(); rest = rest.subspan(1)) {
        if (std::ranges::equal(rest.first(wanted.size()), wanted, is_same)) {
            shown.highlights.push_back({.range = {.begin = rest.front().begin, .end = rest[wanted.size() - 1].end},
                                        .color = marker(accent_color(), 0.35F)});
        }
    }
}

void check_shown(ShownText& shown, const Entry& entry, const Checker& checker) {
    shown.facts = checker.check(entry, shown.text);
    for (const Triple& triple : entry.triples) {
        shown.overridden.push_back(checker.override_of(entry.id, triple, shown.text).has_value());
    }
}

/// What is amiss is also told in words, after the text.
void highlight_facts(ShownText& shown) {
    QStringList remarks{shown.aside};
    for (const TripleCheck& triple : shown.facts->triples) {
        for (const TextRange range : triple.verdict != Verdict::missing ? triple.object : std::vector<TextRange>()) {
            shown.highlights.push_back({.range = range, .color = marker(verdict_ink(triple.verdict), 0.22F)});
        }
        if (triple.verdict != Verdict::mentioned) {
            remarks.append(verdict_sign(triple.verdict) + u' ' + to_qt(triple.reason));
        }
    }
    for (const Finding& finding : shown.facts->findings) {
        highlight_changes(shown, {&finding.range, 1});
        remarks.append(to_qt(finding.message));
    }
    shown.aside = remarks.join(u' ').trimmed();
}

/// The baseline comes second, and is held against the first.
void diff_with_baseline(std::vector<ShownText>& outputs) {
    for (std::size_t index = 0; index < outputs.size() && outputs.size() > 1; ++index) {
        const WordDiff diff = diff_words(outputs[1].text, outputs[index].text);
        highlight_changes(outputs[index], diff.added);
        if (index == 0) {
            highlight_changes(outputs[1], diff.removed);
        }
    }
}

void diff_with_references(ShownTexts& texts, std::span<const std::string> references) {
    for (ShownText& output : texts.outputs) {
        const std::size_t closest = closest_reference(output.text, references);
        const WordDiff diff = diff_words(references[closest], output.text);
        highlight_changes(output, diff.added);
        if (&output == &texts.outputs.front()) {
            highlight_changes(texts.references.at(closest), diff.removed);
        }
    }
}

void highlight_all(ShownTexts& texts, std::span<const std::string> references, Highlighting highlighting) {
    if (highlighting == Highlighting::from_baseline) {
        diff_with_baseline(texts.outputs);
    } else if (references.empty() || texts.outputs.empty()) {
        return;
    } else if (highlighting == Highlighting::from_reference) {
        diff_with_references(texts, references);
    } else if (highlighting == Highlighting::matches) {
        for (ShownText& output : texts.outputs) {
            highlight_matches(output, references);
        }
        for (ShownText& reference : texts.references) {
            highlight_matches(reference, {&texts.outputs.front().text, 1});
        }
    }
}

QString describe_output(const Entry& entry, const Output& output, const std::string& system, const Scoreboard& board) {
    QStringList lines{to_qt(system)};
    for (const MetricKind metric : board.metrics()) {
        if (const std::optional<double> score = board.score_of(entry.id, system, metric)) {
            lines.append(metric_text(metric) + u' ' + score_text(score));
        }
    }
    for (std::size_t part = 0; part < output.parts.size(); ++part) {
        lines.append(QObject::tr("Part %1: %2").arg(QString::number(part + 1), to_qt(output.parts[part])));
    }
    return lines.join(u'\n');
}

ShownText output_to_show(const Entry& entry, const Contender& contender, const Standings& standings,
                         const Focus& focus) {
    ShownText shown{.label = to_qt(contender.name()), .system = contender.system, .color = contender.color};
    const auto found = contender.system->outputs.find(entry.id);
    if (found == contender.system->outputs.end()) {
        shown.aside = QObject::tr("No output for this entry.");
        return shown;
    }
    const Output& output = found->second;
    const Scoreboard& board = *standings.scorer().board();
    QStringList details;
    if (const std::optional<double> score = board.score_of(entry.id, contender.name(), focus.metric)) {
        details.append(metric_text(focus.metric) + u' ' + score_text(score));
    }
    if (contender.name() == focus.baseline) {
        details.append(QObject::tr("baseline"));
    }
    shown.detail = details.join(u" · ");
    shown.tooltip = describe_output(entry, output, contender.name(), board);
    shown.text = output.text;
    if (output.text.empty()) {
        shown.aside = QObject::tr("The output is empty.");
    } else if (output.revision != standings.document().project().revision_of(entry.id)) {
        shown.aside = QObject::tr("The entry has been edited since this text was made.");
    }
    std::ranges::copy_if(
        standings.notebook().of(entry.id).spans, std::back_inserter(shown.spans),
        [&](const TaggedSpan& span) { return span.is_of(*contender.system) && span.output == output.text; });
    return shown;
}

} // namespace

ShownTexts texts_to_show(const Entry& entry, const Standings& standings, const Focus& focus, Highlighting highlighting,
                         std::string_view wording) {
    const std::string& language = standings.document().language();
    const std::vector<std::string> references = fresh_references_of(entry, language);
    ShownTexts texts;
    for (const std::string& reference : references) {
        texts.references.push_back(
            {.label = QObject::tr("Ref. %1").arg(texts.references.size() + 1), .text = reference});
    }
    std::vector<Contender> contenders = standings.shown();
    std::ranges::stable_sort(contenders, {}, [&focus](const Contender& contender) {
        return std::pair(contender.name() != focus.system, contender.name() != focus.baseline);
    });
    for (const Contender& contender : contenders) {
        texts.outputs.push_back(output_to_show(entry, contender, standings, focus));
    }

    highlight_all(texts, references, highlighting);
    const std::shared_ptr<const Checker> checker = standings.document().checking().checker();
    for (std::vector<ShownText>* list : {&texts.references, &texts.outputs}) {
        for (ShownText& shown : *list) {
            if (checker != nullptr && (shown.system == nullptr || shown.system->outputs.contains(entry.id))) {
                check_shown(shown, entry, *checker);
            }
            if (shown.facts && highlighting == Highlighting::facts) {
                highlight_facts(shown);
            }
            highlight_wording(shown, wording);
        }
    }
    if (references.empty()) {
        texts.references.push_back(
            {.aside = QObject::tr("There is no up-to-date reference in %1, so this entry is not scored.")
                          .arg(language_text(language))});
    }
    return texts;
}

QString highlighting_text(Highlighting highlighting) {
    return QStringList{QObject::tr("Differences from the baseline"), QObject::tr("Differences from a reference"),
                       QObject::tr("Matches with the references"), QObject::tr("Facts"), QObject::tr("No highlights")}
        .at(static_cast<int>(highlighting));
}

QString highlighting_explanation(Highlighting highlighting) {
    return QStringList{
        QObject::tr("Marks the words that the baseline's text lacks, and in that text those that the first one lacks."),
        QObject::tr("Marks the words that the closest reference lacks, and there those that the first output lacks."),
        QObject::tr("Marks the words that a reference has too. The deepest colour is for four or more in a row."),
        QObject::tr("Marks the words that say each triple's object, and those that no triple calls for, and tells what "
                    "is missing."),
        QObject::tr("Shows only the tags.")}
        .at(static_cast<int>(highlighting));
}

} // namespace verbena
