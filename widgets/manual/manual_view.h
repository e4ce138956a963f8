// Shows a page of the manual, follows its links and remembers the way back. Links to the web open in the browser.
#pragma once

#include <QTextBrowser>

#include <vector>

namespace verbena {

class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    ManualView();

    /// The file name of the page that is shown.
    const QString& page() const { return page_; }
    void go_to(const QUrl& link);
    void go_back();
    bool can_go_back() const { return !way_back_.empty(); }
    /// Marks each of `words` in this page and the following ones.
    void highlight(const QStringList& words);

    /// Only the manual's images, made to fit.
    QVariant loadResource(int type, const QUrl& name) override;

Q_SIGNALS:
    void moved();

protected:
    /// Tab leaves the page, as it does every control, and the left and right arrows go from link to link.
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Stop {
        QString page;
        int scrolled = 0;
    };

    void show_page(const QString& page);
    void show_again(const Stop& stop);
    Stop here() const;
    int image_width() const;

    QString page_;
    std::vector<Stop> way_back_;
    QStringList highlighted_;
    int fitted_width_ = 0;
};

} // namespace verbena
