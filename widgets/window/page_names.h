// What the pages are called, and where the manual describes them.
#pragma once

#include "document/document.h"

namespace verbena {

inline constexpr std::array all_pages{PageId::start,   PageId::corpus,  PageId::prompts, PageId::splits, PageId::train,
                                      PageId::compare, PageId::correct, PageId::rate,    PageId::learn};

inline QString page_title(PageId page) {
    return QStringList{QObject::tr("Start"),   QObject::tr("Corpus"), QObject::tr("Prompts"),
                       QObject::tr("Splits"),  QObject::tr("Train"),  QObject::tr("Compare"),
                       QObject::tr("Correct"), QObject::tr("Rate"),   QObject::tr("Learn")}
        .at(static_cast<int>(page));
}

inline QString page_topic(PageId page) {
    return QStringList{"index.md",        "corpus-page.md", "prompts-page.md", "splits-page.md", "train-page.md",
                       "compare-page.md", "correcting.md",  "rating.md",       "learn-page.md"}
        .at(static_cast<int>(page));
}

} // namespace verbena
