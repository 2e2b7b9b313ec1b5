import "./styles/base.css";
import "./styles/controls.css";
import "./styles/cards.css";
import "./styles/scenery.css";
import "./styles/setup.css";
import "./screens/home.css";
import "./gofish/choices.css";
import "./gofish/table.css";
import "./gofish/prompts.css";
import "./gofish/help.css";
import "./gofish/shared.css";
import "./gofish/crowded.css";
import "./gofish/onlooking.css";
import "./gofish/demonstration.css";
import "./gofish/ending.css";
import "./trading/board.css";
import "./trading/market.css";
import "./trading/talk.css";
import "./trading/results.css";
import "./teacher/teacher.css";
import { render } from "preact";
import { httpDesk } from "./net/desk";
import { httpTransport } from "./net/http";
import { App } from "./screens/App";
import { serverless } from "./site";
import { siteDesk } from "./site/desk";
import { startPython } from "./site/python";
import { SiteFrame } from "./site/SiteFrame";
import { siteTransport } from "./site/transport";
import { allowForWrists } from "./ui/wrist";

allowForWrists();

const root = document.getElementById("app");
if (root && serverless) {
  startPython();
  render(
    <SiteFrame>
      <App transport={siteTransport} desk={siteDesk} />
    </SiteFrame>,
    root,
  );
} else if (root) render(<App transport={httpTransport} desk={httpDesk} />, root);
