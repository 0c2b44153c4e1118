/** The classic endings. Red attacks; the player is to move, as Red for a win and as Black for a draw. */

import type { Phrase } from "../../i18n/index.js";

export interface Drill {
  /** Stored with the player's progress and written in links, so it never changes. */
  id: string;
  goal: "win" | "draw";
  title: Phrase;
  advice: Phrase;
  positions: readonly [string, ...string[]];
}

export const DRILLS: readonly Drill[] = [
  {
    id: "pawn",
    goal: "win",
    title: ["Pawn against a bare general", "单兵胜孤将", "單兵勝孤將", "Một tốt thắng tướng trơ"],
    advice: [
      "Take the centre file with your general and bring the pawn to the palace. Having no move loses, so never push it to the last rank.",
      "帅占中路，兵逼九宫。无子可动即判负，所以切勿把兵走到底线。",
      "帥占中路，兵逼九宮。無子可動即判負，所以切勿把兵走到底線。",
      "Đưa tướng chiếm trung lộ rồi tiến tốt áp cung. Hết nước đi là thua, nên đừng đẩy tốt xuống đáy.",
    ],
    positions: ["4k4/9/9/9/P8/9/9/9/9/3K5 w", "3k5/9/9/9/9/8P/9/9/9/5K3 w", "9/3k5/9/9/8P/9/9/9/9/5K3 w"],
  },
  {
    id: "horse-advisor",
    goal: "win",
    title: ["Horse against an advisor", "马擒单士", "馬擒單士", "Mã thắng một sĩ"],
    advice: [
      "Hold the centre file, pin the general down with the horse, and wait with your own general until the advisor must step into a fork.",
      "帅占中路，用马禁住黑将，再动帅等着，逼士走到被抽吃的位置。",
      "帥占中路，用馬禁住黑將，再動帥等著，逼士走到被抽吃的位置。",
      "Giữ trung lộ, dùng mã khóa tướng, rồi đi tướng chờ cho đến khi sĩ buộc phải vào chỗ bị chiếu rút.",
    ],
    positions: ["3ak4/9/9/6N2/9/9/9/9/9/5K3 w", "3k5/4a1N2/9/9/9/9/9/9/9/4K4 w", "3k5/9/3a5/9/9/9/N8/9/9/3K5 w"],
  },
  {
    id: "rook-two-advisors-elephant",
    goal: "win",
    title: ["Rook against two advisors and an elephant", "单车胜单缺象", "單車勝單缺象", "Xe thắng khuyết tượng"],
    advice: [
      "A lone elephant has no protector. Hunt it with checks and pins; the advisors fall afterwards.",
      "孤象无根，先借将军和牵制捉死象，再破双士。",
      "孤象無根，先借將軍和牽制捉死象，再破雙士。",
      "Tượng lẻ không có quân giữ. Dùng nước chiếu và ghim để bắt tượng trước, rồi phá đôi sĩ.",
    ],
    positions: [
      "3k2b2/4a4/5a3/9/9/1R7/9/9/9/5K3 w",
      "3k5/4a4/3a4b/9/9/9/R8/9/9/3K5 w",
      "2bk1a3/7R1/3a5/9/9/9/9/9/9/4K4 w",
    ],
  },
  {
    id: "rook-advisor-two-elephants",
    goal: "win",
    title: ["Rook against an advisor and two elephants", "单车胜单缺士", "單車勝單缺士", "Xe thắng khuyết sĩ"],
    advice: [
      "The elephants guard each other, so aim at the advisor, with your general helping along the files.",
      "双象相连，应借帅力先捉孤士。",
      "雙象相連，應借帥力先捉孤士。",
      "Đôi tượng giữ nhau, nên hãy mượn mặt tướng mà bắt sĩ lẻ trước.",
    ],
    positions: [
      "2bak4/6R2/4b4/9/9/9/9/9/9/4K4 w",
      "3k2b2/9/3a4b/9/9/9/9/9/5R3/5K3 w",
      "3k2b2/7R1/5a3/9/6b2/9/9/9/9/4K4 w",
    ],
  },
  {
    id: "cannon-advisor",
    goal: "win",
    title: ["Cannon and advisor against two advisors", "炮仕胜双士", "炮仕勝雙士", "Pháo sĩ thắng hai sĩ"],
    advice: [
      "Bring the cannon home, and use your advisor and general as its screens until Black runs out of safe moves.",
      "退炮回宫，以仕、帅作炮架，禁住黑方将士，逼其丢士。",
      "退炮回宮，以仕、帥作炮架，禁住黑方將士，逼其丟士。",
      "Rút pháo về cung, lấy sĩ và tướng làm ngòi cho đến khi Đen hết nước an toàn.",
    ],
    positions: [
      "3k1a3/9/3a5/8C/9/9/9/3A5/9/4K4 w",
      "3k1a3/4a1C2/9/9/9/9/9/3A5/9/3K5 w",
      "3k5/9/3a1a3/9/9/9/9/5A3/9/2CK5 w",
    ],
  },
  {
    id: "pawns-advisors",
    goal: "win",
    title: ["Two pawns against two advisors", "双兵胜双士", "雙兵勝雙士", "Hai tốt thắng hai sĩ"],
    advice: [
      "Bring a pawn to each side of the palace, then add your general to the attack on the central advisor.",
      "双兵左右夹击九宫，再出帅助攻中士。",
      "雙兵左右夾擊九宮，再出帥助攻中士。",
      "Đưa hai tốt kẹp hai bên cung, rồi xuất tướng trợ công vào sĩ giữa.",
    ],
    positions: [
      "3k1a3/9/3a5/1P4P2/9/9/9/9/9/4K4 w",
      "3ak4/9/3a5/5P3/7P1/9/9/9/9/3K5 w",
      "3k5/4a4/3a5/9/1P6P/9/9/9/9/3K5 w",
    ],
  },
  {
    id: "pawns-elephants",
    goal: "win",
    title: ["Two pawns against two elephants", "双兵胜双象", "雙兵勝雙象", "Hai tốt thắng hai tượng"],
    advice: [
      "Step past the elephants’ points. One pawn shuts the general in, and the other mates.",
      "避开象口，一兵禁将，一兵成杀。",
      "避開象口，一兵禁將，一兵成殺。",
      "Tránh các điểm tượng ăn. Một tốt khóa tướng, tốt kia chiếu bí.",
    ],
    positions: [
      "3k2b2/9/b8/8P/3P5/9/9/9/9/3K5 w",
      "2bk5/9/9/2P6/2b4P1/9/9/9/9/4K4 w",
      "2b6/3k5/4b4/3P5/2P6/9/9/9/9/4K4 w",
    ],
  },
  {
    id: "horse-elephant-win",
    goal: "win",
    title: ["Horse against a stray elephant", "单马巧胜单象", "單馬巧勝單象", "Mã khéo thắng một tượng"],
    advice: [
      "This is usually a draw. Here general and elephant are on one wing: keep the elephant from crossing to the other.",
      "通常是和棋。但黑方将、象同在一侧，用马控制中象位，不让象飞到另一边。",
      "通常是和棋。但黑方將、象同在一側，用馬控制中象位，不讓象飛到另一邊。",
      "Thế này thường hòa. Ở đây tướng và tượng cùng một cánh: đừng cho tượng sang cánh kia.",
    ],
    positions: ["1Nb6/3k5/9/9/9/9/9/9/9/4K4 w", "9/3k5/b8/9/9/9/9/2N6/9/4K4 w", "3k1N3/9/9/9/2b6/9/9/9/9/5K3 w"],
  },
  {
    id: "rook-guards-win",
    goal: "win",
    title: ["Rook against misplaced full guards", "单车巧胜士象全", "單車巧勝士象全", "Xe khéo thắng sĩ tượng toàn"],
    advice: [
      "Full guards hold once they are in order. Give them no time: keep the general from home and win a guard.",
      "士象归位就是和棋。不给黑方调整的时间，阻止黑将回位，伺机破士象。",
      "士象歸位就是和棋。不給黑方調整的時間，阻止黑將回位，伺機破士象。",
      "Sĩ tượng về đúng chỗ là hòa. Đừng cho Đen thời gian: chặn tướng về vị trí và bắt một quân phòng thủ.",
    ],
    positions: [
      "3k5/4a4/b2a4b/9/6R2/9/9/9/9/3K5 w",
      "2ba1R3/3ka4/9/9/2b6/9/9/9/9/4K4 w",
      "3k1a3/9/3ab4/9/2b6/9/9/9/R8/4K4 w",
    ],
  },
  {
    id: "rook-horse-advisors",
    goal: "win",
    title: ["Rook against a horse and two advisors", "单车胜马双士", "單車勝馬雙士", "Xe thắng mã hai sĩ"],
    advice: [
      "Keep the horse away from its general, and win it or an advisor with a double threat.",
      "不让黑马回防，用捉双的手段得马或破士。",
      "不讓黑馬回防，用捉雙的手段得馬或破士。",
      "Không cho mã về gần tướng, rồi dùng đòn bắt đôi để ăn mã hoặc sĩ.",
    ],
    positions: [
      "4k4/4a4/3a5/9/5R3/9/9/6n2/9/4K4 w",
      "3ak4/9/3a5/9/9/9/9/5n3/9/2R2K3 w",
      "3a1a3/4k4/9/8R/9/9/9/9/2n6/5K3 w",
    ],
  },
  {
    id: "advisor-pawn",
    goal: "draw",
    title: ["Advisor against a pawn", "单士守和单兵", "單士守和單兵", "Một sĩ thủ hòa một tốt"],
    advice: [
      "Keep the advisor out of the pawn’s reach, and always leave yourself a spare move.",
      "别让士被兵捉死，并始终留有闲着可走。",
      "別讓士被兵捉死，並始終留有閒著可走。",
      "Giữ sĩ ngoài tầm của tốt, và luôn chừa một nước chờ.",
    ],
    positions: ["4k4/9/3a5/4P4/9/9/9/9/9/4K4 b", "9/3k5/3a5/3P5/9/9/9/9/9/3K5 b", "9/4k4/2Pa5/9/9/9/9/9/9/5K3 b"],
  },
  {
    id: "elephant-horse",
    goal: "draw",
    title: ["Elephant against a horse", "单象守和单马", "單象守和單馬", "Một tượng thủ hòa mã"],
    advice: [
      "Keep general and elephant on opposite wings, so that the horse can never trap both.",
      "将、象分居两侧，即所谓“门东户西”，马便无法兼顾。",
      "將、象分居兩側，即所謂「門東戶西」，馬便無法兼顧。",
      "Để tướng và tượng ở hai cánh khác nhau, mã sẽ không thể khóa cả hai.",
    ],
    positions: ["4k4/9/4b4/9/5N3/9/9/9/9/5K3 b", "4k4/9/b8/2N6/9/9/9/9/9/5K3 b", "3k5/9/9/3N5/6b2/9/9/9/9/5K3 b"],
  },
  {
    id: "guards-rook",
    goal: "draw",
    title: ["Full guards against a rook", "士象全守和单车", "士象全守和單車", "Sĩ tượng toàn thủ hòa xe"],
    advice: [
      "Link the elephants through the centre point and bring the general home behind its advisors.",
      "双象在中路相连，黑将归位，藏在士后。",
      "雙象在中路相連，黑將歸位，藏在士後。",
      "Nối đôi tượng qua điểm giữa và đưa tướng về chỗ, sau lưng sĩ.",
    ],
    positions: [
      "3aka3/9/9/3R5/2b3b2/9/9/9/9/5K3 b",
      "3k2b2/4a4/3a5/2R6/2b6/9/9/9/9/5K3 b",
      "2bk5/4a2R1/3a4b/9/9/9/9/9/9/4K4 b",
    ],
  },
  {
    id: "guards-pawns",
    goal: "draw",
    title: [
      "Advisor and elephant against two pawns",
      "单士象守和双兵",
      "單士象守和雙兵",
      "Sĩ tượng lẻ thủ hòa hai tốt",
    ],
    advice: [
      "Do not let the pawns close in from both sides. Each step forward is one they cannot take back.",
      "不让双兵左右夹击。兵只进不退，走低了便难以成杀。",
      "不讓雙兵左右夾擊。兵只進不退，走低了便難以成殺。",
      "Đừng để hai tốt kẹp từ hai bên. Tốt đã tiến thì không lùi được.",
    ],
    positions: [
      "3k5/9/b2a5/4P4/3P5/9/9/9/9/4K4 b",
      "3k5/4a4/2P5b/3P5/9/9/9/9/9/3K5 b",
      "2ba5/3k5/9/2P6/4P4/9/9/9/9/4K4 b",
    ],
  },
  {
    id: "cannon-advisors-rook",
    goal: "draw",
    title: ["Cannon and two advisors against a rook", "炮双士守和单车", "炮雙士守和單車", "Pháo hai sĩ thủ hòa xe"],
    advice: [
      "Bring the cannon into the palace, where an advisor protects it, and keep your general behind them.",
      "退炮入宫，以士护炮，黑将藏在其后。",
      "退炮入宮，以士護炮，黑將藏在其後。",
      "Đưa pháo vào cung để sĩ giữ, còn tướng nấp phía sau.",
    ],
    positions: [
      "4k4/4a4/3a5/9/5Rc2/9/9/9/9/3K5 b",
      "3k5/4a4/5a3/9/8R/c8/9/9/9/5K3 b",
      "4k4/4a4/3ac3R/9/9/9/9/9/9/3K5 b",
    ],
  },
];
