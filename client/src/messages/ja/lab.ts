import type { Catalog } from "..";

export const lab: Catalog["lab"] = {
  title: "授業の前に",
  button: "このルールを試す",
  offer: "ボットがこのルールで何度も遊び、結果の目安を示します。",
  trying: "ボットが遊んでいます…",
  changed: "この結果のあとでルールが変わりました。もう一度試すと比べられます。",
  latest: "今回",
  before: "前回",
  dash: "〜",
  ranges: "かっこ内は、全体の8割が入る範囲です。",
  trading: {
    minutes: "交換の時間（分）",
    lively: "交換がまれになるまで（分）",
    atLeast: (minutes) => `${minutes}以上`,
    swaps: "1人あたりの交換回数",
    idle: "一度も交換しない児童",
    bonus: "ボーナスがつく児童",
    scores: "標準的な得点",
    winner: "1位の得点",
    bars: "得点の分布",
    basis: (count, seconds) =>
      `${seconds}秒ごとに相手を変え、双方が得をするときだけ交換するボットによる${count}ゲームの結果です。` +
      "ゆずり合う児童がいれば、交換はもっと増えます。",
  },
  goFish: {
    minutes: "1ゲームの時間（分）",
    asks: "たずねる回数",
    catches: "渡されるカードの枚数",
    scores: "1人あたりのセット数",
    gap: "1位と最下位のセット数の差",
    bars: "セット数の分布",
    basis: (count, seconds) =>
      `必要なカードをたずね、何も覚えないボットによる${count}ゲームの結果です。1手を${seconds}秒として計算しています。`,
    unfinished: (count) => `${count}ゲームは長すぎたため、途中で止めました。`,
  },
};
