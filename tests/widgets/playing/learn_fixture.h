// The Learn page on a project of three entries, with the real worker.
#pragma once

#include "learning/sandbox/scratch_editor.h"
#include "pages/learn/learn_page.h"
#include "support/support.h"
#include "widget_support/page_support.h"
#include "widget_support/widget_support.h"

namespace verbena {

class Plot;

class LearnFixture : public testing::Test {
protected:
    void SetUp() override;

    static Corpus three_entries();

    /// Returns its run's folder. It learns the three entries by heart.
    std::string train_model();
    void choose_model(const QString& model, const QString& chooser = "learn_model");

    void settle();
    /// Triggers an action, and waits for what comes of it.
    void act(const QString& id);
    void click(Plot& plot, std::size_t mark);

    ScratchEditor& editor() const { return child<ScratchEditor>(page, "learn_triples"); }
    QString sentence(const QString& card = "learn_text") const;
    QString label(const QString& name) const;
    /// What is showing in place of a view's content; empty if nothing is.
    QString excuse() const;

    ScopedVariable offline{"HF_HUB_OFFLINE", "1"};
    TemporaryFolder folder;
    Tasks tasks;
    Document document{Project::create(folder / "project", three_entries()), tasks};
    LearnPage page{document};
};

} // namespace verbena
