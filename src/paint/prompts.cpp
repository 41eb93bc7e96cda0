#include "paint/prompts.hpp"

#include <algorithm>
#include <ranges>

namespace minowell::paint {
namespace {

constexpr TextStyle cap_style{12, Face::bold, palette::text, Align::centre};
constexpr double prompt_label_size = 13;
constexpr double between_caps = 4;
/// Prompts stand this far apart, and closer if that saves a line.
constexpr double widest_prompt_gap = 17;
constexpr double least_prompt_gap = 8;

double caps_width(Canvas& canvas, const view::Prompt& prompt) {
  double width = 2;
  for (const std::string& key : prompt.keys) width += keycap_width(canvas, key) + between_caps;
  return width;
}

double prompt_width(Canvas& canvas, const view::Prompt& prompt) {
  return caps_width(canvas, prompt) + canvas.width_of(prompt.label, {prompt_label_size});
}

void paint_caps(Canvas& canvas, const view::Prompt& prompt, Box box, double alpha) {
  for (const std::string& key : prompt.keys) {
    paint_keycap(canvas, key, box.cut_left(keycap_width(canvas, key)), palette::raised, alpha);
    box.cut_left(between_caps);
  }
}

std::vector<Prompts> lines_within(Canvas& canvas, Prompts prompts, double width) {
  std::vector<Prompts> lines;
  while (!prompts.empty()) {
    std::size_t count = 1;
    for (double used = prompt_width(canvas, prompts.front()); count < prompts.size(); ++count) {
      used += least_prompt_gap + prompt_width(canvas, prompts[count]);
      if (used > width) break;
    }
    lines.push_back(prompts.first(count));
    prompts = prompts.subspan(count);
  }
  return lines;
}

}  // namespace

double keycap_width(Canvas& canvas, const std::string& key) {
  return std::max(21.0, canvas.width_of(key, cap_style) + 11);
}

void paint_keycap(Canvas& canvas, const std::string& key, const Box& box, Colour plate, double alpha) {
  const Box cap = box.centred(box.width, std::min(21.0, box.height - 1));
  TextStyle style = cap_style;
  style.alpha = alpha;
  if (brightness(plate) > 128) style.colour = black;
  canvas.fill_round(cap, 5, {plate, alpha});
  canvas.text(cap, key, style);
}

std::vector<Prompts> prompt_lines(Canvas& canvas, Prompts prompts, double width) {
  std::vector<Prompts> lines = lines_within(canvas, prompts, width);
  // The lines are evened out, so that the last does not hold a single prompt.
  for (int tenths = 9; lines.size() > 1 && tenths > 4; --tenths) {
    if (std::vector<Prompts> narrower = lines_within(canvas, prompts, width * tenths / 10);
        narrower.size() == lines.size())
      lines = std::move(narrower);
  }
  return lines;
}

void paint_prompt_line(PaintContext& context, Prompts prompts, Box line, bool centred, double alpha) {
  Canvas& canvas = context.canvas;
  double width = 0;
  for (const view::Prompt& prompt : prompts) width += prompt_width(canvas, prompt);
  const double gaps = std::max(1.0, static_cast<double>(prompts.size()) - 1);
  const double gap = std::clamp((line.width - width) / gaps, least_prompt_gap, widest_prompt_gap);
  if (centred) line = line.centred(width + gaps * gap, line.height);
  for (const view::Prompt& prompt : prompts) {
    Box box = line.cut_left(prompt_width(canvas, prompt));
    line.cut_left(gap);
    const Colour ink = context.add_prompt_hotspot(prompt, box) ? palette::accent : palette::quiet;
    paint_caps(canvas, prompt, box.cut_left(caps_width(canvas, prompt)), alpha);
    canvas.text(box, prompt.label, {prompt_label_size, Face::regular, ink, Align::left, alpha});
  }
}

void paint_prompt_list(Canvas& canvas, Prompts prompts, Box room, Colour ink) {
  double caps = 0;
  double labels = 0;
  for (const view::Prompt& prompt : prompts) {
    caps = std::max(caps, caps_width(canvas, prompt));
    labels = std::max(labels, canvas.width_of(prompt.label, {prompt_label_size}));
  }
  room = room.centred(std::min(room.width, caps + 3 + labels), room.height);
  const double height = std::min(prompt_line + 1, room.height / static_cast<double>(prompts.size()));
  for (const view::Prompt& prompt : prompts) {
    Box line = room.cut_top(height);
    paint_caps(canvas, prompt, line.cut_left(caps + 3).cut_right(caps_width(canvas, prompt) + 3), 1);
    canvas.text(line, prompt.label, {prompt_label_size, Face::regular, ink});
  }
}

}  // namespace minowell::paint
