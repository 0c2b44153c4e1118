/** The pictorial pieces, as SVG path data in a 100 by 100 box. */

export interface Figure {
  /** The filled shape. */
  body: string;
  /** Lines cut out of it, stroked in the colour of the piece's face. */
  cuts: string;
}

const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;

/** By upper-case FEN letter. */
export const FIGURES: Record<string, Figure> = {
  K: {
    body: `M24 66 15 34Q27 46 35 47Q44 40 50 21Q56 40 65 47Q73 46 85 34L76 66V76Q76 79 73 79H27Q24 79 24 76Z${circle(50, 17, 6)}${circle(14, 31, 5)}${circle(86, 31, 5)}`,
    cuts: "M22 67H78M50 51l3.5 4.5-3.5 4.5-3.5-4.5z",
  },
  A: {
    body: "M50 11C59 18 70 21 81 21V47C81 68 67 82 50 91C33 82 19 68 19 47V21C30 21 41 18 50 11Z",
    cuts: "M50 21C57 25 65 28 73 29V47C73 63 63 74 50 82C37 74 27 63 27 47V29C35 28 43 25 50 21ZM39 38 61 61M61 38 39 61",
  },
  B: {
    body: "M28 23C36 18 46 20 51 25C60 22 74 23 82 31C89 38 89 50 85 59V76Q85 79 82 79H74Q71 79 71 76V65Q63 68 55 66V76Q55 79 52 79H44Q41 79 41 76V59Q35 56 32 51C28 53 26 56 26 61C26 66 28 71 24 76C20 80 12 78 11 71L16 69C17 72 20 72 19 67C18 61 12 54 13 42C14 33 20 26 28 23Z",
    cuts: "M40 29C49 26 56 32 54 42C53 50 47 54 41 49M27 36v.5",
  },
  N: {
    body: "M31 84C30 70 42 63 47 50C42 53 37 53 33 55C29 58 27 63 22 62C17 61 12 57 13 52C15 46 23 38 26 30C28 25 32 22 36 20L36 9L45 17L50 9L54 18C72 22 83 42 78 84Z",
    cuts: "M34 33l2-1.5M19 53v.3M56 27C67 34 72 50 70 74M29 76H80",
  },
  R: {
    body: "M26 16H37V25H44.5V16H55.5V25H63V16H74V33L67 40L69 69L77 74V83H23V74L31 69L33 40L26 33Z",
    cuts: "M30 39H70M27 71H73M46 70V57a4 4 0 0 1 8 0V70",
  },
  C: {
    body: `M22 42 75 21 76 18 82 16 90 36 84 39 81 37 33 65C18 71 9 49 22 42Z${circle(12, 59, 4.5)}${circle(50, 66, 19)}M36 66 41 76 24 83H15V77Z`,
    cuts: `M73 21 80 39M31 57A21 21 0 0 1 67 53${circle(50, 66, 12)}M50 54V78M39.6 60 60.4 72M60.4 60 39.6 72`,
  },
  P: {
    body: `${circle(50, 30, 14)}M37 43H63Q67 47 63 51H58C59 63 66 69 73 74V82H27V74C34 69 41 63 42 51H37Q33 47 37 43Z`,
    cuts: "M36 42H64M27 73H73",
  },
};
