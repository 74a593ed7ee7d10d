#pragma once

#include "app/study/study.h"

namespace ridgepoint {

// What data/explainers says of one explainer.
struct ExplainerPage {
    std::string id;
    PlacedText topic;
    std::string title;
    std::string summary;
    std::vector<Evidence> practice;
};

// In the order in which to meet them. They are read when asked for, so that starting does not wait for them.
// A file that cannot be read is left out, and noted in `problems`.
[[nodiscard]] std::vector<ExplainerPage> readExplainerPages(const std::vector<std::filesystem::path>& folders,
                                                            std::vector<ContentError>& problems);
[[nodiscard]] std::vector<ExplainerPage> listExplainers(Study& study);
// By its id, or an address that starts with it. Throws an error for an unknown one.
[[nodiscard]] ExplainerPage findExplainer(Study& study, std::string_view address);

// Whether it is the topic's own, or stands in its lesson.
[[nodiscard]] bool explains(const ExplainerPage& page, const Topic& topic);

// The lesson with each marker made a sentence, for where nothing can move.
[[nodiscard]] std::string withExplainersNamed(const std::string& lesson);

// The pages' broken links, and lessons' links to explainers or settings that there are not.
[[nodiscard]] std::vector<ContentError> checkExplainers(const std::vector<ExplainerPage>& pages,
                                                        const Content& content);

}  // namespace ridgepoint
