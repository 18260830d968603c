#pragma once

#include "apps/ui/widgets/buttons.hpp"

#include <functional>
#include <string>

namespace tumblegrid::sandbox {

/// The compact controls of the sandbox's and the editor's panels. They take no focus, and show their key.

inline constexpr double panelGap = 6;
inline constexpr double panelRow = 34;
inline constexpr double panelWidth = 284;
inline const TextStyle panelText = style::detail.in(&Theme::text);

Widget keyNote(const std::string& key, bool selected = false);
Widget panelCard(Control control, const Widget& content, bool selected = false);
Widget keyButton(const std::string& label, const std::string& key, bool selected, Callback press);
/// A value between two arrows. Among the `buttons` of --state it goes by `name`, or else by its value.
Widget stepper(const std::string& value, const std::string& key, const std::function<void(int)>& step,
               const std::string& name = {});
Widget sectionHead(const std::string& title, const std::string& remark);
/// A button in the row above the picture.
Widget headingButton(const std::string& label, Callback press, bool enabled = true);

} // namespace tumblegrid::sandbox
