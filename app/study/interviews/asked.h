#pragma once

#include "app/study/study.h"

namespace ridgepoint {

// A question that the user was really asked, in their own plain words.
struct AskedQuestion {
    int id = 0;
    std::string company;
    std::string text;
    Day notedOn;
};

// Oldest first. `company` is an id.
[[nodiscard]] std::vector<AskedQuestion> listAsked(Study& study, std::string_view company);
AskedQuestion noteAsked(Study& study, std::string_view company, std::string_view text);
void removeAsked(Study& study, int id);

}  // namespace ridgepoint
