// Sets a page of the manual: Qt reads its Markdown, and this adds the anchors, spacing and colours that Qt leaves out.
#pragma once

class QString;
class QTextDocument;

namespace verbena {

void typeset_markdown(QTextDocument& document, const QString& markdown);

} // namespace verbena
