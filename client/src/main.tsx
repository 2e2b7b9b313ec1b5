import "./styles";
import { render } from "preact";
import { App } from "./app/App";
import { takeStarterLink } from "./app/route";
import { ServerFrame } from "./app/ServerFrame";
import { SiteFrame } from "./app/SiteFrame";
import { isSite } from "./backend/edition";
import { startKey } from "./backend/key";
import { startSite } from "./backend/site";
import { startMessages } from "./messages";
import { allowMultiTouchTaps } from "./ui/multiTouchTaps";

// In milliseconds. A slow server must not keep the page blank.
const KEY_AWAITED = 2000;

allowMultiTouchTaps();
takeStarterLink();

const started = isSite ? startSite() : Promise.race([startKey(), new Promise((go) => setTimeout(go, KEY_AWAITED))]);

const root = document.getElementById("app");
const Frame = isSite ? SiteFrame : ServerFrame;
void Promise.all([startMessages(), started]).then(() => {
  if (root)
    render(
      <Frame>
        <App />
      </Frame>,
      root,
    );
});
