// The sandbox's controls: the triples, the models and the sliders.
#pragma once

#include "learning/sandbox/sandbox.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace verbena {

class ScratchEditor;

class SandboxPanel : public QWidget {
    Q_OBJECT
    Q_PROPERTY(QVariantMap scratch READ scratch WRITE take_scratch)

public:
    /// Its actions become `page`'s.
    SandboxPanel(Sandbox& sandbox, QWidget& page);

Q_SIGNALS:
    /// One of its actions was chosen, perhaps from a menu while it is out of sight.
    void wants_to_be_seen();

private:
    QWidget* make_triples_section(QWidget& page);
    QWidget* make_models_section();
    QLayout* make_sliders();
    QVariantMap scratch() const;
    void take_scratch(const QVariantMap& kept);
    void pop_up_entries();
    void show_origin();
    void show_search();

    Sandbox* sandbox_;
    ScratchEditor* editor_;
    QLabel* origin_;
    QAction* reset_ = nullptr;
    QSlider* beams_;
    QSlider* penalty_;
    QLabel* beams_value_;
    QLabel* penalty_value_;
};

} // namespace verbena
