import { Engine, Game } from "chuhe";

const engine = await Engine.start();
const game = await Game.create();

while (game.outcome.result === "*") {
  await engine.setPosition({ moves: game.history });
  const { move } = await engine.go({ level: game.side === "red" ? 4 : 1 });
  console.log(game.moveText(move, "chinese"));
  game.play(move);
}

console.log(game.outcome.result, game.outcome.reason);
engine.close();
