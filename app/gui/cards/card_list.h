#pragma once

#include "app/gui/widgets/buttons.h"
#include "app/study/cards/own_cards.h"

#include <QListView>

namespace ridgepoint::gui {

// Any number of cards, of which only those in view are drawn. Several can be selected.
class CardList : public QListView {
public:
    CardList(Study& study, Handler selectionChanged);

    // The selection stays on the same cards; if none of them is left, it goes to the one in their place.
    void present(std::vector<OwnCard> cards);
    [[nodiscard]] std::vector<OwnCard> selected() const;
    void selectFirst();

private:
    class Model;
    Model* m_model;
};

}  // namespace ridgepoint::gui
