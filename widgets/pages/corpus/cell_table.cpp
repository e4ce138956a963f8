#include "pages/corpus/cell_table.h"

#include "document/qt_text.h"
#include "style/direction.h"
#include "style/theme.h"

#include <QCompleter>
#include <QHeaderView>
#include <QLineEdit>
#include <QListView>
#include <QStringListModel>

namespace verbena {
namespace {

/// Finds what is typed anywhere in a name, in any case, and with spaces for underscores.
class NameCompleter : public QCompleter {
public:
    NameCompleter(const QStringList& names, QLineEdit& editor) : QCompleter(&editor) {
        setModel(new Names(names, this));
        setCompletionRole(spaced_role);
        setFilterMode(Qt::MatchContains);
        setCaseSensitivity(Qt::CaseInsensitive);
        editor.setCompleter(this);
        qobject_cast<QListView*>(popup())->setUniformItemSizes(true);
        dress_window(*popup());
    }

    QStringList splitPath(const QString& typed) const override { return {spaced(typed)}; }
    QString pathFromIndex(const QModelIndex& index) const override { return index.data().toString(); }

private:
    static constexpr int spaced_role = Qt::UserRole;

    static QString spaced(QString name) { return name.replace(u'_', u' '); }

    class Names : public QStringListModel {
    public:
        using QStringListModel::QStringListModel;

        QVariant data(const QModelIndex& index, int role) const override {
            return role == spaced_role ? spaced(QStringListModel::data(index).toString())
                                       : QStringListModel::data(index, role);
        }
    };
};

class NameDelegate : public DirectedDelegate {
public:
    NameDelegate(Document& document, NameKind kind, QObject* parent)
        : DirectedDelegate(parent), document_(&document), kind_(kind) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override {
        auto* editor = new QLineEdit(parent);
        // Counting a large corpus's names takes longer than a keystroke may.
        const auto list_names = [corpus = document_->shared_corpus(), kind = kind_](const Monitor& /*monitor*/) {
            QStringList names;
            for (const std::string_view name : known_names(*corpus, kind)) {
                names.append(to_qt(name));
            }
            return names;
        };
        document_->tasks().start({}, editor, list_names,
                                 [this, editor](const QStringList& names) { offer(names, *editor); });
        return editor;
    }

private:
    void offer(const QStringList& names, QLineEdit& editor) const {
        const auto* completer = new NameCompleter(names, editor);
        // An open list keeps Enter from the table, which would otherwise need a second one.
        connect(&editor, &QLineEdit::returnPressed, completer, [completer, document = document_] {
            if (completer->popup()->isVisible()) {
                QMetaObject::invokeMethod(document, &Document::finish_edits, Qt::QueuedConnection);
            }
        });
    }

    Document* document_;
    NameKind kind_;
};

} // namespace

CellTable::CellTable(Document& document, QWidget* parent) : TableView(parent), document_(&document) {
    setSelectionBehavior(SelectItems);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    connect(&document, &Document::finishing_edits, this, &CellTable::finish_editing);
}

void CellTable::complete_column(int column, NameKind kind) {
    setItemDelegateForColumn(column, new NameDelegate(*document_, kind, this));
}

void CellTable::start_editing(const QModelIndex& cell) {
    setFocus();
    setCurrentIndex(cell);
    edit(cell);
}

} // namespace verbena
