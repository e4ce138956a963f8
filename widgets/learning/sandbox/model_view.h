// A view of what a model makes of the sandbox's triples. Until it can ask, it says why not, and offers the next step.
#pragma once

#include "controls/background_view.h"
#include "learning/sandbox/sandbox.h"

class QStackedLayout;

namespace verbena {

class EmptyState;

class ModelView : public BackgroundView {
    Q_OBJECT

protected:
    ModelView(Sandbox& sandbox, ModelSlot& slot);

    Sandbox& sandbox() const { return *sandbox_; }
    ModelSlot& slot() const { return *slot_; }

    /// Call it once, with all that the view shows.
    void set_content(QWidget* content);
    void show_content();
    /// In place of the content.
    void show_excuse(const QString& sentence);

    /// The model is loaded, and there are triples.
    virtual void ask(Question question) = 0;
    /// Drops what was chosen for other triples or another model.
    virtual void forget_choices() {}

private:
    void compute() final;
    void show_lack_of_model();
    void show_in(EmptyState* layer, const QString& sentence);
    EmptyState* add_layer(const QString& icon, QAction* next_step);

    Sandbox* sandbox_;
    ModelSlot* slot_;
    QStackedLayout* layers_;
    QWidget* content_ = nullptr;
    EmptyState* no_model_;
    EmptyState* training_;
    EmptyState* loading_;
    EmptyState* failure_;
    EmptyState* excuse_;
};

} // namespace verbena
