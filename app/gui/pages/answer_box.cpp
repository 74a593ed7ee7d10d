#include "app/gui/pages/answer_box.h"

#include "app/gui/pages/phrases.h"

namespace ridgepoint::gui {

AnswerBox::AnswerBox(std::string_view name, const Handler& entered, QWidget* action) {
    named(name, m_field)->onEnter(entered);
    m_field->setFont(typeface(Type::Code));
    connect(m_field, &QLineEdit::textChanged, this, &AnswerBox::showReading);
    setLayout(
        column({row({grown(m_field), m_unit, action}, space::apart), row({grown(m_reading), atTop(m_tolerance)})}));
    setFocusProxy(m_field);
}

void AnswerBox::ask(const AnswerKey& key) {
    m_key = key;
    m_field->setReadOnly(false);
    m_field->setText({});
    m_field->setProperty("subject", QString::number(key.value.value));  // a kept draft is for this number alone
    m_field->setAccessibleName(qt(key.unit.empty() ? "Answer" : "Answer in " + key.unit));
    m_unit->present(key.unit);
    m_unit->setHidden(key.unit.empty());
    m_tolerance->present(capitalised(toleranceText(key)));
    showReading();
}

void AnswerBox::onEdit(const Handler& edited) { connect(m_field, &QLineEdit::textChanged, this, edited); }

void AnswerBox::showReading() {
    if (m_field->text().trimmed().isEmpty()) {
        m_reading->setTone(Tone::Muted);
        return m_reading->present(m_key.unit.empty() ? "Such as 2*32*8"
                                                     : "Any unit will do; with none it is " + m_key.unit);
    }
    const Reading reading = readAnswer(typed(), m_key);
    m_reading->setTone(reading.value ? Tone::Text : Tone::Muted);
    m_reading->present(reading.value ? "Read as " + reading.text : reading.text);
}

}  // namespace ridgepoint::gui
