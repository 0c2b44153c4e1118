/** The dialog that says which rules are used. The engine enforces them; this only describes them. */

import { html } from "lit-html";
import { texts } from "../preferences.js";
import { openDialog } from "../ui/dialog.js";

const t = texts({
  title: ["Rules", "规则", "規則", "Luật chơi"],
  intro: [
    "Games follow the World Xiangqi Federation rules of 2018, which continue the Asian rules. The mainland Chinese rules judge some repetitions differently and are not used.",
    "对局采用世界象棋联合会 2018 年规则（沿袭亚洲象棋规则）。中国大陆的竞赛规则对部分循环局面判法不同，这里不采用。",
    "對局採用世界象棋聯合會 2018 年規則（沿襲亞洲象棋規則）。中國大陸的競賽規則對部分循環局面判法不同，這裡不採用。",
    "Ván cờ theo luật năm 2018 của Liên đoàn Cờ tướng Thế giới, kế thừa luật châu Á. Luật Trung Quốc xử một số thế lặp nước khác đi và không được dùng ở đây.",
  ],
  winning: ["Winning", "胜负", "勝負", "Thắng thua"],
  winningText: [
    "A side with no legal move loses, whether or not it is in check. With a clock, so does a side that runs out of time. The two generals may never face each other on an open file.",
    "被将死或困毙（无子可动）的一方判负；计时对局中超时也判负。将帅不能在同一条直线上直接对面。",
    "被將死或困斃（無子可動）的一方判負；計時對局中超時也判負。將帥不能在同一條直線上直接對面。",
    "Bên nào hết nước đi thì thua, dù có bị chiếu hay không. Khi dùng đồng hồ, hết giờ cũng thua. Hai Tướng không được đối mặt trên một cột trống.",
  ],
  repetition: ["Repetition", "循环局面", "循環局面", "Lặp nước"],
  repetitionText: [
    "When a position stands for the third time, a side that checked with every move loses. Otherwise a side that chased the same piece with every move loses; a chase is a new threat to an unprotected or stronger piece, and generals and pawns may chase freely. If both sides did the same, or neither did, it is a draw. You are warned before a repetition would lose.",
    "同一局面第三次出现时，长将的一方判负；无人长将时，长捉同一个子的一方判负。“捉”指新形成的、对无根子或更大的子的威胁，将帅和兵卒允许长捉。双方同样犯例或都未犯例则判和。即将因此判负时会先提醒你。",
    "同一局面第三次出現時，長將的一方判負；無人長將時，長捉同一個子的一方判負。「捉」指新形成的、對無根子或更大的子的威脅，將帥和兵卒允許長捉。雙方同樣犯例或都未犯例則判和。即將因此判負時會先提醒你。",
    "Khi một thế cờ xuất hiện lần thứ ba, bên chiếu mãi bị xử thua; nếu không, bên đuổi mãi một quân bị xử thua. Đuổi là tạo đe dọa mới lên quân không được bảo vệ hoặc quân mạnh hơn; Tướng và Tốt được phép đuổi. Hai bên cùng phạm như nhau hoặc cùng không phạm thì hòa. Bạn sẽ được cảnh báo trước khi bị xử thua.",
  ],
  draws: ["Draws", "和棋", "和棋", "Hòa cờ"],
  drawsText: [
    "A game is drawn by agreement, or when neither side has a rook, horse, cannon or pawn.",
    "双方同意，或双方都没有车、马、炮、兵时，判和。",
    "雙方同意，或雙方都沒有車、馬、炮、兵時，判和。",
    "Ván cờ hòa khi hai bên đồng ý, hoặc khi không bên nào còn Xe, Mã, Pháo hay Tốt.",
  ],
  limit: [
    "This game is also drawn after {n} moves each without a capture; only ten checks a side count towards that.",
    "本局连续 {n} 回合没有吃子也判和，其中每方最多计入十次将军。",
    "本局連續 {n} 回合沒有吃子也判和，其中每方最多計入十次將軍。",
    "Ván này cũng hòa sau {n} nước mỗi bên không ăn quân; mỗi bên chỉ được tính tối đa mười nước chiếu.",
  ],
  pieces: ["How the pieces move", "棋子的走法", "棋子的走法", "Cách đi của các quân"],
  general: [
    "General (帥 將): one step along a line, inside the palace.",
    "帅、将：在九宫内，每次直走或横走一步。",
    "帥、將：在九宮內，每次直走或橫走一步。",
    "Tướng (帥 將): đi ngang hoặc dọc một bước, trong cung.",
  ],
  advisor: [
    "Advisor (仕 士): one step diagonally, inside the palace.",
    "仕、士：在九宫内，每次斜走一步。",
    "仕、士：在九宮內，每次斜走一步。",
    "Sĩ (仕 士): đi chéo một bước, trong cung.",
  ],
  elephant: [
    "Elephant (相 象): two steps diagonally over an empty point, never across the river.",
    "相、象：走“田”字，不能过河；象眼有子时不能走。",
    "相、象：走「田」字，不能過河；象眼有子時不能走。",
    "Tượng (相 象): đi chéo hai bước, không qua sông; bị cản mắt thì không đi được.",
  ],
  horse: [
    "Horse (傌 馬): one step along a line to an empty point, then one diagonally outwards.",
    "马：走“日”字；蹩马腿时不能走。",
    "傌、馬：走「日」字；蹩馬腿時不能走。",
    "Mã (傌 馬): đi thẳng một bước rồi chéo một bước; bị cản chân thì không đi được.",
  ],
  rook: [
    "Rook (俥 車): any distance along a line.",
    "车：直走或横走，步数不限，不能越子。",
    "俥、車：直走或橫走，步數不限，不能越子。",
    "Xe (俥 車): đi ngang hoặc dọc bao xa cũng được, không nhảy qua quân.",
  ],
  cannon: [
    "Cannon (炮 砲): moves like a rook, but captures by jumping exactly one piece.",
    "炮：走法同车；吃子时必须隔一个棋子作炮架。",
    "炮、砲：走法同車；吃子時必須隔一個棋子作炮架。",
    "Pháo (炮 砲): đi như Xe, nhưng muốn ăn quân phải nhảy qua đúng một ngòi.",
  ],
  pawn: [
    "Pawn (兵 卒): one step forward, and across the river also sideways.",
    "兵、卒：每次向前一步，过河后也可以横走，不能后退。",
    "兵、卒：每次向前一步，過河後也可以橫走，不能後退。",
    "Tốt (兵 卒): tiến một bước; qua sông được đi ngang, không được lùi.",
  ],
  keyboard: ["Playing by keyboard", "用键盘下棋", "用鍵盤下棋", "Chơi bằng bàn phím"],
  keyboardText: [
    "On the board, the arrow keys move the cursor, Enter picks a piece up and puts it down, and Escape lets it go. Or press Tab and type a move in any notation: C2=5, 炮二平五 or h2e2.",
    "在棋盘上用方向键移动光标，按回车键拿起或放下棋子，按 Esc 取消。也可以按 Tab 键后直接输入着法：炮二平五、C2=5 或 h2e2。",
    "在棋盤上用方向鍵移動游標，按 Enter 拿起或放下棋子，按 Esc 取消。也可以按 Tab 鍵後直接輸入著法：炮二平五、C2=5 或 h2e2。",
    "Trên bàn cờ, dùng phím mũi tên để di chuyển, Enter để nhấc và đặt quân, Esc để bỏ chọn. Bạn cũng có thể nhấn Tab rồi nhập nước đi: C2=5, 炮二平五 hoặc h2e2.",
  ],
});

const PIECES = ["general", "advisor", "elephant", "horse", "rook", "cannon", "pawn"] as const;

function topic(title: string, content: unknown) {
  return html`<section><h3>${title}</h3><div class="muted">${content}</div></section>`;
}

/** Opens the rules, with the move limit (in plies) of the game at hand. */
export function openRules(moveLimit: number): void {
  const body = () => html`
    <p>${t("intro")}</p>
    ${topic(t("winning"), t("winningText"))}
    ${topic(t("repetition"), t("repetitionText"))}
    ${topic(t("draws"), `${t("drawsText")} ${moveLimit > 0 ? t("limit", { n: moveLimit / 2 }) : ""}`)}
    ${topic(
      t("pieces"),
      PIECES.map((piece) => html`<p>${t(piece)}</p>`),
    )}
    ${topic(t("keyboard"), t("keyboardText"))}`;
  openDialog({ title: () => t("title"), body, wide: true });
}
