// The controls that say who rates what, and how.
#pragma once

#include "actions/rating/rating_queue.h"
#include "document/document.h"

class QMenu;

namespace verbena {

class PageHeading;
class Segmented;

class RatingSetup : public QObject {
    Q_OBJECT

public:
    /// Its actions become `page`'s, and its controls go into `heading`.
    RatingSetup(Document& document, QWidget& page, PageHeading& heading);

    RatingChoice choice() const;
    void set_mode(RatingMode mode);

Q_SIGNALS:
    /// The mode or the systems changed. The rater's name is the project's, and changes with it.
    void changed();

private:
    std::vector<std::string> system_names() const;
    void list_systems();
    void ask_for_name();

    Document* document_;
    QWidget* page_;
    Segmented* mode_;
    QMenu* systems_;
    std::set<std::string> left_out_;
};

} // namespace verbena
