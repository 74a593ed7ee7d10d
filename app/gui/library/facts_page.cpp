#include "app/gui/library/library_views.h"
#include "app/gui/pages/entries.h"
#include "app/gui/pages/page_header.h"
#include "app/gui/pages/phrases.h"
#include "app/study/library/reference.h"
#include "drills/language/quantity_text.h"

namespace ridgepoint::gui {
namespace {

class FactsPage : public ColumnPage {
public:
    explicit FactsPage(Session& session) : ColumnPage(session, readingWidth) {}

protected:
    Pieces content() override {
        QBoxLayout* back = row({backButton(session()), spring()});
        if (route().id.empty()) {
            const Facts& facts = study().content().facts;
            return {back,
                    pageHeader("Fact sheets", "The figures behind every lesson, drill and calculator."),
                    listed("GPUs", facts.gpus),
                    listed("Models", facts.models),
                    listed("Number formats", facts.formats),
                    listed("Measurements", facts.measurements)};
        }
        const FactSheet& sheet = findFactSheet(study(), route().id);
        Pieces rows;
        for (const auto& [name, value] : figuresOf(sheet))
            rows.emplace_back(row({grown(label(name, Type::Body, Tone::Muted)), figure(value, 180, Tone::Text)}));
        return {back, pageHeader(sheet.name, sheet.note), card(rows, space::near), caption("Source: " + sheet.source)};
    }

private:
    QBoxLayout* listed(std::string_view title, const std::vector<FactSheet>& sheets) {
        Pieces rows;
        for (const FactSheet& sheet : sheets)
            rows.emplace_back(linkRow(session(), "facts:" + sheet.id,
                                      {"", sheet.name, "", {label(headline(sheet), Type::Body, Tone::Muted)}}));
        return listSection(title, rows);
    }

    static std::string headline(const FactSheet& sheet) {
        std::vector<std::string> parts;
        for (const char* key : {"memory", "bandwidth", "size"})
            if (sheet.figures.contains(key)) parts.push_back(quantityText(sheet.figure(key)));
        if (sheet.figures.contains("parameters"))
            parts.push_back(quantityText(sheet.figure("parameters"), "billion") + " parameters");
        return dotted(parts);
    }
};

}  // namespace

Page* makeFactsPage(Session& session) { return new FactsPage(session); }

}  // namespace ridgepoint::gui
