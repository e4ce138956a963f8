#include "actions/comparing/html_report.h"

#include "actions/comparing/fact_tables.h"
#include "actions/comparing/plots.h"
#include "actions/comparing/report_parts.h"
#include "actions/comparing/table_wording.h"
#include "actions/comparing/tables.h"
#include "base/version.h"
#include "reports/html.h"
#include "text/language.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

/// Buttons that each show one panel. The first is shown to begin with, and in print the one that is chosen.
class HtmlTabs {
public:
    /// Tabs of one kind all follow a choice among them.
    explicit HtmlTabs(std::string_view kind) : kind_(kind) {}

    void add(std::string_view title, std::string_view content) {
        const std::string name = escape_html(title);
        buttons_ += fmt::format(R"(<button data-tab="{0}" value="{1}" aria-pressed="{2}">{1}</button>)", kind_, name,
                                count_ == 0);
        panels_ += fmt::format("<div data-panel=\"{}\" data-name=\"{}\"{}>\n{}</div>\n", kind_, name,
                               count_ == 0 ? "" : " hidden", content);
        ++count_;
    }

    bool empty() const { return count_ == 0; }
    std::string html() const {
        return count_ > 1 ? fmt::format("<div class=\"tabs\">{}</div>\n{}", buttons_, panels_) : panels_;
    }

private:
    std::string_view kind_;
    std::string buttons_;
    std::string panels_;
    std::size_t count_ = 0;
};

class HtmlReport {
public:
    HtmlReport(const Ranking& ranking, const ReportRequest& request, const Monitor& monitor)
        : ranking_(&ranking),
          request_(&request),
          monitor_(&monitor),
          charted_(request.metric ? std::vector{*request.metric} : ranking.metrics()) {}

    std::string write() && {
        add_scores();
        add_breakdowns();
        add_facts();
        add_tables("tests", phrase("Tests"), {ReportPart::contrasts, ReportPart::explanation});
        add_tables("texts", phrase("Wording"), {ReportPart::figures, ReportPart::ngrams});
        add_tables("published", phrase("Published results"), {ReportPart::published});
        add_tables("ratings", phrase("Ratings"), {ReportPart::ratings});
        add_tables("notes", phrase("Notes"), {ReportPart::notes});
        if (wants(ReportPart::outputs)) {
            add_section("outputs", phrase("Outputs"), html_outputs(*ranking_, *request_, *monitor_));
        }
        add_method();
        const std::string title = request_->title.value_or(
            worded(phrase("Systems compared in %1"), language_name(ranking_->board().request.language)));
        return html_page(title, fmt::format("<header><h1>{}</h1><p>{}</p></header>\n<nav>{}</nav>\n<main>\n{}</main>",
                                            escape_html(title), escape_html(subtitle()), links_, sections_));
    }

private:
    bool wants(ReportPart part) const {
        if (request_->parts) {
            return std::ranges::count(*request_->parts, part) > 0;
        }
        return part != ReportPart::explanation && (part != ReportPart::ngrams || ranking_->systems() > 1);
    }

    std::string subtitle() const {
        const std::string entries = spell_entry_count(ranking_->segments().size());
        return worded(plural("%1 systems · %2 · %3 profile").or_one("%1 system · %2 · %3 profile"), ranking_->systems(),
                      request_->selection.empty() ? entries
                                                  : worded(phrase("%1 with %2"), entries, request_->selection),
                      name_of(ranking_->board().request.profile));
    }

