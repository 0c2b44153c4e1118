/**
 * Opening names in every language. An ECCO name is a string of customary terms, so translating the terms
 * translates them all. The English and Vietnamese terms are model-labelled.
 */

import type { Language } from "../../i18n/index.js";

const SIMPLIFIED = "马车对进飞转边过宫顺横风单两头盘兑双红缓开补后龟鸳鸯骑弃压连钩";
const TRADITIONAL = "馬車對進飛轉邊過宮順橫風單兩頭盤兌雙紅緩開補後龜鴛鴦騎棄壓連鉤";

type Terms = Record<string, readonly [en: string, vi: string]>;

/** Words that qualify the term after them. */
const QUALIFIERS: Terms = {
  红: ["Red’s", "Đỏ"],
  黑: ["Black’s", "Đen"],
  左: ["Left", "tả"],
  右: ["Right", "hữu"],
  双: ["Double", "song"],
  后补: ["Deferred", "hậu bổ"],
  先: ["Early", "tiên"],
  急: ["Quick", "cấp"],
  不: ["No", "không"],
  互: ["Mutual", "cùng"],
};

/** Words that stand between two terms. */
const LINKS: Terms = { 对: ["vs", "đối"], 转: ["into", "chuyển"], 或: ["or", "hoặc"] };

