#pragma once

#include "app/gui/widgets/fields.h"
#include "app/study/calculators/calculators.h"

namespace ridgepoint::gui {

// The fields of one calculator, two to a row. Each has its input's key as its object name.
class InputForm : public QWidget {
public:
    InputForm(Study& study, const Calculator& calculator, Handler changed);

    [[nodiscard]] TypedInputs typed() const;
    // Null where the calculator has no such field.
    [[nodiscard]] Field* field(const std::string& key) const;

private:
    [[nodiscard]] Piece controlFor(Study& study, const CalculatorInput& input);
    [[nodiscard]] Button* browseButton(Field& path);

    Handler m_changed;
    std::map<std::string, Field*> m_fields;
    std::map<std::string, Choice*> m_choices;
};

}  // namespace ridgepoint::gui
