#include "manual/manual_text.h"
#include "manual/manual_view.h"
#include "manual/manual_window.h"
#include "manual/typesetting.h"
#include "support/support.h"
#include "widget_support/page_support.h"
#include "widget_support/widget_support.h"
#include "window/main_window.h"
#include "window/page_names.h"

#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QTest>
#include <QTextBlock>

#include <map>

namespace verbena {
namespace {

/// Of a page as the window shows it.
struct PageLinks {
    QStringList anchors;
    /// Links and images.
    QStringList targets;
};

PageLinks links_of(const QByteArray& markdown) {
    QTextDocument document;
    typeset_markdown(document, QString::fromUtf8(markdown));
    PageLinks links;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            links.anchors << range.format.anchorNames();
            links.targets << range.format.anchorHref() << range.format.toImageFormat().name();
        }
    }
    links.targets.removeAll(QString());
    return links;
}

const std::map<QString, PageLinks>& links_by_page() {
    static const auto all = [] {
        std::map<QString, PageLinks> pages;
        for (const QString& page : manual_pages()) {
            pages[page] = links_of(manual_file(page));
        }
        return pages;
    }();
    return all;
}

bool leads_somewhere(const QUrl& link, const QString& from = {}) {
    const QString file = link.path().isEmpty() ? from : link.path();
    return !link.isRelative() || (!manual_file(file).isEmpty() &&
                                  (!link.hasFragment() || links_by_page().at(file).anchors.contains(link.fragment())));
}

TEST(Manual, HasNoBrokenLinkAnchorOrImage) {
    qsizetype count = 0;
    for (const auto& [page, links] : links_by_page()) {
        for (const QString& target : links.targets) {
            EXPECT_TRUE(leads_somewhere(QUrl(target), page)) << page.toStdString() << ": " << target.toStdString();
        }
        count += links.targets.size();
    }
    EXPECT_GT(count, 300);
    EXPECT_FALSE(leads_somewhere(QUrl("metrics.md#no-such-heading")));
    EXPECT_FALSE(leads_somewhere(QUrl("images/no-such-image.png")));
}

TEST(Manual, IsLinkedRightlyFromTheReadme) {
    for (const QString& target : links_of(QByteArray::fromStdString(read_file(test_data("../../README.md")))).targets) {
        if (target.startsWith("docs/")) {
            EXPECT_TRUE(leads_somewhere(QUrl(target.section(u'/', 1)))) << target.toStdString();
        }
    }
}

TEST(Manual, ListsEveryPageInItsIndex) {
    QStringList listed{manual_index};
    for (const ManualChapter& chapter : manual_contents()) {
        for (const ManualPlace& page : chapter.pages) {
            listed.append(page.link.path());
        }
    }
    EXPECT_THAT(listed, testing::UnorderedElementsAreArray(manual_pages()));
}

TEST(Manual, FindsSectionsByTheAnchorsThatItShows) {
    for (const ManualPlace& section : search_manual({})) {
        EXPECT_TRUE(leads_somewhere(section.link)) << section.link.toString().toStdString();
    }
}

TEST(ManualWindow, SearchesFollowsLinksAndGoesBack) {
    ManualWindow window;
    window.open_at(manual_index);
    auto& view = child<ManualView>(window, "manual.page");
    auto& search = child<QLineEdit>(window, "manual.search");
    type_text(search, "MISALIGNED outputs");
    QTest::keyClick(&search, Qt::Key_Return);
    EXPECT_EQ(view.page(), "metrics.md");
    EXPECT_EQ(view.cursorForPosition({40, 10}).block().text(), "Misaligned outputs");
    EXPECT_FALSE(view.extraSelections().isEmpty());

    const int scrolled = view.verticalScrollBar()->value();
    Q_EMIT view.anchorClicked(QUrl("guide-annotator.md"));
    const auto image =
        view.document()->resource(QTextDocument::ImageResource, QUrl("images/correct.png")).value<QImage>();
    EXPECT_GT(image.width(), 400);
    EXPECT_EQ(view.horizontalScrollBar()->maximum(), 0);
    trigger(window, "manual.back");
    EXPECT_EQ(view.page(), "metrics.md");
    EXPECT_EQ(view.verticalScrollBar()->value(), scrolled);

    type_text(search, " xyzzy");
    EXPECT_THAT(column_of(child<QListWidget>(window, "manual.places"), 0),
                testing::ElementsAre("No section has all of these words"));
}

TEST(HelpMenu, OpensTheTopicOfEachPage) {
    for (const PageId page : all_pages) {
        EXPECT_TRUE(leads_somewhere(QUrl(page_topic(page)))) << name_of(page);
    }
    MainWindow window(MainWindow::Memory::forget);
    window.show();
    window.workspace().open_sample();
    ASSERT_TRUE(wait_until([&] { return window.document() != nullptr; }));
    trigger(window, "help.topic");
    EXPECT_EQ(child<ManualView>(window, "manual.page").page(), "corpus-page.md");
    window.show_page(PageId::learn);
    trigger(window, "learn.show_metrics");
    trigger(window, "help.topic");
    EXPECT_EQ(child<ManualView>(window, "manual.page").page(), "metrics-explained.md");
}

} // namespace
} // namespace verbena
