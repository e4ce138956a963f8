// What the tests of the charts and of the Train and Compare pages share.
#pragma once

#include "actions/corpora/projects.h"
#include "charts/bar_chart.h"
#include "document/document.h"
#include "support/support.h"
#include "widget_support/widget_support.h"

class QAbstractItemView;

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

/// Shows a page at the size that it has in the smallest window.
void show_page(QWidget& page);

/// Has Qt check the view's model, and the one behind it, at every change.
void check_models_of(const QAbstractItemView& view);

QStringList column_of(const QAbstractItemView& view, int column);

/// Clicks with the mouse in the middle of a bar.
void click_bar(BarChart& chart, int row, int group);

/// Types `files` into the file dialog that `open` brings up, and accepts it.
void with_file_dialog(const std::vector<fs::path>& files, const std::function<void()>& open);

} // namespace verbena
