#pragma once

#include "app/store/log.h"
#include "curriculum/company.h"

// How a user's companies, and their changes to the others, are kept.
namespace ridgepoint {

constexpr const char* companyKind = "company";

struct CompanyEdits {
    std::string name;  // this and the role are empty unless the user added the company
    std::string role;
    std::map<std::string, std::vector<Round>> rounds;  // by the id of each track that was edited
};

[[nodiscard]] Document toDocument(const std::string& company, const CompanyEdits& edits);
[[nodiscard]] CompanyEdits companyEditsOf(const Document& document);

[[nodiscard]] std::vector<Company> withEdits(std::vector<Company> companies, const std::vector<Track>& roles,
                                             const std::vector<Logged<Document>>& documents);

}  // namespace ridgepoint
