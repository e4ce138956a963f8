#include "ts_files.h"

#include "document/qt_text.h"
#include "support/support.h"

#include <QProcess>
#include <QRegularExpression>
#include <pugixml.hpp>

namespace verbena {
namespace {

TsMessage read_message(const pugi::xml_node& node) {
    const pugi::xml_node translation = node.child("translation");
    TsMessage message{.context = node.parent().child_value("name"),
                      .source = node.child_value("source"),
                      .comment = node.child_value("comment"),
                      .is_plural = node.attribute("numerus").as_bool(),
                      .is_finished = translation.attribute("type").empty()};
    for (const pugi::xml_node& form : translation.children("numerusform")) {
        message.forms.append(form.child_value());
    }
    if (!message.is_plural) {
        message.forms.append(translation.child_value());
    }
    return message;
}

void write_message(pugi::xml_node root, const TsMessage& message) {
    const auto add = [](pugi::xml_node parent, const char* name, const QString& text) {
        parent.append_child(name).text() = text.toUtf8().constData();
    };
    pugi::xml_node context = root.append_child("context");
    add(context, "name", message.context);
    pugi::xml_node node = context.append_child("message");
    add(node, "source", message.source);
    add(node, "comment", message.comment);
    if (message.is_plural) {
        node.append_attribute("numerus") = "yes";
    }
    const pugi::xml_node parent = message.is_plural ? node.append_child("translation") : node;
    for (const QString& form : message.forms) {
        add(parent, message.is_plural ? "numerusform" : "translation", form);
    }
}

} // namespace

fs::path source_path(const fs::path& name) {
    return fs::canonical(test_data(".")).parent_path().parent_path() / name;
}

std::vector<TsMessage> read_ts(const QString& language) {
    pugi::xml_document document;
    EXPECT_TRUE(document.load_file(source_path(to_path("translations/verbena_" + language + ".ts")).c_str()));
    std::vector<TsMessage> messages;
    for (const pugi::xpath_node& found : document.select_nodes("/TS/context/message")) {
        messages.push_back(read_message(found.node()));
    }
    return messages;
}

void release_ts(const std::vector<TsMessage>& messages, const QString& language, const fs::path& qm) {
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("TS");
    root.append_attribute("version") = "2.1";
    root.append_attribute("language") = language.toUtf8().constData();
    for (const TsMessage& message : messages) {
        write_message(root, message);
    }
    const fs::path ts = fs::path(qm).replace_extension(".ts");
    ASSERT_TRUE(document.save_file(ts.c_str()));
    ASSERT_EQ(QProcess::execute(LRELEASE, {"-silent", path_text(ts), "-qm", path_text(qm)}), 0);
}

bool is_shortcut(const QString& text) {
    static const QRegularExpression keys(R"(^(((Ctrl|Alt|Shift)\+)+\S+|F\d+|[A-Z])$)");
    return text.contains(keys);
}

} // namespace verbena
