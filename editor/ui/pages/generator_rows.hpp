#pragma once

#include <string_view>

#include "editor/generate/generator_session.hpp"
#include "editor/ui/kit/widgets.hpp"

// The rows of the generator's settings that a plain batch and a stage both have. Each goes into the region
// that is open.
namespace parsmith::ui {

Box settingRow(std::string_view label, std::string_view help, float height = px(26));
void sectionTitle(std::string_view title);
void switchRow(std::string_view id, std::string_view label, std::string_view help, bool& value);
// In the request's measure.
void windowRows(const GenerationRequest& request, Window& window);
// The sections Board and Demands.
void boardAndDemandRows(const Kind& kind, Dials& dials, bool& oneShortest, std::vector<Demand>& demands);

// Of the stage in focus.
void stageRows(editor::GeneratorSession& generator);

}  // namespace parsmith::ui
