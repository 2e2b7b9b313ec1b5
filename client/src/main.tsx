import "./ui/styles/base.css";
import "./ui/styles/controls.css";
import "./ui/styles/cards.css";
import "./ui/styles/scenery.css";
import "./ui/styles/setup.css";
import "./app/home.css";
import "./games/gofish/choices.css";
import "./games/gofish/table.css";
import "./games/gofish/prompts.css";
import "./games/gofish/help.css";
import "./games/gofish/shared.css";
import "./games/gofish/crowded.css";
import "./games/gofish/onlooking.css";
import "./games/gofish/demonstration.css";
import "./games/gofish/ending.css";
import "./games/trading/board.css";
import "./games/trading/market.css";
import "./games/trading/talk.css";
import "./games/trading/results.css";
import "./features/decks/teacher.css";
import "./ui/boards/boards.css";
import { Fragment, render } from "preact";
import { App } from "./app/App";
import { SiteFrame } from "./app/SiteFrame";
import { isSite } from "./backend/edition";
import { startSite } from "./backend/site";
import { startMessages } from "./messages";
import { allowMultiTouchTaps } from "./ui/multiTouchTaps";

allowMultiTouchTaps();

if (isSite) startSite();

const root = document.getElementById("app");
const Frame = isSite ? SiteFrame : Fragment;
void startMessages().then(() => {
  if (root)
    render(
      <Frame>
        <App />
      </Frame>,
      root,
    );
});
