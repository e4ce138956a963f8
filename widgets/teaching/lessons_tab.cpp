#include "teaching/lessons_tab.h"

#include "controls/buttons.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/two_line_delegate.h"
#include "controls/wording.h"
#include "document/qt_text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QFileSystemWatcher>
#include <QListWidget>
#include <QScrollArea>
#include <QShortcut>
#include <QTranslator>

namespace verbena {
namespace {

constexpr std::size_t most_outline_lines = 50;

QString shelf_title(const ShelvedLesson& shelved) {
    return shelved.lesson.title.empty() ? path_text(fs::path(shelved.name).filename()) : to_qt(shelved.lesson.title);
}

QString shelf_detail(const ShelvedLesson& shelved) {
    const Lesson& lesson = shelved.lesson;
    const QString size = lesson.mistakes.empty()
                             ? LessonsTab::tr("%n step(s)", nullptr, static_cast<int>(lesson.steps.size()))
                             : LessonsTab::tr("%n mistake(s)", nullptr, static_cast<int>(lesson.mistakes.size()));
    return shelved.is_built_in ? size : size + " · " + path_text(fs::path(shelved.name).filename());
}

/// Its mistakes, or else its steps.
QString outline_of(const Lesson& lesson) {
    QStringList lines;
    for (const Message& mistake : lesson.mistakes) {
        lines.append(to_qt(mistake));
    }
    for (std::size_t step = 0; lesson.mistakes.empty() && step < lesson.steps.size(); ++step) {
        lines.append(count_text(step + 1) + ".  " + to_qt(lesson.steps[step].title));
    }
    return lines.mid(0, most_outline_lines).join(lesson.mistakes.empty() ? "\n" : "\n\n");
}

QWidget* scrolling_card(std::initializer_list<QWidget*> parts, std::initializer_list<QWidget*> buttons) {
    auto* words = new QWidget;
    auto* lines = new QVBoxLayout(words);
    lines->setContentsMargins({});
    lines->setSpacing(12);
    std::ranges::for_each(parts, [lines](QWidget* part) { lines->addWidget(part); });
    lines->addStretch();
    auto* area = new QScrollArea;
    area->setObjectName("lesson_details");
    area->setAccessibleName(LessonsTab::tr("About the lesson"));
    area->setWidgetResizable(true);
    area->setWidget(words);

    auto* row = new QHBoxLayout;
    std::ranges::for_each(buttons, [row](QWidget* button) { row->addWidget(button); });
    row->addStretch();
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(18, 16, 18, 16);
    column->addWidget(area, 1);
    column->addLayout(row);
    return in_card(content);
}

} // namespace

std::string lesson_language() {
    const auto* translator = qApp->findChild<QTranslator*>(QString(), Qt::FindDirectChildrenOnly);
    const QString tag = translator != nullptr ? translator->language().section(u'_', 0, 0) : QString();
    return tag.isEmpty() ? "en" : tag.toStdString();
}

LessonsTab::LessonsTab(Tasks& tasks)
    : BackgroundView(tasks),
      start_(add_action(*this, {.id = "lessons.start", .text = tr("Start the lesson"), .icon = "play"})),
      copy_(add_action(*this, {.id = "lessons.copy", .text = tr("Copy to my lessons"), .icon = "copy"})),
      list_(named(new QListWidget, "lesson_list", tr("Lessons"))),
      title_(plain_paragraph({}, TextRole::title)),
      summary_(plain_paragraph()),
      outline_(named(plain_paragraph(), "lesson_outline", {})),
      watcher_(new QFileSystemWatcher(this)) {
    QAction* folder =
        add_action(*this, {.id = "lessons.folder", .text = tr("Show my lessons' folder"), .icon = "folder"});
    auto* open = new QAction(tr("Open a lesson…"), this);
    open->setObjectName("lessons.open");
    copy_->setToolTip(tr("Makes a Markdown file of this lesson, for you to change in any text editor"));
    folder->setToolTip(plain_tooltip(path_text(own_lessons_folder())));
    list_->setItemDelegate(new TwoLineDelegate(list_));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    outline_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    QWidget* details =
        scrolling_card({title_, summary_, outline_}, {push_button(start_, Emphasis::primary), push_button(copy_)});
    auto* row = new QHBoxLayout;
    row->addWidget(
        new ElidedLabel(tr("A lesson works on its own copy of the sample, and needs no network."), TextRole::muted), 1);
    row->addWidget(tool_button(open, Qt::ToolButtonTextBesideIcon));
    row->addWidget(tool_button(folder));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(split_panes("lessons_panes", Qt::Horizontal,
                                  {{.widget = list_, .share = 38}, {.widget = details, .share = 62}}),
                      1);

    connect(start_, &QAction::triggered, this, [this] { Q_EMIT lesson_chosen(chosen()->name); });
    connect(copy_, &QAction::triggered, this, &LessonsTab::copy_chosen);
    connect(folder, &QAction::triggered, this, &LessonsTab::open_folder);
    connect(open, &QAction::triggered, this, [this] { trigger_outer_action(*this, "lesson.open"); });
    connect(list_, &QListWidget::currentRowChanged, this, &LessonsTab::show_chosen);
    connect(list_, &QListWidget::itemDoubleClicked, start_, &QAction::trigger);
    new QShortcut(Qt::Key_Return, list_, start_, &QAction::trigger, Qt::WidgetShortcut);
    connect(watcher_, &QFileSystemWatcher::directoryChanged, this, &LessonsTab::outdate);
    connect(watcher_, &QFileSystemWatcher::fileChanged, this, &LessonsTab::outdate);
    show_chosen();
}

void LessonsTab::compute() {
    const auto read = [language = lesson_language()](const Monitor& /*monitor*/) {
        // So that it can be watched and shown. If it cannot be made, there are no lessons in it.
        std::error_code ignored;
        fs::create_directories(own_lessons_folder(), ignored);
        return list_lessons(language);
    };
    work_out(read, std::bind_front(&LessonsTab::list, this));
}

void LessonsTab::list(std::vector<ShelvedLesson> lessons) {
    const std::string name = wanted_.empty() && chosen() != nullptr ? chosen()->name : std::exchange(wanted_, {});
    list_->clear();
    lessons_ = std::move(lessons);
    watcher_->addPath(path_text(own_lessons_folder()));
    for (const ShelvedLesson& shelved : lessons_) {
        auto* item = new QListWidgetItem(shelf_title(shelved), list_);
        item->setData(TwoLineDelegate::detail_role, shelf_detail(shelved));
        if (!shelved.is_built_in) {
            watcher_->addPath(path_text(shelved.name));
        }
    }
    const auto found = std::ranges::find(lessons_, name, &ShelvedLesson::name);
    list_->setCurrentRow(found != lessons_.end() ? static_cast<int>(found - lessons_.begin()) : 0);
}

const ShelvedLesson* LessonsTab::chosen() const {
    return list_->currentRow() >= 0 ? &lessons_.at(static_cast<std::size_t>(list_->currentRow())) : nullptr;
}

void LessonsTab::show_chosen() {
    const ShelvedLesson* shelved = chosen();
    start_->setEnabled(shelved != nullptr && shelved->lesson.mistakes.empty());
    copy_->setEnabled(shelved != nullptr && shelved->is_built_in);
    if (shelved != nullptr) {
        title_->setText(shelf_title(*shelved));
        summary_->setText(to_qt(shelved->lesson.summary));
        outline_->setText(outline_of(shelved->lesson));
        set_text_role(*outline_, shelved->lesson.mistakes.empty() ? TextRole::muted : TextRole::error);
    }
}

void LessonsTab::copy_chosen() {
    try {
        wanted_ = copy_lesson(chosen()->name, lesson_language(), std::nullopt, Overwrite::refuse);
        outdate();
    } catch (const std::exception& exception) {
        Q_EMIT failed(to_qt(message_of(exception)));
    }
}

void LessonsTab::open_folder() {
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path_text(own_lessons_folder())))) {
        Q_EMIT failed(
            tr("The desktop cannot show folders. Your lessons go in %1.").arg(path_text(own_lessons_folder())));
    }
}

} // namespace verbena
