#include "pages/splits/entry_wording.h"

#include "checking/checker.h"
#include "comparing/state/score_display.h"
#include "controls/verdicts.h"
#include "controls/wording.h"
#include "document/checking.h"
#include "document/qt_text.h"
#include "pages/splits/parts_view.h"
#include "probes/terms.h"

namespace verbena {
namespace {

QString facts_said(const TripleMarks& marks) {
    const std::size_t lacking = count_lacking(marks);
    return lacking == 0 ? PartsView::tr("no fact lacking")
                        : PartsView::tr("lacks %1 of %2").arg(count_text(lacking), triples_text(marks.size()));
}

/// Warns where an output's colours are not the graph's.
QString remark_on(const Output& output, const Entry& entry, const Document& document, const SplitPlan& plan) {
    const std::size_t parts = output.parts.size();
    QStringList remarks{parts > 1 ? PartsView::tr("in %n part(s)", nullptr, static_cast<int>(parts))
                                  : PartsView::tr("whole")};
    if (const std::shared_ptr<const Checker> checker = document.checking().checker()) {
        remarks.append(facts_said(checker->marks(entry, output.text)));
    }
    if (output.revision != document.project().revision_of(entry.id)) {
        remarks.append(PartsView::tr("written before the entry was edited"));
    } else if (parts > 1 && parts != plan.parts.size()) {
        remarks.append(PartsView::tr("split otherwise than the graph"));
    }
    return remarks.join(", ");
}

std::vector<std::string> document_prompts(const Document& document, const SplitPlan& plan) {
    const PromptTemplate prompt = document.prompt().prompt;
    std::vector<std::string> prompts;
    prompts.reserve(plan.parts.size());
    for (const std::vector<std::size_t>& part : plan.parts) {
        prompts.push_back(prompt.render_part(*document.selected_entry(), document.language(), part));
    }
    return prompts;
}

} // namespace

void show_said_entry(PartsView& view, const QString& title, const SaidEntry& said, const Entry& entry, bool is_split) {
    view.clear();
    view.add_heading(title, facts_said(marks_of(said.check)));
    std::vector<NamedFigure> scores;
    scores.reserve(said.scores.size());
    for (const auto& [metric, score] : said.scores) {
        scores.push_back({.name = metric_text(metric),
                          .value = QLocale().toString(score, 'f', score < 100 ? 1 : 0),
                          .tooltip = metric_tooltip(metric)});
    }
    view.add_figures(scores);
    view.add_parts(said.texts, {}, is_split ? PartsView::Coloring::by_part : PartsView::Coloring::plain);
    for (std::size_t triple = 0; triple < entry.triples.size(); ++triple) {
        if (const TripleCheck& check = said.check.triples.at(triple); is_lacking(check.verdict)) {
            view.add_signed_line(verdict_sign(check.verdict), verdict_ink(check.verdict),
                                 to_qt(readable_triple(entry.triples[triple])), to_qt(check.reason));
        }
    }
}

void show_remark(PartsView& view, const QString& title, const QString& remark) {
    view.clear();
    view.add_heading(title, {});
    view.add_remark(remark);
}

void show_part_prompts(PartsView& view, const Document& document, const SplitPlan& plan, const SaidEntry* said) {
    view.clear();
    try {
        const bool has_prompts = said != nullptr && !said->prompts.empty();
        view.add_parts(said != nullptr ? said->texts : std::vector<std::string>(plan.parts.size()),
                       has_prompts ? said->prompts : document_prompts(document, plan));
    } catch (const std::exception& exception) {
        view.add_paragraph(to_qt(message_of(exception)));
    }
}

void show_stored_outputs(PartsView& view, const Document& document, const SplitPlan& plan) {
    view.clear();
    const Entry& entry = *document.selected_entry();
    for (const auto& system : document.project().systems()) {
        const auto found = system->outputs.find(entry.id);
        if (system->language != document.language() || found == system->outputs.end()) {
            continue;
        }
        const Output& output = found->second;
        view.add_heading(to_qt(system->name), remark_on(output, entry, document, plan));
        if (output.parts.size() > 1) {
            view.add_parts(output.parts);
        } else {
            view.add_paragraph(to_qt(output.text));
        }
    }
}

} // namespace verbena
