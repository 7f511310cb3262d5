-- Pieces written in each of the accepted ways.
return {
  { name = "dot" },
  { name = "bar", rotations = { { "##" }, { "#", "#" }, { "..", "xx" }, { "_o", "-o" } } },
  { name = "ell", color = "#f80", rotations = { { "#.", "##" }, { "##", "#0" }, { "##", " #" }, { ".#", "##" } } },
  { name = "box_2", rotations = { { 0, 0, 0, 0, 0, 9, 9, 0, 0, 9, 9, 0, 0, 0, 0, 0 } } },
  { name = "Gap", rotations = { { "#.#" }, { "#.", ".#" }, { "###", "#.#" } } },
}
