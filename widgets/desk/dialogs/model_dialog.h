// Asks which model is to suggest texts.
#pragma once

class QWidget;

namespace verbena {

class Document;
class ModelHelper;

/// Gives the choice to `helper`.
void choose_helping_model(Document& document, ModelHelper& helper, QWidget* parent);

} // namespace verbena
