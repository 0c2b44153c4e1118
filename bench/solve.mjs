/**
 * How many test positions the shipped WebAssembly solves under Node, with a fresh engine for each.
 *
 *     node bench/solve.mjs FILE [MOVETIME]
 *
 * FILE is tab-separated, with the columns `id`, `fen` and either `mate_in` (find a mate at least as short) or
 * `best_move` (end the search on that move).
 */

import { readFileSync } from "node:fs";
import { Engine } from "../dist/lib/index.js";

const [file, movetime = "1000"] = process.argv.slice(2);
const [header, ...lines] = readFileSync(file, "utf8").trim().split("\n");
const rows = lines.map((line) => new Map(line.split("\t").map((cell, index) => [header.split("\t")[index], cell])));

const missed = [];
for (const row of rows) {
  const mates = ({ score }) => score?.mate > 0 && score.mate <= Number(row.get("mate_in"));
  const engine = await Engine.start({ ownBook: false, useTablebase: false });
  await engine.setPosition({ fen: row.get("fen") });
  const result = await engine.go({ movetime: Number(movetime) }, { onInfo: (info) => mates(info) && engine.stop() });
  if (!mates(result) && result.move !== row.get("best_move")) missed.push(row.get("id"));
  engine.close();
}
console.log(`solved ${rows.length - missed.length} of ${rows.length}; missed: ${missed.join(" ") || "none"}`);
