import type * as en from "../en/common";
import { animals } from "./animals";
import { list } from "./grammar";

export const common: typeof en.common = {
  title: "Swapfish",
  tagline: "かぞえて はなす カードゲーム",
  animal: (animal) => animals[animal as keyof typeof animals] ?? animal,
  you: "あなた",
  home: "ホーム",
  play: "あそぶ",
  playAgain: "もういちど",
  keepPlaying: "つづきから",
  close: "とじる",
  done: "できた",
  howToPlay: "あそびかた",
  credits: "え: Noto Emoji　もじ: Andika",
  loading: "カードを よういしています…",
  less: (what) => `${what}: へらす`,
  more: (what) => `${what}: ふやす`,
  on: "オン",
  off: "オフ",
  youWin: "あなたの かち！",
  winners: (names) => (names.length > 3 ? "ひきわけ！" : `${list(names)}の かち！`),
  winner: "かち",
  results: "けっか",
  language: "ことば",
  voice: { again: "もういちど きく", mute: "おとを けす", unmute: "おとを だす", sound: "こえと おと" },

  menu: {
    title: "おとなの ひとへ",
    pace: "はやさ",
    paces: { slow: "ゆっくり", normal: "ふつう", quick: "はやい" },
    finish: "ながおしで ゲームを おわる",
    ring: "ながおしで ベルを ならす",
    keepHolding: "いっぱいに なるまで おしつづけてください。",
    record: "ゲームの きろくを ほぞん",
  },

  trouble: {
    offline: "つながりません。ゲームは ほぞんされています。つなぎなおしています…",
    problem: (code, d) =>
      ({
        unreachable: "つながりません。Swapfish が うごいているか たしかめてください。",
        "no-room": "この ゲームは みつかりません。ほかの ブラウザで はじめた ゲームかも しれません。",
        "not-saved": "ほぞん できなかったので、なにも かわっていません。ディスクが いっぱいかも しれません。",
        overtaken: "この ゲームは ほかの ウィンドウで すすみました。",
        damaged: "ほぞんした ゲームを よみこめません。",
        "later-format": "あたらしい Swapfish で ほぞんした ゲームです。アップデートすると ひらけます。",
        "deck-too-small": `${d.players}にんでは カードが ${d.needed}まい いりますが、${d.cards}まいしか ありません。カードを ふやすか、にんずうを へらしてください。`,
        "no-set": `この カードでは ${d.target}を つくれません。つくる かずを ちいさくするか、おおきい カードや まいすうを ふやしてください。`,
      })[code],
  },

  signs: { plus: "+", equals: "=", times: "×", unknown: "?" },
};
