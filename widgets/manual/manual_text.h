// The pages of docs/, which are compiled into the window, and the search through them.
#pragma once

#include <QStringList>
#include <QUrl>

#include <vector>

namespace verbena {

inline constexpr auto manual_index = "index.md";

/// File names, such as `metrics.md`.
QStringList manual_pages();
/// The Markdown of a page, or the bytes of `images/NAME`. Empty if the manual has no such file.
QByteArray manual_file(const QString& name);

/// Gives a page's headings, in turn, the anchors that GitHub gives them.
class HeadingAnchors {
public:
    QString next(const QString& heading);

private:
    QStringList seen_;
};

struct ManualPlace {
    QString title;
    /// Such as `metrics.md#profiles`.
    QUrl link;
};

struct ManualChapter {
    QString title;
    std::vector<ManualPlace> pages;
};

/// The index's headings, each with the links that begin its list items.
std::vector<ManualChapter> manual_contents();

/// The sections that hold all of `words`, in any case. Those that have the words in their title come first.
std::vector<ManualPlace> search_manual(const QStringList& words);

} // namespace verbena
