import { Engine } from "chuhe";
import "chuhe/element";

const board = document.querySelector("chuhe-board");
const advice = document.querySelector("output");
const started = Engine.start();

board.addEventListener("move", async () => {
  if (board.history.length % 2 === 1) return;
  const engine = await started;
  await engine.setPosition({ moves: board.history });
  const { move } = await engine.go({ movetime: 300 });
  advice.textContent = move ? `Try ${move}` : "";
});
