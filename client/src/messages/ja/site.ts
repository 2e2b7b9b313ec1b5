import type { Catalog } from "..";

export const site: Catalog["site"] = {
  needs: {
    class: "複数の端末で行う授業には、完全版の Swapfish（無料）が必要です。",
  },
  howToGet: "入手方法",
  fetchingPrinter: "印刷機能を取得しています（初回は 15 MB）…",
  kinds:
    "テキスト、CSV、TSV、Quizlet や Anki の書き出し、書き出したデッキが使えます。Excel はセルをコピーして貼り付けてください。",
  tryAgain: "もういちど",
  saveFile: "ファイルに保存",
  playOn: "このまま あそぶ",
  tooOld: "このブラウザは古いため、このサイトを使えません。",
  tooOldAdvice:
    "ブラウザを更新するか、別の端末をお使いください。iPad と iPhone は iOS 16.4 以降（ロックダウンモードはオフ）が必要です。古い端末でも、近くのパソコンで動かす完全版の Swapfish なら遊べます。",
  unsaved: {
    blocked: "このブラウザでは保存が許可されていません。遊べますが、ページを閉じると記録は消えます。",
    full: "端末の空き容量がないため、保存できません。このまま遊べます。空きができると保存を再開します。",
    unreadable:
      "保存データが壊れているか、新しい Swapfish のものです。データはそのまま残してあります。遊べますが、新しい記録は保存されません。",
    apart:
      "別のタブが先に保存したため、このタブでは保存できません。ファイルに保存し、再読み込みしてから取り込んでください。",
  },
  faults: {
    "paste-instead": "このファイルは完全版でのみ読み込めます。開いて単語をコピーし、ここに貼り付けてください。",
    "not-saved-things": "「すべて書き出す」で作ったファイルではありません。",
    "deck-file": "これはデッキのファイルです。先生のページで読み込んでください。",
    "later-file": "新しい Swapfish のファイルです。更新してから取り込んでください。",
    "damaged-file": "ファイルが壊れているか、途中で切れています。書き出し直してください。",
    "not-loaded": "Swapfish を読み込めませんでした。初回はインターネット接続が必要です。",
    "site-fault": "Swapfish で問題が起きました。ページを再読み込みしてください。",
    "printer-not-loaded": "印刷機能を取得できませんでした。初めてキットを作るときはインターネット接続が必要です。",
    "unknown-picture": "このブラウザでは読み込めない画像です。JPEG、PNG、GIF、WebP を使ってください。",
  },
  saved: {
    title: "バックアップと移行",
    about: "ゲーム、デッキ、学習記録の控えを保存したり、別のブラウザに移したりできます。",
    export: "書き出し",
    exportAbout:
      "ゲーム、デッキ、写真、ハウスルール、学習記録を1つのファイルにまとめます。どの Swapfish でも取り込めます。",
    exportAll: "すべて書き出す",
    names: "入力した名前も含まれます。取り扱いにご注意ください。",
    import: "取り込み",
    importAbout: "今あるデータに追加します。上書きや重複はありません。",
    importAll: "ファイルを取り込む",
    empty: "ファイルは空でした。",
    counts: {
      games: (many) => `ゲームを${many}件取り込みました`,
      decks: (many) => `デッキを${many}件取り込みました`,
      keepsakes: (many) => `学習記録・ハウスルール・授業を${many}件取り込みました`,
      known: (many) => `${many}件はすでにあります`,
      differing: (many) => `${many}件は、同じ名前のものがあるため取り込みませんでした`,
      unreadable: (many) => `${many}件は、壊れているか新しい Swapfish のもののため取り込めませんでした`,
    },
  },
  browser: {
    title: "このブラウザ",
    kept: "データはこのブラウザの中だけに保存され、どこにも送信されません。サイトデータを消去すると失われます。",
    preparing: "オフラインで使う準備をしています…",
    offline: "オフラインでも使えます。",
    onlineOnly: "このブラウザとアドレスでは、オフラインで使えません。",
    homeScreen:
      "ブラウザのメニューで「ホーム画面に追加」か「インストール」を選ぶと、アプリのように開けます。Safari は、ホーム画面にないサイトのデータを、1週間使わないと消去することがあります。",
  },
  full: {
    title: "完全版の Swapfish",
    adds: "できること",
    about: "1台のパソコンで無料で動き、クラス全員が自分の端末から参加できます。",
    python: "python.org から Python 3.11 以降をインストールします。",
    download: "Swapfish のフォルダーをダウンロード（Code → Download ZIP）して展開します。",
    askFor: "このアドレスを教えてくれた人から Swapfish のフォルダーを受け取り、展開します。",
    start:
      "Windows ではフォルダー内の Swapfish.bat をダブルクリックします。Mac と Linux では scripts/start を実行します。",
    move: "ここでデータを書き出し、完全版で取り込みます。",
  },
};
