import "./styles";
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
