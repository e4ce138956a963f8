#include "editors/template_editor.h"

#include "document/qt_text.h"
#include "style/theme.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QRegularExpression>

#include <algorithm>

namespace verbena {
namespace {

/// A tag that has been begun, such as `{{#tri`.
struct BegunTag {
    std::size_t length = 0;
    QString sign;
    QString name;
};

std::optional<BegunTag> tag_at_end_of(std::string_view text) {
    static const QRegularExpression begun(R"(\{\{([#^/]?)([\w-]*)\z)");
    const QRegularExpressionMatch match = begun.match(to_qt(text));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    // The match is ASCII, so its length is also in bytes.
    return BegunTag{.length = static_cast<std::size_t>(match.capturedLength()),
                    .sign = match.captured(1),
                    .name = match.captured(2)};
}

QStringList field_names() {
    QStringList names;
    for (const TemplateField& field : template_fields()) {
        names.append(to_qt(field.name));
    }
    return names;
}

std::string mustache_tag(std::string_view sign, std::string_view name) {
    return "{{" + std::string(sign) + std::string(name) + "}}";
}

} // namespace

TemplateEditor::TemplateEditor(QWidget* parent) : CodeEditor(parent), completer_(new QCompleter(field_names(), this)) {
    completer_->setWidget(this);
    completer_->popup()->setObjectName("completions");
    completer_->popup()->installEventFilter(this);
    dress_window(*completer_->popup());
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, &TemplateEditor::complete);
    // Queued, because Scintilla takes no changes while it reports one.
    connect(this, &QsciScintilla::textChanged, this, &TemplateEditor::check, Qt::QueuedConnection);
}

void TemplateEditor::insert_field(const TemplateField& field) {
    replace_around_caret({.offset = caret()}, mustache_tag(field.is_section ? "#" : "", field.name),
                         field.is_section ? mustache_tag("/", field.name) : "");
    setFocus();
}

std::vector<CodeEditor::Highlight> TemplateEditor::highlights(const std::string& content) const {
    std::vector<Highlight> found;
    for (std::size_t close = content.find("}}"); close != std::string::npos; close = content.find("}}", close + 2)) {
        const std::size_t open = content.rfind("{{", close);
        if (open == std::string::npos || (!found.empty() && open == found.back().range.offset)) {
            continue;
        }
        const char sign = content[open + 2];
        const Ink field_ink = sign == '#' || sign == '^' || sign == '/' ? Ink::keyword : Ink::name;
        found.push_back(
            {.range = {.offset = open, .length = close + 2 - open}, .ink = sign == '!' ? Ink::comment : field_ink});
    }
    return found;
}

bool TemplateEditor::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Hide) {
        QMetaObject::invokeMethod(this, &TemplateEditor::check, Qt::QueuedConnection);
    }
    return CodeEditor::eventFilter(watched, event);
}

void TemplateEditor::keyPressEvent(QKeyEvent* event) {
    const bool is_completing = completer_->popup()->isVisible();
    const int key = event->key();
    if (is_completing && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Escape)) {
        event->ignore(); // The completer takes what the editor leaves.
        return;
    }
    CodeEditor::keyPressEvent(event);
    if (is_completing || !event->text().isEmpty()) {
        offer_completions();
    }
}

void TemplateEditor::check() {
    std::vector<Problem> problems;
    // A tag that is being completed is not a mistake yet.
    if (!completer_->popup()->isVisible()) {
        for (const TemplateProblem& problem : check_template(content())) {
            problems.push_back(
                {.range = {.offset = problem.offset, .length = problem.length}, .message = to_qt(problem.message)});
        }
    }
    show_problems(problems);
}

void TemplateEditor::offer_completions() {
    QAbstractItemView* popup = completer_->popup();
    const auto tag = tag_at_end_of(content().substr(0, caret()));
    if (!tag) {
        popup->hide();
        return;
    }
    completer_->setCompletionPrefix(tag->name);
    QRect place = caret_rectangle();
    place.setWidth(popup->sizeHintForColumn(0) + 40);
    completer_->complete(place);
    popup->setCurrentIndex(completer_->completionModel()->index(0, 0));
}

void TemplateEditor::complete(const QString& name) {
    const std::string all = content();
    const auto tag = tag_at_end_of(all.substr(0, caret()));
    const auto fields = template_fields();
    const auto field = std::ranges::find(fields, name.toStdString(), &TemplateField::name);
    if (!tag || field == fields.end()) {
        return;
    }
    const bool is_closed = all.substr(caret()).starts_with("}}");
    const std::string sign = tag->sign.isEmpty() && field->is_section ? "#" : tag->sign.toStdString();
    const bool needs_end = !is_closed && (sign == "#" || sign == "^");
    replace_around_caret({.offset = caret() - tag->length, .length = tag->length + (is_closed ? 2 : 0)},
                         mustache_tag(sign, field->name), needs_end ? mustache_tag("/", field->name) : "");
}

} // namespace verbena
