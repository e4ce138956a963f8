#include "surveys/statistics_view.h"

#include "charts/bar_chart.h"
#include "controls/buttons.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/text_table.h"
#include "controls/wording.h"

#include <QBoxLayout>
#include <QComboBox>

#include <algorithm>

namespace verbena {
namespace {

/// More would leave no room for their names. The table has them all.
constexpr std::size_t most_bars_in_chart = 30;

QString bucket_name(const Bucket& bucket) {
    return category_text(bucket.label);
}

/// Short enough to stand upright below its bar, unless that would make it like one of the `others`.
QString axis_label(const QString& name, const QStringList& others) {
    constexpr qsizetype longest = 24;
    const QString shortened = name.left(longest - 1) + u'…';
    return name.size() <= longest || others.contains(shortened) ? name : shortened;
}

Bars bars_of(std::span<const Bucket> buckets, const QString& group_title, const QString& value_title) {
    Bars bars{.group_title = group_title, .value_title = value_title, .rows = {{.name = value_title}}};
    for (const Bucket& bucket : buckets) {
        bars.groups.append(axis_label(bucket_name(bucket), bars.groups));
        bars.rows.front().bars.push_back(
            {.value = static_cast<double>(bucket.count),
             .tooltip = StatisticsView::tr("%1: %2").arg(bucket_name(bucket), count_text(bucket.count))});
    }
    return bars;
}

} // namespace

StatisticsView::StatisticsView(Document& document)
    : Survey(document),
      topic_(named(new QComboBox, "statistics_topic", tr("What to count"))),
      chart_(named(new BarChart, "statistics_chart", tr("Chart of the counts"))),
      table_(named(new TextTable({}), "statistics_table", tr("Counts"))) {
    topic_->addItems({tr("Categories"), tr("Sizes"), tr("Predicates"), tr("Text lengths")});
    QAction* export_chart =
        add_action(*this, {.id = "statistics.export", .text = tr("Export the chart…"), .icon = "export"});

    auto* tools = new QHBoxLayout;
    tools->setSpacing(12);
    tools->addWidget(topic_);
    tools->addWidget(summary(), 1);
    tools->addWidget(tool_button(export_chart, Qt::ToolButtonTextBesideIcon));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(tools);
    column->addWidget(
        split_panes({}, Qt::Horizontal, {{.widget = chart_, .share = 76}, {.widget = table_, .share = 24}}), 1);

    connect(topic_, &QComboBox::currentIndexChanged, this, &StatisticsView::outdate);
    connect(&document, &Document::language_changed, this, &StatisticsView::outdate);
    connect(export_chart, &QAction::triggered, chart_, &BarChart::export_picture);
    connect(chart_, &BarChart::bar_clicked, this, [this](std::size_t /*row*/, std::size_t bar) { open_bucket(bar); });
    connect(table_, &TextTable::row_opened, this, &StatisticsView::open_bucket);
}

std::vector<Bucket> StatisticsView::count(Topic topic, const Corpus& corpus, const std::string& language) {
    switch (topic) {
    case Topic::categories:
        return count_categories(corpus);
    case Topic::sizes:
        return count_sizes(corpus);
    case Topic::predicates:
        return count_predicates(corpus);
    case Topic::lengths:
        break;
    }
    return count_text_lengths(corpus, language);
}

void StatisticsView::compute() {
    const auto topic = static_cast<Topic>(topic_->currentIndex());
    const auto work = [topic, language = document().language()](const Snapshot& snapshot, const Monitor& /*monitor*/) {
        return count(topic, *snapshot.corpus, language);
    };
    start(work, [this, topic](std::vector<Bucket> buckets) { show_buckets(topic, std::move(buckets)); });
}

void StatisticsView::show_buckets(Topic topic, std::vector<Bucket> buckets) {
    buckets_ = std::move(buckets);
    const QString group_title =
        QStringList{tr("Category"), tr("Triples"), tr("Predicate"), tr("Words")}.at(static_cast<int>(topic));
    const QString language = language_text(document().language());
    const bool counts_texts = topic == Topic::lengths;
    const std::size_t charted = std::min(buckets_.size(), most_bars_in_chart);

    chart_->set_bars(bars_of(std::span(buckets_).first(charted), group_title,
                             counts_texts ? tr("Texts in %1").arg(language) : tr("Entries")));
    table_->set_columns({{.title = group_title},
                         {.title = counts_texts ? tr("Texts") : tr("Entries"), .width = 8, .side = Qt::AlignRight}});
    table_->set_rows(buckets_.size(), [buckets = buckets_](std::size_t row) {
        return QStringList{bucket_name(buckets[row]), count_text(buckets[row].count)};
    });

    if (buckets_.empty()) {
        summary()->setText(counts_texts ? tr("There are no texts in %1.").arg(language)
                                        : tr("There is nothing to count."));
    } else if (charted < buckets_.size()) {
        summary()->setText(tr("The chart shows the first %1 of %2. Click a bar to see its entries.")
                               .arg(count_text(charted), count_text(buckets_.size())));
    } else {
        summary()->setText(tr("%1. Click a bar to see its entries.").arg(entries_text(document().corpus().size())));
    }
}

void StatisticsView::open_bucket(std::size_t index) const {
    // A click is delivered late, and may be for a bar that has gone.
    if (index < buckets_.size()) {
        open_entries(buckets_[index].filters);
    }
}

} // namespace verbena
