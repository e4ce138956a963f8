// What the tests of the charts and of the Train page share.
#pragma once

#include "actions/corpora/projects.h"
#include "charts/bar_chart.h"
#include "document/document.h"
#include "support/support.h"
#include "widget_support/page_support.h"
#include "widget_support/widget_support.h"

namespace verbena {

/// A document on the sample corpus, without systems. No worker outlives it, and nothing reaches the network.
class ExperimentTest : public testing::Test {
protected:
    void TearDown() override;

    ScopedVariable offline{"HF_HUB_OFFLINE", "1"};
    TemporaryFolder folder;
    Tasks tasks;
    Document document{Project::create(folder / "project", sample_corpus()), tasks};
};

/// Clicks with the mouse in the middle of a bar.
void click_bar(BarChart& chart, int row, int group);

} // namespace verbena
