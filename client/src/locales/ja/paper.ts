import type { GoFishRules } from "../../net/protocol";
import type { Catalog } from "..";

function setOf({ target, max_set, sums }: GoFishRules): string {
  const cards = max_set === null ? "" : max_set === 2 ? "2まいで " : `${max_set}まいまでで `;
  if (sums === "add") return `${cards}たして ${target}に なったら だそう。`;
  return `${cards}たしたり ひいたりして ${target}を つくろう。${sums === "two-digit" ? "2まいで 2けたの かずにも なるよ。" : ""}`;
}

export const paper: Catalog["paper"] = {
  title: "紙のカードで遊ぶ",
  about: "画面1つでクラス全員が遊べます。児童の端末は要りません。授業の内容は自動で保存されます。",
  tradingAbout: "単語練習、会話、点数表、時計、チーム得点",
  goFishAbout: "トランプ・UNO・Rook の準備、お手本、時計",
  open: "授業の画面を開く",
  withTheseCards: "このカードで授業をする",
  replaceQuestion: "紙の授業が進行中です。置き換えますか？余りのカード・得点・時計は消えます。",
  replace: "置き換える",
  teamsHold: (inTeams, pupils) => `チームの人数の合計は${inTeams}人ですが、クラスは${pupils}人です。`,
  steps: {
    class: "準備",
    words: "単語",
    dialogue: "会話",
    deal: "配る",
    trade: "交換",
    scores: "得点",
    results: "結果",
    rules: "ルール",
    demonstration: "お手本",
    play: "ゲーム",
  },
  onward: (step) => `次へ：${step}`,
  offline: "Swapfish につながりません。このページを開いたままにしてください。つながり次第、保存します。",
  afresh: "新しい授業を始める",
  cancel: "キャンセル",

  today: "今日のクラス",
  pupils: "人数",
  deck: "使うカード",
  box: "手元のカードを確認する",
  boxAbout: "カードがない単語はチェックを外し、枚数が違う単語は直してください。",
  copiesOf: (word) => `${word} の枚数`,
  ownList: "単語リストを自分で作る",
  handAndBonuses: "手札の枚数と倍率",
  sortCards: "カードの準備",
  useAll: "すべての単語を使います。",
  takeOut: (words) => `次の${words}語のカードをすべて抜きます。`,
  keepOnly: (words) => `次の${words}語だけを使います。`,
  summary: (words, cards, spare) => `${words}語・${cards}枚になり、配ると${spare}枚余ります。`,
  fewSpare: "余りが少ないため、ほとんどの単語が1点になります。できれば単語か枚数を増やしてください。",

  dealEach: (cards, hand) => `${cards}枚をよく切り、1人${hand}枚ずつ配ります。`,
  mend: "同じカードが3枚ある人は、1枚を余りの別のカードと取り替えます。",
  mendWithNone: "同じカードが3枚ある人は、1枚を隣の人の別のカードと取り替えます。",
  thenTap: "余りをタップします。1枚につき、その単語が1点高くなります。",
  late: (hand) => `遅れて来た児童には、同じものが3枚にならないよう余りから${hand}枚渡します。点数は変えません。`,
  tapLeftovers: "余ったカードを1枚ずつタップ",
  leftOf: (word, left) => `${word}：余り${left}枚。1枚増やす`,
  counted: (counted, spare) => `${spare}枚中${counted}枚を入力`,
  tooMany: "予定より多く余っています。欠席者や、手札が足りない人はいませんか。",
  unbalanced: "この点数では、全部そろえても高いカードを1枚ずつ持つ人に勝てません。配り直すか、倍率を上げてください。",
  uncounted: "先に余りを入力してください",

  start: "時計をスタート",
  pause: "一時停止",
  resume: "再開",
  addMinute: "+1分",
  ring: "ベルを鳴らす",
  ringNow: "時計を止めて、ベルを鳴らしますか？",
  resetClock: "時計を戻す",

  addUp: "カードの てんを たそう。",
  checkHand: "上のカードをタップすると、手札の得点を確認できます。",
  putBack: (word) => `${word} を外す`,
  tooManyAlike: (word, copies) => `「${word}」は${copies}枚しかありません。`,
  teamTotals: "チームの合計点",
  teamSize: "人数",
  round: "ラウンド",
  totalOf: (team) => `${team}：合計点`,
  pupilsOf: (team) => `${team}：人数`,
  wholeNumber: (least, most) => `未保存です。${least}〜${most}の数を入力してください。`,
  byAverage: "人数が違うときは、平均点で順位を決めます。",
  noTotals: "「得点」で入力したチームの合計点が、ここに表示されます。",
  nextRound: "次のラウンド",
  nextClass: "次のクラス",
  clearScores: "このクラスの得点を消しますか？",

  boxes: { standard: "トランプ", uno: "UNO", rook: "Rook" },
  faces: { joker: "ジョーカー", action: "記号カード", wild: "ワイルド", bird: "鳥のカード" },
  tables: (tables, fewest, most, decks) =>
    `${fewest === most ? most : `${fewest}〜${most}`}人ずつ${tables}班に分かれ、各班で${decks}組使います。`,
  takeOutCards: "抜くカード",
  keepCards: (cards) => `使うカード（${cards}枚）`,
  lacking: (values) =>
    `このカードには ${values.join("、")} がないため、作れない組み合わせがあります。そのまま遊ぶか、別のカードを選ぶか、印刷してください。`,
  shorter: (wanted) => `画面で遊ぶときは${wanted}枚です。枚数が少ない分、早く終わります。`,
  goFishRules: (rules, together) => [
    `6まいずつ くばるよ。${setOf(rules)}`,
    "じぶんの ばんに、ひとりに ほしい かずを きこう。",
    "あったら 1まい もらって、もういちど。",
    "なければ 1まい ひこう。てふだが なくなったら 2まい。",
    together ? "みんなで ぜんぶの カードを つかいきろう。" : "くみを たくさん つくった ひとの かち。",
  ],
};