const TERMS: Terms = {
  其他开局: ["Irregular Opening", "khai cuộc khác"],
  其他: ["Other Replies", "các thế khác"],
  中炮: ["Central Cannon", "pháo đầu"],
  顺炮: ["Same Direction Cannons", "thuận pháo"],
  列炮: ["Opposite Direction Cannons", "nghịch pháo"],
  五六炮: ["5-6 Cannons", "ngũ lục pháo"],
  五七炮: ["5-7 Cannons", "ngũ thất pháo"],
  五八炮: ["5-8 Cannons", "ngũ bát pháo"],
  五九炮: ["5-9 Cannons", "ngũ cửu pháo"],
  过宫炮: ["Cross-Palace Cannon", "pháo quá cung"],
  仕角炮: ["Palace Corner Cannon", "pháo sĩ giác"],
  士角炮: ["Palace Corner Cannon", "pháo sĩ giác"],
  兵底炮: ["Cannon Behind the Pawn", "pháo tốt để"],
  卒底炮: ["Cannon Behind the Pawn", "pháo tốt để"],
  金钩炮: ["Golden Hook Cannon", "pháo kim câu"],
  鸳鸯炮: ["Tandem Cannons", "pháo uyên ương"],
  龟背炮: ["Turtle-Back Cannons", "pháo quy bối"],
  巡河炮: ["Riverbank Cannon", "pháo tuần hà"],
  炮巡河: ["Riverbank Cannon", "pháo tuần hà"],
  过河炮: ["Cross-River Cannon", "pháo quá hà"],
  炮过河: ["Cross-River Cannon", "pháo quá hà"],
  边炮: ["Edge Cannon", "pháo biên"],
  退边炮: ["Edge Cannon Retreat", "thoái pháo biên"],
  高左炮: ["High Left Cannon", "cao tả pháo"],
  高右炮: ["High Right Cannon", "cao hữu pháo"],
  炮封车: ["Cannon Blockade", "pháo phong xe"],
  平炮兑车: ["Rook Exchange Offer", "bình pháo đổi xe"],
  平炮压马: ["Cannon Pressing the Horse", "bình pháo đè mã"],
  进炮打马: ["Cannon Attacking the Horse", "tiến pháo đánh mã"],
  炮打中卒: ["Cannon Takes Central Pawn", "pháo ăn tốt đầu"],
  屏风马: ["Screen Horses", "bình phong mã"],
  反宫马: ["Sandwiched Horses", "phản cung mã"],
  单提马: ["Single Horse Defence", "đơn đề mã"],
  三步虎: ["Three-Step Tiger", "tam bộ hổ"],
  起马: ["Horse Opening", "khởi mã"],
  进左马: ["Left Horse", "tiến tả mã"],
  进右马: ["Right Horse", "tiến hữu mã"],
  左马: ["Left Horse", "tả mã"],
  正马: ["Proper Horse", "chính mã"],
  七路马: ["Seventh-File Horse", "mã lộ 7"],
  边马: ["Edge Horse", "mã biên"],
  进边马: ["Edge Horse", "tiến mã biên"],
  拐角马: ["Elbow Horse", "mã quải giác"],
  左马盘河: ["Left Riverbank Horse", "tả mã bàn hà"],
  马盘河: ["Riverbank Horse", "mã bàn hà"],
  左马外盘河: ["Left Outer Riverbank Horse", "tả mã ngoại bàn hà"],
  马外盘河: ["Outer Riverbank Horse", "mã ngoại bàn hà"],
  直车: ["Filed Rook", "trực xe"],
  横车: ["Ranked Rook", "hoành xe"],
  缓开车: ["Deferred Rook", "hoãn khai xe"],
  巡河车: ["Riverbank Rook", "xe tuần hà"],
  车巡河: ["Riverbank Rook", "xe tuần hà"],
  骑河车: ["River-Riding Rook", "xe kỵ hà"],
  过河车: ["Cross-River Rook", "xe quá hà"],
  兑直车: ["Filed Rook Exchange", "đổi trực xe"],
  巡河: ["Riverbank Patrol", "tuần hà"],
  过河: ["River Crossing", "quá hà"],
  飞相: ["Elephant Opening", "phi tượng"],
  飞象: ["Elephant Defence", "phi tượng"],
  飞左象: ["Left Elephant", "phi tả tượng"],
  飞右象: ["Right Elephant", "phi hữu tượng"],
  顺相: ["Same Direction Elephants", "thuận tượng"],
  列相: ["Opposite Direction Elephants", "nghịch tượng"],
  边相: ["Edge Elephant", "tượng biên"],
  上仕: ["Advisor Move", "lên sĩ"],
  上士: ["Advisor Move", "lên sĩ"],
  上右士: ["Right Advisor", "lên hữu sĩ"],
  仙人指路: ["Pawn Opening", "tiên nhân chỉ lộ"],
  对兵: ["Pawn vs Pawn", "đối binh"],
  两头蛇: ["Two-Headed Snake", "lưỡng đầu xà"],
  进三兵: ["Third Pawn", "tiến binh 3"],
  进七兵: ["Seventh Pawn", "tiến binh 7"],
  进中兵: ["Central Pawn", "tiến binh đầu"],
  进３卒: ["Third Pawn", "tiến tốt 3"],
  进７卒: ["Seventh Pawn", "tiến tốt 7"],
  连进７卒: ["Seventh Pawn Rush", "tiến liền tốt 7"],
  兑三兵: ["Third Pawn Exchange", "đổi binh 3"],
  兑七兵: ["Seventh Pawn Exchange", "đổi binh 7"],
  兑７卒: ["Seventh Pawn Exchange", "đổi tốt 7"],
  边兵: ["Edge Pawn", "binh biên"],
  边卒: ["Edge Pawn", "tốt biên"],
  兑边卒: ["Edge Pawn Exchange", "đổi tốt biên"],
};

const WORDS = { ...QUALIFIERS, ...LINKS, ...TERMS };
const LONGEST_FIRST = Object.keys(WORDS).sort((a, b) => b.length - a.length);
/** The last alternative lets an unknown character through; 局 only says "opening". */
const WORD = new RegExp(`${LONGEST_FIRST.join("|")}|[^局]`, "g");

/** A name that ECCO gives in simplified Chinese. */
export function translateName(name: string, language: Language): string {
  if (language === "zh-Hans") return name;
  if (language === "zh-Hant") return name.replace(/./g, (sign) => TRADITIONAL[SIMPLIFIED.indexOf(sign)] ?? sign);
  const words = [...(name.match(WORD) ?? [])];
  if (language === "vi") {
    const text = words.map((word) => WORDS[word]?.[1] ?? word).join(" ");
    return text.charAt(0).toUpperCase() + text.slice(1);
  }
  const needsComma = (word: string, next?: string) => word in TERMS && next !== undefined && !(next in LINKS);
  return words.map((word, at) => (WORDS[word]?.[0] ?? word) + (needsComma(word, words[at + 1]) ? "," : "")).join(" ");
}