    void add_section(std::string_view id, Phrase title, std::string_view content) {
        monitor_->throw_if_stopped();
        links_ += fmt::format(R"(<a href="#{}">{}</a>)", id, worded(title));
        sections_ += fmt::format("<section id=\"{}\">\n<h2>{}</h2>\n{}</section>\n", id, worded(title), content);
    }

    static std::string unsigned_table(ReportTable table) {
        table.signatures.clear();
        return html_table(table);
    }

    void add_scores() {
        if (!wants(ReportPart::scores)) {
            return;
        }
        const std::vector<std::string> findings = leading_findings(*ranking_, request_->baseline);
        std::string charts;
        for (const MetricKind metric : charted_) {
            charts +=
                fmt::format("<figure>{}</figure>\n", ranking_chart(*ranking_, metric, wants(ReportPart::published)));
        }
        add_section("scores", phrase("Scores"),
                    fmt::format("{}{}{}<div class=\"charts\">\n{}</div>\n", html_list(findings, "findings"),
                                unsigned_table(ranking_table(*ranking_, request_->baseline)),
                                html_list(remarks_of(*ranking_), "remarks"), charts));
    }

    std::vector<Breakdown> breakdowns() const {
        std::vector<Breakdown> all;
        if (request_->groupings) {
            for (const Grouping grouping : *request_->groupings) {
                all.push_back(required_breakdown(*ranking_, grouping, charted_, request_->split, *monitor_));
            }
            return all;
        }
        for (const Grouping grouping : all_groupings) {
            if (grouping != Grouping::predicate) {
                all.push_back(break_down(*ranking_, grouping, charted_, *monitor_, request_->split));
            }
        }
        std::erase_if(all, [](const Breakdown& breakdown) { return breakdown.groups.size() < 2; });
        return all;
    }

    void add_breakdowns() {
        HtmlTabs groupings("grouping");
        for (const Breakdown& breakdown : breakdowns()) {
            HtmlTabs metrics("metric");
            for (const MetricKind metric : charted_) {
                const ReportTable table = breakdown_table(breakdown, metric, request_->baseline);
                metrics.add(title_of(metric),
                            fmt::format("<h3>{}</h3>\n<p class=\"lead\">{}</p>\n{}<figure>{}</figure>\n",
                                        escape_html(table.title),
                                        escape_html(explanation_of(breakdown.grouping).text()), unsigned_table(table),
                                        breakdown_chart(breakdown, metric)));
            }
            groupings.add(title_of(breakdown.grouping).text(), metrics.html());
        }
        if (!groupings.empty()) {
            add_section("breakdowns", phrase("Breakdowns"), groupings.html());
        }
    }

    void add_facts() {
        HtmlTabs tabs("facts");
        const std::vector<ReportTable> tables =
            wants(ReportPart::facts) ? fact_tables(*ranking_) : std::vector<ReportTable>();
        for (const ReportTable& table : tables) {
            tabs.add(table.title, html_table(table));
        }
        if (!tabs.empty()) {
            add_section("facts", phrase("Facts"), tabs.html());
        }
    }

    void add_tables(std::string_view id, Phrase title, std::initializer_list<ReportPart> parts) {
        std::string content;
        for (const ReportPart part : parts) {
            if (wants(part)) {
                for (const ReportTable& table : tables_of_part(part, *ranking_, *request_, *monitor_)) {
                    content +=
                        table.title != worded(title) ? fmt::format("<h3>{}</h3>\n", escape_html(table.title)) : "";
                    content += html_table(table);
                }
            }
        }
        if (!content.empty()) {
            add_section(id, title, content);
        }
    }

    void add_method() {
        std::string terms;
        const auto define = [&terms](std::string_view term, const Message& meaning) {
            terms += fmt::format("<dt>{}</dt><dd>{}</dd>\n", escape_html(term), escape_html(meaning.text()));
        };
        for (const MetricKind metric : ranking_->metrics()) {
            define(title_of(metric), explanation_of(metric));
        }
        const SignificanceTest test = ranking_->resampling().test;
        define(worded(phrase("The test")), Message(phrase("By %1. %2"), title_of(test), explanation_of(test)));
        add_section("method", phrase("Method"),
                    fmt::format("<dl>\n{}</dl>\n<h3>{}</h3>\n{}<p class=\"lead\">{}</p>\n", terms,
                                worded(phrase("Signatures")),
                                html_list(ranking_table(*ranking_).signatures, "signatures"),
                                worded(phrase("Made with Verbena %1."), version())));
    }

    const Ranking* ranking_;
    const ReportRequest* request_;
    const Monitor* monitor_;
    std::vector<MetricKind> charted_;
    std::string links_;
    std::string sections_;
};

} // namespace

std::string html_report(const Ranking& ranking, const ReportRequest& request, const Monitor& monitor) {
    return HtmlReport(ranking, request, monitor).write();
}

} // namespace verbena
